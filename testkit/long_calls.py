"""Requests that take a server far longer than any game's, for tests and benchmarks of its load."""

import random

from rummikub.wire import codec
from rummikub.wire.routes import ROUTES
from testkit.positions import NUMBER_TILES

# It uses all of its ten seconds.
LONG_HINT = {
    "rules": {"copies": 4, "jokers": 4, "oneHigh": True, "openingPoints": 0},
    "position": {
        "rack": random.Random(2).sample(NUMBER_TILES * 4, 100) + ["J"] * 4,
        "opened": True,
    },
    "goal": "MOST_POINTS",
    "alternatives": 50,
    "timeLimitMs": 10_000,
}
# It needs the most memory that a search can.
LARGE_HINT = {
    "rules": {"copies": 4, "jokers": 4, "oneHigh": True},
    "position": {
        "rack": random.Random(5).sample(NUMBER_TILES * 4, 116) + ["J"] * 4,
        "opened": True,
    },
    "goal": "MOST_POINTS",
    "timeLimitMs": 10_000,
}
LARGE_SEARCH = codec.encode(ROUTES["SuggestMove"].request, LARGE_HINT)
SHORT_HINT = {"position": {"table": ["R4 R5 R6"], "rack": "R7 B9 K9", "opened": True}}

# Some twenty times the work of a usual move.
SLOW_MOVE = {
    "rules": {"preset": "sabra-1978", "jokerReuse": "RACK_TILES_FIRST", "copies": 3, "jokers": 4},
    "position": {
        "table": [
            *("R6 R7 R8 R9 J R11 R12 R13", "B5 K5 O5 R5", "J J R4", "O5 O6 O7", "O9 O10 O11"),
            *("O3 O4 O5", "J R10 B10", "R12 K12 O12 B12"),
        ],
        "rack": "O10 K11 K12 O8 O9 O4 B4 K1",
        "opened": False,
    },
    "move": {
        "play": {
            "table": [
                *("B10 R10 J O10", "K11 K12 J", "R6 R7 R8 R9 J R11 R12 R13", "O3 J O5"),
                *("B5 K5 O5 R5", "O7 O8 O9", "R4 O4 B4", "O4 O5 O6", "O9 O10 O11 O12"),
                "K12 R12 B12",
            ]
        }
    },
}
SLOW_BATCH = {"requests": [SLOW_MOVE] * 1000}

# 256 players in 3 KB, whose settlement is over a megabyte.
WIDE_MATCH = {
    "games": [
        {
            "scores": [(2 * seat - 7) * (game + 1) for seat in range(8)],
            "playerIds": [f"p{8 * game + seat}" for seat in range(8)],
        }
        for game in range(32)
    ],
    "asGiven": True,
}
