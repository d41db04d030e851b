"""What a call gives, and what the reference says, when the server is slow, away or unwell."""

from playwright.sync_api import expect

from testkit import servers
from tests.web.references import hold, run, type_body

DOCUMENT = "**/openapi.json"
SCORE = "/v1/hands/score"
OVERLOADED = {"code": "OVERLOADED", "detail": "too many calls"}

START = """async () => {
  const { Line } = await import("./static/shared/line.js");
  window.stopper = new AbortController();
  window.line = new Line(() => {});
  window.asked = line.ask({ method: "scoreHand", request: { rack: "J" } }, stopper.signal).then(
    ({ answer, error }) => answer?.penalty ?? error.detail,
    ({ name }) => name,
  );
}"""


def with_still_clock(visit):
    """A tab, on no page of ours yet, with a clock that moves only when told to."""
    page = visit("/healthz")
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    return page


def reference(page, server):
    page.goto(f"{server.url}/docs")
    return page


def test_a_question_outlasts_each_failure_that_may_pass(visit, server):
    page = reference(with_still_clock(visit), server)
    page.wait_for_selector("#types")
    html = {"content_type": "text/html", "body": "<h1>Sorry</h1>"}
    failures = [
        # The client tries each of these three times.
        *[{"status": 429, "json": OVERLOADED, "headers": {"retry-after": "2"}}] * 3,
        *[{"status": status, **html} for status in (408, 502, 503) for _ in range(3)],
        {"status": 504, **html},
        {"status": 500, "json": {"detail": ["a proxy's"]}},
        {"status": 200, **html},
        {"status": 200, "content_type": "application/json", "body": '{"pen'},
    ]
    replies = [*failures, {"json": {"penalty": 30, "items": []}}, {"status": 404, **html}]
    page.route(f"**{SCORE}", lambda call: call.fulfill(**replies.pop(0)))
    page.evaluate(START)
    servers.eventually(lambda: page.clock.run_for(1000) or len(replies) == 1)
    assert page.evaluate("asked") == 30

    page.evaluate(START)
    assert page.evaluate("asked") == "the server answered with status 404"


def test_a_call_that_hangs_is_made_again_until_its_signal_ends_it(visit, server):
    page = reference(with_still_clock(visit), server)
    page.wait_for_selector("#types")
    held = hold(page, f"**{SCORE}")
    page.evaluate(START)
    held()
    page.clock.run_for(15_000 - 1)
    assert page.evaluate("line.trouble") == {"slow": True}
    held = hold(page, f"**{SCORE}")
    page.clock.run_for(1)
    assert page.evaluate("line.trouble.call.error.code") == "DEADLINE_EXCEEDED"
    page.clock.run_for(1000)
    held()
    assert page.evaluate("stopper.abort(), asked") == "AbortError"
    assert page.evaluate("line.trouble") is None


def test_the_reference_says_that_it_waits_and_loads_by_itself(visit, server):
    page = with_still_clock(visit)
    held = hold(page, DOCUMENT)
    notice = reference(page, server).locator("#loading")
    expect(notice).to_have_text("Loading the reference…")
    held()
    page.clock.run_for(15_000)
    expect(notice).to_contain_text("no answer within the timeout")
    expect(notice).to_contain_text("tries again by itself")
    page.clock.resume()
    expect(page.locator("#introduction")).to_be_visible()
    expect(notice).to_have_count(0)


def test_a_document_that_is_refused_can_be_asked_for_again(visit, server):
    page = with_still_clock(visit)
    page.route(DOCUMENT, lambda call: call.fulfill(status=404), times=1)
    expect(reference(page, server).locator("#loading")).to_contain_text("status 404")
    page.get_by_role("button", name="Try again").click()
    expect(page.locator("#introduction")).to_be_visible()


def test_an_answer_is_only_shown_beside_its_own_request(visit):
    page = visit("/docs")
    route = page.locator("#scoreHand")
    answer, status = route.locator(".answer"), route.locator(".status")
    assert "penalty" in run(route)

    held = hold(page, f"**{SCORE}")
    route.get_by_role("button", name="Run").click()
    held()
    expect(answer).to_have_text("Waiting for an answer…")
    expect(status).to_be_empty()

    with page.expect_event("requestfailed"):
        type_body(route, '{"rack": "R5",}')
    expect(route.locator(".request")).to_contain_text('{"rack": "R5",}')
    expect(answer).to_contain_text("Run the example")

    page.context.set_offline(True)
    route.get_by_role("button", name="Run").click()
    expect(answer).to_contain_text("cannot be reached")
    page.context.set_offline(False)
    assert "MALFORMED_REQUEST" in run(route, 400)
