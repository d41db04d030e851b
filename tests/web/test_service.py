"""The pages reach the rules through the compiled client, and through one module alone."""

import re

from playwright.sync_api import expect

from rummikub.engine.rules.values.editions import PRESETS
from tests.typescript import package
from tests.web.boards import press, verdict
from tests.web.references import run

STATIC = package.ROOT / "gateway/rummikub/gateway/playground/static"

# An engine that starts when the test says, and that is really the server under another path.
ELSEWHERE = """
import { Client } from "../generated/rummikub-client.js";
export const SERVER = "http://localhost:8080";
export const TAKES_KEY = false;
export async function connect(say) {
  say("Starting the engine…");
  await new Promise((start, fail) => Object.assign(window, { start, fail }));
  const send = async (path, body) => {
    const response = await fetch(`.${path}?engine`, { method: body ? "POST" : "GET", body });
    return { status: response.status, body: await response.text() };
  };
  const recording = (record) => async (path, body) => {
    record(path, body);
    const reply = await send(path, body);
    record(path, body, reply);
    return reply;
  };
  return { send, client: (options, record) => new Client({ send: recording(record) }, options) };
}"""


def test_the_compiled_client_is_current(tmp_path):
    package.tool("esbuild")
    fresh = tmp_path / "client.js"
    script = ["npm", "run", "page-client", "--", f"--outfile={fresh}"]
    package.output(*script, folder=package.ROOT / "tools")
    committed = (STATIC / "generated/rummikub-client.js").read_text()
    is_current = committed == fresh.read_text()
    assert is_current, "run `make page-client`"
    assert re.match(r"// Generated .* Do not edit\.\n", committed)
    assert str(package.ROOT) not in committed


def test_another_service_module_takes_every_call_once_it_is_ready(visit, server):
    page, calls = visit("/healthz"), []
    page.route("**/service.js", lambda r: r.fulfill(body=ELSEWHERE, content_type="text/javascript"))
    page.on("request", lambda call: "/v1/" in call.url and calls.append(call.url))

    def starting(address):
        page.goto(server.url + address)
        expect(page.locator("#service")).to_have_text("Starting the engine…")
        expect(page.locator("#key-toggle")).to_be_hidden()
        return page

    expect(starting("/").locator("#rack .tile")).to_have_count(11)
    page.locator("#new-game").click()
    page.evaluate("start()")
    expect(page.locator("#dealer [name=edition] option")).to_have_count(len(PRESETS))
    page.locator("#dealer-cancel").click()
    assert verdict(press(page, "Hint")) == ("legal",)
    expect(page.locator("#service")).to_be_empty()
    expect(page.locator("#call .request")).to_contain_text("localhost:8080/v1/moves/suggest")
    expect(page.locator("#call .answer")).to_contain_text('"optimal": true')

    starting("/docs").wait_for_selector("#types")
    page.evaluate("start()")
    assert "penalty" in run(page.locator("#scoreHand"))
    assert {url.rpartition("?")[2] for url in calls} == {"engine"}

    starting("/").evaluate("fail(new Error('The engine could not be loaded.'))")
    expect(page.locator("#service .error")).to_have_text("The engine could not be loaded.")
    expect(page.locator("#service")).to_contain_text("Reload the page")
    assert verdict(page) == ("error",)
