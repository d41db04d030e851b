"""Each snippet makes the call that the page made, and never turns text into code."""

import io
import json
import re

import pytest
from playwright.sync_api import expect

from rummikub.gateway.openapi.examples import EXAMPLES
from tests.docs import markdown
from tests.typescript.package import ROOT
from tests.web import proxies
from tests.web.documents import OPERATIONS
from tests.web.references import LANGUAGES, answer_to, printed_by, run, snippet, type_body

AWKWARD = (
    "<img src=x onerror=alert(1)></pre>'; touch made; ' $(touch made) `touch made` ${1} "
    '"""\\ \\u0041 !! %s \n\x00\x1b[2J\u2028\u202e é 😀'
)
SEPARATOR = "-- next --"

SNIPPET_OF = """async (request) => {
  const { SNIPPETS } = await import("./static/shared/snippets.js");
  return SNIPPETS.JavaScript(request);
}"""


def printed_by_each(snippets, folder):
    """Runs JavaScript snippets as modules of their own in one Node, which is slow to start."""
    code = """
    import { mkdtempSync, writeFileSync } from "node:fs";
    const folder = mkdtempSync("./snippets-");
    for (const [index, code] of JSON.parse(process.env.SNIPPETS).entries()) {
      writeFileSync(`${folder}/${index}.js`, code);
      await import(`${folder}/${index}.js`);
      console.log(process.env.SEPARATOR);
    }"""
    variables = {"SNIPPETS": json.dumps(snippets), "SEPARATOR": SEPARATOR}
    return printed_by(code, "JavaScript", folder, **variables).split(SEPARATOR)[:-1]


def less_what_the_package_adds(printed):
    def without_highlight(fields):
        return {name: value for name, value in fields.items() if name != "highlight"}

    return json.loads(printed, object_hook=without_highlight)


def test_every_example_runs_and_its_javascript_gets_the_same_answer(visit, tmp_path):
    page = visit("/docs")
    # With no seed, each deal is another. With this one, no bot starts the match.
    for name, route in [("DealGame", "#dealGame"), ("StartMatch", "#startMatch")]:
        type_body(page.locator(route), json.dumps(EXAMPLES[name] | {"seed": "again"}))
    snippet(page.locator("#dealGame"), "JavaScript")
    shown, snippets = [], []
    for path, operation in OPERATIONS.items():
        route = page.locator("#" + operation["operationId"])
        expect(route.locator("h3")).to_contain_text(path)
        shown.append(run(route))
        snippets.append(route.locator("pre.request").text_content())
        call = f"client.{operation['operationId']}(" if path.startswith("/v1/") else "fetch("
        assert call in snippets[-1]

    printed = printed_by_each(snippets, tmp_path)

    for path, by_snippet, by_page in zip(OPERATIONS, printed, shown, strict=True):
        if path == "/metrics":
            assert "# TYPE" in by_snippet
            assert "# TYPE" in by_page
        else:
            assert less_what_the_package_adds(by_snippet) == json.loads(by_page), path


def test_the_package_takes_short_notation_and_whole_games_under_a_prefix(
    visit, server, http, tmp_path
):
    rules = {"preset": "standard", "openingPoints": 25}
    deal = {"rules": rules, "playerCount": 2, "seed": "short"}
    game = http.post("/v1/games/deal", json=deal).json()["game"]
    view = http.post("/v1/games/view", json={"game": game, "seat": game["currentSeat"]}).json()
    table = ["R4 R5 R6", {"tiles": "J J B8", "kind": "RUN"}]
    position = {"table": table, "rack": "R7 K2", "opened": True}
    play = {"play": {"table": ["R4 R5 R6 R7 K2", table[1]]}}
    attempt = {"rules": rules, "position": position, "move": play, "language": "de"}
    calls = [
        ("/v1/moves/validate", attempt),
        ("/v1/moves/compare", {"position": position, "move": play}),
        ("/v1/moves/repair", attempt),
        ("/v1/moves/suggest", {"rules": rules, "position": position, "alternatives": 2}),
        ("/v1/moves/suggest", {"view": view}),
        ("/v1/games/apply", {"game": game, "move": {"draw": {}}, "language": "de"}),
    ]
    with proxies.serving(proxies.stripping(server.url)) as url:
        page = visit("/docs", url)
        page.wait_for_selector("#types")
        snippets = [
            page.evaluate(SNIPPET_OF, {"method": OPERATIONS[path]["operationId"], "body": body})
            for path, body in calls
        ]
        printed = printed_by_each(snippets, tmp_path)

    assert all(f'new Client("{url}")' in code for code in snippets)
    for (path, body), by_snippet in zip(calls, printed, strict=True):
        answer = http.post(path, json=body).raise_for_status().json()
        assert less_what_the_package_adds(by_snippet) == answer, path


def test_a_get_runs_in_curl_and_python_and_says_what_to_install(visit, tmp_path):
    page = visit("/docs")
    for language in ("curl", "Python"):
        for route, expected in [("#listPresets", "pressman"), ("#getMetrics", "# TYPE")]:
            code = snippet(page.locator(route), language)
            assert expected in printed_by(code, language, tmp_path)

    assert code.startswith("# Needs: pip install httpx\n")
    told = re.findall(r"^// +(npm .*)", snippet(page.locator("#listPresets"), "JavaScript"), re.M)
    manual = markdown.commands_for("tests/typescript/package.py", ROOT / "docs/typescript.md")
    assert told == re.sub(r"-[\d.]+\.tgz", "-*.tgz", manual).strip().splitlines()


def test_awkward_text_in_a_body_arrives_as_it_is(visit, tmp_path):
    route = visit("/docs").locator("#dealGame")
    # An error shortens what it repeats, but a seed comes back whole.
    type_body(route, json.dumps({"playerCount": 2, "seed": AWKWARD}))
    shown = json.loads(run(route))
    assert shown["deal"]["seed"] == AWKWARD
    for language in LANGUAGES:
        code = snippet(route, language)
        assert re.fullmatch(r"[ -~\n]+", code)
        assert answer_to(code, language, tmp_path) == shown
    assert list(tmp_path.iterdir()) == []


@pytest.fixture
def recorded(server):
    """A proxy's URL, and the bodies that are posted to it."""
    bodies, forward = [], proxies.stripping(server.url)

    def app(environ, start_response):
        if environ["REQUEST_METHOD"] == "POST":
            bodies.append(environ["wsgi.input"].read(int(environ.get("CONTENT_LENGTH") or 0)))
            environ["wsgi.input"] = io.BytesIO(bodies[-1])
        return forward(environ, start_response)

    with proxies.serving(app) as url:
        yield url, bodies


def test_a_body_that_is_not_plain_json_is_shown_and_sent_byte_for_byte(visit, recorded, tmp_path):
    url, bodies = recorded
    route = visit("/docs", url).locator("#scoreHand")
    for text, code_of_error in [
        ("{\n  \"rack\": 'J R5',\n}", "MALFORMED_REQUEST"),
        ('{"rack": "J", "rack": "R5"}', "DUPLICATE_FIELD"),
        ("-" + AWKWARD, "MALFORMED_REQUEST"),
    ]:
        bodies.clear()
        type_body(route, text)
        assert json.loads(run(route, 400))["code"] == code_of_error
        for language in LANGUAGES:
            code = snippet(route, language)
            assert re.fullmatch(r"[ -~\n]+", code)
            assert answer_to(code, language, tmp_path)["code"] == code_of_error
        assert bodies == [text.encode()] * (1 + len(LANGUAGES))
    assert list(tmp_path.iterdir()) == []
