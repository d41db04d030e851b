"""The search for closed hands, against one that tries everything and shares no code with it."""

import importlib.util
import random
from dataclasses import replace
from functools import cache
from itertools import combinations, pairwise, permutations, product
from pathlib import Path

import pytest

from rummikub.engine.contract.enums import HandShape, MeldKind
from rummikub.engine.kernel import hands
from rummikub.engine.rules.scoring import closed_hands
from rummikub.engine.rules.scoring.closed_hands import best_closed_hand, may_hold_closed_hand
from rummikub.engine.rules.values.editions import PRESETS
from rummikub.engine.rules.values.hand_types import HandType
from rummikub.engine.rules.values.melds import read_meld
from rummikub.engine.rules.values.tiles import JOKER, NAMES, bag_of, color_of, number_of, tile_of
from testkit.closed_hands import likely_hand, random_table

INTERNATIONAL = PRESETS["international"]


def tiles(text):
    return [NAMES.index(name) for name in text.split()]


def facts(faces):
    numbers = [number_of(face) for face in faces]
    return frozenset(map(color_of, faces)), frozenset(numbers), sum(numbers)


@cache
def meld_ways(rules, rest):
    """(kinds, melds, colours, numbers, total) of every split into melds, under every reading."""
    if not rest:
        return {(frozenset(), 0, *facts(()))}
    ways = set()
    fellows = [
        index
        for index, tile in enumerate(rest[1:], 1)
        if tile == JOKER or color_of(tile) == color_of(rest[0]) or (tile - rest[0]) % 13 == 0
    ]
    for size in range(2, len(fellows) + 1):
        for chosen in {tuple(rest[i] for i in c) for c in combinations(fellows, size)}:
            meanings = all_meanings(rules.one_high, (rest[0], *chosen))
            left = list(rest[1:])
            for tile in chosen:
                left.remove(tile)
            for kind, colors, numbers, total in meanings:
                for k, m, c, n, t in meld_ways(rules, tuple(left)):
                    ways.add((k | {kind}, m + 1, c | colors, n | numbers, t + total))
    return ways


@cache
def runs_of(color, size, one_high):
    starts = range(1, 15 + one_high - size)
    return [[tile_of(color, start + step) for step in range(size)] for start in starts]


@cache
def all_meanings(one_high, meld):
    real = [tile for tile in meld if tile != JOKER]
    if not real:
        return []
    runs = runs_of(color_of(real[0]), len(meld), one_high)
    groups = combinations([tile_of(color, number_of(real[0])) for color in range(4)], len(meld))
    return [
        (kind, *facts(faces))
        for kind, candidates in ((HandShape.RUNS, runs), (HandShape.GROUPS, groups))
        for faces in candidates
        if all(real.count(tile) <= faces.count(tile) for tile in real)
    ]


