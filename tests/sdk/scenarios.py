"""Calls in tile notation, and what each must give.

An expectation maps a path into the answer to its value, or to its notation. `codes` stands for the
violations' codes.
"""

from rummikub import (
    ClosedHandType,
    Deal,
    Declare,
    Draw,
    FinalRack,
    MatchPlay,
    MatchTimeout,
    Meld,
    MoveRequest,
    NextGame,
    Pass,
    Play,
    Position,
    Resign,
    Result,
    Rules,
    Seat,
    Timeout,
)


def at(table, rack, opened=True, **rest):
    return Position(melds(table), rack, opened=opened, **rest)


def melds(table):
    return table.split(" | ") if table else []


def call(method, *args, **options):
    def scenario(client):
        ready = [arg(client) if callable(arg) else arg for arg in args]
        return getattr(client, method)(*ready, **options)

    scenario.method = method
    return scenario


def dealt(rules):
    return lambda client: client.deal_game(3, seed="scenario", first_seat=1, rules=rules).game


def match(client):
    """A person is on turn in seat 0, against a bot."""
    return client.start_match([Seat(), Seat("best")], seed="scenario", games=1).match


def turn(client):
    return client.view_match(match(client)).turn


def record(client):
    return (
        client.advance_match(match(client), turn(client), MatchPlay(0, Resign())).updates[0].record
    )


def resigned(client):
    game = client.deal_game(2, seed="scenario", first_seat=0).game
    return client.apply_move(game, Resign()).game


RUN = at("B3 B4 B5", "B6 O2 K12")
JOKER = at("O9 O10 J | K2 K3 K4 K5", "O11 K7 R1")
JOKER_MOVED = melds("O9 O10 O11 | K2 K3 K4 K5 J K7")
PAIRS = "K2 K2 B4 B4 O6 O6 R8 R8 K11 K11 B12 B12 R13 R13"
OWN_HANDS = Rules("international", closed_hands=[ClosedHandType("twins", "pairs", points=[777])])

