"""What the manual promises of an answer, which every later release must give again."""

import json

from rummikub import Client

_REWORDED = {"detail", "message", "description"}
_ENOUGH_MS = 500


def is_kept(now, then):
    """Whether an answer has all that it had. It may gain keys, and its prose may be reworded."""
    if isinstance(then, dict):
        keys = then.keys() - _REWORDED
        return isinstance(now, dict) and all(k in now and is_kept(now[k], then[k]) for k in keys)
    if isinstance(then, list):
        return len(now) == len(then) and all(map(is_kept, now, then))
    return now == then


def promised(path, request, answer):
    """An answer less the choice between equal plays, and with its presets by name."""
    if request and int(request.get("timeLimitMs") or _ENOUGH_MS) < _ENOUGH_MS:
        return {}  # what a search finds in so little time depends on the machine
    match path:
        case "/v1/moves/suggest":
            return _of_a_hint(request, answer)
        case "/v1/moves/repair":
            kept = {key: answer[key] for key in ("optimal", "violations")}
            return kept | {key: len(answer[key]) for key in ("played", "returned")}
        case "/v1/melds/arrange":
            return answer | {"melds": None, "leftover": len(answer["leftover"])}
        case "/v1/games/review":
            turns = [turn | {"best": _size(turn["best"], len)} for turn in answer["turns"]]
            return answer | {"turns": turns}
        case "/v1/presets":
            return {preset["name"]: preset for preset in answer["presets"]}
        case "/v1/moves/compare":
            results = {result["preset"]: result for result in answer["results"]}
            legal_in = {name: name in answer["legalIn"] for name in results}
            return answer | {"results": results, "legalIn": legal_in}
    return answer


def _of_a_hint(request, hint):
    if str(request.get("level") or "BEST").upper() not in ("BEST", "1"):
        return {}  # a bot's move need only be legal
    measure = len
    if str(request.get("goal")).upper() in ("MOST_POINTS", "2"):
        rules = (request.get("view") or request).get("rules") or {}
        measure = _penalty_under(rules)
    others = [_size(each, measure) for each in hint.get("alternatives", ())]
    return _size(hint, measure) | ({"alternatives": others} if others else {})


def _size(hint, measure):
    """All wins are alike, since a declared hand lays no tile."""
    size = None if hint["goesOut"] else measure(hint["played"])
    return {"optimal": hint["optimal"], "goesOut": hint["goesOut"], "size": size}


def _penalty_under(rules):
    return lambda tiles: Client().score_hand(tiles, rules=rules).penalty


def check_suggested_moves(ask, path, request, answer):
    """Whichever of several equal moves it is, it must be legal and lay what it says."""
    if path not in ("/v1/moves/suggest", "/v1/moves/repair"):
        return
    asked = {key: request[key] for key in ("rules", "position", "view") if key in request}
    for each in (answer, *answer.get("alternatives", ())):
        _, verdict = ask("/v1/moves/validate", json.dumps(asked | {"move": each["move"]}))
        assert (verdict["legal"], verdict["played"]) == (True, each["played"]), request
