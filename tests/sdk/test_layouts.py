"""`lay_out` moves an app's own objects."""

import random
from collections import Counter
from dataclasses import dataclass
from itertools import chain

import pytest

from rummikub import (
    Client,
    Draw,
    InvalidRequestError,
    Play,
    Position,
    Rules,
    Suggestion,
    Tile,
    Timeout,
    lay_out,
)

client = Client()


@dataclass(eq=False)
class Piece:
    label: str


def label(piece):
    return piece.label


def pieces(tiles):
    return [Piece(str(tile)) for tile in tiles]


def labels(row):
    return [piece.label for piece in row]


def everything(layout):
    laid = [piece for meld in layout.table for piece in meld]
    return Counter([*laid, *layout.rack, *filter(None, [layout.discarded])])


@pytest.mark.parametrize(
    "rules",
    ["standard", "american", "international", Rules("tournament", timeout_clears_table=True)],
)
def test_a_player_and_a_spectator_follow_whole_games(rules):
    for seed in "abc":
        rng = random.Random(seed)
        game = client.deal_game(2, seed=seed, rules=rules).game
        racks, table, watched = [pieces(player.rack) for player in game.players], [], []
        while not game.result:
            seat = game.current_seat
            view = client.view_game(game, seat)
            position = view.position.replace(rack=labels(racks[seat]))
            hint = client.suggest_move(position, rules=view.rules)
            move, taken = hint.move, []
            if take := getattr(move, "take", None):
                taken = pieces([position.top_discard if take == "DISCARD" else position.trump])
            how = {"taken": taken[0] if taken else None, "name": label}
            had = Counter([*chain(*table), *racks[seat], *taken])

            hinted = lay_out(hint, table, racks[seat], **how)
            assert everything(hinted) == had
            assert Counter(labels(hinted.played)) == Counter(hint.played)
            if rng.random() < 0.1:
                clears = view.rules.timeout_clears_table and hint.played and hinted.rack
                move = Timeout([*move.table, labels(hinted.rack[:1])] if clears else [])

            outcome = client.apply_move(game, move)
            game, drawn = outcome.game, pieces(outcome.drawn_tiles)
            layout = lay_out(outcome.event, table, racks[seat] + drawn, **how)
            assert everything(layout) <= had + Counter(drawn)
            table, racks[seat] = layout.table, layout.rack
            assert Counter(labels(layout.rack)) == Counter(game.players[seat].rack)
            assert (layout.discarded and layout.discarded.label) == outcome.event.discarded

            watched = lay_out(outcome.event, watched, name=label, make=Piece).table
            for seen in (table, watched):
                assert list(map(labels, seen)) == [list(meld) for meld in game.table]


POSITION = Position(["R4 R5 R6 R7"], "K7 O2 B7", opened=True)
HINT = client.suggest_move(POSITION)


def test_objects_that_have_no_name_follow_a_sabra_hint():
    layout = lay_out(HINT, [[4, 5, 6, 7]], [10, 0, 11])
    assert (layout.table, layout.rack) == ([[4, 5, 6], [10, 11, 7]], [0])
    assert (layout.played, layout.discarded) == ([10, 11], None)


def test_the_models_own_tiles_and_notation_will_do():
    layout = lay_out(HINT, POSITION.table, POSITION.rack)
    assert layout == lay_out(HINT, ["R4 R5 R6 R7"], "K7 O2 B7")
    assert layout == lay_out(HINT, [{"id": "m1", "tiles": POSITION.table[0].tiles}], "K7 O2 B7")
    assert layout.table == [list(meld) for meld in HINT.move.table]


def test_a_repair_leaves_the_returned_tiles_in_the_rack():
    table, rack = [pieces(POSITION.table[0])], pieces(POSITION.rack)
    repair = client.repair_move(POSITION, ["R4 R5 R6", "K7 B7 R7 O2"])
    assert lay_out(repair, table, rack, name=label).rack == [rack[1]]


