"""A play with some things decided and the rest left to the kernel, under the freest rules."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from rummikub.engine import kernel
from rummikub.engine.hints.settled_melds import SettledMeld
from rummikub.engine.hints.strict.roles import ALL_ROLES, Role
from rummikub.engine.hints.tasks import Task, read_melds
from rummikub.engine.rules.deadline import DeadlineExceeded, check_deadline
from rummikub.engine.rules.plays.laying import as_laid
from rummikub.engine.rules.plays.solving import solve, weight_of
from rummikub.engine.rules.values.melds import Meld, Reading, table_bag
from rummikub.engine.rules.values.moves import Table
from rummikub.engine.rules.values.tiles import (
    JOKER,
    ONE,
    Bag,
    Tile,
    bag_of,
    holds,
    tiles_in,
    without,
)


class PartialPlay(NamedTuple):
    """The decisions made so far. Each narrows the tables that the kernel may find."""

    # The tiles that the final table must have: the old ones, and those that a decision needs.
    least: Bag
    # The tiles that it may have: the old ones and the whole rack.
    most: Bag
    # The old tiles that have replaced no joker yet.
    on_table: Bag
    # Old melds whose jokers are not yet kept or freed.
    undecided: tuple[Meld, ...] = ()
    # Other old melds. The kernel may break them up, and leaves them standing where it can.
    wished: tuple[Reading | SettledMeld, ...] = ()
    # Melds that the kernel may only add to.
    pinned: tuple[SettledMeld, ...] = ()
    # Melds that lie on the final table just as they are.
    fixed: tuple[SettledMeld, ...] = ()
    # What the kept jokers stand for. The kernel is given R6 for the kept joker of R4 R5 J, and
    # `tables` turns one R6 of its answer back into that joker.
    stand_ins: tuple[Tile, ...] = ()
    # How many freed jokers still need a meld that `jokerReuse` allows.
    unplaced: int = 0
    # The roles that those might yet take.
    roles: tuple[Role, ...] = ALL_ROLES
    # For NEW_MELD: the old melds that are not yet paired with a final meld, each as the faces that
    # it may have had. K6 R6 J had two.
    unpaired: tuple[tuple[Bag, ...], ...] = ()
    # For NEW_MELD: the faces of the fixed melds. K1 K2 K3 J holds the old K1 K2 K3, so it counts as
    # new only once that old meld is paired with another final meld.
    claims: tuple[Bag, ...] = ()

    @property
    def placed(self) -> Bag:
        """The tiles whose place is decided, and which the kernel is not given to lay."""
        melds = sum([meld.bag for meld in self.pinned + self.fixed])
        return melds + ONE[JOKER] * len(self.stand_ins)

    @property
    def most_jokers_in_a_meld(self) -> int:
        return max([meld.tiles.count(JOKER) for meld in self.pinned + self.fixed], default=0)

    @property
    def unclaimed(self) -> Bag:
        """The rack, less the tiles that a decision needs."""
        return self.most - self.least


class LooseTiles(NamedTuple):
    """What a partial play leaves to the kernel, and the rack's tiles that it plays for certain."""

    required: Bag
    optional: Bag
    forced: tuple[Tile, ...]
    score: int  # of those forced


def loose_tiles(task: Task, partial: PartialPlay) -> LooseTiles | None:
    """None if the decisions need more tiles than there are."""
    check_deadline()
    placed = partial.placed
    if not holds(partial.most, placed):
        return None
    required = without(partial.least, placed)
    if task.use:
        required += without(table_bag(task.table) + task.use, placed + required)
    optional = partial.most - placed - required
    forced = tiles_in(task.rack - optional)
    score = weight_of(task.weights, forced)
    return LooseTiles(required + bag_of(partial.stand_ins), optional, forced, score)


class BestCase(NamedTuple):
    """The kernel's best for a partial play. No legal way to finish it scores more."""

    score: int
    played: tuple[Tile, ...]
    solution: kernel.Solution
    proved: bool


def best_case(
    task: Task, partial: PartialPlay, at_least: int, lay_out: bool = True
) -> BestCase | None:
    """None if the play cannot score `at_least`. Unless laid out, it is a looser, quicker bound."""
    if (loose := loose_tiles(task, partial)) is None:
        return None
    required, optional, forced, score = loose
    solution = solve(
        task.rules if lay_out else task.rules.without_joker_limit,
        required,
        optional,
        weights=task.weights,
        pinned=partial.pinned,
        wished=_wished(task, partial) if lay_out else (),
        at_least=max(0, at_least - score),
        lay_out=lay_out,
    )
    if solution.score < 0 and not solution.proved:
        raise DeadlineExceeded
    if solution.score < 0:
        return None
    played = tuple(sorted(forced + solution.played))
    return BestCase(score + solution.score, played, solution, solution.proved)


def upper_bound(task: Task, partial: PartialPlay, at_least: int) -> int:
    """The most that a play could score, or 0 if that is under `at_least`."""
    best = best_case(task, partial, at_least, lay_out=False)
    if best and not best.proved:
        raise DeadlineExceeded
    return best.score if best else 0


def _wished(task: Task, partial: PartialPlay) -> list[Reading | SettledMeld]:
    return [*task.wishes, *[meld.readings[0] for meld in partial.undecided], *partial.wished]


def tables(task: Task, partial: PartialPlay, solution: kernel.Solution) -> Iterator[Table]:
    """A solution as a table, with the kept jokers back in place of their stand-ins.

    If the stand-in is R6 and the solution has two, either may be the joker, so both tables are
    given. One that leaves the joker in its old meld comes first.
    """
    given = [*partial.pinned, *_wished(task, partial)]
    standing = [*(given[index] for index in solution.standing), *partial.fixed]
    melds: list[tuple[tuple[Tile, ...], int]] = [(meld.tiles, meld.kind) for meld in standing]
    melds += solution.melds
    as_before = {
        (reading.face_bag, reading.faces[place])
        for meld in (task.table if partial.stand_ins else ())
        if meld.jokers
        for reading in meld.readings
        for place in reading.joker_places
    }

    def places_of(face: Tile) -> list[tuple[int, int]]:
        found = [
            (index, place)
            for index, (tiles, _) in enumerate(melds)
            if face in tiles
            for place, tile in enumerate(tiles)
            if tile == face
        ]
        return sorted(found, key=lambda at: (bag_of(melds[at[0]][0]), face) not in as_before)

    for chosen in product(*map(places_of, partial.stand_ins)):
        if len(set(chosen)) == len(chosen):
            laid = melds.copy()
            for index, place in chosen:
                tiles, kind = laid[index]
                laid[index] = (*tiles[:place], JOKER, *tiles[place + 1 :]), kind
            table = read_melds(task.rules, laid)
            if all(meld.readings for meld in table):
                yield as_laid(table)


def unconstrained(task: Task) -> PartialPlay:
    """The play in which nothing is decided yet."""
    before = table_bag(task.table)
    return PartialPlay(before, before + task.rack, before + table_bag(task.beside))
