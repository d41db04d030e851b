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
_RUN = MeldKind.RUN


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
    disturbed = dict(enumerate(before))
    finals: dict[int, _Row] = {}
    for new in range(len(after)):
        old, tiles = changes[new][1], after[new].tiles
        if old is not None and before[old].tiles == tiles:
            origins[new] = _in_place(old, len(tiles))
            del disturbed[old]
        else:
            finals[new] = _Row(after[new], [None] * len(tiles))
    olds = {old: _Row(m, list(_in_place(old, len(m.tiles)))) for old, m in disturbed.items()}

    for new, final in finals.items():
        if (old := changes[new][1]) is not None:
            final.take_from(olds[old])
    claims = []
    for old, source in olds.items():
        for new, final in finals.items():
            if shared := (source.untraced & final.untraced).bit_count():
                # A new meld wins a tie, since that is where the strict editions send a freed joker.
                claims.append((-shared, changes[new][1] is not None, old, new))
    for _, _, old, new in sorted(claims):
        final = finals[new]
        final.take_from(olds[old])

    unplayed: list[Tile | None] = list(rack or ())
    for new, final in finals.items():
        for index in range(len(final.tiles)):
            if (tile := final.tiles[index]) is None:
                continue
            if tile == taken:
                final.origins[index], taken = _TAKEN, None
            elif rack is None:
                final.origins[index] = _SECRET_RACK
            else:
                at = unplayed.index(tile)
                final.origins[index], unplayed[at] = _in_rack(at), None
        origins[new] = tuple(final.origins)
    return origins


@cache
def _in_place(old: int, size: int) -> Origins:
    return tuple([Origin(old, index) for index in range(size)])


@cache
def _in_rack(index: int) -> Origin:
    return Origin(rack_index=index)


class _Row:
    """A meld that changed, in which each tile becomes None once it is traced."""

    def __init__(self, meld: Meld, origins: list[Any]) -> None:
        self.tiles: list[Tile | None] = list(meld.tiles)
        self.untraced = meld.tile_bits
        self.origins = origins
        self.places = [0] * len(origins)  # in a run
        if meld.readings and (run := meld.readings[0]).kind is _RUN:
            for place, index in enumerate(run.order, number_of(run.faces[0])):
                self.places[index] = place

    def take_from(self, old: "_Row") -> None:
        """Traces every tile that it can to an old meld.

        Equal places go first, to tell apart a run's two jokers, or the 1s at its two ends.
        """
        for by_place in (True, False):
            for index in range(len(self.tiles) if self.untraced & old.untraced else 0):
                tile = self.tiles[index]
                for at in range(0 if tile is None else len(old.tiles)):
                    if old.tiles[at] == tile and (
                        old.places[at] == self.places[index] or not by_place
                    ):
                        self.origins[index] = old.origins[at]
                        self.cross_off(index)
                        old.cross_off(at)
                        break

    def cross_off(self, index: int) -> None:
        tile: Any = self.tiles[index]
        self.tiles[index] = None
        if tile not in self.tiles:
            self.untraced ^= 1 << tile
