"""`lay_out` moves an app's own objects."""

import random
from collections import Counter
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple

import pytest

from rummikub import (
    Client,
    Declare,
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


def stored(tile):
    """As an app stores a tile. A joker has a colour and a number too."""
    kind = "joker" if tile.is_joker else "number"
    return {"color": tile.color or "red", "number": tile.number or 1, "type": kind}


def shuffled(rng, row):
    return rng.sample(row, len(row))


def check_every_object(layout, answer, table, hand, read):
    """`table` is in the order that the answer's origins count in."""
    melds = answer.table if hasattr(answer, "table") else getattr(answer.move, "table", ())
    if melds:
        assert [list(map(read, meld)) for meld in layout.table] == list(map(list, melds))
    after = [*chain(*layout.table), *layout.rack, *filter(None, [layout.discarded])]
    assert sorted(map(id, after)) == sorted(map(id, chain(*table, hand)))
    assert Counter(map(read, layout.played)) == Counter(answer.played)
    assert set(map(id, layout.played)) <= set(map(id, hand))
    discard = getattr(answer, "discarded", None) or getattr(answer.move, "discard", None)
    assert (layout.discarded and read(layout.discarded)) == discard
    # Each old meld's tiles come from one row, its own or a twin of it.
    row_of = {id(own): index for index, row in enumerate(table) for own in row}
    sources = {
        (origin.old_meld_index, row_of[id(own)])
        for change, meld in zip(answer.changes, layout.table, strict=False)
        for origin, own in zip(change.origins, meld, strict=True)
        if origin.old_meld_index is not None
    }
    assert len(sources) == len(dict(sources))
    for old, row in sources:
        assert sorted(map(read, table[old])) == sorted(map(read, table[row]))


@pytest.mark.parametrize("rules", ["standard", "xp", "american", "international"])
@pytest.mark.parametrize(("make", "name"), [(stored, None), (Piece, label)])
def test_tiles_are_found_however_the_app_keeps_them(rules, make, name):
    rng, read = random.Random(rules), name or Tile
    game, table = client.deal_game(3, seed=rules, rules=rules).game, []
    while not game.result:
        view = client.view_game(game, game.current_seat)
        position, rack = view.position, list(map(make, view.position.rack))
        hint = client.suggest_move(view, alternatives=2 if view.rules.game == "SABRA" else None)
        tried = Play([*getattr(hint.move, "table", position.table), position.rack[:1]])
        repair = client.repair_move(position, tried, rules=view.rules)
        outcome = client.apply_move(game, hint.move if rng.random() < 0.9 else Timeout())
        for answer in (hint, *hint.alternatives, repair, outcome.event):
            face_up = {"DISCARD": position.top_discard, "TRUMP": position.trump}
            taken = (tile := face_up.get(getattr(answer.move, "take", None))) and make(tile)
            drawn = list(map(make, outcome.drawn_tiles)) if answer is outcome.event else []
            grid = shuffled(rng, [shuffled(rng, row) for row in [*table, [], []]])
            layout = lay_out(answer, grid, shuffled(rng, rack + drawn), taken=taken, name=name)
            hand = [*rack, *drawn, *filter(None, [taken])]
            check_every_object(layout, answer, table, hand, read)
        game, table = outcome.game, layout.table


POSITION = Position(["R4 R5 R6 R7"], "K7 O2 B7", opened=True)
HINT = client.suggest_move(POSITION)


class Stone(NamedTuple):
    id: int
    colour: str
    value: int
    is_wild: bool = False


def test_attributes_are_read_as_keys_are():
    red = [Stone(n, "red", n) for n in (4, 5, 6)]
    joker, stray = Stone(1, "red", 1, is_wild=True), Stone(2, "red", 1)
    hint = client.suggest_move(Position(["R4 R5 R6"], "J R1", opened=True))
    layout = lay_out(hint, [red], [stray, joker])
    assert (layout.played, layout.rack) == ([joker], [stray])


def test_only_the_keys_of_a_tile_are_read():
    rack = [{"color": "black", "number": 7}, {"color": "blue", "number": 7}]
    rack[0]["rack"] = rack
    assert list(map(id, lay_out(HINT, POSITION.table, rack).played)) == list(map(id, rack))


def test_of_twins_in_the_rack_the_origin_chooses():
    hint = client.suggest_move(Position(["R4 R5 R6"], "K2 R7", opened=True))
    table, rack = [pieces(["R4", "R5", "R6"])], pieces(["R7", "R7", "K2"])
    assert lay_out(hint, table, rack, name=label).played == [rack[1]]


@pytest.mark.parametrize("old_indexes", [(0, 1), (1, 3)])
def test_twin_melds_keep_their_order_whichever_rows_are_empty(old_indexes):
    changes = [
        {"status": "NEW", "origins": [{"oldMeldIndex": old, "index": i} for i in range(3)]}
        for old in old_indexes
    ]
    hint = Suggestion(move=Play(["R4 R5 R6"] * 2), changes=changes)
    one, other = pieces(["R4", "R5", "R6"]), pieces(["R4", "R5", "R6"])
    for table in ([one, other], [[], one, other], [[], one[::-1], [], other, []], [one + other]):
        assert lay_out(hint, table, [], name=label).table == [one, other]


def test_a_declared_hand_discards_the_right_object():
    rack, taken = pieces(["O2", "R1", "R1"]), Piece("K5")
    hint = Suggestion(move=Declare(take="DISCARD", discard="O2"))
    layout = lay_out(hint, [], rack, taken=taken, name=label)
    assert (layout.discarded, layout.rack) == (rack[0], [*rack[1:], taken])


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
    assert lay_out(event, table[::-1], name=label).table == table[1:]
    with pytest.raises(InvalidRequestError, match="has no place"):
        lay_out(event, [*table, pieces(kept[0])], name=label)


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


@pytest.mark.parametrize(
    ("arguments", "more", "field", "saying"),
    [
        ((HINT, [], "K7 O2 B7"), {}, "table", "lacks the R4"),
        ((HINT, ["R4 R5 R6"], "K7 R7 B7"), {}, "table", "lacks the R7"),
        ((HINT, ["R8 R4 R5 R6 R7"], "K7 O2 B7"), {}, "table[0][0]", "has no place"),
        ((HINT, ["R4 R5 R6 R7", "", "R4 R5 R6"], "K7 O2 B7"), {}, "table[2][0]", "has no place"),
        ((DRAWN, ["K1 K2 K3"]), {}, "table[0][0]", "has no place"),
        ((TIMED_OUT, ["K1 K2 K3"]), {}, "table[0][0]", "has no place"),
        ((HINT, [[4, 5, 6, 7]], "K7 O2 B7"), {}, "table[0][0]", "Pass `name`"),
        ((HINT, POSITION.table, ["K7", "U2", "B7"]), {}, "rack[1]", "Pass `name`"),
        ((HINT, ["R4 G5"], ""), {}, "table[0][1]", 'table[0][1]: "G5" is not a tile'),
        ((HINT, POSITION.table, "K7 2"), {}, "rack[1]", 'rack[1]: "2" is not a tile'),
        ((HINT, POSITION.table, "K7 O2"), {}, "rack", "lacks the B7"),
        ((HINT, POSITION.table), {}, "rack", "is required"),
        ((HINT, [{"pieces": []}], ""), {}, "table[0]", "not a dict"),
        ((HINT, None, ""), {}, "table", "not a NoneType"),
        ((HINT.move, [], ""), {}, "answer", "not Play"),
        ((AMERICAN, ["R4 R5 R6"], "K1 K9"), {}, "taken", "is required"),
        ((AMERICAN, ["R4 R5 R6"], "K2 K3"), {"taken": "R7"}, "rack", "lacks the K"),
        ((AMERICAN, ["R4 R5 R6"], "K1 K9 R7"), {"taken": "R8"}, "taken", "lacks the R7"),
        ((AMERICAN, ["R4 R5 R6"], pieces("ab")), {"taken": "R7"}, "rack[0]", "Pass `name`"),
    ],
)
def test_tiles_that_do_not_fit_the_answer_are_refused(arguments, more, field, saying):
    with pytest.raises(InvalidRequestError) as caught:
        lay_out(*arguments, **more)
    assert caught.value.field == field
    assert saying in caught.value.detail
