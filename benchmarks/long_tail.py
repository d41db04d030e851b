"""The slowest hints and verdicts in games with hoarders, under each strict preset.

A hoarder opens as soon as it can, and then draws until it can go out or the pool is empty. Its rack
grows to dozens of tiles while the jokers gather on the table, which is the most that a game asks of
the search.
"""

import gc
import random
import statistics
import sys

from benchmarks.floors import Floors
from benchmarks.stopwatch import Stopwatch, tail
from benchmarks.turns import STRICT_PRESETS
from rummikub.engine.contract.enums import Goal
from rummikub.engine.game.dealing import Deal, deal_tiles
from rummikub.engine.game.turns import apply
from rummikub.engine.hints.suggestions import Suggestion, suggest
from rummikub.engine.rules.deadline import search_timeout
from rummikub.engine.rules.values.editions import PRESETS, Rules, resolve
from rummikub.engine.rules.values.moves import Draw, Position
from rummikub.engine.rules.variants import judge

GAMES = 100
GIVE_UP_SECONDS = 10


def with_six_player_box(preset: str) -> Rules:
    xp = PRESETS["xp"]
    box = {"copies": xp.copies, "jokers": xp.jokers, "max_players": xp.max_players}
    return resolve({"preset": preset, **box})


def play(rules: Rules, number: int, hints: Stopwatch, verdicts: Stopwatch) -> None:
    """Times both goals' hints on every turn of a game in which at least one seat hoards."""

    def hint(position: Position, goal: Goal) -> Suggestion:
        with search_timeout(GIVE_UP_SECONDS):
            found = hints.time(suggest, rules, position, goal)
        if not (found.optimal and verdicts.time(judge, rules, position, found.move).legal):
            sys.exit(f"an unproved or illegal hint under {rules.preset}: {position}")
        return found

    dice, players = random.Random(number), 2 + number % (rules.max_players - 1)
    hoarders = dice.sample(range(players), dice.randint(1, players))
    game = deal_tiles(Deal(rules, players, f"long tail {number}"))
    while not game.result:
        position = game.position(game.current_seat)
        best = hint(position, Goal.MOST_TILES)
        hint(position, Goal.MOST_POINTS)
        hoards = game.current_seat in hoarders and position.opened and position.pool_size
        game = apply(game, Draw() if hoards and not best.goes_out else best.move).game


def main() -> int:
    print(f"Hints for both goals in {GAMES} games with hoarders, with the six-player box")
    floors = Floors("long_tail")
    for preset in STRICT_PRESETS:
        rules, hints, verdicts = with_six_player_box(preset), Stopwatch(), Stopwatch()
        for number in range(GAMES):
            play(rules, number, hints, verdicts)
            gc.freeze()  # or the collector's walks over the caches would be timed
        print(f"{preset}, {len(hints.seconds):,} hints: {hints}\n  their verdicts: {verdicts}")
        floors.check(f"{preset}, slowest hints", hints.speed(tail))
        floors.check(f"{preset}, verdicts", verdicts.speed(statistics.fmean))
    return floors.exit_status()


if __name__ == "__main__":
    sys.exit(main())
