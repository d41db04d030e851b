"""The order in which to try the melds for the freed jokers.

Each order gives partial plays with one more joker placed, which between them have every play that
scores what is `wanted`. That is a function, since it rises as the search finds better plays.
"""

from collections.abc import Callable, Iterator
from typing import TypeAlias

from rummikub.engine.contract.enums import JokerReuse
from rummikub.engine.hints.strict.joker_bounds import Room, lacks_rack_tiles, within_spots
from rummikub.engine.hints.strict.joker_placements import for_freed_joker
from rummikub.engine.hints.strict.partial_plays import PartialPlay, upper_bound
from rummikub.engine.hints.strict.spots import GROUP, RUN, Spot, faces_at, spot_of
from rummikub.engine.hints.tasks import Task
from rummikub.engine.rules.values.melds import SHORTEST
from rummikub.engine.rules.values.tiles import JOKER, color_of, count, number_of, remove, tiles_in

_Scored: TypeAlias = tuple[int, PartialPlay]


def fewest_first(
    task: Task, partial: PartialPlay, wanted: Callable[[], int]
) -> Iterator[PartialPlay]:
    """The quick order: of the spots where the kernel puts a joker, that with the fewest melds.

    Once a spot's melds are tried it is closed, and the kernel must do without it. So a play that
    needs a joker where none may lie is given up at once, wherever the other jokers could go.
    A spot that the kernel cannot do without comes first, since no other need be tried after it.
    """
    partial = partial._replace(spots=_within_reach(task, partial))
    room = Room(task, partial, wanted)
    found: dict[Spot, list[_Scored]] = {}
    to_find: dict[Spot, Iterator[_Scored]] = {}
    while (best := within_spots(task, partial, wanted())) and best.spots:
        needed = _indispensable(task, partial, best.spots, wanted())
        spots = needed or best.spots
        for spot in spots:
            if spot not in found:
                found[spot], to_find[spot] = [], _worth_trying(task, partial, spot, room, wanted)
        while True:
            spot = min(spots, key=lambda spot: len(found[spot]))
            if (another := next(to_find[spot], None)) is None:
                break
            found[spot].append(another)
        for score, placed in sorted(found[spot], key=lambda scored: -scored[0]):
            if min(score, best.score) >= wanted():
                yield placed._replace(spots=partial.spots)
        if needed:
            return
        partial = partial._replace(spots=remove(partial.spots, [spot]))


def _indispensable(task: Task, partial: PartialPlay, spots: list[Spot], wanted: int) -> list[Spot]:
    """Those of some spots that the kernel cannot do without. The melds of any one are enough."""
    needed = list(dict.fromkeys(spots))
    # A joker from the rack can lie in a closed spot, so asking is then slow and seldom tells.
    if len(needed) == 1 or count(partial.unclaimed, JOKER):
        return []
    for spot in needed.copy():
        closed = partial._replace(spots=remove(partial.spots, [spot]))
        if spot in needed and (other := within_spots(task, closed, wanted)):
            needed = [still for still in needed if still in other.spots and still != spot]
    return needed


def _within_reach(task: Task, partial: PartialPlay) -> tuple[Spot, ...]:
    """The open spots, less those that plainly lack two rack tiles where the rules ask for them."""
    if task.rules.joker_reuse == JokerReuse.NEW_MELD:
        return partial.spots
    held = set(tiles_in(partial.unclaimed)) - {JOKER}
    lacking = SHORTEST - 1 - count(partial.unclaimed, JOKER)
    numbers, colors = list(map(number_of, held)), list(map(color_of, held))
    return tuple(
        (kind, where)
        for kind, where in partial.spots
        if (numbers.count(where) if kind == GROUP else colors.count(color_of(where))) >= lacking
    )


def _worth_trying(
    task: Task, partial: PartialPlay, spot: Spot, room: Room, wanted: Callable[[], int]
) -> Iterator[_Scored]:
    """Each meld for a freed joker in one spot that could score what is wanted, with its promise."""
    there, seen = partial._replace(spots=(spot,)), set()
    needs_rack = task.rules.joker_reuse != JokerReuse.NEW_MELD
    for face in faces_at(spot):
        for placed in for_freed_joker(task.rules, there, face, room, nearest=True):
            if needs_rack and lacks_rack_tiles(placed):
                continue
            if needs_rack and spot[0] == GROUP:
                placed = _in_any_color(placed)
            if placed not in seen:
                seen.add(placed)
                if score := upper_bound(task, placed, wanted()):
                    yield score, placed


def _in_any_color(placed: PartialPlay) -> PartialPlay:
    """K6 R6 J is one choice, whether its joker is B6 or O6. No other freed one fits in it."""
    *others, group = placed.pinned
    tiles = tuple(sorted(group.tiles))
    group = group._replace(tiles=tiles, faces=tiles, cells=(), reserved=frozenset())
    return placed._replace(pinned=(*others, group))


def face_by_face(
    task: Task, partial: PartialPlay, wanted: Callable[[], int], bound: int
) -> Iterator[PartialPlay]:
    """The order that chooses among equal plays: by the joker's face, the most promising first.

    The kernel is first asked what the play could score with the joker as K1, as K2, and so on.
    Few faces reach the score wanted, and melds are listed only for those.
    """
    promises = {}
    for kind, face in partial.spots:
        if kind == RUN:
            standing_in = partial._replace(stand_ins=(*partial.stand_ins, face))
            if score := upper_bound(task, standing_in, wanted()):
                promises[face] = min(bound, score)
    faces = sorted(promises, key=lambda face: -promises[face])
    room = Room(task, partial, wanted)
    for index, face in enumerate(faces):
        # Every play with a freed joker as an earlier face has been tried, so the other freed
        # jokers need only this face and the later ones.
        spots = (spot_of(kind, later) for later in faces[index:] for kind in (RUN, GROUP))
        rest = partial._replace(spots=tuple(dict.fromkeys(spots)))
        if not within_spots(task, rest, wanted()):
            return
        for placed in for_freed_joker(task.rules, rest, face, room):
            if promises[face] < wanted():
                return
            yield placed
