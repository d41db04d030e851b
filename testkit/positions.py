"""Varied legal moves on tables of about 60 tiles, as JSON request bodies. None is repeated."""

import random
from collections import Counter
from typing import Any

COLORS = "KBOR"
NUMBER_TILES = [f"{color}{number}" for color in COLORS for number in range(1, 14)]
TABLE_TILES = 60
RACK_TILES = 12


def sixty_tile_requests(count: int, seed: int = 0) -> list[dict[str, Any]]:
    dice = random.Random(seed)
    requests: dict[str, dict[str, Any]] = {}
    while len(requests) < count:
        request = _request(dice)
        requests[str(request["position"])] = request
    return list(requests.values())


def _request(dice: random.Random) -> dict[str, Any]:
    """Made backwards: a table after, from which the tiles played are taken back to the rack."""
    box = Counter(dict.fromkeys([*NUMBER_TILES, "J"], 2))
    before: list[list[str]] = []
    after: list[list[str]] = []
    rack: list[str] = []
    while sum(map(len, before)) < TABLE_TILES - 1:
        meld = _meld(dice)
        if Counter(meld) - box:
            continue
        box -= Counter(meld)
        after.append(meld)
        if not rack or (len(rack) < 6 and dice.random() < 0.1):
            rack += _take_back(dice, meld, before)
        else:
            before.append(meld)
    rack += dice.sample(sorted(box.elements()), max(1, RACK_TILES - len(rack)))
    dice.shuffle(rack)
    dice.shuffle(after)
    position = {"table": before, "rack": rack, "opened": True}
    return {"position": position, "move": {"play": {"table": after}}}


def _meld(dice: random.Random) -> list[str]:
    if dice.random() < 0.5:
        size, color = dice.choice((3, 3, 3, 4, 4, 5, 6, 7)), dice.choice(COLORS)
        first = dice.randint(1, 14 - size)
        tiles = [f"{color}{number}" for number in range(first, first + size)]
    else:
        number = dice.randint(1, 13)
        tiles = [f"{color}{number}" for color in dice.sample(COLORS, dice.choice((3, 3, 4)))]
    if dice.random() < 0.08:
        tiles[dice.randrange(len(tiles))] = "J"
    return tiles


def _take_back(dice: random.Random, meld: list[str], before: list[list[str]]) -> list[str]:
    """The tiles played to make a meld: one that joins two runs, one at its end, or all."""
    if len(meld) == 7:
        before += [meld[:3], meld[4:]]
        return [meld[3]]
    if len(meld) > 3 and dice.random() < 0.8:
        before.append(meld[:-1])
        return meld[-1:]
    return list(meld)
