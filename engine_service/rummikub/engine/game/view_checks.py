"""Refuses a view that contradicts itself, or whose seat has no move left to make.

Its tiles need not add up to the box, and its seat need not be on turn. Fields are paths within it.
"""

from collections.abc import Iterator

from rummikub.engine.contract.enums import ErrorCode
from rummikub.engine.game.views import View
from rummikub.engine.rules.errors import RequestError, check_range
from rummikub.engine.rules.values.melds import table_bag
from rummikub.engine.rules.values.tiles import bag_of
from rummikub.engine.rules.variants.positions import check_copies


def check_view(view: View) -> None:
    if view.players[view.seat].resigned:
        raise RequestError(ErrorCode.INVALID_VALUE, "seat", f"is {view.seat}, who has resigned")
    if not view.opponents:
        raise RequestError(ErrorCode.GAME_OVER, "players", "have all resigned but one")
    if view.last_move:
        check_range("lastMove.seat", view.last_move.seat, 0, len(view.players) - 1)
    for field, detail in _contradictions(view):
        raise RequestError(ErrorCode.IMPOSSIBLE_POSITION, field, detail)
    if any(player.discards for player in view.players):
        _check_discards(view)


def _contradictions(view: View) -> Iterator[tuple[str, str]]:
    own, position = view.players[view.seat], view.position
    if own.rack_size != len(position.rack):
        detail = (
            f"is {own.rack_size}, and that seat's rack in the position has {len(position.rack)}"
        )
        yield f"players[{view.seat}].rackSize", detail
    if own.opened != position.opened:
        said = "has opened" if position.opened else "has not opened"
        yield f"players[{view.seat}].opened", f"disagrees with the position, which {said}"
    for seat, player in enumerate(view.players):
        if not (player.rack_size or player.resigned):
            yield f"players[{seat}].rackSize", "is 0 or absent, and the game has no result"


def _check_discards(view: View) -> None:
    """A bot works out the unseen tiles from those in sight, so the box must hold them all."""
    position = view.position
    discards = [tile for player in view.players for tile in player.discards]
    face_up = (position.trump, None if position.top_discard in discards else position.top_discard)
    seen = table_bag(position.table) + bag_of(position.rack) + bag_of(filter(None, face_up))
    for seat, player in enumerate(view.players):
        seen += bag_of(player.discards)
        try:
            check_copies(view.rules, "", seen)
        except RequestError as error:
            detail = f"with these, the view {error.detail}"
            raise RequestError(error.code, f"players[{seat}].discards", detail) from None
