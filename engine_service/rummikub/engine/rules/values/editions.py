"""An edition's rules: the presets, and the options that override them."""

import dataclasses
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from enum import Enum
from functools import cached_property
from typing import Any, NamedTuple, TypeAlias

from rummikub.engine.contract import fields
from rummikub.engine.contract.enums import (
    BlockedScoring,
    EmptyPool,
    ErrorCode,
    GameScoring,
    GameType,
    JokerMelds,
    JokerReuse,
    MatchScoring,
    OpeningTurn,
)
from rummikub.engine.contract.field import Field
from rummikub.engine.contract.options import Options
from rummikub.engine.rules.errors import RequestError, check_game_has, check_number, wrong_game
from rummikub.engine.rules.values.hand_types import (
    DEFAULT_HANDS,
    HAND_SIZE,
    HandType,
    check_hand_types,
)
from rummikub.engine.rules.values.tiles import JOKER, NUMBER_TILES, ONE, Bag, bag_of


class MeldRules(NamedTuple):
    """The options that decide how a meld is read."""

    one_high: bool
    ordered_runs: bool
    ascending_runs: bool
    max_jokers: int | None


@dataclass(frozen=True)
class Rules(Options):
    """Every option, resolved. All but the table of closed hands are inherited."""

    closed_hands: tuple[HandType, ...] = ()

    @cached_property
    def box(self) -> Bag:
        return bag_of(NUMBER_TILES) * self.copies + ONE[JOKER] * self.jokers

    @cached_property
    def for_melds(self) -> MeldRules:
        ordered, most = self.ordered_runs or self.ascending_runs, self.max_jokers_per_meld
        limit = None if most == fields.Rules.max_jokers_per_meld.max else most
        return MeldRules(self.one_high, ordered, self.ascending_runs, limit)

    @cached_property
    def limits_jokers(self) -> bool:
        """Whether the box has more jokers than one meld may hold."""
        return self.jokers > self.max_jokers_per_meld

    @cached_property
    def without_joker_limit(self) -> "Rules":
        return replace(self, max_jokers_per_meld=fields.Rules.max_jokers_per_meld.max)

    @cached_property
    def guards_jokers(self) -> bool:
        """Whether a Sabra play can break a rule about the jokers on the table."""
        return self.joker_melds != JokerMelds.FREE or self.joker_reuse != JokerReuse.ANYWHERE


Resolve: TypeAlias = Callable[[Mapping[str, Any]], Rules]  # `resolve`, or one like it

OPTIONS: dict[str, Field[Any]] = {
    option.name: getattr(fields.Rules, option.name) for option in dataclasses.fields(Rules)
}
LARGEST_BOX = Rules(copies=fields.Rules.copies.max, jokers=fields.Rules.jokers.max).box

_EDITIONS = (
    (Rules("classic", joker_reuse=JokerReuse.NEW_MELD), "Today's box, as its leaflet has it."),
    (Rules("standard"), "Today's box, as apps and solvers play it."),
    (Rules("xp", copies=3, jokers=4, max_players=6), "The six-player box."),
    (
        Rules(
            "tournament",
            joker_reuse=JokerReuse.NEW_MELD,
            joker_penalty=50,
            unopened_penalty=100,
            match_scoring=MatchScoring.WINS_THEN_POINTS,
        ),
        "The 2019 leaflet, with the penalties of the Mind Sports Olympiad.",
    ),
    (
        Rules(
            "sabra-1978",
            opening_turn=OpeningTurn.THEN_TABLE,
            joker_melds=JokerMelds.ADD_ONLY,
            joker_reuse=JokerReuse.NEW_MELD,
        ),
        "Sabra as in the 1978 rule book.",
    ),
    (
        Rules(
            "dutch-sabra",
            opening_turn=OpeningTurn.THEN_TABLE,
            joker_melds=JokerMelds.KEEP_MEANING,
            joker_reuse=JokerReuse.NEW_MELD,
        ),
        "The variation in Goliath's Dutch rule book.",
    ),
    (
        Rules(
            "pressman",
            opening_points=50,
            joker_melds=JokerMelds.ADD_ONLY,
            joker_reuse=JokerReuse.TWO_RACK_TILES,
        ),
        "Pressman's older leaflet.",
    ),
    (
        Rules(
            "american",
            GameType.AMERICAN,
            opening_points=21,
            opening_turn=OpeningTurn.THEN_TABLE,
            one_high=True,
        ),
        "The draw-and-discard game of the 1978 rule book.",
    ),
    (
        Rules(
            "international",
            GameType.INTERNATIONAL,
            opening_points=50,
            opening_turn=OpeningTurn.THEN_TABLE,
            one_high=True,
            closed_hands=DEFAULT_HANDS,
        ),
        "The 1978 rule book's game of closed hands, with this project's table of points.",
    ),
)
PRESETS = {rules.preset: rules for rules, _ in _EDITIONS}
DESCRIPTIONS = {rules.preset: description for rules, description in _EDITIONS}
CLASSIC, STANDARD = PRESETS["classic"], PRESETS["standard"]
_MOST_QUOTED = 40  # characters of an unknown preset's name
# For each game, the first of its presets.
_DEFAULT_PRESET = {rules.game: rules for rules in reversed(PRESETS.values())}


