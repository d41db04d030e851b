"""An edition's rules: the presets, and the options that override them."""

import dataclasses
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from rummikub.engine.contract import fields
from rummikub.engine.contract.enums import (
    ErrorCode,
    GameType,
    JokerMelds,
    JokerReuse,
    MatchScoring,
    OpeningTurn,
)
from rummikub.engine.contract.field import Field
from rummikub.engine.contract.options import Options
from rummikub.engine.rules.errors import RequestError, check_game_has, check_number
from rummikub.engine.rules.values.hand_types import (
    DEFAULT_HANDS,
    HAND_SIZE,
    HandType,
    check_hand_types,
)
from rummikub.engine.rules.values.tiles import JOKER, NUMBER_TILES, ONE, Bag, bag_of


@dataclass(frozen=True)
class Rules(Options):
    """Every option, resolved. All but the table of closed hands are inherited."""

    closed_hands: tuple[HandType, ...] = ()

    @cached_property
    def box(self) -> Bag:
        return bag_of(NUMBER_TILES) * self.copies + ONE[JOKER] * self.jokers

    @cached_property
    def guards_jokers(self) -> bool:
        """Whether a Sabra play can break a rule about the jokers on the table."""
        return self.joker_melds != JokerMelds.FREE or self.joker_reuse != JokerReuse.ANYWHERE


OPTIONS: dict[str, Field[Any]] = {
    option.name: getattr(fields.Rules, option.name) for option in dataclasses.fields(Rules)
}
LARGEST_BOX = Rules(copies=fields.Rules.copies.max, jokers=fields.Rules.jokers.max).box

_EDITIONS = (
    (Rules(), "Today's box, as apps and solvers play it."),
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
STANDARD = PRESETS["standard"]
_DEFAULT_PRESET = {rules.game: rules for rules in reversed(PRESETS.values())}


def options_of(rules: Rules) -> list[Field[Any]]:
    return [option for option in OPTIONS.values() if rules.game in option.games]


def resolve(given: Mapping[str, Any]) -> Rules:
    """The rules that a preset and its overrides come to. Keys are fields of `Rules`."""
    preset = _preset(given.get("preset"), given.get("game"))
    for name, value in given.items():
        check_game_has(OPTIONS[name], preset.game)
        if isinstance(value, int):
            check_number(OPTIONS[name], value)
    rules = replace(preset, **{**given, "preset": preset.preset})
    if rules.closed_hands:
        check_hand_types(rules.closed_hands)
        if rules.rack_size != HAND_SIZE:
            detail = f"is always {HAND_SIZE} in {rules.game.name.title()}, not {rules.rack_size}"
            raise RequestError(ErrorCode.WRONG_GAME, "rackSize", detail)
    return rules


def _preset(name: str | None, game: GameType | None) -> Rules:
    if name is None:
        return _DEFAULT_PRESET[game or GameType.SABRA]
    preset = PRESETS.get(name.lower())
    if preset is None:
        detail = f"{name[:40]!r} is not a preset; they are {', '.join(PRESETS)}"
        raise RequestError(ErrorCode.UNKNOWN_PRESET, "preset", detail)
    if game is not None and game != preset.game:
        asked, its = game.name.title(), preset.game.name.title()
        detail = f"is {asked}, and the preset {preset.preset} is {its}"
        raise RequestError(ErrorCode.WRONG_GAME, "game", detail)
    return preset
