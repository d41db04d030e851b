import pytest

from rummikub.cli._origins import as_browsers_send
from testkit import calls, servers


@pytest.mark.parametrize(
    ("written", "sent"),
    [
        ("https://example.com:443", "https://example.com"),
        ("HTTP://Example.COM:80/", "http://example.com"),
        ("https://example.com:0443", "https://example.com"),
        ("https://example.com:", "https://example.com"),
        ("https://example.com:80", "https://example.com:80"),
        ("http://example.com:443", "http://example.com:443"),
        ("http://localhost:03000", "http://localhost:3000"),
        ("https://Bücher.example", "https://xn--bcher-kva.example"),
        ("https://faß.example", "https://xn--fa-hia.example"),
        ("http://my_app:8080", "http://my_app:8080"),
        ("http://[0:0:0:0:0:0:0:1]:80", "http://[::1]"),
        ("capacitor://localhost", "capacitor://localhost"),
        ("*", "*"),
    ],
)
def test_an_origin_is_read_as_browsers_send_it(written, sent):
    assert as_browsers_send(written) == sent


@pytest.mark.parametrize(
    "host", ["", ":443", "a/b", "a?", "*.a", "me@a", "a:x", "a:-1", "a:65536", "[::x]", "\udcff"]
)
def test_what_no_browser_would_send_is_refused(host):
    with pytest.raises(ValueError, match="is not an origin"):
        as_browsers_send(f"https://{host}")


@pytest.mark.ci
def test_a_page_on_the_default_port_may_send_a_trace():
    asked = {"origin": "https://app.example", "access-control-request-headers": "traceparent"}
    with servers.serve("--workers", 1, "--cors-origins", "https://app.example:443") as server:
        headers = calls.send(server, "OPTIONS", calls.VALIDATE.path, headers=asked).headers
    assert headers["access-control-allow-origin"] == "https://app.example"
    assert {"traceparent", "*"} <= set(headers["access-control-allow-headers"].split(", "))
