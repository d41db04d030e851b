import pytest

from rummikub.gateway import create_app
from rummikub.ops.origins import as_browsers_send
from testkit import calls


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


def preflight(monkeypatch, origins, origin):
    monkeypatch.setenv("RUMMIKUB_CORS_ORIGINS", origins)
    asked = {
        "origin": origin,
        "access-control-request-method": "POST",
        "access-control-request-headers": "authorization, traceparent",
    }
    return create_app().test_client().options(calls.VALIDATE.path, headers=asked).headers


@pytest.mark.parametrize(
    ("origins", "origin", "allowed"),
    [
        ("https://app.example:443", "https://app.example", "https://app.example"),
        ("https://a.example, http://[::1]:3000", "http://[::1]:3000", "http://[::1]:3000"),
        ("https://a.example, *", "https://b.example", "*"),
    ],
)
def test_an_allowed_page_may_send_any_header(monkeypatch, origins, origin, allowed):
    headers = preflight(monkeypatch, origins, origin)
    assert headers["access-control-allow-origin"] == allowed
    assert headers["access-control-allow-headers"] == "authorization, traceparent"
    assert "access-control-allow-credentials" not in headers


@pytest.mark.parametrize(
    "origin",
    ["https://aXexample", "https://a.example.test", "http://1", "http://a.example", "null"],
)
def test_an_origin_is_never_a_pattern(monkeypatch, origin):
    headers = preflight(monkeypatch, "https://a.example, http://[::1]", origin)
    assert "access-control-allow-origin" not in headers
    assert headers.getlist("vary") == ["Origin"]
