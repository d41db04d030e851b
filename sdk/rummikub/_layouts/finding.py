"""Which of an app's objects each tile of an answer is. An origin only chooses between twins."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import Any

from rummikub._layouts.objects import tile_of
from rummikub._models.changes import Origin
from rummikub._models.errors import InvalidRequestError, RummikubError, invalid
from rummikub._models.tiles import Tile, TileLike

_AS_IT_WAS = "give the tiles as they were before the move"


@dataclass
class Given:
    """One of the app's objects, which is given out once."""

    original: Any
    field: str
    name: Callable[[Any], TileLike] | None
    used: bool = False

    @cached_property
    def tile(self) -> Tile:
        spelling = self.name(self.original) if self.name else self.original
        try:
            return tile_of(spelling)
        except InvalidRequestError as error:
            advice = "" if self.name else ". Pass `name` to say which tile an object is"
            raise invalid(self.field, f"{self.field}: {error.detail}{advice}", error.code) from None


@dataclass
class Wanted:
    """A tile of the answer, and once it is found the app's object."""

    tile: Tile
    origin: Origin
    original: Any = None
    found: bool = False

    def take(self, candidates: Iterable[Given]) -> bool:
        for given in () if self.found else candidates:
            if not given.used and given.tile is self.tile:
                self.original, self.found, given.used = given.original, True, True
                break
        return self.found


def absent(field: str, tile: Tile) -> RummikubError:
    return invalid(field, f"{field} lacks the {tile} that the move uses: {_AS_IT_WAS}")


def find_on_table(wanted: Iterable[Wanted], rows: list[list[Given]], gone: Counter[Tile]) -> None:
    """No row is empty. `gone` are the old tiles that a timeout sent into the pool."""
    melds: dict[int, list[Wanted]] = {}
    for want in wanted:
        if (old := want.origin.old_meld_index) is not None:
            melds.setdefault(old, []).append(want)
    # An index may count empty rows. Only a timeout loses whole melds, and its indexes count none.
    places = {old: old if gone else rank for rank, old in enumerate(sorted(melds))}
    left = [_unused(row) for row in rows]
    # The longest go first, or R4 R5 R6 might be taken out of R4 R5 R6 R7.
    for old in sorted(melds, key=lambda old: (-len(melds[old]), old)):
        tiles = Counter(want.tile for want in melds[old])
        if homes := [index for index in range(len(rows)) if tiles <= left[index]]:
            home = places[old] if places[old] in homes else homes[0]
            for want in melds[old]:
                want.take(rows[home][want.origin.index :][:1])
            for want in melds[old]:
                want.take(rows[home])
            left[home] -= tiles
    for want in chain(*melds.values()):
        if not want.take(chain(*rows)):
            raise absent("table", want.tile)
    extra = _unused(chain(*rows)) - gone
    for given in chain(*rows):
        if not given.used and given.tile in extra:
            raise invalid(given.field, f"{given.field} has no place in the answer: {_AS_IT_WAS}")


def find_in_hand(
    played: list[Wanted],
    discards: list[Wanted],
    rack: list[Given],
    taken: list[Given],
    make: Callable[[Tile], Any] | None,
) -> None:
    """With `make`, the rack is another player's."""
    if played or discards:
        # All are read: if one cannot be, the app's "B4" need not be blue either.
        _unused(rack + taken)
    for want in played:
        if want.origin.taken and not want.take(taken):
            raise absent("taken", want.tile)
        if want.origin.rack_index is not None:
            want.take(rack[want.origin.rack_index :][:1])
    # Of twins the latest is discarded, as when a timeout discards the tile drawn.
    for wanted, hand in ((played, rack), (discards, (rack + taken)[::-1])):
        for want in wanted:
            if not want.take(hand):
                if not make:
                    raise absent("rack", want.tile)
                want.original = make(want.tile)


def _unused(objects: Iterable[Given]) -> Counter[Tile]:
    return Counter(given.tile for given in objects if not given.used)
