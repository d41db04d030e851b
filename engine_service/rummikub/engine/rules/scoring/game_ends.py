"""Whether a game can have ended as a caller says. An error's path is that of ScoreGameRequest."""

from collections.abc import Iterable, Sequence
from typing import Any

from rummikub.engine.contract import fields
from rummikub.engine.contract.enums import ErrorCode, WinType
from rummikub.engine.contract.field import Field
from rummikub.engine.rules.errors import RequestError, check_game_has
from rummikub.engine.rules.plays.opening_worth import can_open
from rummikub.engine.rules.scoring.closed_hands import best_closed_hand
from rummikub.engine.rules.scoring.results import FinalRack
from rummikub.engine.rules.values.editions import Rules
from rummikub.engine.rules.values.hand_types import HAND_SIZE
from rummikub.engine.rules.values.moves import ClosedHand
from rummikub.engine.rules.values.tiles import Tile


def check_final_rack(rules: Rules, player: FinalRack, opened_was_given: bool) -> None:
    """Checks what is said of one player. The path of an error starts within that player."""
    if player.held_trump_twin:
        check_game_has(fields.FinalRack.held_trump_twin, rules.game)
    if player.could_open:
        check_game_has(fields.FinalRack.could_open, rules.game)
    if player.resigned and player.is_out:
        detail = "needs the rack or penalty that was left"
        raise RequestError(ErrorCode.INVALID_VALUE, "resigned", detail)
    if player.could_open and not opened_was_given:
        raise RequestError(ErrorCode.MISSING_FIELD, "opened", "is required together with couldOpen")
    if not player.opened and rules.game in fields.FinalRack.could_open.games:
        _check_could_open(rules, player)


def _check_could_open(rules: Rules, player: FinalRack) -> None:
    claimed = player.could_open
    if claimed is None and player.penalty and rules.unopened_penalty:
        detail = "is required for a player who never opened, unless their rack is given"
        raise RequestError(ErrorCode.MISSING_FIELD, "couldOpen", detail)
    if player.rack and claimed is not None and claimed != can_open(rules, player.rack):
        detail = f"contradicts the rack, which {'cannot' if claimed else 'can'} open"
        raise RequestError(ErrorCode.INVALID_VALUE, "couldOpen", detail)


def seat_out(players: Sequence[FinalRack]) -> int | None:
    """The seat that went out, if any. Only one can, and somebody must not have resigned."""
    if all(player.resigned for player in players):
        detail = "have all resigned; the last one wins"
        raise RequestError(ErrorCode.IMPOSSIBLE_GAME, "players", detail)
    out = [seat for seat, player in enumerate(players) if player.is_out]
    if len(out) > 1:
        detail = f"has no tiles left, like players[{out[0]}], and only one player can go out"
        raise RequestError(ErrorCode.IMPOSSIBLE_GAME, f"players[{out[1]}]", detail)
    return out[0] if out else None


def check_trump_twins(rules: Rules, players: Sequence[FinalRack]) -> None:
    """No more players can hold a twin of the trump than the box has other copies of a tile."""
    holders = [seat for seat, player in enumerate(players) if player.held_trump_twin]
    twins = max(rules.copies, rules.jokers) - 1
    if len(holders) > twins:
        detail = f"is set for {len(holders)} players, and the box has twins for {twins}"
        path = f"players[{holders[-1]}].heldTrumpTwin"
        raise RequestError(ErrorCode.IMPOSSIBLE_GAME, path, detail)


def has_win_types(rules: Rules) -> bool:
    """Whether the score depends on how the winner went out."""
    return rules.game in fields.ScoreGameRequest.win_type.games


def check_no_win(rules: Rules, given: Iterable[Field[Any]]) -> None:
    """Refuses the `given` fields about a win, where nobody went out or the game scores none."""
    for field in given:
        check_game_has(field, rules.game)
        detail = "needs a winner: give them an empty rack, even for a closed hand"
        raise RequestError(ErrorCode.INVALID_VALUE, field.json_name, detail)


def checked_win_type(win_type: WinType | None, seat: int, opened: bool | None) -> WinType:
    """The win type of the player who went out, which must agree with `opened` if that is given."""
    if win_type is None:
        raise RequestError(ErrorCode.MISSING_FIELD, "winType", "is required when a player went out")
    needs_opening = win_type == WinType.OPEN
    if opened is not None and opened != needs_opening:
        when = "opened on an earlier turn" if needs_opening else "had not opened before that turn"
        detail = f"contradicts the winType {win_type.name}, which is for a player who {when}"
        raise RequestError(ErrorCode.INVALID_VALUE, f"players[{seat}].opened", detail)
    return win_type


def winning_hand(rules: Rules, win_type: WinType, tiles: Sequence[Tile]) -> ClosedHand | None:
    """The closed hand that the tiles make. A HAND win needs one, and no other win has any."""
    path = fields.ScoreGameRequest.closed_hand_tiles.json_name
    if win_type != WinType.HAND:
        if tiles:
            detail = f"is for a HAND win, not {win_type.name}"
            raise RequestError(ErrorCode.INVALID_VALUE, path, detail)
        return None
    if not tiles:
        raise RequestError(ErrorCode.MISSING_FIELD, path, "is required for a HAND win")
    if len(tiles) != HAND_SIZE:
        detail = f"must be {HAND_SIZE} tiles, not {len(tiles)}"
        raise RequestError(ErrorCode.INVALID_VALUE, path, detail)
    if hand := best_closed_hand(rules, tiles):
        return hand
    raise RequestError(ErrorCode.INVALID_VALUE, path, "fits no type in the table of closed hands")
