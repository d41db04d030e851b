"""Many calls at once on one client."""

import asyncio
import contextlib
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from rummikub import AsyncClient, Client, DeadlineExceededError
from rummikub._transports.over_http import ASYNC_CALLS_AT_ONCE
from rummikub._transports.semaphores import CALLS_AT_ONCE
from testkit.networks import Relay
from testkit.servers import eventually
from tests.sdk.fakes import holding_server

pytestmark = pytest.mark.ci

RACKS = [f"K{1 + n % 13}" for n in range(5000)]
PENALTIES = [int(rack[1:]) for rack in RACKS]


@pytest.fixture(params=["local", "http", "grpc"])
def url(request, server):
    return {"http": server.url, "grpc": server.grpc_url}.get(request.param)


def test_every_gathered_call_succeeds_at_its_first_attempt(url):
    async def burst():
        async with AsyncClient(url, timeout=60, retries=0) as client:
            return await asyncio.gather(*map(client.score_hand, RACKS))

    assert [score.penalty for score in asyncio.run(burst())] == PENALTIES


def test_every_call_of_many_threads_succeeds_at_its_first_attempt(url):
    with Client(url, timeout=60, retries=0) as client, ThreadPoolExecutor(200) as threads:
        scores = threads.map(client.score_hand, RACKS[:600])
        assert [score.penalty for score in scores] == PENALTIES[:600]


@contextlib.contextmanager
def shared_async_client(url):
    """Gives a function that starts a call by its name, as a future."""
    client, loop = AsyncClient(url, timeout=100), asyncio.new_event_loop()
    thread = threading.Thread(target=loop.run_forever)
    thread.start()

    def start(method, *args, **options):
        return asyncio.run_coroutine_threadsafe(getattr(client, method)(*args, **options), loop)

    try:
        yield start
    finally:
        start("close").result()
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()


@contextlib.contextmanager
def shared_client(url):
    with Client(url, timeout=100) as client, ThreadPoolExecutor(400) as threads:
        yield lambda name, *args, **options: threads.submit(getattr(client, name), *args, **options)


@pytest.mark.parametrize("share", [shared_client, shared_async_client])
@pytest.mark.parametrize("scheme", ["http", "grpc"])
def test_searches_take_turns_and_keep_no_verdict_waiting(share, scheme):
    is_async_http = (share, scheme) == (shared_async_client, "http")
    limit = ASYNC_CALLS_AT_ONCE if is_async_http else CALLS_AT_ONCE
    with holding_server(scheme) as server, share(server.url) as start:
        try:
            searches = [start("arrange_melds", "J") for _ in range(2 * limit)]
            eventually(lambda: len(server.held) >= limit)
            assert start("score_hand", "K1 J", timeout=10).result().penalty == 30
            with pytest.raises(DeadlineExceededError):
                start("arrange_melds", "J", timeout=0.1).result(10)
            assert len(server.held) == limit
        finally:
            server.release.set()
        assert all(search.result().complete for search in searches)


@pytest.mark.parametrize("scheme", ["http", "grpc"])
def test_calls_that_run_out_of_time_leave_the_client_whole(scheme):
    async def burst(server):
        async with AsyncClient(server.url) as client:
            late = [client.arrange_melds("J", timeout=0.001 * n) for n in range(1, 300)]
            errors = await asyncio.gather(*late, return_exceptions=True)
            assert set(map(type, errors)) == {DeadlineExceededError}
            server.release.set()
            assert (await client.arrange_melds("J")).complete

    with holding_server(scheme) as server:
        asyncio.run(burst(server))


def test_a_call_that_is_cancelled_at_any_step_leaks_no_connection(server):
    async def cancel_at_each_step(relay):
        async with AsyncClient(f"http://127.0.0.1:{relay.port}") as client:
            for steps in range(40):
                await client.score_hand("J")
                call = asyncio.create_task(client.score_hand("J"))
                for _ in range(steps):
                    time.sleep(0.001)  # lets the server answer between two steps of the loop
                    await asyncio.sleep(0)
                call.cancel()
                for _ in range(10):  # lets httpx clean up
                    await asyncio.sleep(0)
                await asyncio.to_thread(eventually, lambda: open_connections(relay) <= 1)

    def open_connections(relay):
        return sum(each.is_open for each in relay.connections)

    with Relay(server.port) as relay:
        asyncio.run(cancel_at_each_step(relay))
