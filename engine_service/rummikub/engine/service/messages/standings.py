"""A match's standings, into their message."""

from collections.abc import Sequence

from rummikub.engine.rules.deadline import count_steps
from rummikub.engine.rules.scoring.matches import Standing, settlement
from rummikub.v1 import scores_pb2 as pb


def write_standings(
    ranked: Sequence[Standing], into: pb.ScoreMatchResponse, ids: Sequence[str] = ()
) -> None:
    by_player = sorted(ranked, key=lambda standing: standing.player)
    totals = [standing.total for standing in by_player]
    into.totals.extend(totals)
    into.games_won.extend([standing.games_won for standing in by_player])
    into.winners.extend([standing.player for standing in by_player if standing.rank == 1])
    into.player_ids.extend(ids)
    for payer, payee, points in settlement(totals):
        count_steps()
        into.settlement.add(payer=payer, payee=payee, points=points)
    for standing in ranked:
        player_id = ids[standing.player] if ids else None
        into.standings.add(player_id=player_id, **standing._asdict())
