# cython: language_level=3, annotation_typing=False
"""Where each tile of a table was before the play, told so that the fewest seem to move."""

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple, TypeAlias

from rummikub.engine.contract.enums import MeldKind
from rummikub.engine.rules.plays.meld_changes import MeldChange
from rummikub.engine.rules.values.melds import Meld
from rummikub.engine.rules.values.moves import Table
from rummikub.engine.rules.values.tiles import Tile, number_of


class Origin(NamedTuple):
    """With nothing set, it is a rack that must stay secret."""

    old_meld_index: int | None = None
    index: int | None = None  # type: ignore[assignment]  # the contract's name hides tuple.index
    rack_index: int | None = None
    taken: bool | None = None


Origins: TypeAlias = tuple[Origin, ...]  # one for each tile of a meld

_SECRET_RACK, _TAKEN = Origin(), Origin(taken=True)
_TRACED = 0  # in place of a tile


def trace(
    before: Table,
    after: Table,
    changes: Sequence[MeldChange],
    rack: Sequence[Tile] | None,
    taken: Tile | None,
) -> list[Origins]:
    """The origins of each meld after a legal move. Without `rack`, no index into it is given.

    Of two equal tiles, a meld keeps its own. Failing that, it gets the one that comes with the most
    others from an old meld, then the face-up tile taken, and last the one from the rack.
    """
    origins: list[Origins] = [()] * len(after)
    stands = bytearray(len(before))
    finals: list[_Row] = []
    for new in range(len(after)):
        old, meld = changes[new][1], after[new]
        if old is not None and before[old].tiles == meld.tiles:
            origins[new], stands[old] = _in_place(old, len(meld.tiles)), True
        else:
            finals.append(_Row(new, meld, [None] * len(meld.tiles)))
    olds: dict[int, _Row] = {}
    for index in range(len(before)):
        if not stands[index]:
            olds[index] = _Row(index, before[index], _in_place(index, len(before[index].tiles)))

    for final in finals:
        if (old := changes[final.index][1]) is not None:
            final.take_from(olds[old])
    claims: list[tuple[int, bool, int, _Row, _Row]] = []
    for source in olds.values():
        for final in finals:
            if shared := source.untraced & final.untraced:
                # A new meld wins a tie, since that is where the strict editions send a freed joker.
                is_old = changes[final.index][1] is not None
                claims.append((-shared.bit_count(), is_old, len(claims), source, final))
    claims.sort()
    for _, _, _, source, final in claims:
        final.take_from(source)

    unplayed = list(rack or ())
    for final in finals:
        for index in range(len(final.tiles)):
            if (tile := final.tiles[index]) == _TRACED:
                continue
            if tile == taken:
                final.origins[index], taken = _TAKEN, None
            elif rack is None:
                final.origins[index] = _SECRET_RACK
            else:
                at = unplayed.index(tile)
                final.origins[index], unplayed[at] = _in_rack(at), _TRACED
        origins[final.index] = tuple(final.origins)
    return origins


@cache
def _in_place(old: int, size: int) -> Origins:
    return tuple([Origin(old, index) for index in range(size)])


@cache
def _in_rack(index: int) -> Origin:
    return Origin(rack_index=index)


class _Row:
    """A meld that changed, at its `index` in its table. Each tile is crossed off once traced."""

    def __init__(self, index: int, meld: Meld, origins: Any) -> None:
        self.index, self.meld, self.origins = index, meld, origins
        self.tiles = bytearray(meld.tiles)
        self.untraced = meld.tile_bits
        self.has_repeats = meld.tile_bits.bit_count() < len(self.tiles)

    def take_from(self, old: "_Row") -> None:
        """Traces every tile that it can to an old meld.

        Equal numbers go first, to tell apart a run's two jokers, or the 1s at its two ends.
        """
        if self.has_repeats or old.has_repeats:
            old_numbers = _run_numbers(old.meld)
            for index, number in enumerate(_run_numbers(self.meld)):
                for at in range(len(old.tiles)):
                    if old_numbers[at] == number:
                        self.take_if_equal(index, old, at)
        for index in range(len(self.tiles)):
            if old.untraced >> self.tiles[index] & 1:
                for at in range(len(old.tiles)):
                    self.take_if_equal(index, old, at)

    def take_if_equal(self, index: int, old: "_Row", at: int) -> None:
        if self.tiles[index] == old.tiles[at] and old.tiles[at] != _TRACED:
            self.origins[index] = old.origins[at]
            self.cross_off(index)
            old.cross_off(at)

    def cross_off(self, index: int) -> None:
        tile, bit = self.tiles[index], 1
        self.tiles[index] = _TRACED
        if not (self.has_repeats and tile in self.tiles):
            self.untraced ^= bit << tile


def _run_numbers(meld: Meld) -> list[int]:
    """The number that each tile has in its run, 14 for a high 1. Outside a run, all are 0."""
    numbers = [0] * len(meld.tiles)
    if meld.readings and (run := meld.readings[0]).kind is MeldKind.RUN:
        for number, index in enumerate(run.order, number_of(run.faces[0])):
            numbers[index] = number
    return numbers
