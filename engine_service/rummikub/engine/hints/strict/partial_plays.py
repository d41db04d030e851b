"""A play with some things decided and the rest left to the kernel, under the freest rules."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from rummikub.engine import kernel
from rummikub.engine.hints.settled_melds import Part
from rummikub.engine.hints.tasks import Task, read_melds, weight_of
from rummikub.engine.rules.deadline import DEADLINE, OutOfTime, keep_going
from rummikub.engine.rules.plays.laying import as_laid
from rummikub.engine.rules.values.melds import Meld, Reading, table_bag
from rummikub.engine.rules.values.moves import Table
from rummikub.engine.rules.values.tiles import (
    JOKER,
    NUMBER_TILES,
    ONE,
    Bag,
    Tile,
    bag_of,
    holds,
    tiles_in,
    without,
)


class Draft(NamedTuple):
    least: Bag  # on the final table: the tiles before, and those that a decision needs played
    most: Bag  # the same with the whole rack
    undecided: tuple[Meld, ...] = ()  # old melds whose jokers have no fate yet
    wished: tuple[Reading | Part, ...] = ()  # other old melds, which may be broken up
    pinned: tuple[Part, ...] = ()  # melds that can only be added to
    fixed: tuple[Part, ...] = ()  # final melds
    stand_ins: tuple[Tile, ...] = ()  # the faces of kept jokers, which the kernel takes for tiles
    homeless: int = 0  # freed jokers that still need a place that `jokerReuse` allows
    faces: tuple[Tile, ...] = tuple(NUMBER_TILES)  # what those might yet stand for
    # Old melds, by their faces, that are not yet paired with a final meld, and the fixed melds
    # that are new only once all the old melds inside them are.
    unpaired: tuple[Bag, ...] = ()
    claims: tuple[Bag, ...] = ()

    @property
    def placed(self) -> Bag:
        parts = sum([part.bag for part in self.pinned + self.fixed])
        return parts + ONE[JOKER] * len(self.stand_ins)

    @property
    def unclaimed(self) -> Bag:
        """The rack, less the tiles that a decision needs."""
        return self.most - self.least


class Outline(NamedTuple):
    """The best that a draft could come to."""

    score: int
    played: tuple[Tile, ...]
    solution: kernel.Solution
    proved: bool


def outline(task: Task, draft: Draft, at_least: int, lay_out: bool = True) -> Outline | None:
    keep_going()
    placed = draft.placed
    if not holds(draft.most, placed):
        return None
    required = without(draft.least, placed)
    optional = draft.most - placed - required
    forced = tiles_in(task.rack - optional)
    score = weight_of(task.weights, forced)
    solution = kernel.solve(
        required + bag_of(draft.stand_ins),
        optional,
        weights=task.weights,
        one_high=task.rules.one_high,
        deadline=DEADLINE.get(),
        pinned=draft.pinned,
        wished=_wished(task, draft) if lay_out else (),
        at_least=max(0, at_least - score),
        lay_out=lay_out,
    )
    if solution.score < 0 and not solution.proved:
        raise OutOfTime
    if solution.score < 0:
        return None
    played = tuple(sorted(forced + solution.played))
    return Outline(score + solution.score, played, solution, solution.proved)


def _wished(task: Task, draft: Draft) -> list[Reading | Part]:
    return [*task.wishes, *[meld.readings[0] for meld in draft.undecided], *draft.wished]


def tables(task: Task, draft: Draft, solution: kernel.Solution) -> Iterator[Table]:
    """A solution's table, for each choice of which among identical tiles the stand-ins are."""
    known = [*draft.pinned, *_wished(task, draft)]
    parts = [*(known[index] for index in solution.standing), *draft.fixed]
    melds: list[tuple[tuple[Tile, ...], int]] = [(part.tiles, part.kind) for part in parts]
    melds += solution.melds
    as_before = {
        (reading.face_bag, reading.faces[place])
        for meld in (task.table if draft.stand_ins else ())
        if meld.jokers
        for reading in meld.readings
        for place in reading.joker_places
    }

    def spots(face: Tile) -> list[tuple[int, int]]:
        found = [
            (index, place)
            for index, (tiles, _) in enumerate(melds)
            if face in tiles
            for place, tile in enumerate(tiles)
            if tile == face
        ]
        return sorted(found, key=lambda spot: (bag_of(melds[spot[0]][0]), face) not in as_before)

    for chosen in product(*map(spots, draft.stand_ins)):
        if len(set(chosen)) == len(chosen):
            laid = melds.copy()
            for index, place in chosen:
                tiles, kind = laid[index]
                laid[index] = (*tiles[:place], JOKER, *tiles[place + 1 :]), kind
            table = read_melds(task.rules, laid)
            if all(meld.readings for meld in table):
                yield as_laid(table)


def unconstrained(task: Task) -> Draft:
    before = table_bag(task.table)
    return Draft(before, before + task.rack)