def test_a_draw_moves_nothing_and_the_lists_are_new():
    table, rack = [[1, 2, 3]], [4]
    layout = lay_out(Suggestion(move=Draw()), table, rack)
    assert (layout.table, layout.rack) == (table, rack)
    assert layout.table[0] is not table[0] and layout.rack is not rack


def test_old_tiles_may_leave_the_table_in_a_timeout():
    rules = Rules(opening_points=0, rack_size=30, timeout_clears_table=True)
    game = client.deal_game(2, seed="a", rules=rules).game
    hint = client.suggest_move(client.view_game(game, game.current_seat).position, rules=rules)
    game = client.apply_move(game, hint.move).game
    broken, *kept = game.table
    event = client.apply_move(game, Timeout([*kept, *([tile] for tile in broken)])).event
    table = [pieces(meld) for meld in game.table]
    assert lay_out(event, table).table == table[1:]


def test_a_spectator_gets_plain_tiles_by_default():
    game = client.deal_game(2, seed="a", rules=Rules(opening_points=0, rack_size=30)).game
    hint = client.suggest_move(client.view_game(game, game.current_seat).position, rules=game.rules)
    layout = lay_out(client.apply_move(game, hint.move).event, [])
    assert layout.table == [list(meld) for meld in hint.move.table]
    assert {type(tile) for tile in layout.played} == {Tile}


AMERICAN = client.suggest_move(
    Position(["R4 R5 R6"], "K1 K9", opened=True, top_discard="R7"), rules="american"
)
DRAWN = client.apply_move(client.deal_game(2, seed="a").game, Draw()).event
TIMED_OUT = DRAWN.replace(move=Timeout())
NO_ORIGINS = Suggestion(move=Play(["R4 R5 R6"]), changes=[{"status": "NEW"}])


@pytest.mark.parametrize(
    ("arguments", "more", "field", "saying"),
    [
        ((HINT, [], "K7 O2 B7"), {}, "table[0][0]", "should be R4"),
        ((HINT, [[4, 5, 6]], "K7 O2 B7"), {}, "table[0][3]", "should be R7"),
        ((HINT, [[4, 5, 6, 7, 8]], "K7 O2 B7"), {}, "table[0][4]", "has no place"),
        ((HINT, [[4, 5, 6, 7], [1, 2, 3]], "K7 O2 B7"), {}, "table[1][0]", "has no place"),
        ((DRAWN, [[1, 2, 3]]), {}, "table[0][0]", "has no place"),
        ((TIMED_OUT, [[1, 2, 3]]), {}, "table[0][0]", "has no place"),
        ((HINT, ["R4 G5"], ""), {}, "table[0][1]", 'table[0][1]: "G5" is not a tile'),
        ((HINT, POSITION.table, "K7 2"), {}, "rack[1]", 'rack[1]: "2" is not a tile'),
        ((HINT, POSITION.table, "K7 O2"), {}, "rack[2]", "should be B7"),
        ((HINT, POSITION.table, "K7 B7 O2"), {"name": str}, "rack[2]", "should be B7"),
        ((HINT, POSITION.table), {}, "rack", "is required"),
        ((HINT, [{"pieces": []}], ""), {}, "table[0]", "not a dict"),
        ((HINT, None, ""), {}, "table", "not a NoneType"),
        ((HINT.move, [], ""), {}, "answer", "not Play"),
        ((NO_ORIGINS, [], ""), {}, "answer", "older server"),
        ((AMERICAN, ["R4 R5 R6"], "K1 K9"), {}, "taken", "is required"),
        ((AMERICAN, ["R4 R5 R6"], "K2 K3"), {"taken": "R7"}, "rack", "has no K"),
        ((AMERICAN, ["R4 R5 R6"], pieces("ab")), {"taken": "R7"}, "rack[1]", "Pass `name`"),
    ],
)
def test_tiles_that_do_not_fit_the_answer_are_refused(arguments, more, field, saying):
    with pytest.raises(InvalidRequestError) as caught:
        lay_out(*arguments, **more)
    assert caught.value.field == field
    assert saying in caught.value.detail
