"""A hint from a seat's view, in place of its position and rules."""

import copy
import random
from functools import cache

import grpc
import pytest

from rummikub import Client, InvalidRequestError, View
from rummikub.wire.errors import CallError
from rummikub.wire.routes import ROUTES
from testkit import calls
from tests.games.calls import DRAW, RESIGN, TIMEOUT, after, call, refused, stacked
from tests.games.records import SMALL, careless_game
from tests.rules import house_rules

SUGGEST = ROUTES["SuggestMove"]
GAMES = ("standard", "american", "international")
LEVELS = ("BEST", "MEDIUM", "EASY")


def games_of(record):
    """The game before each move."""
    game = call("DealGame", **record["deal"])["game"]
    for move in record["moves"]:
        yield game
        game = after(game, move)


def view_of(game, seat=None):
    return call("ViewGame", game=game, seat=game["currentSeat"] if seat is None else seat)


@cache
def views_in(preset):
    return [view_of(game) for game in games_of(careless_game({"preset": preset}, 3, 30))]


@pytest.fixture(params=["REST", "gRPC", "SDK", "SDK over REST", "SDK over gRPC"])
def suggest(request, server):
    """Gives the answer as JSON, or an error's code and field."""

    def over_rest(**asked):
        answer = calls.send(server, "POST", SUGGEST.path, asked)
        assert answer.status in (200, 400)
        return answer.json if answer.status == 200 else (answer.json["code"], answer.json["field"])

    def over_grpc(**asked):
        try:
            return calls.call(server, SUGGEST, asked)
        except grpc.RpcError as failure:
            assert failure.code() == grpc.StatusCode.INVALID_ARGUMENT
            error = CallError.from_rpc_error(failure)
            return error.code, error.field

    def through_the_sdk(view=None, position=None, **rest):
        try:
            return client.suggest_move(View.from_dict(view) if view else position, **rest).to_dict()
        except InvalidRequestError as error:
            return error.code, error.field

    url = {"SDK over REST": server.url, "SDK over gRPC": server.grpc_url}.get(request.param)
    with Client(url) as client:
        yield {"REST": over_rest, "gRPC": over_grpc}.get(request.param, through_the_sdk)


@pytest.mark.parametrize("preset", GAMES)
def test_a_view_gets_the_move_of_its_position_and_rules(suggest, preset):
    moves = []
    for view in views_in(preset)[::5]:
        for level in LEVELS:
            hint = suggest(view=view, level=level)
            assert hint == suggest(position=view["position"], rules=view["rules"], level=level)
            moves += hint["move"]
    assert "play" in moves


@pytest.mark.parametrize(
    "rules",
    [
        *({"preset": preset} for preset in (*GAMES, "xp", "pressman")),
        {"preset": "international", "trumpTwinBonus": 50, "jokers": 4},
        SMALL | {"preset": "american", "copies": 1},
        SMALL | {"copies": 1, "timeoutClearsTable": True},
        {"copies": 1, "emptyPool": "LAST_ROUND", "playAfterDraw": True, "drawTiles": 5},
        *(house_rules.mixed(random.Random(seed)) for seed in range(2)),
    ],
    ids=str,
)
def test_the_view_of_anyone_still_playing_is_taken_as_it_is(rules):
    for game in games_of(careless_game(rules, seed=4, most_moves=25)):
        for seat, player in enumerate(game["players"]):
            if not player["resigned"]:
                view = view_of(game, seat)
                same = call("SuggestMove", position=view["position"], rules=view["rules"])
                assert call("SuggestMove", view=view) == same


def test_off_turn_there_is_no_move_once_the_last_tile_is_drawn():
    game = after(stacked({"preset": "american"}, "K1 K5", "B1 B5", pool_size=1), DRAW)
    assert "play" in call("SuggestMove", view=view_of(game, 0))["move"]
    with refused("GAME_OVER", "view.position.poolSize"):
        call("SuggestMove", view=view_of(game, 1))


def test_a_view_need_not_account_for_every_tile():
    players = [{"rackSize": 4, "opened": True}, {"rackSize": 2}]
    view = {"position": {"rack": "R1 R2 R3 K9", "opened": True}, "players": players, "seat": 0}
    assert call("SuggestMove", view=view)["played"] == ["R1", "R2", "R3"]


SABRA = after(stacked({}, "R1 R2 R3", "K1 K5", "B1 B5"), DRAW, DRAW, DRAW)
AMERICAN = after(
    stacked({"preset": "american"}, "R1 R1 R3", "K1 K5", next_draws="B8 B8"), TIMEOUT, TIMEOUT
)


