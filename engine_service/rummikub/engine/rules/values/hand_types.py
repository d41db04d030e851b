"""International's table of closed hands, as data.

The rule book's own points could not be confirmed, so the default table is this project's.
"""

from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

from rummikub.engine.rules.errors import BadInput, Cause, check_limit, check_range, within
from rummikub.engine.rules.values.tiles import HIGHEST

HAND_SIZE = 14
_MOST_TYPES = 100
_MOST_JOKERS = 4
_JOKER_COST = 100


class Shape(IntEnum):
    MELDS = 1
    GROUPS = 2
    RUNS = 3
    PAIRS = 4
    MOSAIC = 5


class HandType(NamedTuple):
    name: str
    shape: Shape
    points: tuple[int, ...]  # by the number of jokers
    meld_count: int | None = None
    color_count: int | None = None
    numbers: tuple[int, ...] = ()  # empty allows all
    max_total: int | None = None


def _family(name: str, shape: Shape, *points: int, **limits: int) -> Iterator[HandType]:
    """A type, then its minor and its major, as far as there are points for them."""
    ranges = {"": (), "-minor": tuple(range(1, 10)), "-major": (1, 10, 11, 12, 13)}
    for (suffix, numbers), top in zip(ranges.items(), points, strict=False):
        by_jokers = tuple(top - _JOKER_COST * jokers for jokers in range(_MOST_JOKERS + 1))
        yield HandType(name + suffix, shape, by_jokers, numbers=numbers, **limits)


DEFAULT_HANDS = (
    *_family("hand", Shape.MELDS, 500, 600, 700),
    *_family("groups", Shape.GROUPS, 650, 750, 850),
    *_family("four-colors", Shape.RUNS, 650, 750, 900, meld_count=4, color_count=4),
    *_family("three-colors", Shape.RUNS, 700, 800, 1000, meld_count=3, color_count=3),
    *_family("two-colors", Shape.RUNS, 800, 900, 1100, color_count=2),
    *_family("one-color", Shape.RUNS, 1200, 1400, color_count=1),
    *_family("total-51", Shape.MELDS, 950, max_total=51),
    *_family("total-41", Shape.MELDS, 1150, max_total=41),
    *_family("seven-pairs", Shape.PAIRS, 1050),
    *_family("mosaic", Shape.MOSAIC, 550),
)


def check_hand_types(types: tuple[HandType, ...]) -> None:
    check_limit("closedHands", len(types), _MOST_TYPES, "hands")
    names = [hand.name for hand in types]
    for index, hand in enumerate(types):
        with within(f"closedHands[{index}]"):
            _check(hand)
            if hand.name in names[:index]:
                raise BadInput(Cause.INVALID_VALUE, "name", f"{hand.name!r} is in the table twice")


def _check(hand: HandType) -> None:
    for field, given in (("name", hand.name), ("points", hand.points)):
        if not given:
            raise BadInput(Cause.MISSING_FIELD, field, "is required")
    check_limit("name", len(hand.name), 64, "characters")
    check_limit("points", len(hand.points), _MOST_JOKERS + 1, "entries")
    check_limit("numbers", len(hand.numbers), HIGHEST, "entries")
    for index, points in enumerate(hand.points):
        check_range(f"points[{index}]", points, 0, 100_000)
    for index, number in enumerate(hand.numbers):
        check_range(f"numbers[{index}]", number, 1, HIGHEST)
    if hand.meld_count is not None:
        if hand.shape in (Shape.PAIRS, Shape.MOSAIC):
            raise BadInput(Cause.INVALID_VALUE, "meldCount", f"{hand.shape.name} has no melds")
        check_range("meldCount", hand.meld_count, 1, 4)
    if hand.color_count is not None:
        check_range("colorCount", hand.color_count, 1, 4)
    if hand.max_total is not None:
        check_range("maxTotal", hand.max_total, HAND_SIZE, HAND_SIZE * HIGHEST)
