"""The levels of bot against each other, and whole games a second through the SDK."""

import sys
from collections import Counter
from itertools import combinations

import rummikub
from benchmarks import game_rate

LEVELS = ("best", "medium", "easy")
# Each deal is played twice, with the seats swapped, so that luck favours neither level.
DEALS = {"standard": 100, "american": 40, "international": 40}


def duel(client: rummikub.Client, preset: str, one: str, other: str) -> Counter[str]:
    wins: Counter[str] = Counter()
    for deal in range(DEALS[preset]):
        for seats in ((one, other), (other, one)):
            played = rummikub.play_game(seats, rules=preset, seed=f"bots {deal}", client=client)
            winners = played.result.winners
            wins[seats[winners[0]] if len(winners) == 1 else "neither"] += 1
    return wins


def main() -> int:
    with rummikub.Client() as client:
        for preset, deals in DEALS.items():
            print(f"{preset}: {2 * deals} games of two players for each pair")
            for one, other in combinations(LEVELS, 2):
                wins = duel(client, preset, one, other)
                shares = (f"{who} {wins[who] / (2 * deals):.0%}" for who in (one, other, "neither"))
                print(f"  {', '.join(shares)}")
    return game_rate.main()


if __name__ == "__main__":
    sys.exit(main())
