"""What stands between a generated client and the server: it takes notes, and can seem newer."""

from dataclasses import dataclass

import httpx
from flask import Flask, request

from tests.web.proxies import PREFIX

_LATER_KEYS = {"laterNumber": 7, "laterObject": {"list": ["text"]}}
_LATER_VALUE = "LATER_"
# The fields whose enums may gain values.
_MAY_GROW = ("code", "reason", "jokerMelds", "matchScoring")
_WIDER = 1000  # added to `formatVersion`, to put it outside today's range


@dataclass
class Exchange:
    path: str
    key: str | None
    sent: dict | None
    answer: dict


class Relay:
    """With `later`, answers have keys, values and numbers that today's document does not know."""

    def __init__(self, http: httpx.Client):
        self.http, self.later, self.exchanges = http, False, []
        self.app = Flask(__name__)
        self.app.route(f"{PREFIX}/<path:path>", methods=["GET", "POST"])(self.pass_on)

    def pass_on(self, path):
        sent = request.json if request.data else None
        response = self.http.request(request.method, path, json=_as_today(sent))
        answer = response.json()
        if self.later:
            answer = _as_later(answer)
        self.exchanges.append(
            Exchange(f"/{path}", request.headers.get("authorization"), sent, answer)
        )
        return answer, response.status_code, {"content-type": response.headers["content-type"]}


def _as_later(value, key=None):
    if isinstance(value, dict) and value:
        return {name: _as_later(item, name) for name, item in value.items()} | _LATER_KEYS
    if isinstance(value, list):
        return [_as_later(item) for item in value]
    if key in _MAY_GROW:
        return _LATER_VALUE + value
    return value + _WIDER if key == "formatVersion" else value


def _as_today(value, key=None):
    if isinstance(value, dict):
        return {k: _as_today(item, k) for k, item in value.items() if k not in _LATER_KEYS}
    if isinstance(value, list):
        return [_as_today(item) for item in value]
    if key in _MAY_GROW:
        return value.removeprefix(_LATER_VALUE)
    return value % _WIDER if key == "formatVersion" else value
