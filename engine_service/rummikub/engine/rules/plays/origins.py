"""Where each tile of a table was before the play, told so that the fewest seem to move."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple, TypeAlias

from rummikub.engine.contract.enums import MeldKind
from rummikub.engine.rules.plays.meld_changes import MeldChange
from rummikub.engine.rules.values.melds import Meld, Reading
from rummikub.engine.rules.values.moves import Table
from rummikub.engine.rules.values.tiles import Tile, number_of


class Origin(NamedTuple):
    """With nothing set, it is a rack that must stay secret."""

    old_meld_index: int | None = None
    index: int | None = None  # type: ignore[assignment]  # the contract's name hides tuple.index
    rack_index: int | None = None
    taken: bool | None = None


Origins: TypeAlias = tuple[Origin, ...]  # one for each tile of a meld
# By their index in a meld, the tiles that are not yet accounted for, each with its place in a run.
_Untraced: TypeAlias = dict[int, tuple[Tile, int | None]]

_SECRET_RACK, _TAKEN = Origin(), Origin(taken=True)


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
    wanted: dict[int, _Untraced] = {}
    for new, (_, old) in enumerate(changes):
        if old is not None and before[old].tiles == after[new].tiles:
            origins[new] = _in_place(old, len(disturbed.pop(old).tiles))
        else:
            wanted[new] = _untraced(after[new])
    offered = {old: _untraced(meld) for old, meld in disturbed.items()}

    found: dict[int, dict[int, Origin]] = {new: {} for new in wanted}
    for old, new in _sources(offered, wanted, changes):
        for index, new_index in _pair_off(offered[old], wanted[new]):
            found[new][new_index] = _in_place(old, len(before[old].tiles))[index]

    unplayed: list[Tile | None] = list(rack or ())
    for new, rest in wanted.items():
        for index, (tile, _) in rest.items():
            if tile == taken:
                found[new][index], taken = _TAKEN, None
            elif rack is None:
                found[new][index] = _SECRET_RACK
            else:
                at = unplayed.index(tile)
                found[new][index], unplayed[at] = Origin(rack_index=at), None
        origins[new] = tuple([origin for _, origin in sorted(found[new].items())])
    return origins


@cache
def _in_place(old: int, size: int) -> Origins:
    return tuple(Origin(old, index) for index in range(size))


def _untraced(meld: Meld) -> _Untraced:
    if meld.readings and meld.readings[0].kind == MeldKind.RUN:
        return dict(_run_places(meld.readings[0]))
    return {index: (tile, None) for index, tile in enumerate(meld.tiles)}


@lru_cache(maxsize=8192)
def _run_places(run: Reading) -> _Untraced:
    first = number_of(run.faces[0])
    return {index: (run.tiles[step], first + step) for step, index in enumerate(run.order)}


def _sources(
    offered: dict[int, _Untraced], wanted: dict[int, _Untraced], changes: Sequence[MeldChange]
) -> Iterator[tuple[int, int]]:
    """Each old meld with a final one that may get its tiles, the strongest claims first."""
    for new in wanted:
        if (old := changes[new][1]) is not None:
            yield old, new
    # The caller has paired those off by now, so only the tiles that must move are counted.
    moving = {old: {tile for tile, _ in rest.values()} for old, rest in offered.items() if rest}
    claims = []
    for new, rest in wanted.items() if moving else ():
        tiles = {tile for tile, _ in rest.values()}
        # A new meld wins a tie, since that is where the strict editions send a freed joker.
        is_old = changes[new][1] is not None
        claims += [(-len(tiles & those), is_old, old, new) for old, those in moving.items()]
    yield from ((old, new) for shared, _, old, new in sorted(claims) if shared)


def _pair_off(offered: _Untraced, wanted: _Untraced) -> list[tuple[int, int]]:
    """Takes the tiles that two melds share out of both, and gives their indexes in each.

    Places come first, to tell apart a run's two jokers, or the 1s at its two ends.
    """
    pairs = []
    for same_place in (True, False):
        for new_index, (tile, place) in list(wanted.items()):
            for index, (old_tile, old_place) in offered.items():
                if tile == old_tile and (place == old_place or not same_place):
                    pairs.append((index, new_index))
                    del offered[index], wanted[new_index]
                    break
    return pairs