ANSWERS = {
    "a run written downward": (
        call("validate_meld", "K9 K8 K7"),
        {"valid": True, "meld": "K7 K8 K9", "meld.kind": "RUN", "value": 24, "order": (2, 1, 0)},
    ),
    "a group's joker has two meanings": (
        call("validate_meld", ["black 5", {"colour": "RED", "value": "5", "id": 9}, "joker"]),
        {"value": 15, "jokers.0.index": 2, "jokers.0.stands_for": "B5 O5"},
    ),
    "a meld of the wrong kind": (
        call("validate_meld", Meld("K7 K8 K9", "group")),
        {"valid": False, "meld": None, "codes": ["MELD_WRONG_KIND"]},
    ),
    "a high 1": (call("validate_meld", "O12 O13 O1", rules="american"), {"value": 26}),
    "a run grows": (
        call("validate_move", RUN, ["B3 B4 B5 B6"]),
        {"legal": True, "played": "B6", "position.rack": "O2 K12", "opening_value": None},
    ),
    "all faults come at once": (
        call("validate_move", RUN, melds("B3 B4 B5 B7 | O2 K12")),
        {
            "legal": False,
            "position": None,
            "codes": ["MELD_TOO_SHORT", "RUN_HAS_GAP", "TILE_NOT_IN_RACK"],
        },
    ),
    "an opening too low": (
        call("validate_move", at("", "K8 O8 R8 B1", False), ["K8 O8 R8"]),
        {"codes": ["OPENING_TOO_LOW"], "violations.0.actual": 24, "violations.0.required": 30},
    ),
    "zero overrides a preset": (
        call(
            "validate_move", at("", "K1 O1 R1", False), ["K1 O1 R1"], rules=Rules(opening_points=0)
        ),
        {"legal": True, "opening_value": 3, "goes_out": True},
    ),
    "a freed joker needs a new meld": (
        call("validate_move", JOKER, JOKER_MOVED, rules="tournament"),
        {"codes": ["JOKER_MISUSED"], "violations.0.meld_index": 1},
    ),
    "a house rule": (
        call("validate_meld", "O6 J J O9", rules=Rules(max_jokers_per_meld=1)),
        {"codes": ["MELD_TOO_MANY_JOKERS"], "violations.0.required": 1},
    ),
    "the switch that allows a move": (
        call("compare_move", JOKER, JOKER_MOVED, rules="tournament"),
        {
            "verdict.legal": False,
            "would_allow.0": "jokerReuse=ANYWHERE",
            "would_allow.0.rules": Rules("tournament", joker_reuse="anywhere"),
        },
    ),
    "a draw": (call("validate_move", RUN, Draw()), {"legal": True, "draw_count": 1}),
    "a pass too early": (call("validate_move", RUN, Pass()), {"codes": ["PASS_NOT_ALLOWED"]}),
    "a pass": (call("validate_move", RUN.replace(pool_size=0), {"pass": {}}), {"legal": True}),
    "a timeout": (call("validate_move", RUN, Timeout()), {"legal": True, "draw_count": 3}),
    "American: the discard is taken and laid off": (
        call(
            "validate_move",
            at("B3 B4 B5", "O2 K12", top_discard="B6"),
            Play(["B3 B4 B5 B6"], take="discard", discard="K12"),
            rules="american",
        ),
        {"legal": True, "position.rack": "O2"},
    ),
    "American: a turn ends with a discard": (
        call("validate_move", RUN.replace(drawn=True), ["B3 B4 B5 B6"], rules="american"),
        {"codes": ["DISCARD_REQUIRED"]},
    ),
    "International: seven pairs": (
        call(
            "validate_move",
            at("", f"{PAIRS} O1", False, drawn=True),
            Declare(discard="O1"),
            rules="international",
        ),
        {"goes_out": True, "win_type": "HAND", "closed_hand.name": "seven-pairs"},
    ),
    "International: no closed hand": (
        call(
            "validate_move",
            at("", f"{PAIRS} O1", False, drawn=True),
            Declare(discard="K2"),
            rules="international",
        ),
        {"codes": ["NOT_A_CLOSED_HAND"]},
    ),
    "each request of a batch fails alone": (
        call(
            "validate_batch",
            [
                MoveRequest(RUN, ["B3 B4 B5 B6"]),
                {"position": {"rack": "G1", "opened": True}, "move": {"draw": {}}},
                MoveRequest(RUN, Draw(), rules="house"),
                MoveRequest(RUN, Pass()),
            ],
        ),
        {
            "0.verdict.legal": True,
            "1.error.field": "position.rack[0]",
            "2.error.code": "UNKNOWN_PRESET",
            "2.verdict": None,
            "3.verdict.legal": False,
        },
    ),
    "an empty batch": (call("validate_batch", []), {"": ()}),
    "editions disagree": (
        call("compare_move", JOKER, JOKER_MOVED),
        {"legal_in": ("standard", "xp"), "results.0.verdict.legal": False},
    ),
    "a rack": (
        call("score_hand", "K10 K11 J B2"),
        {"penalty": 53, "meld_value": 33, "can_open": True},
    ),
    "a rack that could have opened": (
        call("score_hand", "K10 K11 K12", opened=False, rules="tournament"),
        {"penalty": 200},
    ),
    "a caller's closed hands": (
        call("score_hand", PAIRS, rules=OWN_HANDS),
        {"closed_hand.name": "twins", "closed_hand.points": 777},
    ),
    "a game won": (
        call("score_game", ["K3 J", "", 9]),
        {"scores": (-33, 42, -9), "winners": (1,), "ending": "OUT"},
    ),
    "a game blocked": (
        call("score_game", [FinalRack("K3"), FinalRack(penalty=10)], rules="american"),
        {"scores": (7, -7), "ending": "BLOCKED"},
    ),
    "International: a joker discard doubles": (
        call(
            "score_game", ["", "K1 B5"], win_type="open", final_discard="J", rules="international"
        ),
        {"scores": (200, -30), "win_type": "OPEN"},
    ),
    "a match": (
        call("score_match", [[20, -20], Result([-5, 5])]),
        {"totals": (15, -15), "games_won": (1, 1), "settlement.0.payee": 0},
    ),
    "a tournament": (
        call(
            "score_match",
            [
                Result([8, -8], player_ids=["Zoë", "Ida"]),
                Result([9, -9], player_ids=["Max", "Ida"]),
            ],
        ),
        {"standings.0.player_id": "Max", "player_ids": ("Zoë", "Ida", "Max")},
    ),
    "a deal": (
        call("deal_game", 6, seed="séance", first_seat=0, rules="xp"),
        {"game.current_seat": 0, "game.rules.copies": 3, "deal.seed": "séance"},
    ),
    "a draw ends a Sabra turn": (
        call("apply_move", dealt("standard"), Draw(), seat=1, move_number=0),
        {"legal": True, "game.current_seat": 2, "game.last_move.move": "draw"},
    ),
    "a draw does not end an American turn": (
        call("apply_move", dealt("american"), Draw()),
        {"game.current_seat": 1, "game.drawn": True},
    ),
    "a move out of turn": (
        call("apply_move", dealt("standard"), Draw(), seat=0),
        {"codes": ["NOT_YOUR_TURN"], "game.move_number": 0},
    ),
    "a move sent twice": (
        call("apply_move", dealt("standard"), Draw(), move_number=4),
        {"codes": ["STALE_MOVE"]},
    ),
    "International's first player holds 15": (
        call("view_game", dealt("international"), 0),
        {"seat": 0, "players.1.rack_size": 15, "players.0.rack_size": 14},
    ),
    "a spectator": (call("view_game", dealt("standard")), {"seat": None, "position.rack": ""}),
    "a match begins": (
        call("start_match", [{}, {"bot": "hard"}, Seat()], seed="s", rules="xp"),
        {"legal": True, "updates.2.view.seat": 2, "updates.0.game_count": 3},
    ),
    "a bot answers a move": (
        call("advance_match", match, turn, MatchPlay(0, Draw())),
        {"updates.0.events.0.move": "draw", "updates.0.events.1.seat": 1, "updates.0.record": None},
    ),
    "a timeout in a match": (
        call("advance_match", match, turn, MatchTimeout()),
        {"updates.1.events.0.move": "time out", "updates.1.events.0.draw_count": 3},
    ),
    "an illegal move in a match": (
        call("advance_match", match, turn, MatchPlay(0, ["R1 R2"])),
        {"legal": False, "match": None, "updates": ()},
    ),
    "a spectator of a match": (
        call("view_match", match),
        {"view.seat": None, "events": (), "score.totals": (0, 0), "over": False},
    ),
    "a match's record replays": (call("replay_game", record), {"game.result.winners": (1,)}),
    "a match's record is reviewed": (call("review_game", record), {"legal": True}),
    "a replay": (
        call("replay_game", Deal(2, seed="s", first_seat=0), [Draw(), Resign(seat=0)]),
        {"legal": True, "move_index": None, "game.result.winners": (1,)},
    ),
    "a replay stops at an illegal move": (
        call("replay_game", Deal(2, seed="s"), [Pass(), Draw()]),
        {"legal": False, "move_index": 0, "codes": ["PASS_NOT_ALLOWED"]},
    ),
    "a review": (
        call(
            "review_game",
            Deal(2, seed="review 7", first_seat=0, rules=Rules(rack_size=4, opening_points=0)),
            [Draw(), Draw(), Pass()],
        ),
        {
            "move_index": 2,
            "unproved_turns": (),
            "turns.0.best.played": "O3 O4 O5",
            "turns.0.missed_win": False,
            "turns.1.seat": 1,
            "turns.1.missed_win": True,
        },
    ),
    "a hint splits a run": (
        call("suggest_move", at("B3 B4 B5 B6 B7", "B5 K1")),
        {"played": "B5", "optimal": True, "goes_out": False},
    ),
    "a hint for points": (
        call("suggest_move", at("", "K1 K2 B13 O13 J"), goal="most_points", level="BEST"),
        {"played": "B13 O13 J", "changes.0.status": "NEW"},
    ),
    "nothing to play": (call("suggest_move", at("", "K1 R5")), {"move": Draw()}),
    "American: a hint goes out": (
        call("suggest_move", at("B3 B4 B5", "B6 O2", drawn=True), rules="american"),
        {"move": "play B3 B4 B5 B6, discard O2", "goes_out": True},
    ),
    "a repair": (
        call("repair_move", RUN, ["B3 B4 B5 B6 O2"], time_limit_ms=2000),
        {"played": "B6", "returned": "O2", "codes": ["MELD_MIXED"]},
    ),
    "an arrangement": (
        call("arrange_melds", "R2 K9 R1 R3"),
        {"complete": False, "melds.0": "R1 R2 R3", "leftover": "K9"},
    ),
    "the presets": (call("list_presets"), {"0.name": "classic", "0.rules.one_high": False}),
}

