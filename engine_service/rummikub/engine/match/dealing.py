"""The deals of a match. Stored matches depend on how each comes from the match's seed."""

from rummikub.engine.contract.enums import Level
from rummikub.engine.game.chance import digest
from rummikub.engine.game.commitments import commitment
from rummikub.engine.game.dealing import Deal, deal_tiles, first_seat_of
from rummikub.engine.game.state import Game
from rummikub.engine.match.state import Match
from rummikub.engine.rules.scoring.matches import Standing
from rummikub.engine.rules.values.editions import Rules


def first_deal(rules: Rules, player_count: int, seed: str) -> Deal:
    """The players draw for who starts it."""
    return Deal(rules, player_count, _game_seed(seed, 1))


def new_match(
    bots: tuple[Level | None, ...], game_count: int, seed: str, deal: Deal, game: Game
) -> Match:
    """A match whose first game is this one."""
    seats = (bot.name if bot else "" for bot in bots)
    name = digest("match", seed, game_count, commitment(deal), *seats)[:8].hex()
    no_points = [Standing(1, seat) for seat in range(len(bots))]
    return Match(name, seed, bots, game_count, 1, no_points, deal, game)


def with_next_game(match: Match) -> Match:
    """The seat after the last starter starts it."""
    number, first_seat = match.game_number + 1, (first_seat_of(match.deal) + 1) % len(match.bots)
    deal = match.deal._replace(seed=_game_seed(match.seed, number), first_seat=first_seat)
    return match._replace(
        game_number=number, standings_before=match.standings(), deal=deal, game=deal_tiles(deal)
    )


def _game_seed(match_seed: str, game_number: int) -> str:
    return digest("game", match_seed, game_number)[:16].hex()
