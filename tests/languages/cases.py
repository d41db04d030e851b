"""Illegal moves that between them have every code and every wording, each with its English."""

from typing import NamedTuple

from tests.games.calls import DRAW, PASS, TIMEOUT, play

POSITION_KEYS = ("opened", "poolSize", "drawn", "topDiscard", "trump")
FOURTEEN = "K1 K2 K4 K4 K9 B2 B4 B6 O8 O10 O12 R1 R11 R13"


class Case(NamedTuple):
    request: dict
    english: str  # one of its violations' messages
    facts: dict  # that violation's `options`, `cause` and `opening`


def case(move, rack, table=(), **more):
    position = {"table": list(table), "rack": rack, "opened": True}
    position |= {key: more.pop(key) for key in POSITION_KEYS if key in more}
    request = {"rules": more, "position": position, "move": move}

    def saying(english, **facts):
        return Case(request, english, facts)

    return saying


def meld(tiles, kind=None, **rules):
    return case(play({"tiles": tiles, "kind": kind}), f"{tiles} B13", jokers=4, copies=4, **rules)


def opening(move, rack, table=(), **rules):
    return case(move, rack, table, opened=False, **rules)


def american(move, rack="K1 K2 K3", table=(), **more):
    return case(move, rack, table, preset="american", **more)


def international(move, rack=FOURTEEN, **more):
    return case(move, rack, preset="international", **{"opened": False} | more)


def misused(reuse, preset="standard"):
    after = play("O5 O6 O7", "R1 R2 R3 J")
    return case(after, "O7 K9", ["O5 O6 J", "R1 R2 R3"], preset=preset, jokerReuse=reuse)


def tried(*melds, **at_fault):
    return {"melds": [{"tiles": t.split(), "kind": kind} for t, kind in melds], **at_fault}


KEEP, ANY = {"jokerMelds": "KEEP_MEANING"}, {"jokerMelds": "ANY_REPLACEMENT"}
BOTH = {"bothColors": True}
TO_FREE_ONE = (play("K1 K2 J", "K7 K8 K9", "R7 R8 R9"), "K1 K2 K8 K9 R8 R9", ["K7 R7 J"])
TO_FREE_TWO = (play("K1 K2 J J", "K7 K8 K9"), "K1 K2 K8 K9", [{"tiles": "K7 J J", "kind": "GROUP"}])
EVERY_LIMIT = {
    "openingTurn": "NEW_MELDS_AND_TABLE",
    "singleMeldOpening": True,
    "openingJokers": "IGNORE",
}

MELDS = [
    meld("R1")("R1 has 1 tile; a meld needs at least 3"),
    meld("R1 R2")("R1 R2 has 2 tiles; a meld needs at least 3"),
    meld("J J J")("J J J is only jokers; a meld needs a number tile"),
    meld("R1 R2 B5")("R1 R2 B5 is neither one colour nor one number: B5 does not fit"),
    meld("R1 R2 B5 K7 O9")(
        "R1 R2 B5 K7 O9 is neither one colour nor one number: B5, K7 and O9 do not fit"
    ),
    meld("K7 B7 R7", "RUN")("K7 B7 R7 was sent as a run, which must be of one colour"),
    meld("R1 R2 R3", "GROUP")("R1 R2 R3 was sent as a group, which must be of one number"),
    meld("K7 B7 O7 R7 J")("K7 B7 O7 R7 J has 5 tiles; a group has at most 4"),
    meld("R1 R2 R3 R4 R5 R6 R7 R8 R9 R10 R11 R12 R13 J J")(
        "R1 R2 R3 R4 R5 R6 R7 R8 R9 R10 R11 R12 R13 J ... has 15 tiles; a run has at most 13"
    ),
    meld("K7 K7 B7 B7")("K7 K7 B7 B7 has black twice and blue twice"),
    meld("O7 O7 O7 R7")("O7 O7 O7 R7 has orange 3 times"),
    meld("R7 B7 R7")("R7 B7 R7 has red twice"),
    meld("R3 R3 R4 R4 R4 R5 R5")("R3 R3 R4 R4 R4 R5 R5 has 3 twice and 4 3 times and 5 twice"),
    meld("R12 R13 R1")(
        "R12 R13 R1 goes past the end: a run starts no lower than 1, and nothing follows 13"
    ),
    meld("R13 R1 R2", oneHigh=True)(
        "R13 R1 R2 goes past the end: a run starts no lower than 1, "
        "and nothing follows a 1 after 13",
        options={"oneHigh": True},
    ),
    meld("R3 R4 R6")("R3 R4 R6 is missing R5"),
    meld("R3 R4 R7")("R3 R4 R7 is missing R5 and R6"),
    meld("R3 J R6")("R3 J R6 is missing R4 and R5, with only 1 joker to stand in"),
    meld("R3 J J R7")("R3 J J R7 is missing R4, R5 and R6, with only 2 jokers to stand in"),
    meld("R4 R3 R5", orderedRuns=True)(
        "R4 R3 R5 must be written ascending or descending", options={"orderedRuns": True}
    ),
    meld("R5 R4 R3", orderedRuns=True, ascendingRuns=True)(
        "R5 R4 R3 must be written in ascending order", options={"ascendingRuns": True}
    ),
    meld("R4 J J", maxJokersPerMeld=1)("R4 J J has 2 jokers, and a meld may have 1"),
]

