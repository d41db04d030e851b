"""An app's own tile objects, laid out as a hint, a repair or an event says."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any, Generic, TypeVar, overload

from rummikub._layouts.finding import Given, Wanted, absent, find_in_hand, find_on_table
from rummikub._models.changes import GameEvent, MeldChange, Origin, PublicMeldChange
from rummikub._models.errors import InvalidRequestError, each, invalid
from rummikub._models.hints import Repair, Suggestion
from rummikub._models.tiles import Tile, TileLike, Tiles

T = TypeVar("T")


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

    `table` and `rack` hold them as they were before the move, in any order, and `taken` is the
    face-up tile that the move takes. `name` says which tile an object is, where its text, its keys
    or its attributes do not.

    For an event, give `rack` only if the move was your own, with any tiles that it drew at the end.
    Otherwise `make` makes an object for each tile that comes out of the other player's rack.
    """
    sent = getattr(getattr(answer, "move", None), "table", ())
    if isinstance(answer, GameEvent):
        melds, discard = answer.table, answer.discarded
    elif isinstance(answer, Suggestion | Repair):
        melds, discard = sent, getattr(answer.move, "discard", None)
        if rack is None:
            raise invalid("rack", "rack is required to lay out a hint or a repair")
    else:
        kind = type(answer).__name__
        raise invalid("answer", f"answer must be a Suggestion, Repair or GameEvent, not {kind}")
    changes: Sequence[MeldChange | PublicMeldChange] = answer.changes

    rows = [_given(meld, f"table[{i}]", name) for i, meld in enumerate(each(table, "table"))]
    rows = [row for row in rows if row]
    held = _given(() if rack is None else rack, "rack", name)
    face_up = _face_up(answer, taken, name, make)
    pairs = zip(changes, melds, strict=True)
    after = [
        [Wanted(tile, origin) for tile, origin in zip(meld, change.origins, strict=True)]
        for change, meld in pairs
    ]
    played = [want for want in chain(*after) if want.origin.old_meld_index is None]
    # A timeout sends its invalid melds into the pool, with tiles of the rack and of the table.
    lost = Counter(answer.played) - Counter(want.tile for want in played)
    played += [Wanted(tile, Origin()) for tile in lost.elements()]
    discards = [Wanted(discard, Origin())] if discard else []

    replaces_table = bool(melds) or isinstance(answer, GameEvent)
    if replaces_table:
        find_on_table(chain(*after), rows, Counter(chain(*sent)) - Counter(chain(*melds)) - lost)
    find_in_hand(played, discards, held, face_up, make if rack is None else None)
    return Layout(
        [[tile.original for tile in meld] for meld in (after if replaces_table else rows)],
        [given.original for given in held + face_up if not given.used],
        [want.original for want in played],
        discards[0].original if discards else None,
    )


def _face_up(
    answer: Suggestion | Repair | GameEvent,
    taken: Any,
    name: Callable[[Any], TileLike] | None,
    make: Callable[[Tile], Any],
) -> list[Given]:
    """The tile that the move takes, if any."""
    if not getattr(answer.move, "take", None):
        return []
    tile = answer.taken if isinstance(answer, GameEvent) else None
    if taken is None:
        if tile is None:
            raise invalid("taken", "taken is required: the move takes a face-up tile")
        return [Given(make(tile), "taken", lambda _: tile)]
    given = Given(taken, "taken", name)
    if tile and given.tile is not tile:
        raise absent("taken", tile)
    return [given]


def _given(row: Any, field: str, name: Callable[[Any], TileLike] | None) -> list[Given]:
    if isinstance(row, Mapping) and "tiles" in row:  # a meld as a request may give it
        return _given(row["tiles"], f"{field}.tiles", name)
    if isinstance(row, str):
        try:
            row = Tiles(row)
        except InvalidRequestError as error:
            raise invalid(f"{field}{error.field}", f"{field}{error.detail}", error.code) from None
    return [Given(item, f"{field}[{index}]", name) for index, item in enumerate(each(row, field))]
