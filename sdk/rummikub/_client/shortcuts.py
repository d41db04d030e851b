"""Hints and bots' turns from the engine in this process, as models whose messages can wait.

Whatever a shortcut cannot do, or finds at fault, is left to the ordinary calls.
"""

from collections.abc import Mapping
from functools import lru_cache, partial
from operator import attrgetter
from typing import Any

from rummikub._client import calls
from rummikub._client.attempts import checked_timeout
from rummikub._models.enums import Level
from rummikub._models.errors import RummikubError, engine_fault
from rummikub._models.games import Game
from rummikub._models.hints import Suggestion
from rummikub._models.melds import Meld
from rummikub._models.moves import Move, Play, Position
from rummikub._models.tiles import Tiles
from rummikub.engine.rules.values import moves as values
from rummikub.engine.rules.values.caches import BoundedCache
from rummikub.engine.service import shortcuts
from rummikub.engine.service.messages.suggestions import suggestion_message
from rummikub.engine.service.messages.writing import meld_message, move_bytes
from rummikub.v1 import turns_pb2

_NO_POSITION: Any = None
_KEYWORDS = {*shortcuts.SETTINGS, "timeout"}
_tiles_and_kind = attrgetter("tiles", "kind")


class Shortcuts:
    """One client's way past the bytes. `timeout` is the client's own."""

    def __init__(self, timeout: float) -> None:
        self._timeout = timeout

    def suggest_move(self, position: object, keywords: Mapping[str, Any]) -> Suggestion | None:
        """The hint, or None if the ordinary call must be made."""
        if not isinstance(position, Position) or not (settings := self._settings(keywords)):
            return None
        try:
            answer = shortcuts.hint(position._message, settings)
        except Exception as fault:
            raise engine_fault(fault) from fault
        if answer is None:
            return None
        asked, found = answer
        return Suggestion._unwritten(
            partial(suggestion_message, asked, found),
            move=_move(found.move),
            played=Tiles._of(found.played),
            optimal=found.optimal,
            goes_out=found.goes_out,
        )

    def play_bots(
        self, game: Game, levels: Mapping[int, Level], time_limit_ms: int | None
    ) -> tuple[Game, list[Move]]:
        """Plays until the game ends or the seat on turn has no level. Gives the game and moves."""
        bots = {
            seat: self._settings({"level": level, "time_limit_ms": time_limit_ms})
            for seat, level in levels.items()
        }
        try:
            after, moves = shortcuts.play_bots(game._message, bots)
        except Exception as fault:
            raise engine_fault(fault) from fault
        return Game._wrap(after), list(map(_move, moves))

    def _settings(self, keywords: Mapping[str, Any]) -> shortcuts.Settings | None:
        # Others are left unread, since an iterator of tiles can be read only once.
        if any(keywords[name] is not None for name in keywords.keys() - _KEYWORDS):
            return None
        try:
            return _known_settings(self._timeout, **keywords)
        except (RummikubError, TypeError):  # a keyword is wrong, or has no hash
            return None


@lru_cache(maxsize=256, typed=True)
def _known_settings(default_timeout: float, /, **keywords: Any) -> shortcuts.Settings | None:
    call = calls.suggest_move(_NO_POSITION, **keywords)
    request: Any = call.requests[0]
    timeout = default_timeout if call.timeout is None else checked_timeout(call.timeout)
    return shortcuts.read_settings(request, timeout)


def _move(move: values.Move) -> Move:
    if not isinstance(move, values.Play):
        return _move_without_table(move)
    table = tuple(map(_KNOWN_MELDS.__getitem__, map(_tiles_and_kind, move.table)))
    return Play._unwritten(partial(_move_message, move), table=table)


@lru_cache(maxsize=256)
def _move_without_table(move: values.Move) -> Move:
    return Move._wrap(_move_message(move))


def _move_message(move: values.Move) -> turns_pb2.Move:
    return turns_pb2.Move.FromString(move_bytes(move))


def _meld(tiles_and_kind: tuple[Any, Any]) -> Meld:
    tiles, kind = tiles_and_kind
    return Meld._unwritten(partial(meld_message, tiles, kind), tiles=Tiles._of(tiles))


_KNOWN_MELDS = BoundedCache(_meld)
