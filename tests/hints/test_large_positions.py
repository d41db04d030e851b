"""Where brute force cannot go: whole boxes, and searches that run out of time."""

import json
import random
import subprocess
import sys
import threading
from itertools import islice

import pytest

from rummikub.engine import kernel
from rummikub.engine.bots.levels import choose_move
from rummikub.engine.contract.enums import Goal, Level
from rummikub.engine.game.views import View
from rummikub.engine.hints.arrangements import arrange
from rummikub.engine.hints.suggestions import suggest
from rummikub.engine.rules.deadline import search_timeout
from rummikub.engine.rules.plays.solving import ONE_EACH
from rummikub.engine.rules.values.editions import PRESETS
from rummikub.engine.rules.values.melds import table_bag
from rummikub.engine.rules.values.moves import Position
from rummikub.engine.rules.values.tiles import JOKER, bag_of, number_of, tile_of, tiles_in
from rummikub.engine.rules.variants import judge
from tests.rules.notation import edition

LARGEST = edition(copies=4, jokers=4, one_high=True, opening_points=60)
INTERPRETED = """
import importlib.machinery, json, sys
from importlib.util import spec_from_file_location

class SourceOnly:
    def find_spec(name, path, target=None):
        if name.startswith("rummikub.engine.") and path:
            spec = importlib.machinery.PathFinder.find_spec(name, path)
            if spec and isinstance(spec.loader, importlib.machinery.ExtensionFileLoader):
                return spec_from_file_location(name, spec.origin.split(".cpython")[0] + ".py")

sys.meta_path.insert(0, SourceOnly)
sys.modules["cython"] = None
from tests.hints.test_large_positions import hints_as_text, kernel
# So small that the kept options overflow, and the stamps come round again, all the time.
kernel.search.MOST_KEPT, kernel.search.STAMPS = 40, 3
print(json.dumps([kernel.COMPILED, hints_as_text()]))
"""


def dense(rules, seed):
    dice, box = random.Random(seed), tiles_in(rules.box)
    while True:
        drawn = dice.sample(box, int(len(box) * dice.uniform(0.2, 0.8)))
        table = arrange(rules, bag_of(drawn)).melds
        left = tiles_in(rules.box - table_bag(table))
        yield Position(table, tuple(dice.sample(left, dice.randint(1, min(20, len(left))))), True)


def huge_racks(count):
    dice = random.Random(0)
    return [tuple(dice.sample(tiles_in(LARGEST.box), 80)) for _ in range(count)]


def mirrored(tile):
    """Numbers reversed and colours turned, so that the search meets the tiles in another order."""
    return tile if tile == JOKER else tile_of(((tile - 1) // 13 + 1) % 4, 14 - number_of(tile))


def hints_as_text():
    rules = PRESETS["standard"]
    return [repr(suggest(rules, position)) for position in islice(dense(rules, 0), 12)]


@pytest.mark.parametrize("box", [{}, {"copies": 3, "jokers": 4}, {"copies": 4, "jokers": 1}])
def test_a_hint_is_legal_and_as_good_as_its_mirror_image(box, this_round):
    rules, seeds = edition(**box), this_round.seeds(150, 5000)
    for position in islice(dense(rules, seeds.stop), len(seeds)):
        hint = suggest(rules, position)
        assert hint.optimal and judge(rules, position, hint.move).played == hint.played
        assert judge(rules, position, hint.move).legal
        table, rack = (
            bag_of(map(mirrored, tiles))
            for tiles in (tiles_in(table_bag(position.table)), position.rack)
        )
        assert kernel.solve(
            table, rack, weights=ONE_EACH, one_high=False, deadline=float("inf")
        ).score == len(hint.played)


@pytest.mark.parametrize("preset", ["standard", "sabra-1978", "dutch-sabra", "pressman"])
@pytest.mark.parametrize("seconds", [0, 0.001])
def test_out_of_time_it_is_legal_and_claims_only_what_it_proved(preset, seconds):
    rules, unproved = edition(preset, copies=4, jokers=4, one_high=True), 0
    for index, position in enumerate(islice(dense(rules, 1), 16)):
        position = position._replace(opened=index % 4 > 0)
        with search_timeout(seconds):
            hurried = suggest(rules, position)
        assert judge(rules, position, hurried.move).legal
        unproved += not hurried.optimal
        if hurried.optimal:
            assert len(hurried.played) == len(suggest(rules, position).played)
    assert unproved or seconds


@pytest.mark.skipif(not kernel.COMPILED, reason="only compiled code can let go of the GIL")
def test_a_long_search_lets_other_threads_run():
    racks = huge_racks(20)
    searching, done = threading.Event(), threading.Event()

    def search():
        searching.set()
        for rack in racks:
            suggest(LARGEST, Position((), rack, False), Goal.MOST_POINTS)
        done.set()

    # With switching as good as off, this thread runs again only if the search lets go of the GIL.
    interval, thread = sys.getswitchinterval(), threading.Thread(target=search)
    sys.setswitchinterval(100)
    try:
        thread.start()
        searching.wait()
        overtook = not done.is_set()
        thread.join()
    finally:
        sys.setswitchinterval(interval)
    assert overtook


def test_the_interpreted_kernel_gives_the_same_hints(pytestconfig):
    command = [sys.executable, "-c", INTERPRETED]
    output = subprocess.check_output(command, cwd=pytestconfig.rootpath, text=True)
    assert json.loads(output) == [False, hints_as_text()]


@pytest.mark.parametrize("opened", [False, True])
@pytest.mark.parametrize("level", [Level.BEST, Level.MEDIUM, Level.EASY])
def test_with_no_time_a_huge_rack_still_lays_most_of_its_tiles(opened, level):
    dice = random.Random(0)
    for _ in range(10):
        position = Position((), tuple(dice.sample(tiles_in(LARGEST.box), 120)), opened)
        with search_timeout(0):
            hint = choose_move(View(LARGEST, position), Goal.MOST_TILES, level)
            arranged = arrange(LARGEST, bag_of(position.rack))
        assert judge(LARGEST, position, hint.move).legal
        assert len(hint.played) > 80 and len(arranged.leftover) < 40
