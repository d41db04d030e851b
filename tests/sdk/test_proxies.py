"""Both HTTP clients follow the environment's proxy settings alike."""

import pytest

from rummikub import InvalidRequestError
from tests.sdk.fakes import http_server, reply

pytestmark = pytest.mark.ci


@pytest.fixture(autouse=True)
def no_settings(monkeypatch):
    for name in ("http_proxy", "https_proxy", "all_proxy", "no_proxy"):
        monkeypatch.delenv(name, raising=False)
        monkeypatch.delenv(name.upper(), raising=False)


@pytest.mark.parametrize("variable", ["HTTP_PROXY", "all_proxy"])
@pytest.mark.parametrize(("no_proxy", "is_proxied"), [("", True), ("a.test, localhost", False)])
def test_a_proxy_is_used_unless_the_host_is_exempt(
    connect, monkeypatch, variable, no_proxy, is_proxied
):
    with (
        http_server(reply(200, {"penalty": 1})) as server,
        http_server(reply(200, {"penalty": 2})) as proxy,
    ):
        monkeypatch.setenv(variable, proxy.url.replace("http://", "ada:sesame@"))
        monkeypatch.setenv("NO_PROXY", no_proxy)
        url = server.url.replace("127.0.0.1", "localhost")
        with connect(url) as client:
            assert client.score_hand("J").penalty == 1 + is_proxied
    assert [(sent.path, sent.headers["Proxy-Authorization"]) for sent in proxy.requests] == [
        (f"{url}/v1/hands/score", "Basic YWRhOnNlc2FtZQ==")
    ] * is_proxied


@pytest.mark.parametrize("proxy", ["ftp://127.0.0.1:1", "socks5://127.0.0.1:1"])
def test_a_proxy_that_cannot_be_used_is_named(connect, monkeypatch, proxy):
    monkeypatch.setenv("HTTP_PROXY", proxy)
    with pytest.raises(InvalidRequestError, match="proxy"), connect("http://localhost:1") as client:
        client.score_hand("J")
