"""Everything that `rummikub` offers. Each name here must keep working for ever."""

from rummikub._client.clients import AsyncClient, Client
from rummikub._client.runner import IllegalMoveError, PlayedGame, play_game
from rummikub._layouts.layout import Layout, lay_out
from rummikub._models import enums
from rummikub._models.changes import GameEvent, MeldChange, Origin, PublicMeldChange
from rummikub._models.enums import *  # noqa: F403
from rummikub._models.errors import (
    AuthenticationError,
    DeadlineExceededError,
    InvalidRequestError,
    RummikubError,
    ServerError,
    UnavailableError,
)
from rummikub._models.games import (
    Deal,
    DealtGame,
    Game,
    LastMove,
    MoveOutcome,
    Player,
    PlayerView,
    Replay,
    View,
)
from rummikub._models.hand_types import ClosedHandType
from rummikub._models.hints import Arrangement, Repair, Suggestion
from rummikub._models.matches import (
    GameRecord,
    MatchOutcome,
    MatchPlay,
    MatchTimeout,
    MatchUpdate,
    NextGame,
    Seat,
)
from rummikub._models.melds import ClosedHand, JokerReading, Meld, Reading
from rummikub._models.moves import (
    Declare,
    Draw,
    Move,
    Pass,
    Play,
    Position,
    Resign,
    Timeout,
)
from rummikub._models.options import Rules
from rummikub._models.requests import MoveRequest
from rummikub._models.reviews import Review, ReviewedTurn
from rummikub._models.rules import Preset
from rummikub._models.scores import (
    FinalRack,
    HandScore,
    MatchScore,
    MatchWarning,
    Payment,
    Result,
    ScoreBreakdown,
    ScoreItem,
    Standing,
)
from rummikub._models.tiles import Color, Tile, Tiles
from rummikub._models.verdicts import (
    BatchResult,
    Comparison,
    ErrorDetail,
    MeldVerdict,
    PresetVerdict,
    RuleChange,
    TriedOpening,
    Verdict,
    Violation,
)

__all__ = [
    "Arrangement",
    "AsyncClient",
    "AuthenticationError",
    "BatchResult",
    "Client",
    "ClosedHand",
    "ClosedHandType",
    "Color",
    "Comparison",
    "DeadlineExceededError",
    "Deal",
    "DealtGame",
    "Declare",
    "Draw",
    "ErrorDetail",
    "FinalRack",
    "Game",
    "GameEvent",
    "GameRecord",
    "HandScore",
    "IllegalMoveError",
    "InvalidRequestError",
    "JokerReading",
    "LastMove",
    "Layout",
    "MatchOutcome",
    "MatchPlay",
    "MatchScore",
    "MatchTimeout",
    "MatchUpdate",
    "MatchWarning",
    "Meld",
    "MeldChange",
    "MeldVerdict",
    "Move",
    "MoveOutcome",
    "MoveRequest",
    "NextGame",
    "Origin",
    "Pass",
    "Payment",
    "Play",
    "PlayedGame",
    "Player",
    "PlayerView",
    "Position",
    "Preset",
    "PresetVerdict",
    "PublicMeldChange",
    "Reading",
    "Repair",
    "Replay",
    "Resign",
    "Result",
    "Review",
    "ReviewedTurn",
    "RuleChange",
    "Rules",
    "RummikubError",
    "ScoreBreakdown",
    "ScoreItem",
    "Seat",
    "ServerError",
    "Standing",
    "Suggestion",
    "Tile",
    "Tiles",
    "Timeout",
    "TriedOpening",
    "UnavailableError",
    "Verdict",
    "View",
    "Violation",
    "lay_out",
    "play_game",
]
__all__ += enums.__all__
__all__.sort()

# Tracebacks and pickles then name what is public, and not a module that may move.
for _name in __all__:
    globals()[_name].__module__ = "rummikub"
