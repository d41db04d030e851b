# Generated from the protos by `make protos`. Do not edit.
"""The contract's enums, with its numbers."""

from enum import IntEnum


class BlockedScoring(IntEnum):
    """What the losers of a blocked game lose."""

    # The difference between their penalty and the winner's.
    DIFFERENCE = 1
    # Their whole penalty.
    FULL_RACK = 2


class EmptyPool(IntEnum):
    """What happens once the pool is empty."""

    # Play goes on until someone goes out or everyone passes.
    PLAY_ON = 1
    # Everyone has one more turn, and last the player who emptied it.
    LAST_ROUND = 2
    # The game ends with the turn that empties it.
    STOP = 3


class Ending(IntEnum):
    """The ways for a game to end."""

    # A player went out, or was the last one left.
    OUT = 1
    # Nobody could go on, and the rack with the lowest penalty won.
    BLOCKED = 2
    # International: nobody could go on, and nobody won.
    NO_WINNER = 3


class ErrorCode(IntEnum):
    """Why a call failed. Later releases may add codes."""

    # The body is not JSON, or not the protobuf message of this call.
    MALFORMED_REQUEST = 1
    # The message has no such field.
    UNKNOWN_FIELD = 2
    # A key is given twice, or two fields exclude each other.
    DUPLICATE_FIELD = 3
    # A required field is absent.
    MISSING_FIELD = 4
    # A value has the wrong type, or makes no sense where it stands.
    INVALID_VALUE = 5
    # A number is outside its published range.
    OUT_OF_RANGE = 6
    # That is not a tile.
    UNKNOWN_TILE = 7
    # There is no such preset.
    UNKNOWN_PRESET = 8
    # An option, a field or a move belongs to another game.
    WRONG_GAME = 9
    # There are more copies of a tile than the box holds.
    TOO_MANY_COPIES = 10
    # The position cannot arise, such as with an invalid meld on the table before the move.
    IMPOSSIBLE_POSITION = 11
    # The game cannot arise, or cannot be dealt.
    IMPOSSIBLE_GAME = 12
    # The game or the match is over.
    GAME_OVER = 13
    # The game or the match was stored by a newer release.
    UNSUPPORTED_FORMAT_VERSION = 14
    # A list, a text or the nesting is past its published limit.
    LIMIT_EXCEEDED = 15
    # The answer would take more work than one call is allowed.
    TOO_MUCH_WORK = 16
    # The API key is absent or wrong.
    UNAUTHENTICATED = 17
    # There is no such route.
    NOT_FOUND = 18
    # The route takes another HTTP method.
    METHOD_NOT_ALLOWED = 19
    # The body did not arrive in time.
    REQUEST_TIMEOUT = 20
    # The body is past its published limit.
    BODY_TOO_LARGE = 21
    # The server is at its capacity. Try again after Retry-After.
    OVERLOADED = 22
    # A fault in the service.
    INTERNAL = 23
    # No engine can be reached. Try again after Retry-After.
    UNAVAILABLE = 24
    # The deadline passed.
    DEADLINE_EXCEEDED = 25
    # The body has a Content-Encoding, such as gzip. Send it as it is.
    UNSUPPORTED_ENCODING = 26
    # No game under these rules can end with those scores.
    IMPOSSIBLE_SCORES = 27


class GameScoring(IntEnum):
    """How the penalties of a game become its scores."""

    # The winners gain what the others lose.
    ZERO_SUM = 1
    # Everyone loses their own penalty, and nobody gains.
    PENALTIES = 2


class GameType(IntEnum):
    """The three games of the rule book."""

    # The game in today's box: rearrange the table freely.
    SABRA = 1
    # Draw, meld and discard.
    AMERICAN = 2
    # As American, with three ways to win and closed hands.
    INTERNATIONAL = 3


class Goal(IntEnum):
    """What makes one play better than another."""

    # The most tiles played.
    MOST_TILES = 1
    # The greatest fall in the rack's penalty.
    MOST_POINTS = 2


class HandShape(IntEnum):
    """How the 14 tiles of a closed hand are laid out."""

    # Any runs and groups.
    MELDS = 1
    # Groups only.
    GROUPS = 2
    # Runs only.
    RUNS = 3
    # Seven pairs of identical tiles.
    PAIRS = 4
    # 1 to 13 and 1 in a row, no two neighbours of one colour.
    MOSAIC = 5


class JokerMelds(IntEnum):
    """How a joker on the table may be freed."""

    # By any rearranging.
    FREE = 1
    # Only by playing, from the rack, the tile it stands for.
    KEEP_MEANING = 2
    # As KEEP_MEANING, and a meld that keeps a joker stays whole.
    ADD_ONLY = 3
    # As KEEP_MEANING, but that tile may also be one that was on the table.
    ANY_REPLACEMENT = 4


