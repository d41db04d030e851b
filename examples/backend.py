"""A multiplayer backend: it stores matches and knows who is who, and the SDK does the rest.

POST /matches              {"seats": [{}, {"bot": "HARD"}], "games": 2, "rules": {}}: the tokens
GET  /matches/ID           how it stands for a token's bearer, or else for a spectator
GET  /matches/ID?after=T   with a token: the update that followed turn T, or 204 until then
POST /matches/ID/moves     with a token: {"turn": T, "move": {"draw": {}}}

When time is up, a bot plays the turn, or the next game is dealt.
"""

import os
import sqlite3
from contextlib import closing
from secrets import token_urlsafe
from time import time
from typing import Any

from flask import Flask, Response, abort, request

from rummikub import Client, InvalidRequestError, MatchPlay, MatchTimeout, NextGame, RummikubError

SCHEMA = """
CREATE TABLE IF NOT EXISTS matches (id PRIMARY KEY, match, mover, since);
CREATE TABLE IF NOT EXISTS seats (token PRIMARY KEY, id, seat);
CREATE TABLE IF NOT EXISTS updates (id, seat, after, json, PRIMARY KEY (id, seat, after));
"""


def create_app(database: str = "matches.db", turn_seconds: float = 60) -> Flask:
    app = Flask(__name__)
    app.config["MAX_CONTENT_LENGTH"] = 65_536
    referee = Client(os.environ.get("RUMMIKUB_URL"))

    def connect() -> closing[sqlite3.Connection]:
        return closing(sqlite3.connect(database))

    def find(query: str, *values: object) -> Any:
        with connect() as db:
            return db.execute(query, values).fetchone()

    with connect() as db:
        db.executescript(SCHEMA)

    def load(match_id: str) -> Any:
        return find("SELECT * FROM matches WHERE id = ?", match_id) or abort(404)

    def own_seat(match_id: str) -> int:
        """It comes from the token, and never from what the player says."""
        token = request.authorization and request.authorization.token
        row = find("SELECT seat FROM seats WHERE token = ? AND id = ?", token, match_id)
        return int(row[0]) if row else abort(401, "send this match's bearer token")

    def advance(match_id: str, turn: str, step: MatchPlay | MatchTimeout | NextGame) -> list[Any]:
        """Takes a step and stores what follows, or else gives its violations."""
        _, old, mover, since = load(match_id)
        if not (outcome := referee.advance_match(old, turn, step)):
            return [fault.to_dict() for fault in outcome.violations]
        now = outcome.updates[0]
        if now.view.current_seat != mover or len(now.events) != 1 or now.record:
            mover, since = now.view.current_seat, time()  # Only a new turn gets new time.
        with connect() as db, db:
            # Two clicks can both be legal in the old match, so store only where it still stands.
            query = "UPDATE matches SET match = ?, mover = ?, since = ? WHERE id = ? AND match = ?"
            if db.execute(query, (outcome.match, mover, since, match_id, old)).rowcount:
                for seat, update in enumerate(outcome.updates):
                    row = (match_id, seat, turn, update.to_json())
                    db.execute("INSERT INTO updates VALUES (?, ?, ?, ?)", row)
                return []
        return advance(match_id, turn, step)  # Another step came first, so this is now stale.

    def keep_time(match_id: str) -> None:
        """Runs with each request, so the timer needs no thread and outlives a restart."""
        _, match, _, since = load(match_id)
        if time() >= since + turn_seconds and not (now := referee.view_match(match)).over:
            advance(match_id, now.turn, NextGame() if now.record else MatchTimeout(stand_in="easy"))

    @app.post("/matches")
    def start() -> Any:
        seats, match_id = sent("seats"), token_urlsafe(9)
        outcome = referee.start_match(seats, games=sent("games"), rules=sent("rules"))
        tokens = [None if seat.get("bot") else token_urlsafe() for seat in seats]
        with connect() as db, db:
            row = (match_id, outcome.match, outcome.updates[0].view.current_seat, time())
            db.execute("INSERT INTO matches VALUES (?, ?, ?, ?)", row)
            for seat, token in enumerate(tokens):
                db.execute("INSERT INTO seats VALUES (?, ?, ?)", (token, match_id, seat))
        return {"id": match_id, "tokens": tokens}, 201

    @app.get("/matches/<match_id>")
    def view(match_id: str) -> Any:
        keep_time(match_id)
        if after := request.args.get("after"):
            query = "SELECT json FROM updates WHERE id = ? AND seat = ? AND after = ?"
            row = find(query, match_id, own_seat(match_id), after)
            return Response(row[0], mimetype="application/json") if row else ("", 204)
        seat = own_seat(match_id) if request.authorization else None
        return referee.view_match(load(match_id)[1], seat).to_dict()

    @app.post("/matches/<match_id>/moves")
    def move(match_id: str) -> Any:
        keep_time(match_id)
        violations = advance(match_id, sent("turn"), MatchPlay(own_seat(match_id), sent("move")))
        return {"violations": violations}, 409 if violations else 200

    @app.errorhandler(RummikubError)
    def unanswered(error: RummikubError) -> Any:
        if isinstance(error, InvalidRequestError):
            return {"error": str(error), "code": error.code}, 400
        app.logger.error("the rules service failed: %s", error)
        return {"error": "try again later"}, 503

    return app


def sent(field: str) -> Any:
    body = request.get_json(force=True)
    return body.get(field) if isinstance(body, dict) else abort(400, "send a JSON object")
