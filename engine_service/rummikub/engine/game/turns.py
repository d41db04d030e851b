"""What a move does to a game. Whether it is legal is for `judge` to say."""

from collections.abc import Iterator
from typing import NamedTuple

from rummikub.engine.contract.enums import EmptyPool, ErrorCode, Take, ViolationCause, ViolationCode
from rummikub.engine.game.chance import shuffled, stream
from rummikub.engine.game.state import IDLE_TURNS_TO_BLOCK, MOST_MOVES, Game, LastMove
from rummikub.engine.rules.errors import RequestError, check_range
from rummikub.engine.rules.scoring.results import FinalRack, Win
from rummikub.engine.rules.values.moves import (
    Declare,
    Draw,
    Move,
    Play,
    Position,
    Resign,
    Timeout,
    Verdict,
    without_empty_rows,
)
from rummikub.engine.rules.values.tiles import Tile
from rummikub.engine.rules.values.violations import Violation
from rummikub.engine.rules.variants import judge, variant_of


class Applied(NamedTuple):
    """What a move did. After an illegal one, `game` is as it was."""

    game: Game
    violations: tuple[Violation, ...] = ()
    played: tuple[Tile, ...] = ()
    drawn_tiles: tuple[Tile, ...] = ()


def apply(
    game: Game, move: Move, seat: int | None = None, move_number: int | None = None
) -> Applied:
    """Judges a move and makes it. `seat` and `move_number`, if given, must be the current ones.

    Only a resignation may come from another seat.
    """
    mover = _mover(game, move, seat)
    # A stale move comes first, so that a second click on the winning move is like any other.
    if game.result and move_number in (None, game.move_number):
        raise RequestError(ErrorCode.GAME_OVER, "game", "is over")
    if untimely := tuple(_untimely(game, move, mover, move_number)):
        return Applied(game, untimely)
    if game.move_number == MOST_MOVES:
        detail = f"has reached the limit of {MOST_MOVES:,} moves"
        raise RequestError(ErrorCode.LIMIT_EXCEEDED, "game.moveNumber", detail)

    if isinstance(move, Resign):
        outcome = Applied(_resign(game, mover))
    else:
        verdict = judge(game.rules, game.position(mover), move)
        if verdict.violations or verdict.position is None:
            return Applied(game, verdict.violations)
        turn = _discard_turn if variant_of(game.rules).discards else _sabra_turn
        outcome = turn(game, move, verdict, verdict.position)
    table = without_empty_rows(outcome.game.table)
    return outcome._replace(
        game=outcome.game._replace(table=table, move_number=game.move_number + 1)
    )


def _mover(game: Game, move: Move, seat: int | None) -> int:
    """The seat that makes a move."""
    if not isinstance(move, Resign) or move.seat is None:
        return game.current_seat if seat is None else seat
    check_range("move.resign.seat", move.seat, 0, len(game.players) - 1)
    if seat not in (None, move.seat):
        detail = f"is {move.seat}, and seat {seat} cannot resign for another player"
        raise RequestError(ErrorCode.INVALID_VALUE, "move.resign.seat", detail)
    return move.seat


def _untimely(game: Game, move: Move, seat: int, number: int | None) -> Iterator[Violation]:
    """The violations of a move that comes from the wrong seat, or names another move number."""
    turn = game.current_seat
    if game.players[seat].resigned:
        cause = ViolationCause.SEAT_RESIGNED
        yield Violation(ViolationCode.NOT_YOUR_TURN, required=turn, actual=seat, cause=cause)
    elif seat != turn and not isinstance(move, Resign):
        yield Violation(ViolationCode.NOT_YOUR_TURN, required=turn, actual=seat)
    yield from stale_move(game, number)


def stale_move(game: Game, number: int | None) -> Iterator[Violation]:
    """The violation of a move that names another move number."""
    if number not in (None, game.move_number):
        yield Violation(ViolationCode.STALE_MOVE, required=game.move_number, actual=number)


def _sabra_turn(game: Game, move: Move, verdict: Verdict, after: Position) -> Applied:
    seat = game.current_seat
    if isinstance(move, Timeout) and move.table:
        melds = zip(move.table, verdict.readings, strict=True)
        cleared = sorted(tile for meld, reading in melds if not reading for tile in meld.tiles)
        words = stream("timeout", game.shuffle_key, game.move_number)
        game = game._replace(pool=shuffled((*game.pool, *cleared), words))
    drawn = game.pool[: verdict.draw_count]
    player = game.players[seat]._replace(rack=after.rack, opened=after.opened)
    game = game.with_player(seat, player).with_draw(seat, len(drawn))
    game = game._replace(
        table=after.table,
        drawn=after.drawn,
        idle_turns=0 if drawn or game.drawn or verdict.played else game.idle_turns + 1,
        last_move=LastMove(seat, move, verdict.played, len(drawn)),
    )
    if not after.drawn:
        game = _finish(game, out=seat) if verdict.goes_out else _next_turn(game)
    return Applied(game, (), verdict.played, drawn)


