"""Where the tiles of a new table came from."""

from rummikub.engine.contract.enums import ViolationCause, ViolationCode
from rummikub.engine.rules.values.melds import table_bag
from rummikub.engine.rules.values.moves import Table
from rummikub.engine.rules.values.tiles import Bag, Tile, count, holds, tiles_in, without
from rummikub.engine.rules.values.violations import Violation


def account(before: Table, after: Table, rack: Bag) -> tuple[Bag, Bag, Bag, list[Violation]]:
    """The tiles that were on the table, those played, those that left it, and what is wrong."""
    old, new = table_bag(before), table_bag(after)
    if holds(new, old) and holds(rack, played := new - old):
        return old, played, 0, []
    played = without(new, old)
    removed = old + played - new
    violations = []
    if removed:
        for index, indexes, tiles in locate(removed, before, after):
            code = ViolationCode.TABLE_TILE_REMOVED
            violations.append(Violation(code, before[index], None, index, indexes, tiles))
    if lacking := without(played, rack):
        for index, indexes, tiles in locate(lacking, after, before):
            code = ViolationCode.TILE_NOT_IN_RACK
            had_each = all(count(rack, tile) for tile in tiles)
            cause = ViolationCause.COPIES_USED_UP if had_each else None
            fault = Violation(code, after[index], index, None, indexes, tiles, cause=cause)
            violations.append(fault)
    return old, played, removed, violations


def locate(
    wanted: Bag, table: Table, other: Table
) -> list[tuple[int, tuple[int, ...], tuple[Tile, ...]]]:
    """Where some tiles lie, by meld. Of two R7s, the one in a meld that changed is blamed first."""
    identical = [meld.bag for meld in other]
    changed, unchanged = [], []
    for index, meld in enumerate(table):
        if meld.bag in identical:
            identical.remove(meld.bag)
            unchanged.append(index)
        else:
            changed.append(index)
    left = list(tiles_in(wanted))
    found = []
    for index in changed[::-1] + unchanged:
        tiles, indexes = table[index].tiles, []
        for place in reversed(range(len(tiles))):
            if tiles[place] in left:
                left.remove(tiles[place])
                indexes.append(place)
        if indexes:
            indexes.reverse()
            found.append((index, tuple(indexes), tuple(tiles[place] for place in indexes)))
    return sorted(found)
