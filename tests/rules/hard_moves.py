"""Openings that take long to judge, since each meld may hold only one of four jokers."""

from collections import Counter

_RULES = {"jokers": 4, "oneHigh": True, "maxJokersPerMeld": 1, "openingTurn": "THEN_TABLE"}


def opening(rules, before, after):
    before, after = ([meld for meld in table.split(", ") if meld] for table in (before, after))
    rack = Counter(" ".join(after).split()) - Counter(" ".join(before).split())
    position = {"table": before, "rack": list(rack.elements()), "opened": False}
    return {"rules": _RULES | rules, "position": position, "move": {"play": {"table": after}}}


# What takes long is whether any opening leaves the rest of the play legal.
TOO_HARD = opening(
    {"copies": 3, "openingPoints": 60, "jokerMelds": "KEEP_MEANING"},
    "R1 R2 R3 R4, K2 B2 O2",
    "B1 B2 B3 B4, R1 R2 R3, K1 O1 R1, K1 O1 R1, B2 O2 R2, B2 O2 J, K4 O4 R4, K4 R4 J, J K2 K3, "
    "B1 O1 J",
)
HARD = opening(
    {"copies": 4, "openingPoints": 60, "jokerReuse": "RACK_TILES_FIRST"},
    "",
    "O1 O2 O3 J, K1 B1 O1 R1, B2 O2 R2, O2 R2 J, B3 R3 J, B3 R3 J",
)
# It is plainly legal. What takes long is the most that its tiles could be worth.
HARD_TO_VALUE = opening(
    {"copies": 4},
    "R2 R3 R4, K1 K2 K3 K4 K5 K6, B2 K2 O2, O4 K4 B4 R4, B1 B2 B3 B4 B5 B6, R1 R2 R3, R5 K5 O5, "
    "R1 R2 R3, R1 K1 B1",
    "K2 K3 K4 K5, R3 O3 B3 K3, J K2 R2, O1 O2 J, R2 R3 R4, K4 K5 K6, J B4 B5, K1 J K3, "
    "K1 K2 K3 K4 K5 K6, R1 B1 O1 K1, R4 R5 R6, B2 K2 O2, R6 O6 B6, R1 R2 R3 R4, R5 K5 O5, "
    "B1 B2 B3, O1 R1 K1, R6 O6 B6, O4 O5 O6, O4 K4 B4 R4, B1 B2 B3 B4 B5 B6, O2 O3 O4, "
    "R6 B6 K6 O6, R1 R2 R3, O2 O3 O4, B1 B2 B3",
)
