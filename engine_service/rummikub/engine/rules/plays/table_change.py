"""What a play did to the table, less the melds that cannot matter."""

from collections.abc import Callable, Iterable, Iterator
from itertools import product
from typing import NamedTuple, Protocol, TypeAlias

from rummikub.engine.rules.deadline import keep_going
from rummikub.engine.rules.values.editions import Rules
from rummikub.engine.rules.values.melds import Kind, Meld, Reading, table_bag
from rummikub.engine.rules.values.moves import Table
from rummikub.engine.rules.values.tiles import JOKER, Bag
from rummikub.engine.rules.values.violations import Code, Violation

# Keyed by index in the caller's table. An opening's melds, which are in none, count down from -1.
Melds: TypeAlias = dict[int, Meld]
Readings: TypeAlias = dict[int, Reading]
_GROUP = Kind.GROUP


class Change(NamedTuple):
    before: Melds
    after: Melds  # valid melds only
    played: Bag

    def ways_to_read(self) -> Iterator[Readings]:
        """Every reading of the melds after. Only jokers give a choice, so there are few."""
        choices = [readings_by_habit(meld, self.before.values()) for meld in self.after.values()]
        for chosen in product(*choices):
            keep_going()
            yield dict(zip(self.after, chosen, strict=True))

    def after_opening(self, opening: Table) -> "Change":
        """The ordinary play that is left once an opening's melds are on the table."""
        laid = {-1 - index: meld for index, meld in enumerate(opening)}
        return Change(self.before | laid, self.after, self.played - table_bag(opening))

    def culprits(self, allowed: Callable[["Change"], object]) -> Melds:
        """Old melds without which the change is allowed, none of them blamed for another."""
        innocent: Melds = {}
        for index, meld in self.before.items():
            if allowed(self._replace(before=innocent | {index: meld})) is not None:
                innocent[index] = meld
        return {index: meld for index, meld in self.before.items() if index not in innocent}


class TableRule(Protocol):
    """What a game lets a play do to the melds that were on the table. A module is one."""

    def binds(self, rules: Rules) -> bool:
        """Whether it forbids anything under these rules."""

    def may_object(self, rules: Rules, before: Table, after: Table) -> bool:
        """False if a glance shows that an ordinary play is allowed, as most are."""

    def needs_replacements(self, rules: Rules) -> bool:
        """Whether only the tile it stands for frees a joker."""

    def allowed_readings(self, rules: Rules, change: Change) -> Readings | None:
        """Readings under which the change is allowed, if there are any."""

    def violations(self, rules: Rules, change: Change) -> list[Violation]:
        """Why the change is not allowed."""


def change_between(before: Table, after: Table, played: Bag) -> Change:
    """Pairs off the melds without jokers that are on both tables.

    No rule is lost by that: whatever else might lie in such a meld fits equally well where its
    twin would have gone.
    """
    waiting: dict[Bag, list[int]] = {}
    old = dict(enumerate(before))
    for index, meld in old.items():
        if not meld.jokers:
            waiting.setdefault(meld.bag, []).append(index)
    new = {}
    for index, meld in enumerate(after):
        if not meld.readings:
            continue
        if twins := waiting.get(meld.bag):
            del old[twins.pop(0)]
        else:
            new[index] = meld
    return Change(old, new, played)


def same_meaning(one: Reading, other: Reading) -> bool:
    return one.kind == other.kind and one.tiles == other.tiles


def readings_by_habit(meld: Meld, before: Iterable[Meld]) -> Iterable[Reading]:
    """A meld's readings, those it already had first, so that a joker never drifts for no reason."""
    readings = meld.readings
    if meld.kind or len(readings) == 1 or readings[0].kind == readings[-1].kind == _GROUP:
        return readings
    known = [reading for old in before if old.bag == meld.bag for reading in old.readings]
    return sorted(readings, key=lambda new: not any(same_meaning(new, old) for old in known))


def blame_old_meld(code: Code, message: str, index: int, meld: Meld) -> Violation:
    if index < 0:
        return Violation(code, message, tiles=meld.tiles)
    every_tile = tuple(range(len(meld.tiles)))
    return Violation(code, message, old_meld_index=index, tile_indexes=every_tile, tiles=meld.tiles)


def joker_indexes(meld: Meld) -> tuple[int, ...]:
    return tuple(index for index, tile in enumerate(meld.tiles) if tile == JOKER)