def _discard_turn(game: Game, move: Move, verdict: Verdict, after: Position) -> Applied:
    seat, drawn = game.current_seat, game.pool[: verdict.draw_count]
    game = game.with_draw(seat, len(drawn))
    if isinstance(move, Draw):
        last_move = LastMove(seat, move, draw_count=len(drawn))
        return Applied(game._replace(drawn=True, last_move=last_move), drawn_tiles=drawn)

    if isinstance(move, Play | Declare) and move.discard:
        game, taken = _take(game, move.take)
        rack, discard = after.rack, move.discard
    else:  # a timeout discards the tile drawn last, which the verdict may not know
        held = game.players[seat].rack
        rack, discard, taken = held[:-1], held[-1], None
    player = game.players[seat]
    player = player._replace(rack=rack, opened=after.opened, discards=(*player.discards, discard))
    game = game.with_player(seat, player)._replace(
        table=after.table,
        discard_seat=seat,
        idle_turns=game.idle_turns + 1 if taken and not verdict.played else 0,
        last_move=LastMove(seat, move, verdict.played, len(drawn), taken, discard),
    )
    if verdict.goes_out:
        game = _finish(game, seat, Win(verdict.win_type, verdict.closed_hand, discard))
    else:
        game = _next_turn(game)
    return Applied(game, (), verdict.played, drawn)


def _take(game: Game, take: Take | None) -> tuple[Game, Tile | None]:
    """Picks up a face-up tile."""
    if take == Take.TRUMP:
        return game._replace(trump=None), game.trump
    if take == Take.DISCARD and game.discard_seat is not None:
        owner = game.players[game.discard_seat]
        left = owner._replace(discards=owner.discards[:-1])
        return game.with_player(game.discard_seat, left), owner.discards[-1]
    return game, None


def _resign(game: Game, seat: int) -> Game:
    playing = game.playing_after(game.current_seat)
    if not variant_of(game.rules).discards and seat in playing[-1 - game.idle_turns : -1]:
        # Their pass leaves with them: everyone who stays must still get a turn.
        game = game._replace(idle_turns=game.idle_turns - 1)
    game = game.with_player(seat, game.players[seat]._replace(resigned=True))
    game = game._replace(last_move=LastMove(seat, Resign(seat)))
    if len(playing) == 2:
        return _finish(game)
    return _next_turn(game) if seat == game.current_seat else game


def is_blocked(game: Game) -> bool:
    if variant_of(game.rules).discards:
        return not (game.pool or game.drawn) or game.idle_turns >= IDLE_TURNS_TO_BLOCK
    return game.idle_turns >= len(game.playing_after(game.current_seat))


def _next_turn(game: Game) -> Game:
    """Passes the turn on, or ends the game if it is blocked or its last round is over."""
    game = game._replace(drawn=False)
    if is_blocked(game):
        return _finish(game)
    seat, next_seat = game.current_seat, game.playing_after(game.current_seat)[0]
    if game.final_seat is not None:
        seats = len(game.players)
        # The turn goes past that seat, even if its player has resigned.
        if (game.final_seat - seat) % seats < (next_seat - seat) % seats:
            return _finish(game)
    elif not game.pool and game.rules.empty_pool == EmptyPool.STOP:
        return _finish(game)
    elif not game.pool and game.rules.empty_pool == EmptyPool.LAST_ROUND:
        game = game._replace(final_seat=seat)
    return game._replace(current_seat=next_seat)


def _finish(game: Game, out: int | None = None, win: Win | None = None) -> Game:
    """Ends and scores a game. `out` is the seat that went out, if one did."""
    # A declared hand stays on its rack, so being out is not the same as holding nothing.
    racks = [
        FinalRack(() if seat == out else p.rack, p.opened, p.resigned, p.held_trump_twin)
        for seat, p in enumerate(game.players)
    ]
    result = variant_of(game.rules).scoring.score_game(game.rules, racks, win or Win())
    return game._replace(drawn=False, result=result)
