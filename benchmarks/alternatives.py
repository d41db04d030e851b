"""How long a hint with 50 alternatives takes through the in-process SDK."""

import statistics
import sys
from collections.abc import Iterator
from itertools import count, islice, product

from benchmarks.floors import Floors
from benchmarks.stopwatch import Stopwatch
from rummikub import Client, Draw, View

PRESETS = ("standard", "xp", "tournament", "sabra-1978", "dutch-sabra", "pressman")
ALTERNATIVES = 50
TURNS = 200


def turns_with_a_play(client: Client, preset: str, holding: bool) -> Iterator[View]:
    """Those of seat 0 against a `BEST` bot. If `holding`, it opens and then only draws."""
    for number in count():
        game = client.deal_game(2, seed=f"alternatives {number}", rules=preset).game
        while game.result is None:
            view = client.view_game(game, seat=game.current_seat)
            hint = client.suggest_move(view)
            if view.seat == 0 and hint.played:
                yield view
            holds = holding and view.seat == 0 and view.position.opened and view.position.pool_size
            game = client.apply_move(game, Draw() if holds else hint.move).game


def main() -> int:
    print(f"Up to {ALTERNATIVES} alternatives, on {TURNS} turns that have a play")
    client, floors = Client(), Floors("alternatives")
    for style, preset in product(("playing", "holding"), PRESETS):
        watch, full, proved = Stopwatch(), 0, 0
        for view in islice(turns_with_a_play(client, preset, style == "holding"), TURNS):
            hint = watch.time(client.suggest_move, view, alternatives=ALTERNATIVES)
            full += len(hint.alternatives) == ALTERNATIVES
            proved += bool(hint.alternatives_proved)
        shares = f"{full / TURNS:.0%} have {ALTERNATIVES}, {proved / TURNS:.1%} are proved"
        print(f"{preset}, {style}: {watch}; {shares}")
        floors.check(f"{preset}, {style}", watch.speed(statistics.fmean))
    return floors.exit_status()


if __name__ == "__main__":
    sys.exit(main())
