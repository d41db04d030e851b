"""The message of a match's warning. It leaves the game unnamed, for an app to name in its way."""

from collections.abc import Sequence

from rummikub.engine.contract import fields
from rummikub.engine.contract.enums import MatchWarningCode
from rummikub.engine.rules.values.editions import Rules
from rummikub.engine.rules.values.match_warnings import MatchWarning


def refusal(warning: MatchWarning, rules: Rules, scores: Sequence[int]) -> str:
    """The same of a game, as the detail of an error."""
    said = warning_message(warning, rules, scores, ())
    return f"{said}. To add up any numbers as they are, set asGiven"


def warning_message(
    warning: MatchWarning, rules: Rules, scores: Sequence[int], ids: Sequence[str]
) -> str:
    """`scores` are those of the warning's game, and `ids` those of the whole match."""
    match warning.code:
        case MatchWarningCode.SCORES_LOOK_LIKE_PENALTIES:
            instead = list(warning.suggested_scores) or "the result"
            return (
                f"the scores {list(scores)} look like the points left on the racks, but the "
                f"highest score wins; send {instead} instead, which /v1/games/score gives when "
                "each number is a player's penalty"
            )
        case MatchWarningCode.SCORES_NOT_ZERO_SUM:
            said = f"the scores {list(scores)} add up to {warning.score_sum} instead of 0"
            if max(scores) <= 0 and rules.game in fields.Rules.game_scoring.games:
                return f"{said}; if the winner gains nothing, set gameScoring to PENALTIES"
            return f"{said}; the winner should gain what the others lose"
        case MatchWarningCode.SCORE_ABOVE_ZERO:
            return (
                f"the scores {list(scores)} have a gain, but with gameScoring PENALTIES every "
                "player scores minus their own penalty"
            )
        case MatchWarningCode.UNEQUAL_GAINS:
            return (
                f"the scores {list(scores)} have unequal gains, but only the winner gains, and "
                "tied winners share to within a point"
            )
        case MatchWarningCode.SIMILAR_PLAYER_IDS:
            names = " and ".join(repr(ids[player]) for player in warning.players)
            return f"{names} count as different players; if they are one, write the name one way"
