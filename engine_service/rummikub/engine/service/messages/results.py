"""A game's `Result`, to and from its message. Fields are paths within it."""

from typing import cast

from google.protobuf.internal.containers import RepeatedCompositeFieldContainer

from rummikub.engine.rules.errors import BadInput, Cause, check_limit, check_range, within
from rummikub.engine.rules.scoring.matches import MOST_SEATS
from rummikub.engine.rules.scoring.results import Ending, Item, Items, Reason, Result
from rummikub.engine.rules.values.editions import GameType, Rules, wrong_game
from rummikub.engine.rules.values.melds import Kind
from rummikub.engine.rules.values.moves import ClosedHand, WinType
from rummikub.engine.rules.variants import variant_of
from rummikub.engine.service.messages.reading import read_enum, read_tiles
from rummikub.engine.service.messages.writing import write_closed_hand
from rummikub.v1 import moves_pb2, scores_pb2, tiles_pb2

# A thousand games of this, and the difference between two such totals, fit in 32 bits.
_HIGHEST_SCORE = 1_000_000
_MOST_ITEMS = 16
_MOST_HAND_PARTS = 7


def write_items(items: Items, into: RepeatedCompositeFieldContainer[scores_pb2.ScoreItem]) -> None:
    for item in items:
        into.add(reason=int(item.reason), points=item.points, tiles=item.tiles)


def write_result(result: Result, into: scores_pb2.Result) -> None:
    into.scores.extend(result.scores)
    into.winners.extend(result.winners)
    into.ending = cast("scores_pb2.Result.Ending.ValueType", int(result.ending))
    for items in result.breakdown:
        write_items(items, into.breakdown.add().items)
    if result.win_type:
        into.win_type = cast("moves_pb2.Verdict.WinType.ValueType", int(result.win_type))
    if result.closed_hand:
        write_closed_hand(result.closed_hand, into.closed_hand)


def check_result(rules: Rules, message: scores_pb2.Result) -> Ending | None:
    """Checks whichever parts are given besides the scores, and returns the ending."""
    seats = len(message.scores)
    if not seats:
        raise BadInput(Cause.MISSING_FIELD, "scores", "is required")
    if not 2 <= seats <= MOST_SEATS:
        detail = f"must have 2 to {MOST_SEATS} entries, not {seats:,}"
        raise BadInput(Cause.OUT_OF_RANGE, "scores", detail)
    for seat, score in enumerate(message.scores):
        check_range(f"scores[{seat}]", score, -_HIGHEST_SCORE, _HIGHEST_SCORE)
    for index, seat in enumerate(message.winners):
        check_range(f"winners[{index}]", seat, 0, seats - 1)
        if seat in message.winners[:index]:
            raise BadInput(Cause.INVALID_VALUE, f"winners[{index}]", f"repeats seat {seat}")
    if message.breakdown:
        sums = [sum(item.points for item in score.items) for score in message.breakdown]
        if sums != list(message.scores):
            detail = "does not add up to the scores; leave it out if you changed them"
            raise BadInput(Cause.INVALID_VALUE, "breakdown", detail)

    variant = variant_of(rules)
    for name, field in (("win_type", "winType"), ("closed_hand", "closedHand")):
        if message.HasField(name) and not variant.has_closed_hands:  # type: ignore[arg-type]
            raise wrong_game(field, (GameType.INTERNATIONAL,), rules.game)
    read_enum(WinType, message, "win_type", "winType")
    ending = read_enum(Ending, message, "ending", "ending")
    if ending is not None and ending not in (Ending.OUT, variant.scoring.stalemate):
        raise wrong_game("ending", _GAMES_ENDING[ending], rules.game)
    if ending is not None and len(message.winners) > _MOST_WINNERS[ending]:
        detail = f"has {len(message.winners)}, too many for the ending {ending.name}"
        raise BadInput(Cause.INVALID_VALUE, "winners", detail)
    return ending


_GAMES_ENDING = {
    Ending.BLOCKED: (GameType.SABRA, GameType.AMERICAN),
    Ending.NO_WINNER: (GameType.INTERNATIONAL,),
}
_MOST_WINNERS = {Ending.OUT: 1, Ending.BLOCKED: MOST_SEATS, Ending.NO_WINNER: 0}


def read_result(rules: Rules, message: scores_pb2.Result) -> Result:
    """The whole result of a stored game."""
    ending = check_result(rules, message)
    if ending is None or not message.breakdown:
        field = "ending" if ending is None else "breakdown"
        raise BadInput(Cause.MISSING_FIELD, field, "is required in a stored game")
    breakdown = []
    for seat, score in enumerate(message.breakdown):
        with within(f"breakdown[{seat}]"):
            check_limit("items", len(score.items), _MOST_ITEMS, "items")
            breakdown.append(tuple(_item(i, f"items[{n}]") for n, i in enumerate(score.items)))
    return Result(
        tuple(breakdown),
        tuple(message.winners),
        ending,
        read_enum(WinType, message, "win_type", "winType"),
        _closed_hand(message.closed_hand) if message.HasField("closed_hand") else None,
    )


def _item(message: scores_pb2.ScoreItem, field: str) -> Item:
    reason = Reason(check_range(f"{field}.reason", message.reason, min(Reason), max(Reason)))
    return Item(reason, message.points, read_tiles(message.tiles, f"{field}.tiles"))


def _closed_hand(message: tiles_pb2.ClosedHand) -> ClosedHand:
    check_limit("closedHand.melds", len(message.melds), _MOST_HAND_PARTS, "melds")
    layout = []
    for index, meld in enumerate(message.melds):
        with within(f"closedHand.melds[{index}]"):
            layout.append((read_tiles(meld.tiles, "tiles"), read_enum(Kind, meld, "kind", "kind")))
    return ClosedHand(message.name, message.points, tuple(layout))
