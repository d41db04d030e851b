"""What a review must say of any record."""

from tests.games.calls import call


def checked_turns(record, review):
    """Each turn with the game before it, once the referee has agreed with all that it says."""
    game = call("DealGame", **record["deal"])["game"]
    unproved = [index for index, turn in enumerate(review["turns"]) if not turn["best"]["optimal"]]
    assert review["unprovedTurns"] == unproved
    pairs = []
    for move, turn in zip(record["moves"], review["turns"], strict=True):
        made, best = call("ApplyMove", game=game, move=move), turn["best"]
        for key in ("seat", "move", "played"):
            assert turn[key] == made["event"][key]

        position = call("ViewGame", game=game, seat=turn["seat"])["position"]
        asked = {"rules": game["rules"], "position": position}
        verdict = call("ValidateMove", move=best["move"], **asked)
        assert call("ApplyMove", game=game, move=best["move"], seat=turn["seat"])["legal"], turn
        assert (best["played"], best["goesOut"]) == (verdict["played"], verdict["goesOut"])
        _check_origins(best, position)

        went_out = call("ValidateMove", move=move, **asked)["goesOut"]
        assert turn["missedWin"] is (best["goesOut"] and not went_out)
        assert best["goesOut"] or not went_out
        if "play" in move and not best["goesOut"]:
            assert len(best["played"]) >= len(turn["played"])
        pairs.append((game, turn))
        game = made["game"]
    assert review["game"] == game
    return pairs


def _check_origins(best, position):
    play = best["move"].get("play", {"table": []})

    def tile_from(origin):
        if "rackIndex" in origin:
            return position["rack"][origin["rackIndex"]]
        if "oldMeldIndex" in origin:
            return position["table"][origin["oldMeldIndex"]]["tiles"][origin["index"]]
        return position["trump" if play["take"] == "TRUMP" else "topDiscard"]

    rebuilt = [list(map(tile_from, change["origins"])) for change in best["changes"]]
    assert rebuilt == [meld["tiles"] for meld in play["table"]]
