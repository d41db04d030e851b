"""The options on which editions disagree, and the presets that name them.

Enum members have the names and numbers of the contract's.
"""

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from enum import IntEnum
from functools import cached_property
from typing import Any

from rummikub.engine.rules.errors import BadInput, Cause, check_range
from rummikub.engine.rules.values.hand_types import (
    DEFAULT_HANDS,
    HAND_SIZE,
    HandType,
    check_hand_types,
)
from rummikub.engine.rules.values.tiles import JOKER, NUMBER_TILES, ONE, Bag, bag_of


class GameType(IntEnum):
    SABRA = 1
    AMERICAN = 2
    INTERNATIONAL = 3

    @property
    def title(self) -> str:
        return self.name.title()


class OpeningTurn(IntEnum):
    NEW_MELDS_ONLY = 1
    THEN_TABLE = 2


class JokerMelds(IntEnum):
    FREE = 1
    KEEP_MEANING = 2
    ADD_ONLY = 3


class JokerReuse(IntEnum):
    ANYWHERE = 1
    NEW_MELD = 2
    TWO_RACK_TILES = 3
    RACK_TILES_FIRST = 4


class MatchScoring(IntEnum):
    POINTS = 1
    WINS_THEN_POINTS = 2


class BlockedScoring(IntEnum):
    DIFFERENCE = 1
    FULL_RACK = 2


@dataclass(frozen=True)
class Rules:
    preset: str = "standard"
    game: GameType = GameType.SABRA
    copies: int = 2
    jokers: int = 2
    max_players: int = 4
    rack_size: int = 14
    opening_points: int = 30
    opening_turn: OpeningTurn = OpeningTurn.NEW_MELDS_ONLY
    one_high: bool = False
    ordered_runs: bool = False
    joker_penalty: int = 30
    match_scoring: MatchScoring = MatchScoring.POINTS
    blocked_scoring: BlockedScoring = BlockedScoring.DIFFERENCE
    unopened_penalty: int = 0
    joker_melds: JokerMelds = JokerMelds.FREE
    joker_reuse: JokerReuse = JokerReuse.ANYWHERE
    timeout_tiles: int = 3
    timeout_clears_table: bool = False
    trump_twin_bonus: int = 0
    closed_hands: tuple[HandType, ...] = ()

    @cached_property
    def box(self) -> Bag:
        return bag_of(NUMBER_TILES) * self.copies + ONE[JOKER] * self.jokers

    @cached_property
    def guards_jokers(self) -> bool:
        """Whether a Sabra play can break a rule about the jokers on the table."""
        return self.joker_melds != JokerMelds.FREE or self.joker_reuse != JokerReuse.ANYWHERE


_RANGES = {
    "copies": (1, 4),
    "jokers": (0, 4),
    "max_players": (2, 8),
    "rack_size": (1, 30),
    "opening_points": (0, 60),
    "joker_penalty": (0, 1000),
    "unopened_penalty": (0, 1000),
    "timeout_tiles": (1, 10),
    "trump_twin_bonus": (0, 1000),
}
LARGEST_BOX = Rules(copies=_RANGES["copies"][1], jokers=_RANGES["jokers"][1]).box

# Options that only some games have.
_GAMES_WITH = {
    "blocked_scoring": (GameType.SABRA, GameType.AMERICAN),
    "unopened_penalty": (GameType.SABRA, GameType.AMERICAN),
    "joker_melds": (GameType.SABRA,),
    "joker_reuse": (GameType.SABRA,),
    "timeout_tiles": (GameType.SABRA,),
    "timeout_clears_table": (GameType.SABRA,),
    "trump_twin_bonus": (GameType.INTERNATIONAL,),
    "closed_hands": (GameType.INTERNATIONAL,),
}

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


def options_of(game: GameType) -> tuple[str, ...]:
    names = (field.name for field in fields(Rules))
    return tuple(name for name in names if game in _GAMES_WITH.get(name, (game,)))


def wrong_game(field: str, owners: tuple[GameType, ...], game: GameType) -> BadInput:
    titles = " and ".join(owner.title for owner in owners)
    return BadInput(Cause.WRONG_GAME, field, f"belongs to {titles}, and this game is {game.title}")


def option_field(option: str) -> str:
    first, *rest = option.split("_")
    return first + "".join(word.title() for word in rest)


def resolve(given: Mapping[str, Any]) -> Rules:
    """The rules that a preset and its overrides come to. Keys are fields of `Rules`."""
    preset = _preset(given.get("preset"), given.get("game"))
    for option, value in given.items():
        if preset.game not in _GAMES_WITH.get(option, (preset.game,)):
            raise wrong_game(option_field(option), _GAMES_WITH[option], preset.game)
        if option in _RANGES:
            check_range(option_field(option), value, *_RANGES[option])
    rules = replace(preset, **{**given, "preset": preset.preset})
    if rules.closed_hands:
        check_hand_types(rules.closed_hands)
        if rules.rack_size != HAND_SIZE:
            detail = f"is always {HAND_SIZE} in {rules.game.title}, not {rules.rack_size}"
            raise BadInput(Cause.WRONG_GAME, "rackSize", detail)
    return rules


def _preset(name: str | None, game: GameType | None) -> Rules:
    if name is None:
        return _DEFAULT_PRESET[game or GameType.SABRA]
    preset = PRESETS.get(name.lower())
    if preset is None:
        detail = f"{name[:40]!r} is not a preset; they are {', '.join(PRESETS)}"
        raise BadInput(Cause.UNKNOWN_PRESET, "preset", detail)
    if game not in (None, preset.game):
        detail = f"is {game.title}, and the preset {preset.preset} is {preset.game.title}"
        raise BadInput(Cause.WRONG_GAME, "game", detail)
    return preset
