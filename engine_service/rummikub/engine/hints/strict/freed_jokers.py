"""The order in which to try the melds for the freed jokers."""

from collections.abc import Callable, Iterator
from typing import TypeAlias

from rummikub.engine.contract.enums import JokerReuse
from rummikub.engine.hints.strict.joker_bounds import PatternFilter, lacks_rack_tiles, within_roles
from rummikub.engine.hints.strict.joker_placements import for_freed_joker
from rummikub.engine.hints.strict.partial_plays import PartialPlay, upper_bound
from rummikub.engine.hints.strict.roles import GROUP, Role
from rummikub.engine.hints.tasks import Task
from rummikub.engine.rules.values.melds import SHORTEST
from rummikub.engine.rules.values.tiles import JOKER, color_of, count, number_of, remove, tiles_in

_Scored: TypeAlias = tuple[int, PartialPlay]


def placements(
    task: Task, partial: PartialPlay, wanted: Callable[[], int]
) -> Iterator[PartialPlay]:
    """Plays with one more joker placed, which between them have all that score what is `wanted`.

    `wanted` is a function, since it rises as the search finds better plays.

    The kernel is asked which roles it would give the jokers, and of those the one with the fewest
    melds is tried. That role is then closed, and the kernel must do without it. So a play that
    needs a joker where none may lie is given up at once, wherever the other jokers could go.
    A role that the kernel cannot do without comes first, since no other need be tried after it.
    """
    partial = partial._replace(roles=_within_reach(task, partial))
    pattern_filter = PatternFilter(task, partial, wanted)
    found: dict[Role, list[_Scored]] = {}
    to_find: dict[Role, Iterator[_Scored]] = {}
    while (best := within_roles(task, partial, wanted())) and best.roles:
        needed = _indispensable(task, partial, best.roles, wanted())
        roles = needed or best.roles
        for role in roles:
            if role not in found:
                found[role] = []
                to_find[role] = _worth_trying(task, partial, role, pattern_filter, wanted)
        while True:
            role = min(roles, key=lambda role: len(found[role]))
            if (another := next(to_find[role], None)) is None:
                break
            found[role].append(another)
        for score, placed in sorted(found[role], key=lambda scored: -scored[0]):
            if min(score, best.score) >= wanted():
                yield placed._replace(roles=partial.roles)
        if needed:
            return
        partial = partial._replace(roles=remove(partial.roles, [role]))


def _indispensable(task: Task, partial: PartialPlay, roles: list[Role], wanted: int) -> list[Role]:
    """Those of some roles that the kernel cannot do without. The melds of any one are enough."""
    needed = list(dict.fromkeys(roles))
    # A joker from the rack can take a closed role, so asking is then slow and seldom tells.
    if len(needed) == 1 or count(partial.unclaimed, JOKER):
        return []
    for role in needed.copy():
        closed = partial._replace(roles=remove(partial.roles, [role]))
        if role in needed and (other := within_roles(task, closed, wanted)):
            needed = [still for still in needed if still in other.roles and still != role]
    return needed


def _within_reach(task: Task, partial: PartialPlay) -> tuple[Role, ...]:
    """The open roles, less those that plainly lack two rack tiles where the rules ask for them."""
    if task.rules.joker_reuse == JokerReuse.NEW_MELD:
        return partial.roles
    held = set(tiles_in(partial.unclaimed)) - {JOKER}
    lacking = SHORTEST - 1 - count(partial.unclaimed, JOKER)
    numbers, colors = list(map(number_of, held)), list(map(color_of, held))
    return tuple(
        (kind, where)
        for kind, where in partial.roles
        if (numbers.count(where) if kind == GROUP else colors.count(color_of(where))) >= lacking
    )


def _worth_trying(
    task: Task,
    partial: PartialPlay,
    role: Role,
    pattern_filter: PatternFilter,
    wanted: Callable[[], int],
) -> Iterator[_Scored]:
    """Each meld for a freed joker in one role that could score what is wanted, with its bound."""
    needs_rack, seen = task.rules.joker_reuse != JokerReuse.NEW_MELD, set()
    for placed in for_freed_joker(task.rules, partial, role, pattern_filter):
        if needs_rack and lacks_rack_tiles(placed):
            continue
        if needs_rack and role[0] == GROUP:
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
