"""Which single change to some rules would allow a move."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any

from rummikub.engine.contract.field import Field
from rummikub.engine.rules.deadline import check_deadline
from rummikub.engine.rules.errors import RequestError
from rummikub.engine.rules.values.editions import (
    OPTIONS,
    MeldRules,
    Resolve,
    Rules,
    resolve,
    resolve_new,
)
from rummikub.engine.rules.values.melds import read_meld
from rummikub.engine.rules.values.moves import Move, Play, Position, Table, Timeout
from rummikub.engine.rules.variants import judge
from rummikub.engine.rules.variants.positions import check_position


def changes_that_allow(
    given: Mapping[str, Any], position: Position, move: Move
) -> Iterator[tuple[Field[Any], Any]]:
    """Each option, and its new value. The `given` rules read the melds, and refuse the move."""
    rules = resolve(given)
    # A stored game's rules may be ones that no new game can have. No change leads to such rules.
    how = resolve_new if _resolved(resolve_new, tuple(given.items())) else resolve
    for name, option in OPTIONS.items():

        def allows(value: object, name: str = name) -> bool:
            changed = _resolved(how, (*given.items(), (name, value)))
            return changed is not None and _is_legal(changed, rules.for_melds, position, move)

        for value in _values_that_allow(option, getattr(rules, name), allows):
            yield option, value


def _values_that_allow(option: Field[Any], now: Any, allows: Callable[[Any], bool]) -> list[Any]:
    if option.enum or isinstance(now, bool):
        return [value for value in option.enum or (False, True) if value != now and allows(value)]
    if not isinstance(now, int):
        return []
    # Every number is a limit, so if one value allows the move, so do all that lie beyond it.
    nearest = [
        values[bisect_left(values, True, key=allows)]
        for values in (range(now - 1, option.min - 1, -1), range(now + 1, option.max + 1))
        if values and allows(values[-1])
    ]
    return sorted(nearest, key=lambda value: abs(value - now))[:1]


# Most callers send the same rules every time, and resolving them costs more than a verdict.
@lru_cache(maxsize=256)
def _resolved(how: Resolve, options: tuple[tuple[str, Any], ...]) -> Rules | None:
    try:
        return how(dict(options))
    except RequestError:
        return None


def _is_legal(rules: Rules, as_read: MeldRules, position: Position, move: Move) -> bool:
    check_deadline()
    try:
        if rules.for_melds != as_read:
            position = position._replace(table=_read_again(rules, position.table))
            if isinstance(move, Play | Timeout):
                move = replace(move, table=_read_again(rules, move.table))
        check_position(rules, position)
        return judge(rules, position, move).legal
    except RequestError:
        return False


def _read_again(rules: Rules, table: Table) -> Table:
    return tuple(read_meld(rules, meld.tiles, meld.kind) for meld in table)
