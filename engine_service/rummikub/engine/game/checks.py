"""Refuses a stored game that no deal and moves could have made. Fields are paths within it."""

from collections.abc import Iterator
from itertools import chain

from rummikub.engine.contract import fields
from rummikub.engine.contract.enums import EmptyPool, ErrorCode
from rummikub.engine.game.state import Game
from rummikub.engine.game.turns import is_blocked
from rummikub.engine.rules.errors import RequestError, check_game_has, check_number, check_range
from rummikub.engine.rules.values.tiles import Bag, bag_of, notation, tiles_in, without
from rummikub.engine.rules.variants import variant_of
from rummikub.engine.rules.variants.positions import check_may_have_drawn, check_table

_TILES_NAMED = 12
_TILES_COUNTED = 1000  # far more than any box, and well within what a bag can count


def check_game(game: Game) -> None:
    """Raises a RequestError for the first fault of a game."""
    last_seat = len(game.players) - 1
    check_range("currentSeat", game.current_seat, 0, last_seat)
    check_number(fields.Game.move_number, game.move_number)
    check_number(fields.Game.idle_turns, game.idle_turns)
    if game.last_move:
        check_range("lastMove.seat", game.last_move.seat, 0, last_seat)
    if game.final_seat is not None:
        check_range("finalSeat", game.final_seat, 0, last_seat)
    discards = variant_of(game.rules).discards
    if not discards:
        _check_nothing_discarded(game)
    elif game.discard_seat is not None:
        check_range("discardSeat", game.discard_seat, 0, last_seat)
    faults = chain(
        _faults(game),
        () if game.result else _faults_under_way(game),
        () if game.result else _discard_faults(game) if discards else _sabra_faults(game),
    )
    for field, detail in faults:
        raise RequestError(ErrorCode.IMPOSSIBLE_GAME, field, detail)
    try:
        check_table(game.rules, "table", game.table)
    except RequestError as error:
        raise RequestError(ErrorCode.IMPOSSIBLE_GAME, error.field, error.detail) from None


def _check_nothing_discarded(game: Game) -> None:
    kind = game.rules.game
    if game.trump is not None:
        check_game_has(fields.Game.trump, kind)
    if game.drawn:
        check_may_have_drawn(game.rules, "drawn")
    if game.discard_seat is not None:
        check_game_has(fields.Game.discard_seat, kind)
    for seat, player in enumerate(game.players):
        if player.discards:
            check_game_has(fields.Player.discards, kind, f"players[{seat}]")


def _faults(game: Game) -> Iterator[tuple[str, str]]:
    """The field and the fault of whatever is impossible in any game, finished or not."""
    places = (
        game.pool,
        (game.trump,) if game.trump else (),
        *(meld.tiles for meld in game.table),
        *(player.rack + player.discards for player in game.players),
    )
    box, held = game.rules.box, list(chain.from_iterable(places))
    if len(held) > _TILES_COUNTED:
        yield "", f"has {len(held):,} tiles, and its box holds {len(tiles_in(box))}"
    if (bag := bag_of(held)) != box:
        wrong = (("missing", without(box, bag)), ("too many", without(bag, box)))
        listed = "; ".join(f"{how}: {_some(tiles)}" for how, tiles in wrong if tiles)
        yield "", f"does not hold exactly the tiles of its box ({listed})"
    twins = [seat for seat, player in enumerate(game.players) if player.held_trump_twin]
    if twins and not game.rules.trump_twin_bonus:
        yield f"players[{twins[0]}].heldTrumpTwin", "is set, and the rules have no trumpTwinBonus"
    if game.discard_seat is not None and not game.players[game.discard_seat].discards:
        yield "discardSeat", f"is {game.discard_seat}, and that seat has no discards"
    if game.final_seat is not None and (game.pool or game.rules.empty_pool != EmptyPool.LAST_ROUND):
        yield "finalSeat", "is set, and needs an empty pool under emptyPool LAST_ROUND"
    if game.result and len(game.result.breakdown) != len(game.players):
        yield "result.scores", f"must have one score for each of the {len(game.players)} players"


def _some(bag: Bag) -> str:
    tiles = tiles_in(bag)
    more = len(tiles) - _TILES_NAMED
    return notation(tiles[:_TILES_NAMED]) + (f" and {more} more" if more > 0 else "")


def _faults_under_way(game: Game) -> Iterator[tuple[str, str]]:
    if len(game.playing_after(0)) < 2:
        yield "players", "has fewer than two who have not resigned, and the game has no result"
    if game.players[game.current_seat].resigned:
        yield "currentSeat", f"is {game.current_seat}, and that seat has resigned"
    for seat, player in enumerate(game.players):
        if not player.rack:
            yield f"players[{seat}].rack", "is empty, and the game has no result"


def _sabra_faults(game: Game) -> Iterator[tuple[str, str]]:
    if game.idle_turns and game.pool and game.rules.timeout_tiles:
        yield "idleTurns", "counts passes, and nobody may pass while there is a pool"
    if game.idle_turns and game.drawn:
        yield "idleTurns", "counts passes, and a draw has put an end to them"
    if not (game.pool or game.drawn):
        if game.rules.empty_pool == EmptyPool.STOP:
            yield "pool", "is empty, which ends the game, and it has no result"
        if game.rules.empty_pool == EmptyPool.LAST_ROUND and game.final_seat is None:
            yield "finalSeat", "is absent, and the last round began when the pool ran out"
    if is_blocked(game):
        yield "idleTurns", "says that everyone has passed, and the game has no result"


def _discard_faults(game: Game) -> Iterator[tuple[str, str]]:
    if game.trump is None:
        yield "trump", "is absent, and only the winning move may take it"
    if is_blocked(game):
        field = "idleTurns" if game.pool or game.drawn else "pool"
        yield field, "says that the game is blocked, and it has no result"
    for seat, player in enumerate(game.players):
        has_drawn = player.resigned or (game.drawn and seat == game.current_seat)
        if len(player.rack) > (most := game.rules.rack_size + has_drawn):
            yield f"players[{seat}].rack", f"has {len(player.rack)} tiles, and may have {most}"