SABRA = [
    case(play("R1 R2 R3"), "K9", ["R1 R2 R3 R4"])("R4 must stay on the table"),
    case(play("R1 R2 R3"), "K9", ["R1 R2 R3 R4 R5"])("R4 and R5 must stay on the table"),
    case(play("R1 R2 R3"), "R1")("the rack does not have R2 and R3"),
    case(play("R1 R2 R3", "K3 B3 R3"), "R1 R2 R3 K3 B3")(
        "the rack does not have another R3", cause="COPIES_USED_UP"
    ),
    case(play(), "K9")("a play must lay at least one tile from the rack"),
    opening(play("K9 B9 O9"), "K9 B9 O9", openingJokers="IGNORE")(
        "the opening is worth 27 of the 30 needed"
    ),
    opening(play("K1 K2 K3", "B1 B2 J", "R1 R2 R3 R4 R5 R6"), "K1 K2 K3 B1 B2 J R4 R5 R6",
            ["R1 R2 R3"], **EVERY_LIMIT)(
        "the opening is worth 6 of the 30 needed: only final melds that are all from the rack "
        "count, and only its best meld counts, and a meld with a joker counts for nothing",
        options=EVERY_LIMIT,
    ),
    opening(play("K1 K2 J"), "K1 K2 J", openingJokers="FORBID")(
        "the opening is worth 0 of the 30 needed: a meld with a joker counts for nothing",
        options={"openingJokers": "FORBID"},
    ),
    opening(play("K10 K11 K12 J"), "K10 K11 K12 J", openingJokers="FORBID")(
        "a joker may not be played in the turn of the opening: put it back on the rack"
    ),
    opening(play("R1 R2 R3 R4"), "R4", ["R1 R2 R3"])(
        "R1 R2 R3 must stay as it is until the turn after the opening"
    ),
    case(*TO_FREE_ONE, **KEEP)(
        "the joker of K7 R7 J stands for B7 or O7: to free it, play that tile from the rack",
        options=KEEP,
    ),
    case(*TO_FREE_TWO, **KEEP)(
        "a joker of K7 J J stands for B7, O7 or R7: to free it, play that tile from the rack",
        options=KEEP,
    ),
    case(*TO_FREE_ONE, **KEEP, **BOTH)(
        "the joker of K7 R7 J stands for B7 or O7: to free it, play both of them from the rack",
        options=KEEP | BOTH,
    ),
    case(*TO_FREE_TWO, **KEEP, **BOTH)(
        "a joker of K7 J J stands for B7, O7 or R7: to free it, "
        "play that tile and the group's fourth colour from the rack",
        options=KEEP | BOTH,
    ),
    case(play("O5 O6 O7", "K1 K2 J"), "K1 K2", ["O5 O6 O7 J"], **ANY, **BOTH)(
        "the joker of O5 O6 O7 J stands for O8: to free it, "
        "that tile must come from the rack or the table, and replace no other joker",
        options=ANY,
    ),
    case(*TO_FREE_TWO, **ANY)(
        "a joker of K7 J J stands for B7, O7 or R7: to free it, "
        "that tile must come from the rack or the table, and replace no other joker",
        options=ANY,
    ),
    case(*TO_FREE_ONE, **ANY, **BOTH)(
        "the joker of K7 R7 J stands for B7 or O7: to free it, "
        "both of them must come from the rack or the table, and replace no other joker",
        options=ANY | BOTH,
    ),
    case(*TO_FREE_TWO, **ANY, **BOTH)(
        "a joker of K7 J J stands for B7, O7 or R7: to free it, that tile and the group's fourth "
        "colour must come from the rack or the table, and replace no other joker",
        options=ANY | BOTH,
    ),
    case(play("O6 O7 J", "K5 B5 O5"), "K5 B5", ["O5 O6 O7 J"], jokerMelds="ADD_ONLY")(
        "O5 O6 O7 J has a joker, so it must stay whole until the joker is replaced"
    ),
    misused("NEW_MELD")(
        "the freed joker in R1 R2 R3 J must go into a new meld", options={"jokerReuse": "NEW_MELD"}
    ),
    misused("NEW_MELD", "classic")(
        "the freed joker in R1 R2 R3 J must go into a new meld "
        "(the preset standard allows it anywhere)",
        options={"preset": "classic", "jokerReuse": "NEW_MELD"},
    ),
    misused("TWO_RACK_TILES")(
        "the freed joker in R1 R2 R3 J must lie with two tiles from the rack, played for it alone",
        options={"jokerReuse": "TWO_RACK_TILES"},
    ),
    misused("RACK_TILES_FIRST")(
        "the freed joker in R1 R2 R3 J must make a meld with two tiles from the rack, "
        "played for it alone",
        options={"jokerReuse": "RACK_TILES_FIRST"},
    ),
    opening(play("K8 K9 K10", "B7 B8 B9 B10", "O7 O8 O9 O10", "R1 R2 J"), "K10 B10 O10 R1 R2",
            ["K8 K9 J", "B7 B8 B9", "O7 O8 O9"], preset="dutch-sabra")(
        "no opening leaves this play legal: after K10 B10 O10, "
        "the joker of K8 K9 J stands for K10: to free it, play that tile from the rack",
        options=KEEP,
        opening=tried(("K10 B10 O10", "GROUP")),
    ),
    opening(play("K8 K9 K10 K11 K12", "R1 R2 R3 J"), "K11 K12 J", ["K8 K9 K10", "R1 R2 R3"],
            openingTurn="THEN_TABLE", **KEEP)(
        "no opening leaves this play legal: after K11 K12 J, "
        "the joker of K11 K12 J stands for K13: to free it, play that tile from the rack",
        options=KEEP,
        opening=tried(("K11 K12 J", "RUN"), meldIndex=0),
    ),
    case(DRAW, "K9", poolSize=0)("the pool is empty: play or pass"),
    case(DRAW, "K9 K10", drawn=True, playAfterDraw=True)(
        "a turn has one draw, and this one has had it: play or pass",
        options={"playAfterDraw": True},
    ),
    case(PASS, "K9")("a player may pass only when the pool is empty: play or draw"),
    case(PASS, "K9", playAfterDraw=True)(
        "a player may pass only after drawing, or when the pool is empty: play or draw",
        options={"playAfterDraw": True},
    ),
    case({"timeout": {"table": ["K9"]}}, "K9")(
        "a timeout with a table needs timeoutClearsTable: put the table back, and send none"
    ),
    case({"timeout": {"table": ["K1 K2 K3"]}}, "K1 K2 K3", timeoutClearsTable=True)(
        "a timeout with a table needs an invalid meld on it: put the table back, and send none",
        options={"timeoutClearsTable": True},
    ),
]  # fmt: skip

