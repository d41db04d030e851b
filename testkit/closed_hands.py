"""Random hands of the International game, and random tables of what they score."""

import random

from rummikub.engine.contract.enums import HandShape
from rummikub.engine.rules.values.hand_types import HandType
from rummikub.engine.rules.values.tiles import JOKER, Tile, tile_of


def likely_hand(rng: random.Random, jokers: int) -> list[Tile]:
    """A closed hand or nearly one, from few enough tiles that it can be read in many ways."""
    colors = rng.sample(range(4), rng.randint(1, 4))
    low = rng.randint(1, 10)
    places = range(low, rng.randint(low + 4, 14) + 1)
    hand: list[Tile] = []
    style = rng.random()
    if style < 0.1:
        hand = [tile_of(rng.choice(colors), rng.choice(places)) for _ in range(7)] * 2
    elif style < 0.2:
        color = 0
        for place in range(1, 15):
            color = (color + rng.randint(1, len(colors))) % max(2, len(colors))
            hand.append(tile_of(color, place))
    while len(hand) < 14:
        size = rng.choice([n for n in (3, 3, 4, 4, 5) if 14 - len(hand) - n not in (-2, -1, 1, 2)])
        if size < 5 and rng.random() < 0.4:
            place = rng.choice(places)
            hand += [tile_of(color, place) for color in rng.sample(range(4), size)]
        else:
            color, start = rng.choice(colors), rng.choice(places[: len(places) - size + 1])
            hand += [tile_of(color, start + step) for step in range(size)]
    rng.shuffle(hand)
    if rng.random() < 0.2:
        hand[-1] = rng.randint(1, 52)
    return [JOKER] * jokers + hand[jokers:]


def random_table(rng: random.Random, rows: int) -> tuple[HandType, ...]:
    def sometimes(value: int) -> int | None:
        return value if rng.random() < 0.5 else None

    return tuple(
        HandType(
            f"row-{row}",
            shape := rng.choice(list(HandShape)),
            tuple(rng.randrange(2000) for _ in range(rng.choice([2, 5, 5]))),
            None if shape in (HandShape.PAIRS, HandShape.MOSAIC) else sometimes(rng.randint(1, 4)),
            sometimes(rng.randint(1, 4)),
            tuple(rng.sample(range(1, 14), sometimes(rng.randint(9, 13)) or 0)),
            sometimes(rng.randint(30, 150)),
        )
        for row in range(rows)
    )
