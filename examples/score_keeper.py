"""Keeps the score of an evening at a real table, in a file of one result a line."""

import argparse
import sys
from pathlib import Path

from rummikub import Client, FinalRack, MatchScore, Result, RummikubError


def show(match: MatchScore) -> None:
    names = match.player_ids
    for row in match.standings:
        print(f"{row.rank}. {row.player_id} {row.total:+} ({row.games_won} won)")
    for payment in match.settlement:
        print(f"{names[payment.payer]} pays {names[payment.payee]} {payment.points}")
    for warning in match.warnings:
        print(f"warning: {warning}", file=sys.stderr)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sheet", type=Path, help="the file of results")
    parser.add_argument(
        "players",
        nargs="*",
        metavar="NAME=LEFT",
        help="add a game: each player's tiles or their total, and 0 for the winner",
    )
    parser.add_argument("--preset", help="the edition")
    parser.add_argument("--never-opened", metavar="NAME", action="append", default=[])
    args = parser.parse_args()

    names, racks = [], []
    client = Client()
    try:
        for player in args.players:
            name, _, left = player.partition("=")
            if not left:
                parser.error(f"say what {name} has left, as {name}=12 or {name}='R3 J'")
            opened = name not in args.never_opened
            names.append(name)
            if left.isdecimal():
                racks.append(FinalRack(penalty=int(left), opened=opened))
            else:
                racks.append(FinalRack(left, opened=opened))
        if strangers := set(args.never_opened) - set(names):
            parser.error(f"{strangers.pop()} did not play")

        lines = args.sheet.read_bytes().splitlines() if args.sheet.exists() else []
        games = [Result.from_json(line) for line in lines if line.strip()]
        if racks:
            games.append(client.score_game(racks, rules=args.preset).replace(player_ids=names))
        # Scored before it is saved, so that a game which the match refuses is not kept.
        match = client.score_match(games, rules=args.preset)
        if racks:
            with args.sheet.open("a") as sheet:
                print(games[-1].to_json(), file=sheet)
    except (RummikubError, OSError) as error:
        sys.exit(f"error: {error}")
    show(match)


if __name__ == "__main__":
    main()
