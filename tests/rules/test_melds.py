from itertools import product

import pytest

from rummikub.engine.rules.values.meld_faults import meld_fault
from rummikub.engine.rules.values.melds import read_meld
from rummikub.engine.rules.values.tiles import notation
from rummikub.engine.rules.wording.messages import message
from tests.rules.notation import edition, meld, tiles

STANDARD, HIGH, ORDERED = edition(), edition(one_high=True), edition(ordered_runs=True)
ONE_TO_THIRTEEN = " ".join(f"B{number}" for number in range(1, 14))


@pytest.mark.parametrize(
    ("rules", "written", "faces", "value"),
    [
        (STANDARD, "O3 O4 J", ["O3 O4 O5"], 12),
        (STANDARD, "J O3 O4", ["O2 O3 O4"], 9),
        (STANDARD, "O4 O3 J", ["O2 O3 O4"], 9),
        (STANDARD, "O3 J O4", ["O3 O4 O5", "O2 O3 O4"], 12),
        (STANDARD, "K12 K13 J", ["K11 K12 K13"], 36),
        (STANDARD, "J K1 K2", ["K1 K2 K3"], 6),
        (STANDARD, "B2 O2 J", ["B2 O2 K2", "B2 O2 R2"], 6),
        (STANDARD, "RUN: J J O8", ["O6 O7 O8"], 21),
        (STANDARD, "J J O8", ["O8 K8 B8", "O8 K8 R8", "O8 B8 R8", "O6 O7 O8"], 24),
        (HIGH, "K12 K13 J", ["K12 K13 K1"], 26),
        (HIGH, "K1 K13 K12", ["K12 K13 K1"], 26),
        (HIGH, f"{ONE_TO_THIRTEEN} J", [f"{ONE_TO_THIRTEEN} B1"], 92),
        (ORDERED, "K7 K6 K5", ["K5 K6 K7"], 18),
    ],
)
def test_readings(rules, written, faces, value):
    readings = meld(rules, written).readings
    assert [notation(reading.faces) for reading in readings] == faces
    assert readings[0].value == value


@pytest.mark.parametrize(
    ("rules", "written", "code", "indexes", "saying"),
    [
        (STANDARD, "", "MELD_TOO_SHORT", (), "an empty meld has 0 tiles; a meld needs at least 3"),
        (STANDARD, "J J", "MELD_TOO_SHORT", (0, 1), "J J has 2 tiles; a meld needs at least 3"),
        (STANDARD, "J J J", "MELD_ONLY_JOKERS", (0, 1, 2), "needs a number tile"),
        (STANDARD, "O3 O4 B5", "MELD_MIXED", (2,), "B5 does not fit"),
        (STANDARD, "GROUP: O3 O4 O5", "MELD_WRONG_KIND", (0, 1, 2), "must be of one number"),
        (STANDARD, "K2 B2 J J J", "MELD_TOO_LONG", (0, 1, 2, 3, 4), "a group has at most 4"),
        (STANDARD, f"{ONE_TO_THIRTEEN} J", "MELD_TOO_LONG", tuple(range(14)), "at most 13"),
        (STANDARD, "R7 B7 R7", "GROUP_REPEATS_COLOR", (0, 2), "R7 B7 R7 has red twice"),
        (STANDARD, "R7 R7 R7", "GROUP_REPEATS_COLOR", (0, 1, 2), "has red 3 times"),
        (STANDARD, "O3 O4 O4", "RUN_REPEATS_NUMBER", (1, 2), "has 4 twice"),
        (HIGH, "O1 O2 O1", "RUN_REPEATS_NUMBER", (0, 2), "has 1 twice"),
        (STANDARD, "O1 O13 O12", "RUN_PAST_END", (0, 1, 2), "nothing follows 13"),
        (HIGH, "O13 J O2", "RUN_PAST_END", (0, 1, 2), "nothing follows a 1 after 13"),
        (ORDERED, "J O1 O2", "RUN_PAST_END", (0, 1, 2), "starts no lower than 1"),
        (STANDARD, "O3 O4 O6", "RUN_HAS_GAP", (1, 2), "O3 O4 O6 is missing O5"),
        (STANDARD, "O3 J O6", "RUN_HAS_GAP", (0, 2), "missing O4 and O5, with only 1 joker"),
        (HIGH, "O11 O12 O1", "RUN_HAS_GAP", (1, 2), "is missing O13"),
        (ORDERED, "O4 O3 O5", "RUN_OUT_OF_ORDER", (0, 1, 2), "ascending or descending"),
    ],
)
def test_faults(rules, written, code, indexes, saying):
    bad = meld(rules, written)
    assert not bad.readings
    fault = meld_fault(rules, bad)
    assert (fault.code.name, fault.tile_indexes) == (code, indexes)
    assert saying in message(fault)


@pytest.mark.parametrize("rules", [STANDARD, HIGH, ORDERED])
def test_any_tiles_have_a_stable_reading_or_a_fault(rules):
    for written in product(tiles("K1 K2 K11 K12 K13 B1 R1 J"), repeat=4):
        read = read_meld(rules, written)
        for reading in read.readings:
            again = read_meld(rules, reading.tiles, reading.kind).readings
            assert reading.faces in [other.faces for other in again]
            assert {other.tiles for other in again} == {reading.tiles}
        if not read.readings:
            assert meld_fault(rules, read).code.name != "RUN_OUT_OF_ORDER" or rules.ordered_runs