def edited(path, value, game=SABRA):
    """Seat 0's view with one field changed, or with None left out."""
    holder = view = copy.deepcopy(view_of(game, 0))
    *steps, last = (int(step) if step.isdigit() else step for step in path.split("."))
    for step in steps:
        holder = holder[step]
    if value is None:
        del holder[last]
    else:
        holder[last] = value
    return view


# Each view, its error's code and field within the view, and some of its words.
BAD_VIEWS = [
    (call("ViewGame", game=SABRA), "MISSING_FIELD", "seat", "a spectator has no rack"),
    (view_of(after(SABRA, RESIGN, RESIGN), 2), "GAME_OVER", "result", "the game is over"),
    (view_of(after(SABRA, RESIGN), 0), "INVALID_VALUE", "seat", "who has resigned"),
    (edited("players.1.resigned", True, AMERICAN), "GAME_OVER", "players", "resigned"),
    (edited("position", None), "MISSING_FIELD", "position", "is required"),
    (edited("position.opened", None), "MISSING_FIELD", "position.opened", "is required"),
    (edited("position.table", ["K7 K8"]), "IMPOSSIBLE_POSITION", "position.table[0]", "valid"),
    (edited("position.rack", "J J J J"), "TOO_MANY_COPIES", "position", "4 of J"),
    (edited("position.drawn", True), "WRONG_GAME", "position.drawn", "playAfterDraw"),
    (edited("rules", None, AMERICAN), "WRONG_GAME", "players[0].discards", "Sabra"),
    (edited("rules.preset", "other"), "UNKNOWN_PRESET", "rules.preset", "other"),
    (edited("rules.copies", 9), "OUT_OF_RANGE", "rules.copies", "not 9"),
    (edited("players", None), "OUT_OF_RANGE", "players", "2 to 4 players"),
    (edited("players", [{"rackSize": 4}] * 5), "OUT_OF_RANGE", "players", "not 5"),
    (edited("seat", 3), "OUT_OF_RANGE", "seat", "from 0 to 2"),
    (edited("seat", -1), "OUT_OF_RANGE", "seat", "from 0 to 2"),
    (edited("seat", 1), "IMPOSSIBLE_POSITION", "players[1].rackSize", "is 3"),
    (edited("currentSeat", 3), "OUT_OF_RANGE", "currentSeat", "from 0 to 2"),
    (edited("finalSeat", 3), "OUT_OF_RANGE", "finalSeat", "from 0 to 2"),
    (edited("lastMove.seat", 3), "OUT_OF_RANGE", "lastMove.seat", "from 0 to 2"),
    (edited("lastMove.move", None), "MISSING_FIELD", "lastMove.move", "is required"),
    (edited("position.rack", "R1"), "IMPOSSIBLE_POSITION", "players[0].rackSize", "has 1"),
    (edited("position.opened", True), "IMPOSSIBLE_POSITION", "players[0].opened", "has opened"),
    (edited("players.0.opened", True), "IMPOSSIBLE_POSITION", "players[0].opened", "has not"),
    (edited("players.2.rackSize", 0), "IMPOSSIBLE_POSITION", "players[2].rackSize", "no result"),
    (edited("players.2.rackSize", -1), "OUT_OF_RANGE", "players[2].rackSize", "not -1"),
    (edited("players.1.discards", "K9"), "WRONG_GAME", "players[1].discards", "Sabra"),
    (
        edited("players.1.discards", "R1 B8", AMERICAN),
        "TOO_MANY_COPIES",
        "players[1].discards",
        "the view has 3 of R1",
    ),
]


@pytest.mark.parametrize(
    ("view", "code", "field", "words"), BAD_VIEWS, ids=[case[2] for case in BAD_VIEWS]
)
def test_a_bad_view_is_refused_with_its_cause(view, code, field, words):
    with refused(code, f"view.{field}", words):
        call("SuggestMove", view=view, level="EXPERT")


def test_every_transport_names_the_same_field(suggest):
    for view, code, field, _ in BAD_VIEWS:
        assert suggest(view=view) == (code, f"view.{field}")
    assert suggest(view=view_of(SABRA), rules={"preset": "xp"}) == ("INVALID_VALUE", "rules")


@pytest.mark.parametrize("beside", ["position", "rules"])
def test_a_view_has_nothing_of_its_own_beside_it(beside):
    view = view_of(SABRA)
    for value in (view[beside], {}):
        with refused("INVALID_VALUE", beside, "cannot be sent with a view"):
            call("SuggestMove", view=view, **{beside: value})


def test_a_request_needs_a_view_or_a_position():
    with refused("MISSING_FIELD", "position"):
        call("SuggestMove")
    with refused("MISSING_FIELD", "view.position"):
        call("SuggestMove", view={})