ERRORS = {
    "no such tile": (
        call("validate_move", RUN, ["B3 B4 B14"]),
        "UNKNOWN_TILE",
        "move.play.table[0].tiles[2]",
    ),
    "a bare number": (call("score_hand", [7]), "UNKNOWN_TILE", "rack[0]"),
    "no such preset": (call("score_hand", "K1", rules="house"), "UNKNOWN_PRESET", "rules.preset"),
    "a misspelt option": (
        call("score_hand", "K1", rules={"joker_penalti": 25}),
        "UNKNOWN_FIELD",
        "rules.joker_penalti",
    ),
    "an option out of range": (
        call("validate_meld", "K1 K2 K3", rules=Rules(copies=9)),
        "OUT_OF_RANGE",
        "rules.copies",
    ),
    "another game's option": (
        call("deal_game", 2, rules=Rules("american", joker_reuse="anywhere")),
        "WRONG_GAME",
        "rules.jokerReuse",
    ),
    "another game's move": (call("validate_move", RUN, Declare()), "WRONG_GAME", "move.declare"),
    "no move": (call("validate_move", RUN, None), "MISSING_FIELD", "move"),
    "opened is never guessed": (
        call("suggest_move", {"rack": "K1"}),
        "MISSING_FIELD",
        "position.opened",
    ),
    "a bad meld before the move": (
        call("validate_move", at("B3 B4", "B5"), ["B3 B4 B5"]),
        "IMPOSSIBLE_POSITION",
        "position.table[0]",
    ),
    "a third copy": (call("arrange_melds", "K1 K1 K1"), "TOO_MANY_COPIES", "tiles"),
    "no record in mid-game": (
        call("review_game", lambda client: client.view_match(match(client)).record),
        "INVALID_VALUE",
        "deal",
    ),
    "a finished game": (call("apply_move", resigned, Draw()), "GAME_OVER", "game"),
    "a newer game": (
        call("view_game", lambda client: dealt("xp")(client).replace(format_version=99)),
        "UNSUPPORTED_FORMAT_VERSION",
        "game.formatVersion",
    ),
    "a seat from a failed look-up": (
        call("advance_match", match, turn, MatchPlay(None, Draw())),
        "MISSING_FIELD",
        "play.seat",
    ),
    "a move in place of a step": (
        call("advance_match", match, turn, Timeout()),
        "INVALID_VALUE",
        "step",
    ),
    "a player's JSON in place of a step": (
        call("advance_match", match, turn, {"timeout": {}}),
        "INVALID_VALUE",
        "step",
    ),
    "the next game too soon": (
        call("advance_match", match, turn, NextGame()),
        "INVALID_VALUE",
        "nextGame",
    ),
    "the match of an illegal move": (call("view_match", None), "MISSING_FIELD", "match"),
    "a review with no moves": (call("review_game", Deal(2, seed="s")), "INVALID_VALUE", "moves"),
    "a replay with no seed": (call("replay_game", Deal(2), []), "MISSING_FIELD", "deal.seed"),
    "a match too long": (call("score_match", [[1, -1]] * 1001), "LIMIT_EXCEEDED", "games"),
    "a request too large": (call("deal_game", 2, seed="x" * 2**20), "BODY_TOO_LARGE", None),
}
