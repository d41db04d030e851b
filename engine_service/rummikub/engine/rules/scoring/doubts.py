"""What is probably a mistake in a match: scores that no game can give, and ids that look alike."""

import unicodedata
from collections.abc import Iterator, Sequence

from rummikub.engine.contract.enums import MatchWarningCode
from rummikub.engine.rules.deadline import count_steps
from rummikub.engine.rules.scoring.matches import MatchGame
from rummikub.engine.rules.values.match_warnings import MatchWarning

_INVISIBLE = "Cf"  # Unicode's category of zero-width spaces and marks of direction


def doubtful_games(games: Sequence[MatchGame]) -> Iterator[MatchWarning]:
    """One for each game whose scores its rules cannot give."""
    for index, (rules, scoring, players, scores, _, itemised) in enumerate(games):
        count_steps()
        match code := scoring.doubt(rules, scores, itemised):
            case MatchWarningCode.SCORES_LOOK_LIKE_PENALTIES:
                meant = scoring.scores_from(rules, scores)
                yield MatchWarning(code, players, index, suggested_scores=meant)
            case MatchWarningCode.SCORES_NOT_ZERO_SUM:
                yield MatchWarning(code, players, index, score_sum=sum(scores))
            case MatchWarningCode.SCORE_ABOVE_ZERO | MatchWarningCode.UNEQUAL_GAINS:
                gained = [p for p, score in zip(players, scores, strict=True) if score > 0]
                yield MatchWarning(code, gained, index)


def similar_ids(ids: Sequence[str]) -> Iterator[MatchWarning]:
    """One warning for each set of ids that a reader would take for one name."""
    alike: dict[str, list[int]] = {}
    for player, player_id in enumerate(ids):
        count_steps()
        alike.setdefault(as_read(player_id), []).append(player)
    for players in alike.values():
        if len(players) > 1:
            yield MatchWarning(MatchWarningCode.SIMILAR_PLAYER_IDS, players)


def as_read(name: str) -> str:
    """The same for names that differ only in case, spaces, full stops or Unicode form."""
    letters = "".join(unicodedata.normalize("NFKC", name).casefold().replace(".", "").split())
    return "".join(letter for letter in letters if unicodedata.category(letter) != _INVISIBLE)