class JokerReuse(IntEnum):
    """Where a freed joker must end the turn."""

    # In any meld.
    ANYWHERE = 1
    # In a new meld.
    NEW_MELD = 2
    # In a meld with two tiles from the rack.
    TWO_RACK_TILES = 3
    # With two tiles from the rack that would make a meld with it by themselves.
    RACK_TILES_FIRST = 4


class Level(IntEnum):
    """How well a hint or a bot plays, from the weakest to the strongest."""

    # Lays new melds and adds to old ones, as a beginner does.
    EASY = 3
    # Lays what it can with a little rearranging, as a casual player does.
    MEDIUM = 2
    # Lays the most that it can on every turn. This is the hint.
    BEST = 1
    # Plays to win and holds tiles back, but in Sabra never draws with 16 or more if it could lay
    # one. Give it a `view`.
    HARD = 5
    # Plays only to win, so it may draw for many turns and then go out with all of its tiles at
    # once. Give it a `view`.
    EXPERT = 4


class MatchScoring(IntEnum):
    """Who wins a match."""

    # The highest total.
    POINTS = 1
    # The most games won, then the highest total.
    WINS_THEN_POINTS = 2


class MatchWarningCode(IntEnum):
    """What looks wrong. Later releases may add codes."""

    # A game's scores look like the points left on the racks, so the worst rack would win.
    SCORES_LOOK_LIKE_PENALTIES = 1
    # A game's scores add up to `scoreSum`, and under these rules they add up to zero.
    SCORES_NOT_ZERO_SUM = 2
    # `players` have a score above zero, and under `gameScoring: PENALTIES` nobody gains.
    SCORE_ABOVE_ZERO = 3
    # The ids of `players` differ only in case, spaces, full stops or how Unicode spells a letter.
    SIMILAR_PLAYER_IDS = 4
    # `players` gained amounts that differ by more than the one point of a tie's remainder.
    UNEQUAL_GAINS = 5


class MeldKind(IntEnum):
    """The two kinds of meld."""

    # Three or more consecutive numbers of one colour.
    RUN = 1
    # Three or four of one number, all in different colours.
    GROUP = 2


class MeldStatus(IntEnum):
    """How a meld of a suggested table relates to the table before."""

    # It stands as it stood.
    UNTOUCHED = 1
    # It is an old meld with tiles added or taken away.
    CHANGED = 2
    # It is new.
    NEW = 3


class MoveReason(IntEnum):
    """Why `HARD` or `EXPERT` chose a move. Later releases may add more."""

    # The move wins the game.
    GOES_OUT = 1
    # There is no tile that it could lay.
    NOTHING_TO_PLAY = 2
    # It could open, and waits.
    WAITS_TO_OPEN = 3
    # It opens.
    OPENS = 4
    # It could lay tiles, and keeps them from the other players.
    HOLDS_BACK = 5
    # It lays tiles, to come nearer to going out.
    MAKES_PROGRESS = 6
    # It sheds points, since another player may soon go out.
    OPPONENT_NEARLY_OUT = 7
    # It sheds points, since the pool is running out.
    POOL_NEARLY_EMPTY = 8
    # It takes the discard, which promises more than a tile from the pool.
    TAKES_DISCARD = 9
    # It begins its turn with a draw, since no face-up tile that it may take promises more.
    DRAWS_FROM_POOL = 10
    # It lays as little as it can, so that another player has to unload first.
    STALLS = 11


class OpeningJokers(IntEnum):
    """What jokers from the rack may do in the turn of the opening."""

    # They count as the tiles they stand for.
    COUNT = 1
    # They may be laid, and a meld that holds one adds nothing to the opening.
    IGNORE = 2
    # They must stay on the rack.
    FORBID = 3


class OpeningTurn(IntEnum):
    """What else a player may do in the turn of their opening."""

    # Nothing: the melds on the table stay as they are.
    NEW_MELDS_ONLY = 1
    # An ordinary play may follow the opening.
    THEN_TABLE = 2
    # Sabra only: the opening's melds stay as they were laid, beside an ordinary play.
    NEW_MELDS_AND_TABLE = 3


class ScoreReason(IntEnum):
    """What one line of a score is for. Later releases may add reasons."""

    # Number tiles left on the rack, or a rack given only as its penalty.
    RACK = 1
    # Jokers left on the rack.
    JOKERS = 2
    # The flat penalty of a player who never opened.
    NEVER_OPENED = 3
    # That penalty again, for a rack that could have opened.
    COULD_HAVE_OPENED = 4
    # The winner's penalty, given back to a loser of a blocked game.
    BLOCKED_DIFFERENCE = 5
    # A winner's share of what the losers lose.
    WINNINGS = 6
    # International: the points of the win.
    WIN = 7
    # International: the bonus for the trump's twin.
    TRUMP_TWIN = 8
    # International: everything again, for a joker as the final discard.
    JOKER_DISCARD = 9


