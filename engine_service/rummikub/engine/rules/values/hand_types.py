"""International's table of closed hands, as data.

The rule book's own points could not be confirmed, so the default table is this project's.
"""

from collections.abc import Iterator
from typing import NamedTuple

from rummikub.engine.contract import fields
from rummikub.engine.contract.enums import ErrorCode, HandShape
from rummikub.engine.rules.errors import (
    RequestError,
    check_items,
    check_limit,
    check_number,
    check_numbers,
    missing,
    within,
)

HAND_SIZE = 14
_MOST_JOKERS = fields.Rules.jokers.max
_JOKER_COST = 100  # what each joker takes off a hand's points in the default table


class HandType(NamedTuple):
    """One row of the table of closed hands. A limit that is None allows anything."""

    name: str
    shape: HandShape
    points: tuple[int, ...]  # by the number of jokers
    meld_count: int | None = None
    color_count: int | None = None
    numbers: tuple[int, ...] = ()  # empty allows all
    max_total: int | None = None


def _family(name: str, shape: HandShape, *points: int, **limits: int) -> Iterator[HandType]:
    """A type, then its minor and its major, as far as there are points for them."""
    ranges = {"": (), "-minor": tuple(range(1, 10)), "-major": (1, 10, 11, 12, 13)}
    for (suffix, numbers), top in zip(ranges.items(), points, strict=False):
        by_jokers = tuple(top - _JOKER_COST * jokers for jokers in range(_MOST_JOKERS + 1))
        yield HandType(name + suffix, shape, by_jokers, numbers=numbers, **limits)


DEFAULT_HANDS = (
    *_family("hand", HandShape.MELDS, 500, 600, 700),
    *_family("groups", HandShape.GROUPS, 650, 750, 850),
    *_family("four-colors", HandShape.RUNS, 650, 750, 900, meld_count=4, color_count=4),
    *_family("three-colors", HandShape.RUNS, 700, 800, 1000, meld_count=3, color_count=3),
    *_family("two-colors", HandShape.RUNS, 800, 900, 1100, color_count=2),
    *_family("one-color", HandShape.RUNS, 1200, 1400, color_count=1),
    *_family("total-51", HandShape.MELDS, 950, max_total=51),
    *_family("total-41", HandShape.MELDS, 1150, max_total=41),
    *_family("seven-pairs", HandShape.PAIRS, 1050),
    *_family("mosaic", HandShape.MOSAIC, 550),
)


def check_hand_types(types: tuple[HandType, ...]) -> None:
    names = [hand.name for hand in types]
    for index, hand in enumerate(types):
        with within(f"closedHands[{index}]"):
            _check(hand)
            if hand.name in names[:index]:
                raise RequestError(
                    ErrorCode.INVALID_VALUE, "name", f"{hand.name!r} is in the table twice"
                )


def _check(hand: HandType) -> None:
    row = fields.ClosedHandType
    for field, given in ((row.name, hand.name), (row.points, hand.points)):
        if field.required and not given:
            raise missing(field)
    check_limit("name", len(hand.name), row.name.max_length, "characters")
    check_items(row.points, len(hand.points), "entries")
    check_items(row.numbers, len(hand.numbers), "entries")
    check_numbers(row.points, hand.points)
    check_numbers(row.numbers, hand.numbers)
    if hand.meld_count is not None and hand.shape in (HandShape.PAIRS, HandShape.MOSAIC):
        raise RequestError(ErrorCode.INVALID_VALUE, "meldCount", f"{hand.shape.name} has no melds")
    for limit in (row.meld_count, row.color_count, row.max_total):
        if (value := getattr(hand, limit.name)) is not None:
            check_number(limit, value)
