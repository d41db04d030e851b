"""Melds to check, written out here and not taken from the engine's lists."""

from itertools import combinations, permutations

COLORS = "KBOR"
TILES = [*(f"{color}{number}" for color in COLORS for number in range(1, 14)), "J"]
_NUMBERS = [*range(1, 14), 1]
_MOST_JOKERS = 4

_WHOLE = [
    *(
        tuple(f"{color}{number}" for number in _NUMBERS[start:end])
        for color in COLORS
        for start in range(14)
        for end in range(start + 3, 15)
    ),
    *(
        tuple(f"{color}{number}" for color in colors)
        for number in range(1, 14)
        for size in (3, 4)
        for colors in combinations(COLORS, size)
    ),
]


def _with_jokers(meld, places):
    return tuple("J" if place in places else tile for place, tile in enumerate(meld))


def every_meld(rng):
    """With jokers in every place. In every order up to four tiles, and in three past that."""
    found = {}
    for whole in _WHOLE:
        for jokers in range(_MOST_JOKERS + 1):
            for places in combinations(range(len(whole)), jokers):
                meld = _with_jokers(whole, places)
                few = (meld, meld[::-1], tuple(rng.sample(meld, len(meld))))
                found |= dict.fromkeys(permutations(meld) if len(meld) <= 4 else few)
    return list(found)


def some_meld(rng):
    """Short ones are likelier, since only those can be of either kind."""
    whole = min(rng.choices(_WHOLE, k=rng.randint(1, 2)), key=len)
    jokers = min(rng.choice([0, 0, 1, 1, 2, 2, 3, 4]), len(whole))
    meld = _with_jokers(whole, rng.sample(range(len(whole)), jokers))
    return rng.choice([meld, meld, meld[::-1], tuple(rng.sample(meld, len(meld)))])


def near_miss(rng):
    """A meld with a tile or two added, lost, moved or changed."""
    meld = list(some_meld(rng))
    for _ in range(rng.randint(1, 2)):
        like = rng.choice(meld)
        alike = [tile for tile in TILES if tile[0] == like[0] or tile[1:] == like[1:]]
        added = rng.choice([like, "J", rng.choice(alike), rng.choice(alike), rng.choice(TILES)])
        if rng.random() < 0.6:
            lost = meld.pop(rng.randrange(len(meld)))
            added = rng.choice([added, added, lost, None])
        if added:
            meld.insert(rng.choice([0, len(meld), rng.randint(0, len(meld))]), added)
    return tuple(meld)


def edges():
    """Where jokers meet the ends of a run, a run meets a group, and a meld its greatest length."""
    reds = [f"R{number}" for number in _NUMBERS]
    short = [
        (*["J"] * before, f"R{number}", *["J"] * after)
        for number in (1, 2, 7, 12, 13)
        for before in range(4)
        for after in range(4 - before)
    ]
    long = [
        _with_jokers(row, places)
        for row in (reds, reds[1:], reds[:-1], [*reds, "J"], [*reds[1:], "R1"])
        for places in ((), (0,), (len(row) - 1,), (0, len(row) - 1))
    ]
    return [*short, *long, *(meld[::-1] for meld in long), *(("J",) * size for size in range(6))]
