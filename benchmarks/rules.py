"""The rules alone: the usual move, and the slowest moves that can be found under each preset."""

import gc
import random
import statistics
import sys
from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from benchmarks.floors import Floors
from benchmarks.stopwatch import Stopwatch
from rummikub.engine.contract import fields
from rummikub.engine.contract.enums import JokerReuse
from rummikub.engine.rules.values.editions import PRESETS, Rules, resolve
from rummikub.engine.rules.values.moves import Play, Position, Verdict
from rummikub.engine.rules.values.tiles import JOKER, NAMES, Tile, tile_of, tiles_in
from rummikub.engine.rules.variants import judge, variant_of
from rummikub.engine.rules.variants.positions import check_position
from rummikub.engine.service.messages.reading import read_table
from rummikub.v1.tiles_pb2 import Meld
from testkit.positions import sixty_tile_requests

USUAL_MOVES = 5000
HARD_MOVES = 1500

Layout = list[list[Tile]]


class Attempt(NamedTuple):
    before: Layout
    rack: list[Tile]
    after: Layout
    opened: bool


def timed(watch: Stopwatch, rules: Rules, attempt: Attempt) -> Verdict:
    """Times reading both tables as a request has them, checking the position, and judging."""
    discard = attempt.rack[-1] if variant_of(rules).discards else None
    old, new = (
        [Meld(tiles=tiles).SerializeToString() for tiles in table]
        for table in (attempt.before, attempt.after)
    )

    def verdict() -> Verdict:
        before = read_table(rules, old, fields.Position.table)
        after = read_table(rules, new, fields.Move.Play.table)
        position = Position(before, tuple(attempt.rack), attempt.opened, drawn=discard is not None)
        check_position(rules, position)
        return judge(rules, position, Play(after, discard=discard))

    return watch.time(verdict)


def usual_attempt(request: dict[str, Any]) -> Attempt:
    def layout(table: list[list[str]]) -> Layout:
        return [[NAMES.index(name) for name in meld] for meld in table]

    before, [rack] = layout(request["position"]["table"]), layout([request["position"]["rack"]])
    return Attempt(before, rack, layout(request["move"]["play"]["table"]), True)


def random_melds(dice: random.Random, left: Counter[Tile], top: int, most: int) -> Layout:
    """Takes melds out of `left`, rich in jokers and twins, with no number above `top`."""
    layout: Layout = []
    for _ in range(200):
        if most < 3:
            break
        if dice.random() < 0.6:
            size, color = min(top, dice.choice((3, 3, 3, 4, 5, 8, 13))), dice.randrange(4)
            first = dice.randint(1, top - size + 1)
            tiles = [tile_of(color, place) for place in range(first, first + size)]
        else:
            number = dice.randint(1, top)
            tiles = [tile_of(color, number) for color in dice.sample(range(4), dice.randint(3, 4))]
        tiles = [tile if left[tile] and dice.random() > 0.15 else JOKER for tile in tiles]
        if len(tiles) <= most and tiles.count(JOKER) <= min(left[JOKER], len(tiles) - 1):
            left.subtract(tiles)
            most -= len(tiles)
            layout.append(tiles)
    return layout


def hard_attempts(rules: Rules, count: int) -> Iterator[Attempt]:
    """Tables torn up and rebuilt, with up to 50 tiles played and every joker of the box in use."""
    dice = random.Random(0)
    most_played = rules.rack_size if variant_of(rules).discards else 50
    while count:
        top, box = dice.choice((4, 6, 9, 13)), Counter(tiles_in(rules.box))
        after = random_melds(dice, box, top, dice.choice((20, 40, 70, 110)))
        rack = Counter(tile for meld in after for tile in meld)
        before = []
        for meld in after:
            if dice.random() < 0.3:
                before.append(meld)
                rack.subtract(meld)
        before += random_melds(dice, rack, top, dice.choice((6, 12, 30, 90)))
        if rack.total() <= most_played and box.total():
            count -= 1
            yield Attempt(
                before, [*rack.elements(), *list(box.elements())[:1]], after, count % 3 == 0
            )


def main() -> int:
    attempts = [usual_attempt(request) for request in sixty_tile_requests(USUAL_MOVES)]
    gc.disable()  # or the collector's walks over this script's own data would be timed
    print(f"{USUAL_MOVES:,} different 60-tile moves")
    floors = Floors("rules")
    for name, rules in PRESETS.items():
        watch = Stopwatch()
        for attempt in attempts:
            timed(watch, rules, attempt)
        print(f"{name}: {watch}")
        floors.check(f"{name}, usual", watch.speed(statistics.median))

    print(f"\n{HARD_MOVES:,} hard moves")
    four_jokers = {"copies": 3, "jokers": 4}
    editions = PRESETS | {
        "sabra-1978, 4 jokers": resolve({"preset": "sabra-1978", **four_jokers}),
        "dutch-sabra, 4 jokers": resolve({"preset": "dutch-sabra", **four_jokers}),
        "pressman, 4 jokers": resolve({"preset": "pressman", **four_jokers}),
        "strictest, 4 jokers": resolve(
            {"preset": "sabra-1978", "joker_reuse": JokerReuse.RACK_TILES_FIRST, **four_jokers}
        ),
    }
    for name, rules in editions.items():
        watch = Stopwatch()
        legal = sum(timed(watch, rules, each).legal for each in hard_attempts(rules, HARD_MOVES))
        print(f"{name}: {watch}; {legal} legal")
        floors.check(f"{name}, hard", watch.speed(statistics.fmean))
    return floors.exit_status()


if __name__ == "__main__":
    sys.exit(main())
