"""A game's `Result`, to and from its message. Fields are paths within it."""

from typing import cast

from rummikub.engine.contract import fields
from rummikub.engine.contract.enums import Ending, ErrorCode, ScoreReason
from rummikub.engine.rules.deadline import count_steps
from rummikub.engine.rules.errors import (
    RequestError,
    check_game_has,
    check_items,
    check_numbers,
    check_range,
    missing,
    within,
)
from rummikub.engine.rules.scoring.results import Item, Items, Result
from rummikub.engine.rules.values.editions import Rules
from rummikub.engine.rules.values.moves import ClosedHand
from rummikub.engine.rules.variants.endings import check_ending
from rummikub.engine.service.messages.checked import read, read_tiles
from rummikub.engine.service.messages.writing import write_closed_hand
from rummikub.v1 import rules_pb2, scores_pb2, tiles_pb2, turns_pb2


def write_items(
    items: Items, into: scores_pb2.ScoreBreakdown | scores_pb2.ScoreHandResponse
) -> None:
    for item in items:
        into.items.add(reason=int(item.reason), points=item.points, tiles=item.tiles)


def write_result(rules: Rules, result: Result, into: scores_pb2.Result) -> None:
    if rules.match_scoring != fields.Rules.match_scoring.default:
        into.match_scoring = cast(
            "rules_pb2.Rules.MatchScoring.ValueType", int(rules.match_scoring)
        )
    into.scores.extend(result.scores)
    into.winners.extend(result.winners)
    into.ending = cast("scores_pb2.Result.Ending.ValueType", int(result.ending))
    for items in result.breakdown:
        write_items(items, into.breakdown.add())
    if result.win_type:
        into.win_type = cast("turns_pb2.Verdict.WinType.ValueType", int(result.win_type))
    if result.closed_hand:
        write_closed_hand(result.closed_hand, into.closed_hand)


def check_result(rules: Rules, message: scores_pb2.Result) -> Ending | None:
    """Checks whichever parts are given besides the scores, and returns the ending."""
    scores, seats = fields.Result.scores, len(message.scores)
    if not seats:
        raise missing(scores)
    if not scores.min_items <= seats <= scores.max_items:
        detail = f"must have {scores.min_items} to {scores.max_items} entries, not {seats:,}"
        raise RequestError(ErrorCode.OUT_OF_RANGE, "scores", detail)
    check_numbers(scores, message.scores)
    for index, seat in enumerate(message.winners):
        check_range(f"winners[{index}]", seat, 0, seats - 1)
        if seat in message.winners[:index]:
            raise RequestError(ErrorCode.INVALID_VALUE, f"winners[{index}]", f"repeats seat {seat}")
    if message.breakdown and (
        len(message.breakdown) != seats or list(map(_sum, message.breakdown)) != message.scores[:]
    ):
        detail = "does not add up to the scores; leave it out if you changed them"
        raise RequestError(ErrorCode.INVALID_VALUE, "breakdown", detail)

    for field in (fields.Result.win_type, fields.Result.closed_hand):
        if message.HasField(field.name):  # type: ignore[arg-type]
            check_game_has(field, rules.game)
    read(message, fields.Result.win_type)
    read(message, fields.Result.match_scoring)
    ending = read(message, fields.Result.ending)
    if ending is not None:
        check_ending(rules, ending, len(message.winners))
    return ending


def _sum(score: scores_pb2.ScoreBreakdown) -> int:
    total = 0
    for item in score.items:
        count_steps()
        total += item.points
    return total


def read_result(rules: Rules, message: scores_pb2.Result) -> Result:
    """The whole result of a stored game."""
    ending = check_result(rules, message)
    if ending is None or not message.breakdown:
        field = "ending" if ending is None else "breakdown"
        raise RequestError(ErrorCode.MISSING_FIELD, field, "is required in a stored game")
    breakdown = []
    for seat, score in enumerate(message.breakdown):
        with within(f"breakdown[{seat}]"):
            check_items(fields.ScoreBreakdown.items, len(score.items), "items")
            breakdown.append(tuple(_item(i, f"items[{n}]") for n, i in enumerate(score.items)))
    return Result(
        tuple(breakdown),
        tuple(message.winners),
        ending,
        read(message, fields.Result.win_type),
        _closed_hand(message.closed_hand) if message.HasField("closed_hand") else None,
    )


def _item(message: scores_pb2.ScoreItem, path: str) -> Item:
    with within(path):
        reason = check_range("reason", message.reason, min(ScoreReason), max(ScoreReason))
        return Item(
            ScoreReason(reason), message.points, read_tiles(message, fields.ScoreItem.tiles)
        )


def _closed_hand(message: tiles_pb2.ClosedHand) -> ClosedHand:
    with within("closedHand"):
        check_items(fields.ClosedHand.melds, len(message.melds), "melds")
    layout = []
    for index, meld in enumerate(message.melds):
        with within(f"closedHand.melds[{index}]"):
            layout.append((read_tiles(meld, fields.Meld.tiles), read(meld, fields.Meld.kind)))
    return ClosedHand(message.name, message.points, tuple(layout))
