import json
import pickle

import pytest

from rummikub import (
    Client,
    Draw,
    IllegalMoveError,
    InvalidRequestError,
    Level,
    Pass,
    Play,
    play_game,
)

PRESETS = [preset.name for preset in Client().list_presets()]


@pytest.mark.parametrize("preset", PRESETS)
def test_bots_finish_a_game_that_replays(preset, local):
    played = play_game([Level.BEST, "medium", "EASY"], rules=preset, seed="bots")
    assert len(played.result.scores) == 3
    assert local.replay_game(played.deal, played.moves).game == played.game
    assert [turn.move for turn in local.review_game(played).turns] == list(played.moves)
    assert local.review_game(json.loads(played.to_json())) == local.review_game(played)
    assert len(local.review_game(played, played.moves[:3]).turns) == 3


def test_a_function_sees_only_its_own_view(local):
    seats = set()

    def hoarder(view):
        seats.add((view.seat, view.current_seat))
        return Draw() if view.position.pool_size else {"pass": {}}

    played = play_game(["best", hoarder], seed="hoard", client=local)
    assert (seats, played.result.winners) == ({(1, 1)}, (0,))
    assert play_game(["best", hoarder], seed="hoard") == played


def test_an_illegal_move_ends_the_game_with_its_reasons():
    with pytest.raises(IllegalMoveError, match="seat 1 cannot pass") as caught:
        play_game(["easy", lambda view: Pass()], seed="cheat")
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.seat, error.move, error.violations[0].code) == (1, Pass(), "PASS_NOT_ALLOWED")


@pytest.mark.parametrize(
    ("players", "field"),
    [("best", "players"), (["best", "top"], "players[1]"), (["best", lambda view: None], "move")],
)
def test_bad_players_are_refused_by_name(players, field):
    with pytest.raises(InvalidRequestError) as caught:
        play_game(players, seed="bad")
    assert caught.value.field == field


def test_a_played_game_is_a_record_to_replay_and_to_go_on_from():
    client, played = Client(), play_game(["best", "easy"], seed="record")
    assert client.replay_game(played).game == played.game
    tables = [move.table if isinstance(move, Play) else move for move in played.moves]
    for record in (played, played.to_dict(), {"deal": played.deal, "moves": tables}):
        outcome = client.start_match([{}, {}], record=record)
        assert outcome.updates[0].record.to_dict() == played.to_dict()
        assert (bool(outcome), str(outcome)) == (True, "legal")
