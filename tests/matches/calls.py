"""A match as a backend sees it, and its text as only the engine does."""

import base64
import zlib

from rummikub.v1.stored_matches_pb2 import StoredMatch
from tests.games.calls import call

PERSON = {}


def start(*seats, seed="a", **more):
    seats = [{"bot": seat} if isinstance(seat, str) else seat for seat in seats]
    return call("StartMatch", seats=seats, seed=seed, **more)


def advance(outcome, **step):
    """A step at the match's own turn, unless it names another."""
    asked = {"match": outcome["match"], "turn": outcome["updates"][0]["turn"]}
    return call("AdvanceMatch", **asked | step)


def on_turn(outcome):
    return outcome["updates"][0]["view"]["currentSeat"]


def move(outcome, made, **more):
    return advance(outcome, play={"seat": on_turn(outcome), "move": made}, **more)


def to_the_end(outcome):
    """Of its game, with a stand-in for every person."""
    while "record" not in outcome["updates"][0]:
        outcome = advance(outcome, timeout={"standIn": "BEST"})
    return outcome


def opened(text):
    return StoredMatch.FromString(zlib.decompress(base64.urlsafe_b64decode(text.split(".")[1])))


def sealed(stored, version=1):
    """The text of a StoredMatch, or of any bytes, with the right checksum."""
    data = stored if isinstance(stored, bytes) else zlib.compress(stored.SerializeToString())
    text = f"match{version}.{base64.urlsafe_b64encode(data).decode()}"
    return f"{text}.{zlib.crc32(text.encode()):08x}"
