"""The melds that a search must try around a joker, when a meld may hold only so many.

A run that can be cut in two valid runs is left out: the two play the same tiles, and neither has
more jokers than it had.
"""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

from rummikub.engine.contract.enums import MeldKind
from rummikub.engine.kernel import Laid
from rummikub.engine.rules.deadline import count_steps
from rummikub.engine.rules.values.editions import Rules
from rummikub.engine.rules.values.meld_patterns import patterns_with
from rummikub.engine.rules.values.melds import SHORTEST, in_order, longest_run, missing_colors
from rummikub.engine.rules.values.tiles import (
    JOKER,
    Bag,
    Tile,
    bag_of,
    color_of,
    number_of,
    tile_of,
)

_Tiles = tuple[Tile, ...]


class Choice(NamedTuple):
    """A final meld: a new one, or a pinned one with what is added to it."""

    tiles: _Tiles
    kind: int
    needs: Bag  # its tiles, but for those of the pinned meld
    value: int  # of those
    pin: Laid | None = None

    @classmethod
    def of(cls, meld: Laid) -> "Choice":
        return cls(meld.tiles, meld.kind, bag_of(meld.tiles), sum(map(number_of, meld.faces)))


def around_joker(rules: Rules, face: Tile, pinned: Iterable[Laid]) -> Iterator[Choice]:
    """The melds in which a loose joker stands for `face`."""
    for pin in pinned:
        for choice, joker_faces in _extensions(rules.one_high, rules.max_jokers_per_meld, pin):
            if face in joker_faces:
                yield choice
    yield from _new_melds(rules.one_high, rules.max_jokers_per_meld, face)


def extensions(rules: Rules, pin: Laid) -> list[Choice]:
    """Every way to add to a pinned meld, the first of which adds nothing."""
    return [choice for choice, _ in _extensions(rules.one_high, rules.max_jokers_per_meld, pin)]


@cache
def _new_melds(one_high: bool, most: int, face: Tile) -> list[Choice]:
    # Six tiles are two runs, unless they are like J J J R4 R5 R6.
    longest = 2 * SHORTEST if most >= SHORTEST else 2 * SHORTEST - 1
    choices = [
        Choice(in_order(tiles, kind), kind, bag_of(tiles), sum(map(number_of, faces)))
        for kind, _, faces, _ in patterns_with(one_high, face)
        if len(faces) <= longest
        for tiles in _fillings(faces, most)
        if tiles[faces.index(face)] == JOKER and tiles.count(JOKER) < len(tiles)
    ]
    return sorted(choices, key=lambda choice: choice.tiles.count(JOKER))


@lru_cache(maxsize=512)
def _extensions(one_high: bool, most: int, pin: Laid) -> list[tuple[Choice, set[Tile]]]:
    """Each with the tiles that its new jokers stand for."""
    found = []
    room = most - pin.tiles.count(JOKER)
    for below, above in _ends(one_high, pin, room):
        faces = below + above
        for added in _fillings(faces, room):
            tiles = in_order(added[: len(below)] + pin.tiles + added[len(below) :], pin.kind)
            choice = Choice(tiles, pin.kind, bag_of(added), sum(map(number_of, faces)), pin)
            found.append((choice, {f for f, t in zip(faces, added, strict=True) if t == JOKER}))
    return found


def _ends(one_high: bool, pin: Laid, jokers: int) -> Iterator[tuple[_Tiles, _Tiles]]:
    """The faces that could go below a meld, and above it."""
    if pin.kind == MeldKind.GROUP:
        yield (), ()
        if len(pin.tiles) == SHORTEST:
            yield from (((), (face,)) for face in missing_colors(pin.faces))
        return
    color, first = color_of(pin.faces[0]), number_of(pin.faces[0])
    after = first + len(pin.faces)
    # Three more tiles are a run of their own, unless all are jokers.
    sizes = range(SHORTEST + 1 if jokers >= SHORTEST else SHORTEST)
    for below, above in product(sizes, sizes):
        if below < first and after + above <= longest_run(one_high) + 1:
            yield (
                tuple(tile_of(color, number) for number in range(first - below, first)),
                tuple(tile_of(color, number) for number in range(after, after + above)),
            )


def _fillings(faces: _Tiles, jokers: int) -> Iterator[_Tiles]:
    """The faces with up to so many of them as jokers."""
    count_steps()
    ways = product(*((face, JOKER) for face in faces))
    return (tiles for tiles in ways if tiles.count(JOKER) <= jokers)
