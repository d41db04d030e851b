"""One run of a client command: its requests answered in order, and its exit code."""

import io
import json
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from typing import Any, Self

from google.protobuf.message_factory import GetMessageClass

from rummikub._client.calls import single
from rummikub._client.clients import DEFAULT_TIMEOUT, Client
from rummikub._models import json_values
from rummikub._models.base import MODELS, Model
from rummikub._models.enums import ErrorCode
from rummikub._models.errors import (
    AuthenticationError,
    RummikubError,
    UnavailableError,
    error_from,
    invalid,
)
from rummikub.cli import _streams, _terminal
from rummikub.cli._files import Entry, InterruptibleFile, entries
from rummikub.cli._reports import report
from rummikub.wire.errors import CallError, describe
from rummikub.wire.routes import ROUTES

LEGAL, ILLEGAL, ERROR = 0, 1, 2
Place = dict[str, Any]  # where a request is: its file, and its line, item or row


class Session:
    """Leaving it exits, with the worst code of its requests.

    `rpcs` says which RPC a request with a given key is for; the last one takes the rest.
    """

    def __init__(self, **connection: Any) -> None:
        self._rpcs: dict[str, str] = connection.pop("rpcs", {})
        self._rules: dict[str, Any] = connection.pop("rules", {})
        self._as_json = connection.pop("as_json")
        self._in_every_request: dict[str, Any] = connection.pop("in_every_request", {})
        if connection["timeout"] is None:
            connection["timeout"] = DEFAULT_TIMEOUT
        self._exit_code = LEGAL
        try:
            self._client = Client(**connection)
        except RummikubError as error:
            self._fail(error, {})
            sys.exit(ERROR)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        self._client.close()
        if isinstance(error, RummikubError):
            self._fail(error, {})
        elif error is not None:
            return
        sys.exit(self._exit_code)

    def answer_files(self, names: Iterable[str]) -> None:
        for name in names:
            shown = "stdin" if name == "-" else name
            for entry in _read(name, shown, self._entries):
                place = {"file": shown, "line": entry.line, "item": entry.item}
                self.answer(entry.value, {k: v for k, v in place.items() if v})

    def answer(self, request: object, place: Place) -> None:
        try:
            self._answer(request, place)
        except (UnavailableError, AuthenticationError):
            raise  # no later request would fare better
        except RummikubError as error:
            self._fail(error, place)

    def show_presets(self, name: str | None) -> None:
        presets = self._client.list_presets()
        if name is not None:
            for preset in presets:
                if preset.name == name.lower():
                    return self._show(preset, {})
            known = ", ".join(preset.name for preset in presets)
            detail = f"{describe(name)} is not a preset; they are {known}"
            raise invalid(None, detail, ErrorCode.UNKNOWN_PRESET)
        if self._as_json:
            return _write_json({"presets": [preset.to_dict() for preset in presets]})
        for preset in presets:
            _terminal.say(sys.stdout, f"{preset.name:<14} {preset.description}")

    def _entries(self, name: str, file: "io.BufferedReader[Any]") -> Iterable[Entry]:
        return entries(file)

    def _answer(self, request: object, place: Place) -> None:
        answer = self._call(request)
        if not answer:
            self._exit_code = max(self._exit_code, ILLEGAL)
        self._show(answer, place)

    def _call(self, request: object) -> Model:
        rpcs, rules = self._rpcs, self._rules
        if isinstance(request, CallError):
            raise error_from(request)
        keys = request if isinstance(request, dict) else ()
        route = ROUTES[next((rpcs[key] for key in rpcs if key in keys), [*rpcs.values()][-1])]
        fields = route.request.fields_by_name
        if isinstance(request, dict):
            flags = {name: v for name, v in self._in_every_request.items() if name in fields}
            request = _laid_over(request, flags)
        try:
            value = _overridden(request, rules, "deal" in fields) if rules else request
            message = json_values.from_json(GetMessageClass(route.request), value, strict=True)
        except CallError as error:
            raise error_from(error) from None
        return self._client._run(
            single(route.name, message, MODELS[route.response.full_name], None)
        )

    def _show(self, answer: Model, place: Place) -> None:
        if self._as_json:
            return _write_json(answer.to_dict())
        for index, line in enumerate(report(answer)):
            _terminal.say(sys.stdout, line, "" if index else named(place))

    def _fail(self, error: RummikubError, place: Place) -> None:
        self._exit_code = ERROR
        if self._as_json:
            document = CallError(error.code, error.detail, error.field).to_json()
            _write_json({"error": document, **place})
        else:
            with _streams.complaining():
                _terminal.say(sys.stderr, f"error: {error}", named(place))


def _read(name: str, shown: str, entries_of: Callable[..., Iterable[Entry]]) -> Iterator[Entry]:
    """A file's requests. What is wrong with the file itself comes as a CallError at line 0."""
    count = 0
    try:
        with ExitStack() as stack:
            raw = InterruptibleFile(0 if name == "-" else name, closefd=name != "-")
            file = io.BufferedReader(stack.enter_context(raw))
            advance = stack.enter_context(_terminal.progress(shown, file))
            for entry in entries_of(name, file):
                count += 1
                yield entry
                advance()
    except (OSError, UnicodeError) as error:
        reason = getattr(error, "strerror", None) or error
        yield Entry(0, CallError("MALFORMED_REQUEST", f"it cannot be read: {reason}"))
        return
    if not count:
        yield Entry(0, CallError("MALFORMED_REQUEST", "it holds no request"))


def _overridden(request: object, rules: dict[str, Any], in_deal: bool) -> object:
    """The request with the flags' options laid over its own rules, or over the flags' preset."""
    if not isinstance(request, dict):
        return request
    if in_deal:
        return request | {"deal": _overridden(request.get("deal"), rules, False)}
    if isinstance(request.get("view"), dict):
        return request | {"view": _overridden(request["view"], rules, False)}
    own = {} if "preset" in rules or request.get("rules") is None else request["rules"]
    if not isinstance(own, dict):
        return request
    return request | {"rules": _laid_over(own, rules)}


def _laid_over(own: dict[str, Any], flags: dict[str, Any]) -> dict[str, Any]:
    """A flag replaces its field, however the request spells that."""
    replaced = set(map(_folded, flags))
    return {name: value for name, value in own.items() if _folded(name) not in replaced} | flags


def _folded(name: str) -> str:
    return name.replace("_", "").lower()


def named(place: Place) -> str:
    name = ":".join(str(place[key]) for key in ("file", "line") if key in place)
    return name + "".join(f", {key} {place[key]}" for key in ("item", "row") if key in place)


def _write_json(value: object) -> None:
    _terminal.write(sys.stdout, json.dumps(value, separators=(",", ":")))