WITH_DISCARDS = [
    american(play(discard="K1"))(
        "a turn starts with a tile: draw one, or take one that lies face up"
    ),
    american(DRAW, drawn=True)("a turn takes one tile, and this one has drawn it"),
    american(DRAW, poolSize=0)(
        "the pool is empty: take a tile that lies face up", options={"game": "AMERICAN"}
    ),
    american(TIMEOUT, poolSize=0)("the pool is empty: the game is blocked", cause="GAME_BLOCKED"),
    american(play(take="DISCARD", discard="K1"))("there is no discard to take"),
    american(play(take="TRUMP", discard="K1"))("there is no trump to take"),
    american(play(take="DISCARD", discard="K1"), opened=False, topDiscard="R9")(
        "the discard R9 may be taken only after opening on an earlier turn"
    ),
    american(play(take="TRUMP", discard="K1"), trump="R9")(
        "the trump R9 may be taken only by a play that wins", options={"game": "AMERICAN"}
    ),
    international(play(take="TRUMP", discard="K1"), trump="R9")(
        "the trump R9 may be taken only for a closed hand", options={"game": "INTERNATIONAL"}
    ),
    american(play(), drawn=True)("a turn must end with a discard"),
    american(play("K1 K2 K3"), drawn=True)(
        "a turn must end with a discard: keep one tile back", cause="NO_TILE_LEFT"
    ),
    american(play(discard="R9"), drawn=True)("R9 cannot be discarded: the rack does not have it"),
    american(play("K1 K2 K3", discard="K1"), drawn=True)(
        "K1 cannot be discarded: it was melded", cause="COPIES_USED_UP"
    ),
    american(
        play("K1 K2 K3", "K4 B4 R4", discard="O9"), "B4 R4 O9 O1", ["K1 K2 K3 K4"], drawn=True
    )("K1 K2 K3 K4 must stay whole: add to it, or swap a joker for the tile it stands for"),
    international({"declare": {"discard": "K1"}}, "K1 K2", opened=True, drawn=True)(
        "a player who has opened has no closed hand"
    ),
    international({"declare": {"discard": "R9"}}, f"{FOURTEEN} R9", drawn=True)(
        f"{FOURTEEN} fit none of the closed hands"
    ),
    international({"declare": {"discard": "K1"}}, "K1 K2", drawn=True)(
        "a closed hand is 14 tiles, and this is 1 tile"
    ),
    international({"declare": {"discard": "K1"}}, "K1 K2 K3", drawn=True)(
        "a closed hand is 14 tiles, and this is 2 tiles"
    ),
]

CASES = MELDS + SABRA + WITH_DISCARDS
