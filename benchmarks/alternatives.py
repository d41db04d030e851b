"""How long a hint with 50 alternatives takes through the in-process SDK."""

import sys
import time
from collections.abc import Iterator
from itertools import count, islice

from benchmarks.proving import median_and_p99
from rummikub import Client, Draw, View

PRESETS = ("standard", "xp", "tournament", "sabra-1978", "dutch-sabra", "pressman")
ALTERNATIVES = 50
TURNS = 200
TARGET_MEDIAN_SECONDS = 0.010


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


def measure(client: Client, preset: str, holding: bool) -> float:
    seconds, full, proved = [], 0, 0
    for view in islice(turns_with_a_play(client, preset, holding), TURNS):
        start = time.process_time()
        hint = client.suggest_move(view, alternatives=ALTERNATIVES)
        seconds.append(time.process_time() - start)
        full += len(hint.alternatives) == ALTERNATIVES
        proved += bool(hint.alternatives_proved)
    median, p99 = median_and_p99(seconds)
    print(
        f"  {preset:12} {'holding' if holding else 'playing'}  median {median * 1e3:5.1f} ms, "
        f"p99 {p99 * 1e3:4.0f} ms; {full / TURNS:4.0%} have {ALTERNATIVES}, "
        f"{proved / TURNS:.1%} are proved"
    )
    return median


def main() -> int:
    print(f"Processor time for up to {ALTERNATIVES} alternatives, on {TURNS} turns with a play")
    client = Client()
    playing = [measure(client, preset, holding=False) for preset in PRESETS]
    for preset in PRESETS:
        measure(client, preset, holding=True)
    met = max(playing) <= TARGET_MEDIAN_SECONDS
    target = f"{TARGET_MEDIAN_SECONDS * 1e3:.0f} ms at the median when playing"
    print(f"Target of {target}: {'met' if met else 'MISSED'}")
    return not met


if __name__ == "__main__":
    sys.exit(main())
