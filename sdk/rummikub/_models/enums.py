# Generated from the protos by `make protos`. Do not edit.
"""The contract's enums. Each member is a string, equal to its name in JSON."""

from rummikub._models.named import Named

__all__ = [
    "BlockedScoring",
    "EmptyPool",
    "Ending",
    "ErrorCode",
    "GameScoring",
    "GameType",
    "Goal",
    "HandShape",
    "JokerMelds",
    "JokerReuse",
    "Level",
    "MatchScoring",
    "MatchWarningCode",
    "MeldKind",
    "MeldStatus",
    "MoveReason",
    "OpeningJokers",
    "OpeningTurn",
    "ScoreReason",
    "Take",
    "ViolationCause",
    "ViolationCode",
    "WinType",
]


class BlockedScoring(Named):
    """What the losers of a blocked game lose."""

    DIFFERENCE = "DIFFERENCE"
    FULL_RACK = "FULL_RACK"


class EmptyPool(Named):
    """What happens once the pool is empty."""

    PLAY_ON = "PLAY_ON"
    LAST_ROUND = "LAST_ROUND"
    STOP = "STOP"


class Ending(Named):
    """The ways for a game to end."""

    OUT = "OUT"
    BLOCKED = "BLOCKED"
    NO_WINNER = "NO_WINNER"


class ErrorCode(Named):
    """Why a call failed. Later releases may add codes."""

    MALFORMED_REQUEST = "MALFORMED_REQUEST"
    UNKNOWN_FIELD = "UNKNOWN_FIELD"
    DUPLICATE_FIELD = "DUPLICATE_FIELD"
    MISSING_FIELD = "MISSING_FIELD"
    INVALID_VALUE = "INVALID_VALUE"
    OUT_OF_RANGE = "OUT_OF_RANGE"
    UNKNOWN_TILE = "UNKNOWN_TILE"
    UNKNOWN_PRESET = "UNKNOWN_PRESET"
    WRONG_GAME = "WRONG_GAME"
    TOO_MANY_COPIES = "TOO_MANY_COPIES"
    IMPOSSIBLE_POSITION = "IMPOSSIBLE_POSITION"
    IMPOSSIBLE_GAME = "IMPOSSIBLE_GAME"
    GAME_OVER = "GAME_OVER"
    UNSUPPORTED_FORMAT_VERSION = "UNSUPPORTED_FORMAT_VERSION"
    LIMIT_EXCEEDED = "LIMIT_EXCEEDED"
    TOO_MUCH_WORK = "TOO_MUCH_WORK"
    UNAUTHENTICATED = "UNAUTHENTICATED"
    NOT_FOUND = "NOT_FOUND"
    METHOD_NOT_ALLOWED = "METHOD_NOT_ALLOWED"
    REQUEST_TIMEOUT = "REQUEST_TIMEOUT"
    BODY_TOO_LARGE = "BODY_TOO_LARGE"
    OVERLOADED = "OVERLOADED"
    INTERNAL = "INTERNAL"
    UNAVAILABLE = "UNAVAILABLE"
    DEADLINE_EXCEEDED = "DEADLINE_EXCEEDED"
    UNSUPPORTED_ENCODING = "UNSUPPORTED_ENCODING"
    IMPOSSIBLE_SCORES = "IMPOSSIBLE_SCORES"


class GameScoring(Named):
    """How the penalties of a game become its scores."""

    ZERO_SUM = "ZERO_SUM"
    PENALTIES = "PENALTIES"


class GameType(Named):
    """The three games of the rule book."""

    SABRA = "SABRA"
    AMERICAN = "AMERICAN"
    INTERNATIONAL = "INTERNATIONAL"


class Goal(Named):
    """What makes one play better than another."""

    MOST_TILES = "MOST_TILES"
    MOST_POINTS = "MOST_POINTS"


class HandShape(Named):
    """How the 14 tiles of a closed hand are laid out."""

    MELDS = "MELDS"
    GROUPS = "GROUPS"
    RUNS = "RUNS"
    PAIRS = "PAIRS"
    MOSAIC = "MOSAIC"


class JokerMelds(Named):
    """How a joker on the table may be freed."""

    FREE = "FREE"
    KEEP_MEANING = "KEEP_MEANING"
    ADD_ONLY = "ADD_ONLY"
    ANY_REPLACEMENT = "ANY_REPLACEMENT"