def options_of(rules: Rules) -> list[Field[Any]]:
    return [option for option in OPTIONS.values() if rules.game in option.games]


def options_chosen(rules: Rules, *names: str) -> dict[str, Any] | None:
    """Those of some options that are not at their default, if any: a violation's `options`."""
    values = {name: getattr(rules, name) for name in names}
    return {name: value for name, value in values.items() if value != OPTIONS[name].default} or None


def option_text(value: object) -> str:
    """An option's value as JSON spells it, without quotes: "THEN_TABLE", "true" or "30"."""
    return value.name if isinstance(value, Enum) else str(value).lower()


def resolve(given: Mapping[str, Any]) -> Rules:
    """The rules that a preset and its overrides come to. Keys are fields of `Rules`."""
    preset = _preset(given.get("preset"), given.get("game"))
    for name, value in given.items():
        check_game_has(OPTIONS[name], preset.game)
        if isinstance(value, int):
            check_number(OPTIONS[name], value)
        for later in OPTIONS[name].later_values:
            if later.value == value and preset.game not in later.games:
                raise wrong_game(OPTIONS[name].json_name, later.games, preset.game, value)
    rules = replace(preset, **{**given, "preset": preset.preset})
    for conflict in _conflicts(rules):
        raise _conflict(rules, *conflict)
    if rules.closed_hands:
        check_hand_types(rules.closed_hands)
        if rules.rack_size != HAND_SIZE:
            detail = f"is always {HAND_SIZE} in {rules.game.name.title()}, not {rules.rack_size}"
            raise RequestError(ErrorCode.WRONG_GAME, "rackSize", detail)
    return rules


def resolve_stored(given: Mapping[str, Any]) -> Rules:
    """As `resolve`, for a stored game or record: one that names no preset is standard."""
    rules = resolve(given)
    if rules.preset == CLASSIC.preset and "preset" not in given:
        return resolve({**given, "preset": STANDARD.preset})
    return rules


def resolve_new(given: Mapping[str, Any]) -> Rules:
    """As `resolve`, for a deal or a position. It refuses a pair that stored games may have."""
    rules = resolve(given)
    if rules.play_after_draw and rules.timeout_clears_table:
        why = "a player could draw, time out, and shed tiles with no penalty"
        raise _conflict(rules, fields.Rules.play_after_draw, fields.Rules.timeout_clears_table, why)
    return rules


def _conflict(rules: Rules, one: Field[Any], other: Field[Any], why: str) -> RequestError:
    its, others = (option_text(getattr(rules, option.name)) for option in (one, other))
    detail = f"cannot be {its} while {other.json_name} is {others}: {why}"
    return RequestError(ErrorCode.INVALID_VALUE, one.json_name, detail)


def _conflicts(rules: Rules) -> Iterator[tuple[Field[Any], Field[Any], str]]:
    """The options that make no sense together, and why."""
    option = fields.Rules
    if rules.both_colors and rules.joker_melds == JokerMelds.FREE:
        yield option.both_colors, option.joker_melds, "a joker then needs no replacement at all"
    if rules.timeout_clears_table and not rules.timeout_tiles:
        yield option.timeout_tiles, option.timeout_clears_table, "it would empty a rack for free"
    if rules.timeout_clears_table and rules.empty_pool != EmptyPool.PLAY_ON:
        yield option.empty_pool, option.timeout_clears_table, "a timeout can refill the pool"
    full_rack = rules.blocked_scoring == BlockedScoring.FULL_RACK
    if full_rack and rules.game_scoring == GameScoring.PENALTIES:
        yield option.game_scoring, option.blocked_scoring, "everyone already loses their whole rack"


def _preset(name: str | None, game: GameType | None) -> Rules:
    if name is None:
        return _DEFAULT_PRESET[game or GameType.SABRA]
    preset = PRESETS.get(name.lower())
    if preset is None:
        detail = f"{name[:_MOST_QUOTED]!r} is not a preset; they are {', '.join(PRESETS)}"
        raise RequestError(ErrorCode.UNKNOWN_PRESET, "preset", detail)
    if game is not None and game != preset.game:
        asked, its = game.name.title(), preset.game.name.title()
        detail = f"is {asked}, and the preset {preset.preset} is {its}"
        raise RequestError(ErrorCode.WRONG_GAME, "game", detail)
    return preset
