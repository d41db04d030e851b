"""A game's review beside the same answers call by call, and the review of the longest record."""

import statistics
import sys
import time
from collections.abc import Callable

import rummikub
from benchmarks.floors import Floors
from rummikub import Client, PlayedGame, Suggestion
from testkit import servers
from testkit.records import LONGEST, hoarding

PRESETS = ("standard", "american", "international")
GAMES = 25
LIMITS_MS = (1000, 10_000)


def in_one_call(client: Client, played: PlayedGame) -> list[Suggestion]:
    return [turn.best for turn in client.review_game(played, time_limit_ms=10_000).turns]


def call_by_call(client: Client, played: PlayedGame) -> list[Suggestion]:
    game, hints = client.replay_game(played.deal, []).game, []
    for move in played.moves:
        view = client.view_game(game, game.current_seat)
        hints.append(client.suggest_move(view.position, rules=view.rules))
        game = client.apply_move(game, move).game
    return hints


def compare(client: Client, games: list[PlayedGame], clock: Callable[[], float]) -> float:
    """How many times as fast a review is as the calls that it replaces."""
    ones, manys = [], []
    for played in games:
        start = clock()
        review = in_one_call(client, played)
        between = clock()
        hints = call_by_call(client, played)
        ones.append(between - start)
        manys.append(clock() - between)
        if review != hints:
            sys.exit(f"the review of {played.deal.seed!r} differs from its hints")
    print(f"  {statistics.median(ones) * 1e3:.0f} ms beside {statistics.median(manys) * 1e3:.0f}")
    return statistics.median(many / one for one, many in zip(ones, manys, strict=True))


def report_the_longest(client: Client) -> None:
    deal, moves = hoarding(LONGEST)
    print(f"{LONGEST:,} moves over REST")
    for limit in LIMITS_MS:
        start = time.perf_counter()
        review = client.review_game(deal, moves, time_limit_ms=limit)
        took = (time.perf_counter() - start) * 1000
        print(
            f"  limit {limit:,} ms: {took:,.0f} ms, {len(review.unproved_turns):,} turns unproved, "
            f"{len(review.to_bytes()) / 1e6:.1f} MB, or {len(review.to_json()) / 1e6:.1f} as JSON"
        )


def main() -> int:
    floors = Floors("reviews")
    with servers.serve() as server, Client() as local, Client(server.url) as rest:
        ways = {"in-process": (local, time.process_time), "over REST": (rest, time.perf_counter)}
        for preset in PRESETS:
            games = [
                rummikub.play_game(["best"] * 4, rules=preset, seed=f"reviews {deal}")
                for deal in range(GAMES)
            ]
            moves = statistics.median(len(played.moves) for played in games)
            print(f"{preset}, {moves:.0f} moves")
            for way, (client, clock) in ways.items():
                floors.check(f"{preset}, {way}", compare(client, games, clock))
        report_the_longest(rest)
    return floors.exit_status()


if __name__ == "__main__":
    sys.exit(main())
