"""What a call gives, and what the reference says, when the server is slow, away or unwell."""

from playwright.sync_api import expect

from tests.web.references import hold, run, type_body

DOCUMENT = "**/openapi.json"
SCORE = "/v1/hands/score"
OVERLOADED = {"code": "OVERLOADED", "detail": "too many calls"}
UNREADABLE = "The server's answer was cut short or could not be read."

START = """async ([path, body]) => {
  const { send } = await import("./static/shared/api.js");
  window.stopper = new AbortController();
  window.finished = null;
  window.sent = send(path, body, { signal: stopper.signal }).then((call) => (finished = call));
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


def test_each_failure_says_whether_to_try_again(visit):
    page = visit("/docs")
    html = {"content_type": "text/html", "body": "<h1>Sorry</h1>"}
    cases = [
        ({"status": 429, "json": OVERLOADED, "headers": {"retry-after": "2"}}, True, 2000),
        *[({"status": status, **html}, True, None) for status in (408, 502, 503, 504)],
        ({"status": 503, "headers": {"retry-after": "Thu, 01 Jan 1970 00:00:00 GMT"}}, True, 0),
        ({"status": 500, "json": {"detail": ["a proxy's"]}}, False, None),
        ({"status": 404, **html}, False, None),
        ({"status": 200, **html}, True, None),
        ({"status": 200, "content_type": "application/json", "body": '{"pen'}, True, None),
    ]
    replies = iter(cases)
    page.route(f"**{SCORE}", lambda call: call.fulfill(**next(replies)[0]))
    for reply, unanswered, retry_after_ms in cases:
        page.evaluate(START, [SCORE, {"rack": "J"}])
        call = page.evaluate("sent")
        by_status = f"The server answered with status {reply['status']}."
        detail = {200: UNREADABLE, 429: OVERLOADED["detail"]}.get(reply["status"], by_status)
        assert call["error"]["detail"] == detail
        assert (call["unanswered"], call.get("retryAfterMs")) == (unanswered, retry_after_ms)

    page.unroute(f"**{SCORE}")
    page.context.set_offline(True)
    page.evaluate(START, [SCORE, {"rack": "J"}])
    call = page.evaluate("sent")
    assert call["unanswered"]
    assert call["error"]["detail"] == "The server did not answer, as it cannot be reached."


def test_patience_follows_the_time_limit_and_a_signal_ends_it(visit, server):
    page = reference(with_still_clock(visit), server)
    page.wait_for_selector("#types")
    for path, body, seconds in [
        (SCORE, {}, 7),
        ("/v1/games/review", {}, 12),
        ("/v1/moves/suggest", {"timeLimitMs": 10_000}, 17),
    ]:
        held = hold(page, f"**{path}")
        page.evaluate(START, [path, body])
        held()
        page.clock.run_for(seconds * 1000 - 1)
        assert page.evaluate("finished") is None
        page.clock.run_for(1)
        call = page.evaluate("sent")
        assert call["unanswered"]
        assert call["error"]["detail"] == f"The server did not answer within {seconds} seconds."

    held = hold(page, f"**{SCORE}")
    page.evaluate(START, [SCORE, {}])
    held()
    call = page.evaluate("stopper.abort(), sent")
    assert (call["error"], call["unanswered"]) == ({"detail": "The call was cancelled."}, False)


def test_the_reference_says_that_it_waits_and_loads_by_itself(visit, server):
    page = with_still_clock(visit)
    held = hold(page, DOCUMENT)
    notice = reference(page, server).locator("#loading")
    expect(notice).to_have_text("Waiting for the server…")
    held()
    page.clock.run_for(7000)
    expect(notice).to_contain_text("did not answer within 7 seconds")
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
    expect(answer).to_have_text("Waiting for the server…")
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
