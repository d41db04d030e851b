from testkit import servers

CALL = """async ([url, headers]) => {
    const body = JSON.stringify({meld: "R4 R5 R6"});
    const answer = await fetch(`${url}/v1/melds/validate`, {method: "POST", headers, body});
    return (await answer.json()).valid;
}"""


def test_a_page_may_send_its_key_and_any_tracing_header(browser, server):
    names = ("traceparent", "tracestate", "baggage", "sentry-trace", "x-b3-traceid")
    headers = dict.fromkeys(names, "1") | {"authorization": "Bearer sesame"}
    flags = ("--workers", 1, "--cors-origins", server.url, "--api-keys", "sesame")
    with servers.serve(*flags) as other, browser.new_page() as page:
        page.goto(f"{server.url}/healthz")
        assert page.evaluate(CALL, [other.url, headers])
