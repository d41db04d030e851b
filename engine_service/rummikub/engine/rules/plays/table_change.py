"""What a play did to the table, leaving out the melds without jokers that did not change."""

from collections.abc import Callable, Container, Iterable, Iterator
from itertools import product
from typing import NamedTuple, Protocol, TypeAlias

from rummikub.engine.contract.enums import MeldKind, ViolationCode
from rummikub.engine.rules.deadline import check_deadline
from rummikub.engine.rules.values.editions import Rules
from rummikub.engine.rules.values.melds import Meld, Reading, table_bag
from rummikub.engine.rules.values.moves import Table
from rummikub.engine.rules.values.tiles import JOKER, Bag, Tile
from rummikub.engine.rules.values.violations import Violation

# Keyed by index in the caller's table. An opening's melds, which are in none, count down from -1.
Melds: TypeAlias = dict[int, Meld]
Readings: TypeAlias = dict[int, Reading]
_GROUP = MeldKind.GROUP


class TableChange(NamedTuple):
    """The old and the final melds that a table rule must look at."""

    before: Melds
    after: Melds  # valid melds only
    played: Bag
    on_table: Bag  # every tile that was there before, those of the melds left out too

    def ways_to_read(self) -> Iterator[Readings]:
        """Every reading of the melds after. Only jokers give a choice, so there are few."""
        choices = [readings_by_habit(meld, self.before.values()) for meld in self.after.values()]
        for chosen in product(*choices):
            check_deadline(steps=20)
            yield dict(zip(self.after, chosen, strict=True))

    def after_opening(self, opening: Table) -> "TableChange":
        """The ordinary play that is left once an opening's melds are on the table."""
        laid = {-1 - index: meld for index, meld in enumerate(opening)}
        before, after, played, on_table = self.as_if_on_table(table_bag(opening))
        return TableChange(before | laid, after, played, on_table)

    def as_if_on_table(self, tiles: Bag) -> "TableChange":
        """The change if some of the tiles played had been on the table already."""
        return TableChange(self.before, self.after, self.played - tiles, self.on_table + tiles)

    def culprits(self, allowed: Callable[["TableChange"], object]) -> Melds:
        """The old melds to blame for a change that is not allowed.

        They are put back one by one, and any that makes the change not allowed is taken out again.
        """
        innocent: Melds = {}
        for index, meld in self.before.items():
            if allowed(self._replace(before=innocent | {index: meld})) is not None:
                innocent[index] = meld
        return {index: meld for index, meld in self.before.items() if index not in innocent}


class OpeningPlan(NamedTuple):
    """What the rest of a turn may have done with the jokers of an opening, and at what cost."""

    kept: tuple[Tile, ...]  # what those that it kept stand for
    freed: int = 0
    reserved: Bag = 0  # tiles that it needed from the rack, which the opening must do without
    replaceable: frozenset[Tile] = frozenset()  # what the freed ones can have stood for


class TableRule(Protocol):
    """What a game lets a play do to the melds that were on the table.

    The modules `jokers.freeing` and `jokers.whole_melds` each are one.
    """

    def binds(self, rules: Rules) -> bool:
        """Whether it forbids anything under these rules."""

    def may_object(self, rules: Rules, before: Table, after: Table) -> bool:
        """False if a glance shows that an ordinary play is allowed, as most are."""

    def opening_plans(self, rules: Rules, change: TableChange) -> Iterable[OpeningPlan]:
        """If the change can follow any opening, it can follow one that fits one of these."""

    def needs_rack_replacements(self, rules: Rules) -> bool:
        """Whether a joker is freed only by playing, from the rack, the tile it stands for."""

    def allowed_readings(self, rules: Rules, change: TableChange) -> Readings | None:
        """Readings under which the change is allowed, if there are any."""

    def violations(self, rules: Rules, change: TableChange) -> list[Violation]:
        """Why the change is not allowed."""


def change_between(
    before: Table, after: Table, played: Bag, on_table: Bag, ignored: Container[int] = ()
) -> TableChange:
    """Leaves out the melds without jokers that are on both tables, and the final melds `ignored`.

    If K1 K2 K3 is there before and after, it is taken to be the same meld. The player may have made
    it anew from other copies, but swapping identical tiles back changes nothing that a rule sees.
    """
    waiting: dict[Bag, list[int]] = {}
    old = by_index(before)
    for index, meld in old.items():
        if not meld.jokers:
            waiting.setdefault(meld.bag, []).append(index)
    new = {}
    for index, meld in enumerate(after):
        if not meld.readings or index in ignored:
            continue
        if identical := waiting.get(meld.bag):
            del old[identical.pop(0)]
        else:
            new[index] = meld
    return TableChange(old, new, played, on_table)


def by_index(table: Table) -> Melds:
    return {index: meld for index, meld in enumerate(table) if meld.tiles}


def same_meaning(one: Reading, other: Reading) -> bool:
    return one.kind == other.kind and one.tiles == other.tiles


def readings_by_habit(meld: Meld, before: Iterable[Meld]) -> Iterable[Reading]:
    """A meld's readings, first those that the same tiles had before the play.

    An old run J J B8 that is sent back without its kind stays a run, though three 8s score more.
    """
    readings = meld.readings
    if meld.kind or len(readings) == 1 or readings[0].kind == readings[-1].kind == _GROUP:
        return readings
    known = [reading for old in before if old.bag == meld.bag for reading in old.readings]
    return sorted(readings, key=lambda new: not any(same_meaning(new, old) for old in known))


def blame_old_meld(code: ViolationCode, index: int, meld: Meld) -> Violation:
    """A violation about a whole old meld. An opening's meld has no index to point at."""
    if index < 0:
        return Violation(code, meld, tiles=meld.tiles)
    every_tile = tuple(range(len(meld.tiles)))
    return Violation(code, meld, old_meld_index=index, tile_indexes=every_tile, tiles=meld.tiles)


def joker_indexes(meld: Meld) -> tuple[int, ...]:
    return tuple(index for index, tile in enumerate(meld.tiles) if tile == JOKER)
