"""The engines as the gateway's event loop reaches them."""

import asyncio
import threading

import pytest
import uvloop

from rummikub.gateway.remote import RemoteEngines
from rummikub.ops.settings import engine_address
from rummikub.wire.errors import CallError
from testkit import servers
from tests.sdk.fakes import grpc_server

pytestmark = pytest.mark.ci


def remote(targets, key=None):
    return RemoteEngines(engine_address(targets, key, tls=False, authority=None))


def test_an_awaited_call_has_the_answers_and_errors_of_a_blocking_one():
    async def scenario(target):
        engines, stranger = remote(target, "sesame"), remote(target, "barley")
        await engines.ready()
        assert await engines.ask("ListPresets", b"") == engines.call("ListPresets", b"")
        with pytest.raises(CallError) as caught:
            await engines.ask("ScoreHand", b"\xff")
        assert caught.value.code == "MALFORMED_REQUEST"
        with pytest.raises(CallError, match="refuses this gateway's key"):
            await stranger.ask("ListPresets", b"")
        with pytest.raises(CallError, match="takes this gateway's calls"):
            await stranger.ready()

    with servers.engine("--workers", 1, "--search-workers", 1, "--api-keys", "sesame") as engine:
        uvloop.run(scenario(engine.grpc_target))


def test_cancelling_an_awaited_call_cancels_its_rpc():
    began, ended = threading.Event(), threading.Event()

    def stall(_, context):
        context.add_callback(ended.set)
        began.set()
        ended.wait(30)
        return b""

    async def scenario(url):
        engines = remote(url)
        call = asyncio.create_task(engines.ask("SuggestMove", b""))
        assert await asyncio.to_thread(began.wait, 30)
        call.cancel()
        assert await asyncio.to_thread(ended.wait, 10)

    with grpc_server(stall) as server:
        uvloop.run(scenario(server.url))
