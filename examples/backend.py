"""A multiplayer backend: it stores games and knows who is who, and leaves the rules to the SDK.

    flask --app backend run

POST /games             {"playerCount": 2, "preset": "classic"}: a game, and a token for each seat
GET  /games/ID          what the bearer of a token may see; with none, what a spectator may
POST /games/ID/moves    {"move": {"draw": {}}, "moveNumber": 0}, with a token
GET  /games/ID/record   once it is over, the deal and the moves, for `rummikub replay`
"""

import json
import os
import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any

from flask import Flask, abort, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException

from rummikub import Client, Game, InvalidRequestError, Move, Rules, RummikubError, Timeout

SCHEMA = """
CREATE TABLE IF NOT EXISTS games (id TEXT PRIMARY KEY, deal TEXT, game TEXT);
CREATE TABLE IF NOT EXISTS seats (token TEXT PRIMARY KEY, game_id TEXT, seat INTEGER);
CREATE TABLE IF NOT EXISTS moves (
    game_id TEXT, number INTEGER, move TEXT, PRIMARY KEY (game_id, number));
"""


def create_app(database: str = "games.db") -> Flask:
    app = Flask(__name__)
    app.config["MAX_CONTENT_LENGTH"] = 65_536
    referee = Client(os.environ.get("RUMMIKUB_URL"))

    @contextmanager
    def transaction() -> Iterator[sqlite3.Connection]:
        with closing(sqlite3.connect(database)) as db, db:
            yield db

    with transaction() as db:
        db.executescript(SCHEMA)

    @app.post("/games")
    def deal() -> ResponseReturnValue:
        dealt = referee.deal_game(required("playerCount"), rules=Rules(body().get("preset")))
        game_id = secrets.token_urlsafe(9)
        tokens = [secrets.token_urlsafe() for _ in dealt.game.players]
        with transaction() as db:
            row = (game_id, dealt.deal.to_json(), dealt.game.to_json())
            db.execute("INSERT INTO games VALUES (?, ?, ?)", row)
            for seat, token in enumerate(tokens):
                db.execute("INSERT INTO seats VALUES (?, ?, ?)", (token, game_id, seat))
        return {"id": game_id, "tokens": tokens, "commitment": dealt.commitment}, 201

    @app.get("/games/<game_id>")
    def view(game_id: str) -> ResponseReturnValue:
        with transaction() as db:
            game = load(db, game_id)
            seat = seat_of_caller(db, game_id) if request.authorization else None
        return referee.view_game(game, seat).to_dict()

    @app.post("/games/<game_id>/moves")
    def move(game_id: str) -> ResponseReturnValue:
        chosen, number = Move.from_dict(required("move")), required("moveNumber")
        if isinstance(chosen, Timeout):
            abort(403, "only a server's own timer may end a turn with a timeout")
        with transaction() as db:
            # Locked before it is read, so that of two clicks the second sees the first.
            db.execute("BEGIN IMMEDIATE")
            game, seat = load(db, game_id), seat_of_caller(db, game_id)
            outcome = referee.apply_move(game, chosen, seat=seat, move_number=number)
            if not outcome.legal:
                return {"violations": [fault.to_dict() for fault in outcome.violations]}, 409
            assert outcome.game.last_move is not None
            logged = (game_id, game.move_number, outcome.game.last_move.move.to_json())
            db.execute("INSERT INTO moves VALUES (?, ?, ?)", logged)
            db.execute("UPDATE games SET game = ? WHERE id = ?", (outcome.game.to_json(), game_id))
        return referee.view_game(outcome.game, seat).to_dict()

    @app.get("/games/<game_id>/record")
    def record(game_id: str) -> ResponseReturnValue:
        with transaction() as db:
            if load(db, game_id).result is None:
                abort(403, "the deal is secret until the game is over")
            [deal] = db.execute("SELECT deal FROM games WHERE id = ?", (game_id,)).fetchone()
            log = db.execute("SELECT move FROM moves WHERE game_id = ? ORDER BY number", (game_id,))
            return {"deal": json.loads(deal), "moves": [json.loads(move) for (move,) in log]}

    @app.errorhandler(RummikubError)
    def unanswered(error: RummikubError) -> ResponseReturnValue:
        if isinstance(error, InvalidRequestError):
            return {"error": str(error), "code": error.code}, 400
        app.logger.error("the rules service failed: %s", error)
        return {"error": "try again later"}, 503

    @app.errorhandler(HTTPException)
    def refused(error: HTTPException) -> ResponseReturnValue:
        return {"error": error.description}, error.code or 500

    return app


def body() -> dict[str, Any]:
    sent = request.get_json(force=True)
    return sent if isinstance(sent, dict) else abort(400, "send a JSON object")


def required(name: str) -> Any:
    value = body().get(name)
    return abort(400, f"{name} is required") if value is None else value


def load(db: sqlite3.Connection, game_id: str) -> Game:
    row = db.execute("SELECT game FROM games WHERE id = ?", (game_id,)).fetchone()
    return Game.from_json(row[0]) if row else abort(404, "there is no such game")


def seat_of_caller(db: sqlite3.Connection, game_id: str) -> int:
    """The seat comes from the token, and never from what the player says."""
    token = request.authorization.token if request.authorization else None
    query = "SELECT seat FROM seats WHERE token = ? AND game_id = ?"
    row = db.execute(query, (token, game_id)).fetchone()
    return int(row[0]) if row else abort(401, "send this game's token as a bearer token")
