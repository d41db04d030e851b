"""In Node and in Chromium the engine gives the very bytes that a server gives."""

import json
import lzma
import random
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from rummikub.engine.rules.wording.languages import CATALOGUES
from rummikub.wire.limits import MAX_BODY_BYTES
from rummikub.wire.routes import ROUTES
from testkit import calls, traffic
from testkit.long_calls import SLOW_MOVE, WIDE_MATCH
from tests.fuzz.mutations import changed_bytes
from tests.languages.cases import CASES
from tests.project.test_released_answers import RECORDINGS

pytestmark = pytest.mark.ci

LANGUAGES = sorted(path.stem for path in CATALOGUES.glob("*.po"))
WITH_A_LANGUAGE = {r.path for r in ROUTES.values() if "language" in r.request.fields_by_name}
VALIDATE = ROUTES["ValidateMove"].path


def recorded():
    for file in RECORDINGS.values():
        lines = lzma.decompress(file.read_bytes()).splitlines()
        yield from (each for each in map(json.loads, lines) if each[0].startswith("/v1/"))


def of_matches():
    """No release has recorded these routes."""
    for case in traffic.matches(4):
        yield case.route.path, case.body.decode(), case.status, case.answer.decode()


def with_one_answer(path, body):
    """A deal is given a seed, and a search more than a millisecond."""
    if path == ROUTES["DealGame"].path and body.startswith('{"') and '"seed":"' not in body:
        return (
            body.replace('"seed":null', '"seed":"a"')
            if '"seed"' in body
            else (f'{{"seed":"a",{body[1:]}')
        )
    return body and body.replace('"timeLimitMs":1}', '"timeLimitMs":1000}')


def translated(exchanges):
    """Every wording in every language, and some violations on each route that takes a language."""
    samples = defaultdict(list, {VALIDATE: [case.request for case in CASES]})
    for path, body, _, answer in exchanges:
        if path in WITH_A_LANGUAGE and '"message"' in answer and len(samples[path]) < 10:
            samples[path].append(json.loads(body))
    assert samples.keys() == WITH_A_LANGUAGE and len(LANGUAGES) >= 3
    for path, requests in samples.items():
        for request in requests:
            yield from ((path, json.dumps(request | {"language": tag})) for tag in LANGUAGES)


def awkward():
    """For the JSON parser, which is not the servers', and for the stack, which is smaller."""
    yield from ((VALIDATE, text * 100_000) for text in ("[", '{"a":', "[],"))
    yield VALIDATE, " " * (MAX_BODY_BYTES + 1)
    yield VALIDATE, json.dumps(SLOW_MOVE)
    yield ROUTES["ScoreMatch"].path, json.dumps(WIDE_MATCH)
    for number in ("NaN", "-Infinity", "1e999", "-0", "2.0", "9" * 19, "9" * 20, "9" * 5000):
        yield ROUTES["DealGame"].path, f'{{"seed": "a", "playerCount": {number}}}'
    for seed in ("\\ud800", "\\u0000\\u007f\\u2028", "\U0001f600é", "\\ud83d\\ude00"):
        yield ROUTES["DealGame"].path, f'\ufeff{{"seed": "{seed}", "playerCount": 2}}'


def damaged():
    dice, good = random.Random(0), json.dumps(calls.MOVE).encode()
    return [(VALIDATE, changed_bytes(dice, good).decode(errors="replace")) for _ in range(300)]


def from_a_server(server, requests):
    with closing(calls.connect(server.port)) as connection:
        for path, body in requests:
            connection.request("GET" if body is None else "POST", path, body and body.encode())
            response = connection.getresponse()
            yield f"{response.status} {response.read().decode()}"


def as_on_any_python(answer):
    """Each version of Python has its own name for 413, and its own words for what is not JSON."""
    return answer.replace("Request Entity", "Content").partition("the request is not JSON")[0]


def test_every_recorded_request(app, node, in_chromium, server):
    exchanges = [*recorded(), *of_matches()]
    asked = dict.fromkeys(
        (path, with_one_answer(path, body) or None) for path, body, *_ in exchanges
    )
    assert len(asked) > 15_000
    assert {path for path, _ in asked} == {route.path for route in ROUTES.values()}
    requests = [*asked, *translated(exchanges), *awkward(), *damaged()]
    (app / "requests.js").write_text(f"export default {json.dumps(requests)}")

    with ThreadPoolExecutor() as pool:
        expected = pool.submit(list, from_a_server(server, requests))
        from_node = pool.submit(node, "calls.answers", "../requests.js")
        from_chromium = in_chromium("calls.answers", "../requests.js")
    for answers in (from_node.result(), from_chromium):
        all_three = zip(requests, answers.split("\n"), expected.result(), strict=True)
        for request, answer, right in all_three:
            assert as_on_any_python(answer) == as_on_any_python(right), request
