"""A request for each RPC that works as it stands."""

from typing import Any

_POSITION = {"table": ["R4 R5 R6"], "rack": "R7 B9 K9", "opened": True}

# The 52-tile box keeps a whole game short enough to read.
_GAME = {
    "formatVersion": 1,
    "rules": {
        "preset": "standard",
        "game": "SABRA",
        "copies": 1,
        "jokers": 0,
        "maxPlayers": 2,
        "rackSize": 7,
        "openingPoints": 30,
        "openingTurn": "NEW_MELDS_ONLY",
        "oneHigh": False,
        "orderedRuns": False,
        "jokerPenalty": 30,
        "matchScoring": "POINTS",
        "blockedScoring": "DIFFERENCE",
        "unopenedPenalty": 0,
        "jokerMelds": "FREE",
        "jokerReuse": "ANYWHERE",
        "timeoutTiles": 3,
        "timeoutClearsTable": False,
    },
    "players": [{"rack": "K10 B10 R10 K1 B4 O8 R13"}, {"rack": "K2 K7 B1 B12 O3 O10 R5"}],
    "pool": (
        "O5 K12 R2 B7 O13 K4 R9 B2 O1 K9 R6 B11 O7 K3 R12 B5 O11 K6 R1 "
        "B9 O4 K13 R7 B3 O9 K5 R4 B13 O2 K8 R11 B6 O12 K11 R3 B8 O6 R8"
    ),
    "currentSeat": 0,
    "shuffleKey": "5f" * 32,
}

# A person and a bot, with the same box, before the first move.
_MATCH = (
    "match1.eAEVxssyw1AYAODzJyVp3CJuFUQUFUWdW5JzrDpWxqpLS-c6zNRMRzddWlp6GA-oFt_Ml6RSslq5hmrOs"
    "cHGZ5FbqI_Z1OUoD2IogwpogNDD0mM_L1nriNeCNRgb2cplXNNyjDEjxjpNn38hDrNREpmpms_fTQo9KFHVwZEox"
    "vCEJuileIU3mKEFfEHwDeEPoLybRGsnxSA9iv8bXO-sVnt3w0Gv7KzkZ9uwOeL4_P70gKwfXu5fXWyw2xs6PE7C3"
    "a0o63cF-hxryghxivhWEm9YU0tBNFfGYSW4FNZyqZ0wzHJmmFNSSeOtUZx62rDa-j8CoTSk.6348d023"
)

EXAMPLES: dict[str, dict[str, Any]] = {
    "ValidateMeld": {"meld": "J B9 B10"},
    "ValidateMove": {"position": _POSITION, "move": {"play": {"table": ["R4 R5 R6 R7"]}}},
    "ValidateBatch": {
        "requests": [
            {"position": _POSITION, "move": {"draw": {}}},
            {"position": _POSITION, "move": {"play": {"table": ["R4 R5 R6", "B9 K9"]}}},
        ]
    },
    "CompareMove": {
        "position": {"table": ["R4 R5 J", "B7 B8 B9"], "rack": "R6 K2", "opened": True},
        "move": {"play": {"table": ["R4 R5 R6", "B7 B8 B9 J"]}},
    },
    "ScoreHand": {"rack": "K10 B10 J R3", "opened": False},
    "ScoreGame": {"players": [{"rack": []}, {"rack": "R5 J"}, {"penalty": 12}]},
    "ScoreMatch": {"games": [{"scores": [47, -35, -12]}, {"scores": [-8, 30, -22]}]},
    "StartMatch": {"seats": [{}, {"bot": "HARD"}]},
    "AdvanceMatch": {
        "match": _MATCH,
        "turn": "9935ae62b440c0cf-1-0",
        "play": {"seat": 0, "move": {"draw": {}}},
    },
    "ViewMatch": {"match": _MATCH, "seat": 0},
    "DealGame": {"rules": {"preset": "tournament"}, "playerCount": 2},
    "ApplyMove": {
        "game": _GAME,
        "seat": 0,
        "moveNumber": 0,
        "move": {"play": {"table": ["K10 B10 R10"]}},
    },
    "ViewGame": {"game": _GAME, "seat": 1},
    "ReplayGame": {
        "deal": {"playerCount": 2, "seed": "example"},
        "moves": [{"draw": {}}, {"timeout": {}}],
    },
    "ReviewGame": {
        "deal": {"playerCount": 2, "seed": "example"},
        "moves": [{"draw": {}}, {"draw": {}}],
    },
    "SuggestMove": {
        "position": {"table": ["R4 R5 R6 R7", "K1 K2 K3"], "rack": "B7 K7 R3 O12", "opened": True}
    },
    "RepairMove": {
        "position": _POSITION,
        "move": {"play": {"table": ["R4 R5 R6 R7", "B9 K9"]}},
    },
    "ArrangeMelds": {"tiles": "R1 R2 R3 B3 K3 J O9 R4"},
}