class JokerReuse(Named):
    """Where a freed joker must end the turn."""

    ANYWHERE = "ANYWHERE"
    NEW_MELD = "NEW_MELD"
    TWO_RACK_TILES = "TWO_RACK_TILES"
    RACK_TILES_FIRST = "RACK_TILES_FIRST"


class Level(Named):
    """How well a hint or a bot plays, from the weakest to the strongest."""

    EASY = "EASY"
    MEDIUM = "MEDIUM"
    BEST = "BEST"
    HARD = "HARD"
    EXPERT = "EXPERT"


class MatchScoring(Named):
    """Who wins a match."""

    POINTS = "POINTS"
    WINS_THEN_POINTS = "WINS_THEN_POINTS"


class MatchWarningCode(Named):
    """What looks wrong. Later releases may add codes."""

    SCORES_LOOK_LIKE_PENALTIES = "SCORES_LOOK_LIKE_PENALTIES"
    SCORES_NOT_ZERO_SUM = "SCORES_NOT_ZERO_SUM"
    SCORE_ABOVE_ZERO = "SCORE_ABOVE_ZERO"
    SIMILAR_PLAYER_IDS = "SIMILAR_PLAYER_IDS"
    UNEQUAL_GAINS = "UNEQUAL_GAINS"


class MeldKind(Named):
    """The two kinds of meld."""

    RUN = "RUN"
    GROUP = "GROUP"


class MeldStatus(Named):
    """How a meld of a suggested table relates to the table before."""

    UNTOUCHED = "UNTOUCHED"
    CHANGED = "CHANGED"
    NEW = "NEW"


class MoveReason(Named):
    """Why `HARD` or `EXPERT` chose a move. Later releases may add more."""

    GOES_OUT = "GOES_OUT"
    NOTHING_TO_PLAY = "NOTHING_TO_PLAY"
    WAITS_TO_OPEN = "WAITS_TO_OPEN"
    OPENS = "OPENS"
    HOLDS_BACK = "HOLDS_BACK"
    MAKES_PROGRESS = "MAKES_PROGRESS"
    OPPONENT_NEARLY_OUT = "OPPONENT_NEARLY_OUT"
    POOL_NEARLY_EMPTY = "POOL_NEARLY_EMPTY"
    TAKES_DISCARD = "TAKES_DISCARD"
    DRAWS_FROM_POOL = "DRAWS_FROM_POOL"
    STALLS = "STALLS"


class OpeningJokers(Named):
    """What jokers from the rack may do in the turn of the opening."""

    COUNT = "COUNT"
    IGNORE = "IGNORE"
    FORBID = "FORBID"


class OpeningTurn(Named):
    """What else a player may do in the turn of their opening."""

    NEW_MELDS_ONLY = "NEW_MELDS_ONLY"
    THEN_TABLE = "THEN_TABLE"
    NEW_MELDS_AND_TABLE = "NEW_MELDS_AND_TABLE"


class ScoreReason(Named):
    """What one line of a score is for. Later releases may add reasons."""

    RACK = "RACK"
    JOKERS = "JOKERS"
    NEVER_OPENED = "NEVER_OPENED"
    COULD_HAVE_OPENED = "COULD_HAVE_OPENED"
    BLOCKED_DIFFERENCE = "BLOCKED_DIFFERENCE"
    WINNINGS = "WINNINGS"
    WIN = "WIN"
    TRUMP_TWIN = "TRUMP_TWIN"
    JOKER_DISCARD = "JOKER_DISCARD"


class Take(Named):
    """A face-up tile taken instead of drawing from the pool."""

    DISCARD = "DISCARD"
    TRUMP = "TRUMP"


class ViolationCause(Named):
    """A special case of a code. Later releases may add causes."""

    COPIES_USED_UP = "COPIES_USED_UP"
    NO_TILE_LEFT = "NO_TILE_LEFT"
    GAME_BLOCKED = "GAME_BLOCKED"
    SEAT_RESIGNED = "SEAT_RESIGNED"
    OTHER_GAME = "OTHER_GAME"
    OTHER_MATCH = "OTHER_MATCH"


