"""What CHANGELOG.md says of each release since one that was recorded."""

import re

# Values that 0.1.0 refused, and that have been given a meaning since.
_NOW_ACCEPTED = re.compile(r'"(timeoutTiles":0|formatVersion":[23]|kind":2|jokerMelds":3)[,}]')
# How 0.1.0 answered about an empty row: with a fault, or by repeating the move that had it.
_EMPTY_ROW = re.compile(r'an empty meld|\{"tiles":\[\](,"kind":"\w+")?\}')
_WITHOUT_RULES = ("/v1/games/apply", "/v1/games/view", "/v1/games/replay", "/v1/moves/compare")


def upgraded(release, path, request):
    """A request after the upgrade steps that keep its answer."""
    if release != "0.1.0" or path in _WITHOUT_RULES or not isinstance(request, dict):
        return request
    if path == "/v1/moves/validateBatch":
        if not isinstance(batch := request.get("requests"), list):
            return request
        return request | {"requests": [upgraded(release, "", each) for each in batch]}
    if path == "/v1/matches/score":
        request = request | {"asGiven": True}
    rules = {} if request.get("rules") is None else request["rules"]
    if not isinstance(rules, dict) or rules.get("preset") is not None:
        return request
    if rules.get("game") not in (None, "SABRA", 1):
        return request
    return request | {"rules": rules | {"preset": "standard"}}


def may_have_changed(release, path, body, answer, now):
    """Whether the changelog gives this request another answer than the recorded one."""
    if release != "0.1.0":
        return False
    if '"detail"' in answer and _NOW_ACCEPTED.search(body):
        return True
    if path == "/v1/melds/validate":
        return now.get("code") == "TOO_MANY_COPIES"
    return bool(_EMPTY_ROW.search(answer))
