"""`match`, the text that backends store, to and from the engine's values.

The text is `match`, its version, a dot, a `StoredMatch` under zlib in URL-safe base64, a dot, and
the CRC-32 of all that. Every later release must open what any release wrote.
"""

import base64
import re
import zlib
from typing import Any, NamedTuple

from google.protobuf.message import DecodeError

from rummikub.engine.contract import fields
from rummikub.engine.contract.enums import ErrorCode
from rummikub.engine.game.dealing import Deal
from rummikub.engine.match.state import Match
from rummikub.engine.rules.errors import RequestError, check_number, check_range, missing
from rummikub.engine.rules.scoring.matches import Standing
from rummikub.engine.service.messages.checked import read, read_seat
from rummikub.engine.service.messages.request_types import RawMessage, parsed_as
from rummikub.engine.service.messages.stored_games import read_game, write_game
from rummikub.v1 import games_pb2
from rummikub.v1 import stored_matches_pb2 as pb

VERSION = 1

_StoredMatch: Any = parsed_as(pb.StoredMatch.DESCRIPTOR)
_VERSION = re.compile(r"match([1-9][0-9]{0,8})\.")
_MOST_BYTES = 4 << 20  # unpacked: far more than a game needs, and too few to fill the memory with
_MOST_POINTS = fields.Result.scores.max * fields.StartMatchRequest.games.max


class Stored(NamedTuple):
    match: Match
    # A serialised `GameRecord` with only this game's moves. Nothing reads them until it ends.
    log: bytes


def write_match(match: Match, log: bytes) -> str:
    before = sorted(match.standings_before, key=lambda standing: standing.player)
    seats: Any = [{"bot": bot} for bot in match.bots]
    message = pb.StoredMatch(
        id=match.id,
        seed=match.seed,
        seats=seats,
        game_count=match.game_count,
        game_number=match.game_number,
        totals=[standing.total for standing in before],
        games_won=[standing.games_won for standing in before],
        deal=games_pb2.Deal(seed=match.deal.seed, first_seat=match.deal.first_seat),
        log=log,
    )
    write_game(match.game, message.game)
    packed = zlib.compress(message.SerializeToString(), zlib.Z_BEST_SPEED)
    return _checksummed(f"match{VERSION}.{base64.urlsafe_b64encode(packed).decode()}")


def read_match(text: str) -> Stored:
    """No error repeats any of the text, which is secret."""
    if not (text := text.strip()):
        raise missing(fields.AdvanceMatchRequest.match)
    if not (version := _VERSION.match(text)):
        detail = "is not a match; send the `match` that start or advance returned, as it is"
        raise RequestError(ErrorCode.INVALID_VALUE, "match", detail)
    if int(version[1]) > VERSION:
        detail = f"has version {version[1]}, from a newer release; this one reads up to {VERSION}"
        raise RequestError(ErrorCode.UNSUPPORTED_FORMAT_VERSION, "match", detail)
    try:
        message = _StoredMatch.FromString(_unpacked(text, version.end()))
        return Stored(_match(message), message.log)
    except RequestError as error:
        if error.code == ErrorCode.UNSUPPORTED_FORMAT_VERSION:
            detail = f"has a game whose format version {error.detail}"
            raise RequestError(error.code, "match", detail) from None
        raise damaged() from None
    except (ValueError, zlib.error, DecodeError):
        raise damaged() from None


def damaged() -> RequestError:
    detail = "is damaged: it was cut short or changed after the service returned it"
    return RequestError(ErrorCode.INVALID_VALUE, "match", detail)


def _checksummed(text: str) -> str:
    return f"{text}.{zlib.crc32(text.encode()):08x}"


def _unpacked(text: str, start: int) -> bytes:
    body, unpacker = text.rpartition(".")[0], zlib.decompressobj()
    if _checksummed(body) != text:
        raise damaged()
    data = unpacker.decompress(base64.urlsafe_b64decode(body[start:]), _MOST_BYTES)
    if not unpacker.eof:
        raise damaged()
    return data


def _match(message: RawMessage) -> Match:
    game = read_game(message.game)
    seats, count = len(game.players), message.game_count
    if {len(message.seats), len(message.totals), len(message.games_won)} != {seats}:
        raise damaged()
    check_number(fields.StartMatchRequest.games, count)
    played = check_range("", message.game_number, 1, count) - 1
    totals = [check_range("", total, -_MOST_POINTS, _MOST_POINTS) for total in message.totals]
    won = [check_range("", games, 0, played) for games in message.games_won]
    before = [Standing(1, seat, totals[seat], won[seat], played) for seat in range(seats)]
    first_seat = read_seat(message.deal, fields.Deal.first_seat, seats)
    deal = Deal(game.rules, seats, message.deal.seed, first_seat)
    bots = tuple([read(seat, fields.Seat.bot) for seat in message.seats])
    return Match(message.id, message.seed, bots, count, played + 1, before, deal, game)
