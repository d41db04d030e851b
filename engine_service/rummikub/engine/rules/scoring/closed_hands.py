"""International's closed hands: the most valuable type that 14 tiles fit, and how they lie."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import permutations
from typing import TypeAlias

from rummikub.engine.contract.enums import HandShape, MeldKind
from rummikub.engine.kernel.hands import MOST_TARGETS, HandTarget, lay_out
from rummikub.engine.rules.plays.solving import ONE_EACH, solve
from rummikub.engine.rules.values.editions import Rules
from rummikub.engine.rules.values.hand_types import HAND_SIZE, HandType
from rummikub.engine.rules.values.moves import ClosedHand, HandLayout
from rummikub.engine.rules.values.tiles import (
    COLORS,
    HIGH_ONE,
    HIGHEST,
    JOKER,
    Bag,
    Tile,
    color_of,
    count,
    number_of,
    tiles_in,
    without_jokers,
)

_NUMBERS = range(1, HIGHEST + 1)
_ANY_TOTAL = HAND_SIZE * HIGHEST
_MOSAIC_TOTAL = sum(_NUMBERS) + 1  # 1 to 13, and a second 1

_Fit: TypeAlias = tuple[HandType, HandLayout]


def best_closed_hand(rules: Rules, tiles: Iterable[Tile]) -> ClosedHand | None:
    """Between types of equal points, the earlier in the table."""
    hand = sorted(tiles)
    if len(hand) != HAND_SIZE:
        return None
    jokers = hand.count(JOKER)
    numbers = {number_of(tile) for tile in hand if tile != JOKER}
    ranked = [
        kind
        for kind in rules.closed_hands
        if jokers < len(kind.points) and (not kind.numbers or numbers.issubset(kind.numbers))
    ]
    ranked.sort(key=lambda kind: -kind.points[jokers])
    fits = (
        _melds(
            hand, [k for k in ranked if k.shape not in (HandShape.PAIRS, HandShape.MOSAIC)], rules
        ),
        _pairs(hand, [kind for kind in ranked if kind.shape == HandShape.PAIRS]),
        _mosaic(hand, [kind for kind in ranked if kind.shape == HandShape.MOSAIC]),
    )
    best = min(filter(None, fits), key=lambda fit: ranked.index(fit[0]), default=None)
    return ClosedHand(best[0].name, best[0].points[jokers], best[1]) if best else None


def may_hold_closed_hand(rules: Rules, tiles: Bag) -> bool:
    """False only if no 14 of these tiles are a closed hand. It is far quicker than trying each."""
    numbered = tiles_in(without_jokers(tiles))
    jokers = count(tiles, JOKER)
    pairs = sum(held // 2 for held in Counter(numbered).values())
    if 2 * (pairs + jokers) >= HAND_SIZE or len(set(map(number_of, numbered))) + jokers >= HIGHEST:
        return True
    melded = solve(rules, 0, tiles, weights=ONE_EACH, at_least=HAND_SIZE, lay_out=False)
    return melded.score >= HAND_SIZE or not melded.proved


def _melds(hand: Sequence[Tile], ranked: Sequence[HandType], rules: Rules) -> _Fit | None:
    """The first of these types that the hand fits as runs and groups."""
    for first in range(0, len(ranked), MOST_TARGETS):
        targets = [
            HandTarget(
                kind.shape != HandShape.GROUPS,
                kind.shape != HandShape.RUNS,
                kind.meld_count or 0,
                kind.color_count or 0,
                kind.numbers or _NUMBERS,
                kind.max_total or _ANY_TOTAL,
            )
            for kind in ranked[first : first + MOST_TARGETS]
        ]
        if found := lay_out(hand, rules.one_high, targets):
            return ranked[first + found.target], tuple(
                (tuple(tiles), MeldKind.RUN) if is_run else (tuple(sorted(tiles)), MeldKind.GROUP)
                for tiles, is_run in found.melds
            )
    return None


def _pairs(hand: Sequence[Tile], ranked: Sequence[HandType]) -> _Fit | None:
    """The first of these types that the hand fits as seven pairs of identical tiles."""
    copies = Counter(hand)
    jokers = copies.pop(JOKER, 0)
    singles = [tile for tile, held in copies.items() if held % 2]
    if len(singles) > jokers:
        return None
    pairs = [(tile, tile) for tile, held in copies.items() for _ in range(held // 2)]
    pairs += [(tile, JOKER) for tile in singles]
    total = 2 * sum(number_of(tile) for tile, _ in pairs)
    colors = len(set(map(color_of, copies)))
    # Two jokers together are a pair of anything: the lowest number allowed, in any colour.
    free = (jokers - len(singles)) // 2
    for kind in ranked:
        lowest = total + 2 * free * min(kind.numbers, default=1)
        if lowest <= (kind.max_total or _ANY_TOTAL) and (
            colors <= (kind.color_count or colors) <= colors + free
        ):
            return kind, tuple((pair, None) for pair in sorted(pairs) + [(JOKER, JOKER)] * free)
    return None


def _mosaic(hand: Sequence[Tile], ranked: Sequence[HandType]) -> _Fit | None:
    """The first of these types that the hand fits as 1 to 13 and 1, no neighbours of one colour."""
    ones = [tile for tile in hand if tile != JOKER and number_of(tile) == 1]
    others = {number_of(tile): tile for tile in hand if tile != JOKER and number_of(tile) > 1}
    if len(ones) > 2 or len(ones) + len(others) + hand.count(JOKER) < HAND_SIZE:
        return None
    middle = [others.get(number, JOKER) for number in range(2, HIGH_ONE)]
    rows = [(first, *middle, last) for first, last in permutations([*ones, JOKER, JOKER][:2])]
    by_colors = {colors: row for row in rows for colors in _color_counts(row)}
    for kind in ranked:
        if (kind.max_total or _ANY_TOTAL) < _MOSAIC_TOTAL or 0 < len(set(kind.numbers)) < HIGHEST:
            continue
        for colors, row in by_colors.items():
            if kind.color_count in (None, colors):
                return kind, ((row, None),)
    return None


def _color_counts(row: Sequence[Tile]) -> set[int]:
    """How many colours a row can show with no two neighbours alike, as its jokers choose."""
    ways = {(-1, 0)}  # the latest colour, and all so far as bits
    for tile in row:
        choices = COLORS if tile == JOKER else (color_of(tile),)
        ways = {(new, seen | 1 << new) for last, seen in ways for new in choices if new != last}
    return {seen.bit_count() for _, seen in ways}
