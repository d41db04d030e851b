"""The call that totals and ranks a match."""

from collections.abc import Sequence
from itertools import chain

from rummikub.engine.contract import fields
from rummikub.engine.contract.enums import ErrorCode
from rummikub.engine.rules.deadline import count_steps
from rummikub.engine.rules.errors import RequestError, check_items, check_limit, within
from rummikub.engine.rules.scoring.doubts import doubtful_games, similar_ids
from rummikub.engine.rules.scoring.matches import (
    MatchGame,
    match_scoring_shown_by,
    rules_shown_by,
    standings,
    winners_named,
)
from rummikub.engine.rules.values.editions import Rules
from rummikub.engine.rules.variants import variant_of
from rummikub.engine.rules.wording.match_warnings import refusal, warning_message
from rummikub.engine.service.messages.checked import read
from rummikub.engine.service.messages.reading import read_rules
from rummikub.engine.service.messages.results import check_result
from rummikub.engine.service.messages.standings import write_standings
from rummikub.v1 import scores_pb2 as pb


def score_match(request: pb.ScoreMatchRequest) -> pb.ScoreMatchResponse:
    rules = read_rules(request.rules)
    if not request.games:
        raise RequestError(ErrorCode.MISSING_FIELD, "games", "is required, with at least one game")
    check_items(fields.ScoreMatchRequest.games, len(request.games), "games")
    rules_were_sent = bool(request.rules.ListFields())
    numbers: dict[str, int] = {}
    games = []
    for index, message in enumerate(request.games):
        count_steps()
        with within(f"games[{index}]"):
            own = _rules_shown(message) if message.breakdown and not rules_were_sent else rules
            ending = check_result(own, message)
            winners = winners_named(list(message.winners), ending)
            seated = _seated(message, request.games[0], numbers)
            scoring, itemised = variant_of(own).scoring, bool(message.breakdown)
            games.append(MatchGame(own, scoring, seated, list(message.scores), winners, itemised))
    most_players = fields.ScoreMatchResponse.totals.max_items
    check_limit("games", len(numbers), most_players, "different players")

    doubts = list(doubtful_games(games))
    if doubts and not request.as_given:
        game = games[index := doubts[0].game_index or 0]
        detail = refusal(doubts[0], game.rules, game.scores)
        raise RequestError(ErrorCode.IMPOSSIBLE_SCORES, f"games[{index}].scores", detail)

    carried = (read(message, fields.Result.match_scoring) for message in request.games)
    match_scoring = None if rules_were_sent else match_scoring_shown_by(carried)
    ranked, ids = standings(match_scoring or rules.match_scoring, games), list(numbers)
    response = pb.ScoreMatchResponse()
    write_standings(ranked, response, ids)
    for warning in chain(doubts, similar_ids(ids)):
        game = games[warning.game_index or 0]
        said = warning_message(warning, game.rules, game.scores, ids)
        response.warnings.add(message=said, **warning._asdict())
    return response


def _rules_shown(game: pb.Result) -> Rules:
    reasons = {item.reason for score in game.breakdown for item in score.items}
    return rules_shown_by(read(game, fields.Result.ending), reasons)


def _seated(game: pb.Result, first: pb.Result, numbers: dict[str, int]) -> Sequence[int]:
    """Who sat in each seat. `numbers` gains the ids that are new."""
    seats, ids = len(game.scores), game.player_ids
    if bool(ids) != bool(first.player_ids):
        raise RequestError(ErrorCode.INVALID_VALUE, "playerIds", "must be in every game or in none")
    if not ids:
        if seats != len(first.scores):
            detail = (
                f"has {seats} scores, and the first game has {len(first.scores)}; "
                "give playerIds if the tables change"
            )
            raise RequestError(ErrorCode.INVALID_VALUE, "scores", detail)
        return range(seats)
    if len(ids) != seats:
        raise RequestError(
            ErrorCode.INVALID_VALUE, "playerIds", f"has {len(ids):,} ids for {seats} scores"
        )
    for seat, player_id in enumerate(ids):
        field = f"playerIds[{seat}]"
        check_limit(field, len(player_id), fields.Result.player_ids.max_length, "characters")
        if not player_id or player_id in ids[:seat]:
            detail = f"repeats {player_id!r}" if player_id else "is empty"
            raise RequestError(ErrorCode.INVALID_VALUE, field, detail)
    return [numbers.setdefault(player_id, len(numbers)) for player_id in ids]
