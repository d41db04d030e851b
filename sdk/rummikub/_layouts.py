"""An app's own tile objects, laid out as a hint, a repair or an event says."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar, overload

from rummikub._errors import InvalidRequestError, each, invalid
from rummikub._models.changes import GameEvent, MeldChange, Origin, PublicMeldChange
from rummikub._models.hints import Repair, Suggestion
from rummikub._models.moves import Timeout
from rummikub._tiles import Tile, TileLike, Tiles

T = TypeVar("T")

_AS_IT_WAS = "give the tiles as they lay before the move"


@dataclass(frozen=True)
class Layout(Generic[T]):
    """Your objects after a move. `played` are those that it laid, in the order of the table."""

    table: list[list[T]]
    rack: list[T]
    played: list[T]
    discarded: T | None


@overload
def lay_out(
    answer: Suggestion | Repair,
    table: Iterable[Iterable[T]],
    rack: Iterable[T],
    *,
    taken: T | None = None,
    name: Callable[[T], TileLike] | None = None,
) -> Layout[T]: ...


@overload
def lay_out(
    answer: GameEvent,
    table: Iterable[Iterable[T]],
    rack: Iterable[T] | None = None,
    *,
    taken: T | None = None,
    name: Callable[[T], TileLike] | None = None,
    make: Callable[[Tile], T],
) -> Layout[T]: ...


@overload
def lay_out(
    answer: GameEvent,
    table: Iterable[Iterable[T]],
    rack: Iterable[T] | None = None,
    *,
    taken: T | None = None,
    name: Callable[[T], TileLike] | None = None,
) -> Layout[T | Tile]: ...


def lay_out(
    answer: Suggestion | Repair | GameEvent,
    table: Iterable[Iterable[Any]],
    rack: Iterable[Any] | None = None,
    *,
    taken: Any = None,
    name: Callable[[Any], TileLike] | None = None,
    make: Callable[[Tile], Any] = Tile,
) -> Layout[Any]:
    """Moves your own tile objects as a hint, a repair or an event says, into new lists.

    `table` and `rack` hold them as they lay before the move, and `taken` is the face-up tile that
    the move takes. `name` says which tile an object is, where `Tile` cannot tell.

    For an event, give `rack` only if the move was your own, with any tiles that it drew at the end.
    Otherwise `make` makes an object for each tile that comes out of the other player's rack.
    """
    if isinstance(answer, GameEvent):
        melds, discard = answer.table, answer.discarded
        if answer.taken and taken is None:
            taken = make(answer.taken)
    elif isinstance(answer, Suggestion | Repair):
        melds, discard = getattr(answer.move, "table", ()), getattr(answer.move, "discard", None)
        if rack is None:
            raise invalid("rack", "rack is required to lay out a hint or a repair")
    else:
        kind = type(answer).__name__
        raise invalid("answer", f"answer must be a Suggestion, Repair or GameEvent, not {kind}")
    takes = bool(getattr(answer.move, "take", None))
    if takes and taken is None:
        raise invalid("taken", "taken is required: the move takes a face-up tile")
    changes: Sequence[MeldChange | PublicMeldChange] = answer.changes
    if [len(change.origins) for change in changes] != list(map(len, melds)):
        raise invalid("answer", "answer has no origins: it comes from an older server")

    before = _Before(table, rack, [taken] if takes else [], name, make)
    if melds or isinstance(answer, GameEvent):
        pairs = zip(changes, melds, strict=True)
        after = [list(map(before.lay, change.origins, meld)) for change, meld in pairs]
        # Only a timeout with a table can send old tiles into the pool.
        if not (isinstance(answer.move, Timeout) and answer.move.table):
            before.check_all_laid()
    else:
        after = before.table
    # These left the rack in a timeout, and went into the pool with their invalid melds.
    for tile in (Counter(answer.played) - before.laid).elements():
        before.lay(Origin(), tile)
    discarded = before.discard(discard) if discard else None
    return Layout(after, [*before.rack.values(), *before.taken], before.played, discarded)


class _Before:
    """The caller's objects as they lay, given out once each."""

    def __init__(
        self,
        table: Iterable[Iterable[Any]],
        rack: Iterable[Any] | None,
        taken: list[Any],
        name: Callable[[Any], TileLike] | None,
        make: Callable[[Tile], Any],
    ) -> None:
        melds = enumerate(each(table, "table"))
        self.table = [_objects(meld, f"table[{index}]") for index, meld in melds]
        self._on_table = {
            (old, index): own
            for old, meld in enumerate(self.table)
            for index, own in enumerate(meld)
        }
        self.rack = dict(enumerate(_objects(() if rack is None else rack, "rack")))
        self.taken = taken
        self.played: list[Any] = []
        self.laid: Counter[Tile] = Counter()
        self._secret, self._name, self._make = rack is None, name, make

    def lay(self, origin: Origin, tile: Tile) -> Any:
        """Gives out the object that an origin points to, which must be this tile."""
        old, index = origin.old_meld_index, origin.index
        if old is not None and index is not None:
            there = [self._on_table.pop((old, index))] if (old, index) in self._on_table else []
            return self._checked(there, tile, f"table[{old}][{index}]")
        if origin.taken:
            found, self.taken = self._checked(self.taken, tile, "taken"), []
        elif (index := origin.rack_index) is not None:
            there = [self.rack.pop(index)] if index in self.rack else []
            found = self._checked(there, tile, f"rack[{index}]")
        else:
            found = self._from_rack(tile, self.rack)
        self.played.append(found)
        self.laid[tile] += 1
        return found

    def check_all_laid(self) -> None:
        if self._on_table:
            old, index = min(self._on_table)
            field = f"table[{old}][{index}]"
            raise invalid(field, f"{field} has no place in the answer: {_AS_IT_WAS}")

    def discard(self, tile: Tile) -> Any:
        """Of equal tiles the latest goes, as it does when a timeout discards the tile drawn."""
        if self.taken and self._is(self.taken[0], tile, "taken"):
            return self.taken.pop()
        return self._from_rack(tile, reversed(self.rack))

    def _from_rack(self, tile: Tile, indexes: Iterable[int]) -> Any:
        if self._secret:
            return self._make(tile)
        for index in indexes:
            if self._is(self.rack[index], tile, f"rack[{index}]"):
                return self.rack.pop(index)
        raise invalid("rack", f"rack has no {tile}: {_AS_IT_WAS}")

    def _checked(self, there: list[Any], tile: Tile, field: str) -> Any:
        if not there or (self._name and not self._is(there[0], tile, field)):
            raise invalid(field, f"{field} should be {tile}: {_AS_IT_WAS}")
        return there[0]

    def _is(self, own: Any, tile: Tile, field: str) -> bool:
        spelling: Any = self._name(own) if self._name else own
        try:
            return Tile(spelling) is tile
        except InvalidRequestError as error:
            advice = "" if self._name else ". Pass `name` to say which tile an object is"
            raise invalid(field, f"{field}: {error.detail}{advice}", error.code) from None


def _objects(row: Iterable[Any], field: str) -> list[Any]:
    if isinstance(row, Mapping) and "tiles" in row:  # a meld as a request may give it
        return _objects(row["tiles"], f"{field}.tiles")
    if not isinstance(row, str):
        return each(row, field)
    try:
        return list(Tiles(row))
    except InvalidRequestError as error:
        raise invalid(f"{field}{error.field}", f"{field}{error.detail}", error.code) from None
