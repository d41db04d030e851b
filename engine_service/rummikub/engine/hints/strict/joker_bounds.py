"""Bounds that rule out many melds for a freed joker, with one question to the kernel at most."""

from collections.abc import Callable
from typing import TypeAlias

from rummikub.engine import kernel
from rummikub.engine.hints.settled_melds import SettledMeld
from rummikub.engine.hints.strict.partial_plays import LooseTiles, PartialPlay, loose_tiles
from rummikub.engine.hints.strict.roles import RUN, Role, role_of
from rummikub.engine.hints.tasks import Task
from rummikub.engine.rules.deadline import (
    DEADLINE,
    DeadlineExceeded,
    check_deadline,
    count_kernel_effort,
)
from rummikub.engine.rules.plays.solving import solve, weight_of
from rummikub.engine.rules.values.meld_patterns import Cell, MeldPattern, cell_of, face_at
from rummikub.engine.rules.values.melds import SHORTEST, longest_run
from rummikub.engine.rules.values.tiles import (
    JOKER,
    ONE,
    Bag,
    bag_of,
    color_of,
    common,
    count,
    remove,
    tile_of,
    tiles_in,
    without,
    without_jokers,
)

_Pins: TypeAlias = tuple[SettledMeld, ...]
_RACK_TILES_EACH = 2  # that a freed joker needs, unless the rule is NEW_MELD


def within_roles(task: Task, partial: PartialPlay, at_least: int) -> kernel.Confined | None:
    """The kernel's best with the unplaced jokers held to `partial.roles`, and which they take."""
    if (loose := loose_tiles(task, partial)) is None:
        return None
    pinned = _roles_in_pins(partial)
    found = kernel.confine_jokers(
        loose.required,
        loose.optional,
        jokers=max(0, partial.unplaced - len(pinned)),
        roles=partial.roles,
        weights=task.weights,
        one_high=task.rules.one_high,
        deadline=DEADLINE.get(),
        spent=count_kernel_effort,
        pinned=partial.pinned,
        at_least=max(0, at_least - loose.score),
    )
    if not found.proved:
        raise DeadlineExceeded
    if found.score < 0:
        return None
    return kernel.Confined(loose.score + found.score, True, found.roles + pinned)


def _roles_in_pins(partial: PartialPlay) -> list[Role]:
    """The open roles of the jokers that only fill a pinned meld, and so may be unplaced ones."""
    roles = [
        role_of(meld.kind, face_at(cell)) for meld in partial.pinned for cell in _fillers(meld)
    ]
    return [role for role in roles if role in partial.roles]


def _fillers(meld: SettledMeld) -> list[Cell]:
    """The cells of a pinned meld whose jokers are not reserved."""
    laid = zip(meld.cells, meld.tiles, strict=False)
    return [cell for cell, tile in laid if tile == JOKER and cell not in meld.reserved]


def lacks_rack_tiles(partial: PartialPlay) -> bool:
    """Whether a pinned run holds more freed jokers than the rack has pairs of tiles for."""
    fillers = [len(_fillers(meld)) for meld in partial.pinned]
    if not any(fillers):
        return False
    loose = count(without(partial.most, partial.placed), JOKER)
    # A joker that need not be a freed one may be from the rack, and so serve one that is.
    spare = max(0, sum(fillers) + loose - partial.unplaced)
    rack = partial.unclaimed
    return any(
        _RACK_TILES_EACH * (jokers - spare) > spare + _could_serve(rack, meld)
        for meld, jokers in zip(partial.pinned, fillers, strict=True)
        if jokers and meld.kind == RUN
    )


def _could_serve(rack: Bag, run: SettledMeld) -> int:
    """The most number tiles of a rack that could lie in a run, on cells not reserved."""
    lowest = cell_of(tile_of(color_of(run.faces[0]), 1))
    cells = set(range(lowest, lowest + longest_run(one_high=True))) - run.reserved
    return len(tiles_in(common(rack, bag_of(map(face_at, cells)))))


class PatternFilter:
    """Whether a play has room for a pattern with a joker in it, however the rest of it is filled.

    If R4 R5 J leaves too much on the rack, so do R4 J J and R3 R4 R5 J, and neither is asked about.
    """

    def __init__(self, task: Task, partial: PartialPlay, wanted: Callable[[], int]) -> None:
        self._task, self._pinned, self._wanted = task, partial.pinned, wanted
        self._loose = loose_tiles(task, partial)
        # A joker that fills a cell might as well stay out, so here none is required or scores.
        self._weights = (*task.weights[:JOKER], 0)
        self._answers: dict[tuple[Cell, _Pins], dict[tuple[Cell, ...], bool]] = {}

    def fits(self, pattern: MeldPattern, joker: Cell, pins: _Pins) -> bool:
        """Whether a pattern fits with a joker on one cell, and the `pins` lying inside it."""
        answers = self._answers.setdefault((joker, pins), {})
        if pattern.cells not in answers:
            inside = set(pattern.cells).issuperset
            answers[pattern.cells] = (
                self._loose is not None
                and all(fits or not inside(cells) for cells, fits in answers.items())
                and self._ask(self._loose, pattern, joker, pins)
            )
        return answers[pattern.cells]

    def _ask(self, loose: LooseTiles, pattern: MeldPattern, joker: Cell, pins: _Pins) -> bool:
        """Asks the kernel whether the tiles outside the pattern can still score what is wanted."""
        check_deadline()
        task, covered = self._task, {cell for pin in pins for cell in pin.cells}
        empty = [cell for cell in pattern.cells if cell not in covered]
        needed = sum([ONE[JOKER if cell == joker else face_at(cell)] for cell in empty])
        real = common(without_jokers(needed), loose.required + loose.optional)
        jokers = count(loose.required + loose.optional, JOKER) - len(empty) + len(tiles_in(real))
        if jokers < 0:
            return False
        # A joker in the pattern can change places with the tile that it stands for, wherever that
        # lies, unless this leaves a meld of jokers alone.
        if jokers >= SHORTEST:
            return True
        played = without(real, loose.required)
        score = loose.score + weight_of(task.weights, tiles_in(played))
        score += count(loose.optional, JOKER) * task.weights[JOKER]
        faces = pattern.faces
        whole = SettledMeld(pattern.kind, faces, faces, (), pattern.face_bag, frozenset())
        solution = solve(
            task.rules.without_joker_limit,
            without_jokers(without(loose.required, real)),
            without_jokers(loose.optional - played) + jokers * ONE[JOKER],
            weights=self._weights,
            pinned=(*remove(self._pinned, pins), whole),
            at_least=max(0, self._wanted() - score),
            lay_out=False,
        )
        if not solution.proved:
            raise DeadlineExceeded
        return solution.score >= 0