class ViolationCode(Named):
    """The rule that a meld or a move breaks. Later releases may add codes."""

    MELD_TOO_SHORT = "MELD_TOO_SHORT"
    MELD_ONLY_JOKERS = "MELD_ONLY_JOKERS"
    MELD_MIXED = "MELD_MIXED"
    MELD_WRONG_KIND = "MELD_WRONG_KIND"
    MELD_TOO_LONG = "MELD_TOO_LONG"
    GROUP_REPEATS_COLOR = "GROUP_REPEATS_COLOR"
    RUN_REPEATS_NUMBER = "RUN_REPEATS_NUMBER"
    RUN_PAST_END = "RUN_PAST_END"
    RUN_HAS_GAP = "RUN_HAS_GAP"
    RUN_OUT_OF_ORDER = "RUN_OUT_OF_ORDER"
    TABLE_TILE_REMOVED = "TABLE_TILE_REMOVED"
    TILE_NOT_IN_RACK = "TILE_NOT_IN_RACK"
    NOTHING_PLAYED = "NOTHING_PLAYED"
    OPENING_TOO_LOW = "OPENING_TOO_LOW"
    TABLE_USED_BEFORE_OPENING = "TABLE_USED_BEFORE_OPENING"
    JOKER_NOT_REPLACED = "JOKER_NOT_REPLACED"
    JOKER_MELD_BROKEN = "JOKER_MELD_BROKEN"
    JOKER_MISUSED = "JOKER_MISUSED"
    POOL_EMPTY = "POOL_EMPTY"
    PASS_NOT_ALLOWED = "PASS_NOT_ALLOWED"
    TIMEOUT_NOT_ALLOWED = "TIMEOUT_NOT_ALLOWED"
    DRAW_REQUIRED = "DRAW_REQUIRED"
    ALREADY_DRAWN = "ALREADY_DRAWN"
    DISCARD_NOT_AVAILABLE = "DISCARD_NOT_AVAILABLE"
    TRUMP_NOT_AVAILABLE = "TRUMP_NOT_AVAILABLE"
    TABLE_REARRANGED = "TABLE_REARRANGED"
    DISCARD_REQUIRED = "DISCARD_REQUIRED"
    NOT_A_CLOSED_HAND = "NOT_A_CLOSED_HAND"
    NOT_YOUR_TURN = "NOT_YOUR_TURN"
    STALE_MOVE = "STALE_MOVE"
    MELD_TOO_MANY_JOKERS = "MELD_TOO_MANY_JOKERS"
    JOKER_IN_OPENING = "JOKER_IN_OPENING"


class WinType(Named):
    """The ways to win International."""

    OPEN = "OPEN"
    FOOT = "FOOT"
    HAND = "HAND"


ENUMS: dict[str, type[Named]] = {
    "rummikub.v1.ClosedHandType.Shape": HandShape,
    "rummikub.v1.Error.Code": ErrorCode,
    "rummikub.v1.MatchWarning.Code": MatchWarningCode,
    "rummikub.v1.Meld.Kind": MeldKind,
    "rummikub.v1.MeldChange.Status": MeldStatus,
    "rummikub.v1.Move.Take": Take,
    "rummikub.v1.PublicMeldChange.Status": MeldStatus,
    "rummikub.v1.Result.Ending": Ending,
    "rummikub.v1.Rules.BlockedScoring": BlockedScoring,
    "rummikub.v1.Rules.EmptyPool": EmptyPool,
    "rummikub.v1.Rules.GameScoring": GameScoring,
    "rummikub.v1.Rules.GameType": GameType,
    "rummikub.v1.Rules.JokerMelds": JokerMelds,
    "rummikub.v1.Rules.JokerReuse": JokerReuse,
    "rummikub.v1.Rules.MatchScoring": MatchScoring,
    "rummikub.v1.Rules.OpeningJokers": OpeningJokers,
    "rummikub.v1.Rules.OpeningTurn": OpeningTurn,
    "rummikub.v1.ScoreItem.Reason": ScoreReason,
    "rummikub.v1.SuggestMoveRequest.Goal": Goal,
    "rummikub.v1.SuggestMoveRequest.Level": Level,
    "rummikub.v1.Suggestion.Reason": MoveReason,
    "rummikub.v1.Verdict.WinType": WinType,
    "rummikub.v1.Violation.Cause": ViolationCause,
    "rummikub.v1.Violation.Code": ViolationCode,
}
