"""A multiplayer backend: it stores matches and knows who is who, and leaves the rest to the SDK.

    flask --app backend run

POST /matches              {"seats": [{}, {"bot": "HARD"}], "games": 2}: a token for each person
GET  /matches/ID           how it stands for the bearer of a token; with none, for a spectator
GET  /matches/ID?after=T   with a token: the update that followed the turn T, or 204 until then
POST /matches/ID/moves     with a token: {"turn": T, "move": {"draw": {}}}
"""

import os
import secrets
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any

from flask import Flask, Response, abort, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException

from rummikub import Client, InvalidRequestError, MatchPlay, MatchTimeout, NextGame, RummikubError

SCHEMA = """
CREATE TABLE IF NOT EXISTS matches (id PRIMARY KEY, match, stored_at);
CREATE TABLE IF NOT EXISTS seats (token PRIMARY KEY, id, seat);
CREATE TABLE IF NOT EXISTS updates (id, seat, after, json, PRIMARY KEY (id, seat, after));
"""


def create_app(database: str = "matches.db", turn_seconds: float = 60) -> Flask:
    app = Flask(__name__)
    app.config["MAX_CONTENT_LENGTH"] = 65_536
    referee = Client(os.environ.get("RUMMIKUB_URL"))

    @contextmanager
    def transaction() -> Iterator[sqlite3.Connection]:
        with closing(sqlite3.connect(database)) as db, db:
            yield db

    def find(query: str, *values: object) -> Any:
        with transaction() as db:
            return db.execute(query, values).fetchone()

    with transaction() as db:
        db.executescript(SCHEMA)

    def load(match_id: str) -> Any:
        query = "SELECT match, stored_at FROM matches WHERE id = ?"
        return find(query, match_id) or abort(404, "there is no such match")

    def seat_of_caller(match_id: str) -> int:
        """The seat comes from the token, and never from what the player says."""
        token = request.authorization.token if request.authorization else None
        row = find("SELECT seat FROM seats WHERE token = ? AND id = ?", token, match_id)
        return int(row[0]) if row else abort(401, "send this match's token as a bearer token")

    def advance(match_id: str, turn: str, step: MatchPlay | MatchTimeout | NextGame) -> list[Any]:
        """Takes a step and stores what follows, or else gives its violations."""
        old, _ = load(match_id)
        if not (outcome := referee.advance_match(old, turn, step)):
            return [fault.to_dict() for fault in outcome.violations]
        with transaction() as db:
            # Two clicks can both be legal in the old match, so store only where it still stands.
            query = "UPDATE matches SET match = ?, stored_at = ? WHERE id = ? AND match = ?"
            if db.execute(query, (outcome.match, time.time(), match_id, old)).rowcount:
                for seat, update in enumerate(outcome.updates):
                    row = (match_id, seat, turn, update.to_json())
                    db.execute("INSERT INTO updates VALUES (?, ?, ?, ?)", row)
                return []
        return advance(match_id, turn, step)  # Another step came first, so this one is now stale.

    @app.post("/matches")
    def start() -> ResponseReturnValue:
        seats, rules = body().get("seats", []), {"preset": body().get("preset")}
        outcome = referee.start_match(seats, games=body().get("games"), rules=rules)
        match_id = secrets.token_urlsafe(9)
        tokens = [None if seat.get("bot") else secrets.token_urlsafe() for seat in seats]
        with transaction() as db:
            row = (match_id, outcome.match, time.time())
            db.execute("INSERT INTO matches VALUES (?, ?, ?)", row)
            for seat, token in enumerate(tokens):
                db.execute("INSERT INTO seats VALUES (?, ?, ?)", (token, match_id, seat))
        return {"id": match_id, "tokens": tokens}, 201

    @app.get("/matches/<match_id>")
    def view(match_id: str) -> ResponseReturnValue:
        # The timer is read whenever someone looks, so it needs no thread and outlives a restart.
        match, stored_at = load(match_id)
        if time.time() >= stored_at + turn_seconds and not (now := referee.view_match(match)).over:
            advance(match_id, now.turn, NextGame() if now.record else MatchTimeout(stand_in="easy"))
        if after := request.args.get("after"):
            query = "SELECT json FROM updates WHERE id = ? AND seat = ? AND after = ?"
            row = find(query, match_id, seat_of_caller(match_id), after)
            return Response(row[0], mimetype="application/json") if row else ("", 204)
        seat = seat_of_caller(match_id) if request.authorization else None
        return referee.view_match(load(match_id)[0], seat).to_dict()

    @app.post("/matches/<match_id>/moves")
    def move(match_id: str) -> ResponseReturnValue:
        play = MatchPlay(seat_of_caller(match_id), body().get("move", {}))
        violations = advance(match_id, body().get("turn", ""), play)
        return {"violations": violations}, 409 if violations else 200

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