def pair_ways(rest):
    if not rest:
        yield ()
    elif rest[0] == JOKER:
        # Every colour and number is open, and two pairs gain nothing from two numbers.
        for number, colors in product(range(1, 14), product(range(4), repeat=len(rest) // 2)):
            yield tuple(tile_of(color, number) for color in colors) * 2
    else:
        for partner in {rest[0], JOKER} & set(rest[1:]):
            left = list(rest[1:])
            left.remove(partner)
            yield from ((rest[0], rest[0], *faces) for faces in pair_ways(left))


def mosaic_ways(hand):
    real = [tile for tile in hand if tile != JOKER]
    missing = [*range(1, 14), 1]
    for tile in real:
        if number_of(tile) not in missing:
            return
        missing.remove(number_of(tile))
    for colors in product(range(4), repeat=len(missing)):
        faces = sorted([*real, *map(tile_of, colors, missing)], key=number_of)
        for first, last in permutations(faces[:2]):
            if all(color_of(a) != color_of(b) for a, b in pairwise([first, *faces[2:], last])):
                yield faces


def points(rules, jokers, ways):
    """The most that any of some (shapes, melds, colours, numbers, total) is worth."""
    return max(
        (
            kind.points[jokers]
            for shapes, melds, colors, numbers, total in ways
            for kind in rules.closed_hands
            if jokers < len(kind.points)
            and (shapes == {kind.shape} or (kind.shape == HandShape.MELDS and melds))
            and kind.meld_count in (None, melds)
            and kind.color_count in (None, len(colors))
            and numbers <= set(kind.numbers or numbers)
            and total <= (kind.max_total or total)
        ),
        default=None,
    )


def brute_force(rules, hand):
    hand = tuple(sorted(hand))
    ways = [
        *meld_ways(replace(INTERNATIONAL, one_high=rules.one_high, closed_hands=()), hand),
        *(({HandShape.PAIRS}, 0, *way) for way in set(map(facts, pair_ways(hand)))),
        *(({HandShape.MOSAIC}, 0, *way) for way in set(map(facts, mosaic_ways(hand)))),
    ]
    meld_ways.cache_clear()
    return points(rules, hand.count(JOKER), ways)


def check_layout(rules, hand, found):
    """The layout, as written, earns the points by itself."""
    assert sorted(tile for part, _ in found.layout for tile in part) == sorted(hand)
    (kind,) = (kind for kind in rules.closed_hands if kind.name == found.name)
    parts = [part for part, _ in found.layout]
    if kind.shape == HandShape.PAIRS:
        assert [len(part) for part in parts] == [2] * 7
        assert all(b in (a, JOKER) for a, b in parts)
    elif kind.shape == HandShape.MOSAIC:
        assert all(t == JOKER or number_of(t) == i % 13 + 1 for i, t in enumerate(parts[0]))
        assert all(JOKER in (a, b) or color_of(a) != color_of(b) for a, b in pairwise(parts[0]))
    else:
        strict = replace(rules, ordered_runs=True)
        readings = [read_meld(strict, *part).readings for part in found.layout]
        shapes = {
            HandShape.RUNS if k == MeldKind.RUN else HandShape.GROUPS for _, k in found.layout
        }
        ways = [
            (shapes, len(parts), *facts([face for r in chosen for face in r.faces]))
            for chosen in product(*readings)
        ]
        assert points(replace(rules, closed_hands=(kind,)), hand.count(JOKER), ways) == found.points


def compare(seeds):
    shapes = set()
    for seed in seeds:
        rng = random.Random(seed)
        hand = likely_hand(rng, jokers=seed % 5)
        table = random_table(rng, rng.choice([3, 20, 100])) if seed % 3 else ()
        rules = replace(
            INTERNATIONAL, closed_hands=table or INTERNATIONAL.closed_hands, one_high=seed % 7 > 0
        )
        found = best_closed_hand(rules, hand)
        assert (found.points if found else None) == brute_force(rules, hand), seed
        if found:
            check_layout(rules, hand, found)
            assert may_hold_closed_hand(rules, bag_of(hand)), seed
        shapes |= {k.shape for k in rules.closed_hands if found and k.name == found.name}
    assert shapes == set(HandShape)


def test_agrees_with_brute_force(this_round):
    compare(this_round.seeds(300, 5700))


def test_the_search_also_runs_interpreted(monkeypatch):
    source = Path(hands.__file__).with_name("hands.py")
    spec = importlib.util.spec_from_file_location("interpreted_hands", source)
    interpreted = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(interpreted)
    monkeypatch.setattr(closed_hands, "lay_out", interpreted.lay_out)
    compare(range(300))


@pytest.mark.parametrize(
    ("hand", "name", "worth"),
    [
        ("K4 K5 K6 B8 O8 R8 O9 O10 O11 O12 K13 B13 O13 R13", "hand", 500),
        ("K4 K5 K6 B8 O8 R8 O6 O7 O8 O9 K2 B2 O2 R2", "hand-minor", 600),
        ("K11 K12 K13 K1 B10 O10 R10 O10 O11 O12 O13 B1 O1 R1", "hand-major", 700),
        ("K5 B5 O5 K8 B8 R8 K11 B11 O11 R11 K13 B13 O13 R13", "groups", 650),
        ("K3 K4 K5 B8 B9 B10 O1 O2 O3 O4 R10 R11 R12 R13", "four-colors", 650),
        ("K3 K4 K5 K6 K7 B5 B6 B7 B8 B9 R6 R7 R8 R9", "three-colors-minor", 800),
        ("K3 K4 K5 K6 K7 K8 K9 R7 R8 R9 R10 R11 R12 R13", "two-colors", 800),
        ("B1 B2 B3 B4 B5 B6 B7 B8 B9 B10 B11 B12 B13 B1", "one-color", 1200),
        ("B1 B2 B3 B4 B5 B6 B7 B8 B9 B5 B6 B7 J J", "one-color-minor", 1200),
        ("K1 K2 K3 B2 O2 R2 O3 O4 O5 O6 K5 B5 O5 R5", "total-51", 950),
        ("K1 K2 K3 B2 O2 R2 O1 O2 O3 O4 K4 B4 O4 R4", "total-41", 1150),
        ("K1 K1 B4 B4 O6 O6 R8 R8 K10 K10 B12 B12 R13 J", "seven-pairs", 950),
        ("K1 K1 B4 B4 O6 O6 R8 R8 K10 K10 B12 B12 J J", "seven-pairs", 850),
        ("K1 K2 O3 R4 K5 B6 O7 R8 K9 B10 O11 R12 B13 B1", "mosaic", 550),
    ],
)
def test_the_default_table(hand, name, worth):
    assert best_closed_hand(INTERNATIONAL, tiles(hand))[:2] == (name, worth)


@pytest.mark.parametrize(
    "hand",
    [
        "K1 B2 O3 R4 K5 B6 O7 O8 K9 B10 O11 R12 B13 R1",
        "K4 K5 K6 B8 O8 R8 O12 O13 O1 O2 K13 B13 O13 R13",
        "K4 K5 K6 B8 O8 R8 O9 O10 O11 K13 B13 O13 R13",
    ],
)
def test_near_misses(hand):
    assert best_closed_hand(INTERNATIONAL, tiles(hand)) is None


def test_three_jokers_are_no_meld_but_may_borrow_a_tile():
    four_runs = replace(INTERNATIONAL, closed_hands=(HandType("x", HandShape.RUNS, (9,) * 4, 4),))
    assert best_closed_hand(four_runs, tiles("K1 K2 K3 B1 B2 B3 R5 R6 R7 R8 R9 J J J")).points == 9
    four_colors = replace(four_runs, closed_hands=(HandType("x", HandShape.RUNS, (9,) * 4, 4, 4),))
    assert not best_closed_hand(four_colors, tiles("K1 K2 K3 B1 B2 B3 R5 R6 R7 R8 R9 J J J"))
