"""A match at one moment, secrets included."""

from typing import NamedTuple

from rummikub.engine.contract.enums import Level
from rummikub.engine.game.dealing import Deal
from rummikub.engine.game.state import Game
from rummikub.engine.rules.scoring.matches import MatchGame, Standing, standings
from rummikub.engine.rules.variants import variant_of


class Match(NamedTuple):
    id: str  # no secret: every player sees it
    seed: str  # no game's record shows it, so none gives a later game away
    bots: tuple[Level | None, ...]  # by seat; None for a person
    game_count: int
    game_number: int  # from 1
    standings_before: list[Standing]  # this game
    deal: Deal
    game: Game

    @property
    def is_over(self) -> bool:
        return self.game.result is not None and self.game_number == self.game_count

    def standings(self) -> list[Standing]:
        """After the games that have ended."""
        rules, result, ended = self.game.rules, self.game.result, []
        if result:
            scoring, seats = variant_of(rules).scoring, range(len(self.bots))
            ended.append(MatchGame(rules, scoring, seats, result.scores, result.winners, True))
        return standings(rules.match_scoring, ended, self.standings_before)
