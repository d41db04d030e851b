"""Uses the generated Python client as an app would. PlayGames.java does the same in Java."""

import openapi_client as api
import pytest

games, moves = api.GamesApi(), api.MovesApi()


def play(preset):
    dealt = games.deal_game(
        api.Deal(rules=api.Rules(preset=preset), player_count=2, seed="clients")
    )
    game, log, events = dealt.game, [], []
    while game.result is None:
        view = games.view_game(api.ViewGameRequest(game=game, seat=game.current_seat))
        asked = api.SuggestMoveRequest(rules=view.rules, position=view.position)
        asked.alternatives = 2 if view.rules.game == "SABRA" else None
        hint = moves.suggest_move(asked)
        for each in (hint, *hint.alternatives):
            check_hint(each, view.position)
        applied = games.apply_move(api.ApplyMoveRequest(game=game, move=hint.move))
        assert applied.legal, applied
        check_event(applied.event, game.table)
        log.append(hint.move)
        events.append(applied.event)
        game = applied.game
    replayed = games.replay_game(api.ReplayGameRequest(deal=dealt.deal, moves=log, events=True))
    assert (replayed.game, replayed.events) == (game, events)
    review = games.review_game(api.ReviewGameRequest(deal=dealt.deal, moves=log))
    assert [turn.played for turn in review.turns] == [event.played for event in events]
    assert review.turns[-1].best.move is not None and review.turns[-1].missed_win is False
    assert games.view_game(api.ViewGameRequest(game=game)).result == game.result
    match = api.ScoreMatchRequest(rules=game.rules, games=[game.result])
    assert api.MatchesApi().score_match(match).totals == game.result.scores


def play_match():
    matches, seats = api.MatchesApi(), [api.Seat(), api.Seat(bot=api.Level.HARD)]
    outcome = matches.start_match(api.StartMatchRequest(seats=seats, seed="clients"))
    leave = {"play": api.MatchPlay(seat=0, move=api.Move(resign=api.MoveResign()))}
    stand_in = {"timeout": api.MatchTimeout(stand_in=api.Level.EASY)}
    for step in (stand_in, leave, {"next_game": {}}, {"timeout": api.MatchTimeout()}, leave):
        now = {"match": outcome.match, "turn": outcome.updates[0].turn}
        outcome = matches.advance_match(api.AdvanceMatchRequest(**now, **step))
    update = matches.view_match(api.ViewMatchRequest(match=outcome.match, seat=0))
    assert update.over and update.score.winners == [1]
    record = api.ReplayGameRequest(deal=update.record.deal, moves=update.record.moves)
    assert games.replay_game(record).commitment == update.commitment


def check_hint(hint, position):
    def tile_from(origin):
        if origin.taken:
            is_trump = hint.move.play.take == api.MoveTake.TRUMP
            return position.trump if is_trump else position.top_discard
        if origin.rack_index is not None:
            return position.rack[origin.rack_index]
        return position.table[origin.old_meld_index].tiles[origin.index]

    rebuilt = [[tile_from(origin) for origin in change.origins] for change in hint.changes]
    assert rebuilt == [meld.tiles for meld in (hint.move.play.table if hint.move.play else [])]


def check_event(event, before):
    played = []
    for meld, change in zip(event.table, event.changes, strict=True):
        for tile, origin in zip(meld.tiles, change.origins, strict=True):
            assert origin.rack_index is None
            if origin.old_meld_index is None:
                played.append(tile)
            else:
                assert tile == before[origin.old_meld_index].tiles[origin.index]
    assert sorted(played) == sorted(event.played)


def judge_moves():
    position = api.Position(rack=["J", "B9", "B10", "K2"], opened=False)
    low = api.Move(play=api.MovePlay(table=[api.Meld(tiles=["J", "B9", "B10"])]))
    others = [
        api.Move(draw={}),
        api.Move(timeout=api.MoveTimeout()),
        api.Move(resign=api.MoveResign()),
        api.Move(var_pass={}),
    ]
    requests = [api.ValidateMoveRequest(position=position, move=move) for move in others]
    results = moves.validate_batch(api.ValidateBatchRequest(requests=requests)).results
    assert [result.verdict.legal for result in results] == [True, True, True, False]

    asked = {"position": position, "move": low}
    (violation,) = moves.validate_move(api.ValidateMoveRequest(**asked)).violations
    assert violation.code.endswith(api.ViolationCode.OPENING_TOO_LOW)
    assert (violation.actual, violation.required) == (27, 30)
    change = moves.compare_move(api.CompareMoveRequest(**asked)).would_allow[0]
    assert moves.validate_move(api.ValidateMoveRequest(rules=change.rules, **asked)).legal
    assert moves.repair_move(api.RepairMoveRequest(**asked)).move.play is not None


def ask_the_rest():
    melds, run = api.MeldsApi(), ["R4", "R5", "J"]
    rules = api.Rules(joker_melds=api.JokerMelds.ADD_ONLY)
    judged = melds.validate_meld(api.ValidateMeldRequest(rules=rules, meld=api.Meld(tiles=run)))
    assert judged.meld.kind is api.MeldKind.RUN
    assert melds.arrange_melds(api.ArrangeMeldsRequest(tiles=run)).complete
    racks = [api.FinalRack(), api.FinalRack(penalty=12)]
    assert games.score_game(api.ScoreGameRequest(players=racks)).scores == [12, -12]
    for preset in api.PresetsApi().list_presets().presets:
        hand = api.ScoreHandRequest(rules=preset.rules, rack=["R5"])
        assert api.HandsApi().score_hand(hand).penalty == 5
    with pytest.raises(api.ApiException) as raised:
        games.deal_game(api.Deal(rules=api.Rules(preset="standard"), player_count=9))
    assert raised.value.data.code.endswith(api.ProblemCode.OUT_OF_RANGE)
    assert raised.value.data.var_field == "playerCount"


for preset in ("pressman", "american", "international"):
    play(preset)
play_match()
judge_moves()
ask_the_rest()
