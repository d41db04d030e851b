"""Why a meld is invalid: one reason, the first that fits."""

from collections import Counter
from collections.abc import Callable, Iterable

from rummikub.engine.contract.enums import MeldKind, ViolationCode
from rummikub.engine.rules.values.editions import Rules, options_chosen
from rummikub.engine.rules.values.melds import LONGEST_GROUP, SHORTEST, Meld, longest_run, read_meld
from rummikub.engine.rules.values.tiles import (
    HIGH_ONE,
    HIGHEST,
    JOKER,
    Tile,
    color_of,
    number_of,
    tile_of,
)
from rummikub.engine.rules.values.violations import Violation


def meld_fault(rules: Rules, meld: Meld) -> Violation:
    """The fault of a meld that has no reading."""
    most = rules.max_jokers_per_meld
    if meld.jokers > most and read_meld(rules.without_joker_limit, meld.tiles, meld.kind).readings:
        fault = _fault(ViolationCode.MELD_TOO_MANY_JOKERS, meld, [JOKER])
        return fault._replace(required=most, actual=meld.jokers)
    size = len(meld.tiles)
    numbered = [tile for tile in meld.tiles if tile != JOKER]
    if size < SHORTEST:
        return _fault(ViolationCode.MELD_TOO_SHORT, meld)._replace(required=SHORTEST, actual=size)
    if not numbered:
        return _fault(ViolationCode.MELD_ONLY_JOKERS, meld)

    odd = {
        MeldKind.RUN: _odd_ones(numbered, color_of),
        MeldKind.GROUP: _odd_ones(numbered, number_of),
    }
    kinds = [kind for kind in MeldKind if not odd[kind]]
    if not kinds:
        strays = odd[meld.kind] if meld.kind else min(odd.values(), key=len)
        return _fault(ViolationCode.MELD_MIXED, meld, strays)
    if meld.kind is not None:
        if meld.kind not in kinds:
            return _fault(ViolationCode.MELD_WRONG_KIND, meld)
        kinds = [meld.kind]

    longest = longest_run(rules.one_high) if MeldKind.RUN in kinds else LONGEST_GROUP
    if size > longest:
        return _fault(ViolationCode.MELD_TOO_LONG, meld)._replace(required=longest, actual=size)

    repeats = Counter(numbered)
    if MeldKind.GROUP in kinds and len(repeats) < len(numbered):
        return _repeats(ViolationCode.GROUP_REPEATS_COLOR, meld, repeats)
    if size == HIGH_ONE:
        repeats[tile_of(color_of(numbered[0]), 1)] -= 1  # the longest run has a 1 at each end
    if max(repeats.values()) > 1:
        return _repeats(ViolationCode.RUN_REPEATS_NUMBER, meld, repeats)
    return _run_fault(rules, meld, numbered)


def _run_fault(rules: Rules, meld: Meld, numbered: list[Tile]) -> Violation:
    """The fault of one colour's different numbers."""
    size = len(meld.tiles)
    numbers = sorted(set(map(number_of, numbered)))
    ways = [numbers, [*numbers[1:], HIGH_ONE]] if rules.one_high and 1 in numbers else [numbers]
    in_run = min(ways, key=lambda way: way[-1] - way[0])
    fits = in_run[-1] - in_run[0] < size
    fits_wrapped = any(all((n - first) % HIGHEST < size for n in numbers) for first in numbers)
    steps = (1,) if rules.ascending_runs else (1, -1)
    if _counts_round(meld.tiles, steps) or (fits_wrapped and not fits):
        options = options_chosen(rules, "one_high")
        return _fault(ViolationCode.RUN_PAST_END, meld)._replace(options=options)
    if fits:
        options = options_chosen(rules, "ascending_runs") or options_chosen(rules, "ordered_runs")
        return _fault(ViolationCode.RUN_OUT_OF_ORDER, meld)._replace(options=options)
    color = color_of(numbered[0])
    gaps = tuple(tile_of(color, n) for n in range(in_run[0], in_run[-1]) if n not in in_run)
    beside = [tile_of(color, n) for n in in_run if {n - 1, n + 1} & _between(in_run)]
    fault = _fault(ViolationCode.RUN_HAS_GAP, meld, beside)
    return fault._replace(tiles=gaps, required=len(gaps), actual=meld.jokers)


def _between(numbers: list[int]) -> set[int]:
    return set(range(numbers[0], numbers[-1])) - set(numbers)


def _counts_round(tiles: tuple[Tile, ...], steps: tuple[int, ...]) -> bool:
    """Whether the tiles as written would count by one of the steps if 1 always followed 13."""
    numbers = [(index, number_of(tile)) for index, tile in enumerate(tiles) if tile != JOKER]
    return any(len({(n - step * i) % HIGHEST for i, n in numbers}) == 1 for step in steps)


def _odd_ones(numbered: list[Tile], trait: Callable[[Tile], int]) -> list[Tile]:
    [(usual, _)] = Counter(map(trait, numbered)).most_common(1)
    return [tile for tile in numbered if trait(tile) != usual]


def _repeats(code: ViolationCode, meld: Meld, copies: Counter[Tile]) -> Violation:
    return _fault(code, meld, [tile for tile in copies if copies[tile] > 1])


def _fault(code: ViolationCode, meld: Meld, blamed: Iterable[Tile] | None = None) -> Violation:
    tiles = meld.tiles if blamed is None else tuple(blamed)
    indexes = tuple(index for index, tile in enumerate(meld.tiles) if tile in tiles)
    return Violation(code, meld, tile_indexes=indexes, tiles=tiles)