class Take(IntEnum):
    """A face-up tile taken instead of drawing from the pool."""

    # The previous player's discard.
    DISCARD = 1
    # The trump.
    TRUMP = 2


class ViolationCause(IntEnum):
    """A special case of a code. Later releases may add causes."""

    # With TILE_NOT_IN_RACK: the player had each of `tiles`, and every copy is already laid.
    COPIES_USED_UP = 1
    # With DISCARD_REQUIRED: every tile was laid, so none is left to discard.
    NO_TILE_LEFT = 2
    # With POOL_EMPTY: a timeout has no tile to draw and discard, so the game is blocked.
    GAME_BLOCKED = 3
    # With NOT_YOUR_TURN: seat `actual` has resigned.
    SEAT_RESIGNED = 4
    # With STALE_MOVE: the `turn` is of game `actual`, and the match is at game `required`.
    OTHER_GAME = 5
    # With STALE_MOVE: the `turn` is of another match.
    OTHER_MATCH = 6


class ViolationCode(IntEnum):
    """The rule that a meld or a move breaks. Later releases may add codes."""

    # A meld has `actual` tiles of the `required` 3.
    MELD_TOO_SHORT = 1
    # A meld has no number tile.
    MELD_ONLY_JOKERS = 2
    # A meld is neither one colour nor one number. `tiles` are the odd ones out.
    MELD_MIXED = 3
    # A meld is not of the kind that it was sent as.
    MELD_WRONG_KIND = 4
    # A meld has `actual` tiles, and may have `required` at most.
    MELD_TOO_LONG = 5
    # A group has a colour twice. `tiles` are the repeated ones.
    GROUP_REPEATS_COLOR = 6
    # A run has a number twice. `tiles` are the repeated ones.
    RUN_REPEATS_NUMBER = 7
    # A run wraps around, or a joker falls off one of its ends.
    RUN_PAST_END = 8
    # A run lacks `tiles`: it has `required` gaps, and `actual` jokers to fill them.
    RUN_HAS_GAP = 9
    # A run is not written in the order that `orderedRuns` or `ascendingRuns` asks for.
    RUN_OUT_OF_ORDER = 10
    # `tiles` were on the table and no longer are.
    TABLE_TILE_REMOVED = 11
    # `tiles` were played or discarded, and the rack does not have them.
    TILE_NOT_IN_RACK = 12
    # A Sabra play adds no tile to the table.
    NOTHING_PLAYED = 13
    # The opening is worth `actual` of the `required` points.
    OPENING_TOO_LOW = 14
    # The meld at `oldMeldIndex` was changed in the turn of the opening.
    TABLE_USED_BEFORE_OPENING = 15
    # The joker of the meld at `oldMeldIndex` was freed without the tile it stood for, which is one
    # of `tiles`, or without the fourth colour that `bothColors` asks for.
    JOKER_NOT_REPLACED = 16
    # The meld at `oldMeldIndex` keeps a joker and did not stay whole.
    JOKER_MELD_BROKEN = 17
    # A freed joker ended in the meld at `meldIndex`, which `jokerReuse` does not allow.
    JOKER_MISUSED = 18
    # There is no tile to draw.
    POOL_EMPTY = 19
    # A player may pass only when the pool is empty, or after drawing under `playAfterDraw`.
    PASS_NOT_ALLOWED = 20
    # A timeout may carry a table only with `timeoutClearsTable`, and an invalid meld on it.
    TIMEOUT_NOT_ALLOWED = 21
    # The player has neither drawn nor taken a tile.
    DRAW_REQUIRED = 22
    # The player draws or takes a second time in one turn.
    ALREADY_DRAWN = 23
    # There is no discard, or this player may not take it.
    DISCARD_NOT_AVAILABLE = 24
    # There is no trump, or this move does not win in a way that may take it.
    TRUMP_NOT_AVAILABLE = 25
    # The meld at `oldMeldIndex` did not stay whole, in a game with no rearranging.
    TABLE_REARRANGED = 26
    # The turn does not end with a discard.
    DISCARD_REQUIRED = 27
    # `tiles` are not a closed hand, or the player has opened.
    NOT_A_CLOSED_HAND = 28
    # Seat `actual` moved, and it is the turn of seat `required`.
    NOT_YOUR_TURN = 29
    # The move was meant for move number `actual`, and the game is at `required`. In a match, a
    # `cause` says if it was meant for another game or match.
    STALE_MOVE = 30
    # A meld has `actual` jokers, and `maxJokersPerMeld` allows `required`.
    MELD_TOO_MANY_JOKERS = 31
    # A joker left the rack in the turn of the opening, under `openingJokers: FORBID`.
    JOKER_IN_OPENING = 32


class WinType(IntEnum):
    """The ways to win International."""

    # The player opened on an earlier turn.
    OPEN = 1
    # The player goes out in one turn, using the table.
    FOOT = 2
    # The player holds a closed hand.
    HAND = 3
