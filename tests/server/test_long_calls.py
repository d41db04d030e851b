"""Long calls hold up no short one, and stop when nobody waits for them."""

import asyncio
import contextlib
import json
import select
import signal
import time
from collections import Counter

import grpc
import pytest

from rummikub import AsyncClient
from rummikub.wire import codec
from rummikub.wire.routes import ROUTES
from testkit import calls, servers
from testkit.long_calls import LONG_HINT, SHORT_HINT, SLOW_BATCH, WIDE_MATCH
from testkit.servers import eventually

pytestmark = [pytest.mark.ci, pytest.mark.alone]

HINT, BATCH, MATCH = ROUTES["SuggestMove"], ROUTES["ValidateBatch"], ROUTES["ScoreMatch"]
# Well short of the long hint's ten seconds.
SOON = 4


@pytest.fixture(scope="module")
def engine():
    with servers.serve("--workers", 1, "--search-workers", 1) as server:
        eventually(lambda: calls.searchers(server))
        yield server


@pytest.fixture(scope="module")
def gateway(engine):
    with servers.gateway("--workers", 1, "--engine", engine.grpc_target) as server:
        yield server


@pytest.fixture(params=["engine", "gateway"])
def rest(request):
    return request.getfixturevalue(request.param)


@contextlib.contextmanager
def asking(server, route, request, count=1):
    """Connections that have each sent the request, and hang up at the end."""
    with contextlib.ExitStack() as stack:
        connections = [calls.connect(server.port) for _ in range(count)]
        for connection in connections:
            stack.callback(connection.close)
            connection.request("POST", route.path, json.dumps(request))
        yield connections


def unanswered(connections):
    return len(connections) - len(select.select([each.sock for each in connections], [], [], 0)[0])


def is_searching(server):
    def worked():
        seconds = calls.cpu_seconds(server.process.pid)
        return sum(seconds[pid] for pid in calls.searchers(server))

    before = worked()
    time.sleep(0.3)
    return worked() > before + 0.015  # more than the one tick of the clock that idling may cost


@contextlib.contextmanager
def stops_searching(engine, *loggers, calls_made=1):
    """After the block, the search ends soon and each server logs why."""

    def cancelled():
        return [len(calls.requests_logged(each, code="CANCELLED")) for each in loggers]

    before = cancelled()
    yield
    eventually(lambda: cancelled() == [count + calls_made for count in before], SOON)
    eventually(lambda: not is_searching(engine), SOON)


def test_searches_stop_when_their_callers_hang_up(engine, rest):
    with stops_searching(engine, engine, rest, calls_made=4), asking(rest, HINT, LONG_HINT, 4):
        eventually(lambda: calls.in_flight(engine) == 4 and is_searching(engine))


def test_a_search_stops_when_its_grpc_call_is_cancelled(engine):
    with calls.channel(engine) as channel, stops_searching(engine, engine):
        call = channel.unary_unary(HINT.grpc_path).future(codec.encode(HINT.request, LONG_HINT))
        eventually(lambda: is_searching(engine))
        assert call.cancel()


@pytest.mark.parametrize("address", ["url", "grpc_url"])
def test_a_search_stops_when_its_awaited_call_is_cancelled(engine, address):
    async def ask_and_cancel():
        async with AsyncClient(getattr(engine, address)) as client:
            with stops_searching(engine, engine):
                call = asyncio.create_task(
                    client.suggest_move(
                        LONG_HINT["position"],
                        rules=LONG_HINT["rules"],
                        goal="MOST_POINTS",
                        alternatives=50,
                        time_limit_ms=10_000,
                    )
                )
                await asyncio.to_thread(eventually, lambda: is_searching(engine))
                call.cancel()
                await asyncio.wait([call])
                await asyncio.sleep(0.1)

    asyncio.run(ask_and_cancel())


def test_ctrl_c_cuts_searches_short():
    with (
        servers.serve("--workers", 1) as server,
        asking(server, HINT, LONG_HINT) as (connection,),
        calls.channel(server) as channel,
    ):
        call = channel.unary_unary(HINT.grpc_path).future(codec.encode(HINT.request, LONG_HINT))
        eventually(lambda: calls.in_flight(server) == 2)
        server.process.send_signal(signal.SIGINT)
        assert calls.read(connection.getresponse()).json["code"] == "UNAVAILABLE"
        assert call.code() in (grpc.StatusCode.UNAVAILABLE, grpc.StatusCode.CANCELLED)
        assert server.process.wait(SOON) == 0


def test_ctrl_c_does_not_wait_for_a_stalled_client():
    with servers.serve("--workers", 1) as server, contextlib.closing(calls.begin_upload(server)[0]):
        assert calls.validate(server).json["legal"]  # so the upload has been accepted
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(SOON) == 0


def test_a_worker_keeps_nothing_of_abandoned_calls(engine):
    def megabytes_after(hang_ups):
        for _ in range(hang_ups):
            with asking(engine, BATCH, SLOW_BATCH):
                time.sleep(0.1)
            eventually(lambda: not calls.in_flight(engine))
        (worker,) = calls.workers(engine, engine.port)
        return calls.resident_megabytes(engine, worker)

    warm = megabytes_after(10)
    assert megabytes_after(40) - warm < 15  # Each call holds about 1 MB.


def test_hundreds_of_waiting_hints_leave_a_gateway_its_verdicts(engine, gateway):
    with calls.paused(calls.searchers(engine)), asking(gateway, HINT, LONG_HINT, 300):
        eventually(lambda: calls.in_flight(engine) == 300, SOON)
        assert calls.validate(gateway).json["legal"]
        assert calls.send(gateway, "GET", "/readyz").status == 200
    eventually(lambda: not calls.in_flight(engine))


def test_a_short_hint_gets_in_behind_more_long_ones_than_a_process_takes(engine):
    with asking(engine, HINT, LONG_HINT, 200):
        eventually(lambda: calls.in_flight(engine) > 100)
        assert calls.send(engine, "POST", HINT.path, SHORT_HINT).json["optimal"]
    eventually(lambda: not calls.in_flight(engine))


def test_a_short_hint_overtakes_long_ones(engine, rest):
    with asking(rest, HINT, LONG_HINT, 20) as long_ones:
        eventually(lambda: calls.in_flight(engine) == 20)
        assert calls.send(rest, "POST", HINT.path, SHORT_HINT).json["optimal"]
        assert calls.call(engine, HINT, SHORT_HINT)["optimal"]
        assert unanswered(long_ones) == 20
    eventually(lambda: not calls.in_flight(engine))


def test_of_too_many_long_hints_only_the_excess_is_shed(engine):
    with asking(engine, HINT, LONG_HINT, 36) as long_ones:
        eventually(lambda: unanswered(long_ones) <= 32)
        assert calls.send(engine, "POST", HINT.path, SHORT_HINT).json["optimal"]
        statuses = Counter(calls.read(each.getresponse()).status for each in long_ones)
    assert statuses == {200: 32, 429: 4}


def test_hints_that_share_a_process_keep_their_time_limits(engine):
    # Had each to wait for the last, most would pass this deadline.
    headers, hint = {"x-request-timeout-ms": SOON * 1000}, LONG_HINT | {"timeLimitMs": 1000}
    with contextlib.ExitStack() as stack:
        connections = [calls.connect(engine.port) for _ in range(12)]
        for connection in connections:
            stack.callback(connection.close)
            connection.request("POST", HINT.path, json.dumps(hint), headers)
        assert all(calls.read(each.getresponse()).json["played"] for each in connections)


def test_an_answer_is_not_written_last_for_having_worked_longest(engine):
    # Its alternatives take some work to write, after the time limit.
    hint = LONG_HINT | {"timeLimitMs": 2000}
    with contextlib.ExitStack() as stack:
        (first,) = stack.enter_context(asking(engine, HINT, hint))
        time.sleep(1.5)
        later = stack.enter_context(asking(engine, HINT, LONG_HINT, 10))
        assert calls.read(first.getresponse()).json["played"]
        assert unanswered(later) == 10
    eventually(lambda: not calls.in_flight(engine))


@pytest.mark.parametrize("size", [5, 200])
def test_a_small_batch_overtakes_slow_ones(engine, rest, size):
    with asking(rest, BATCH, SLOW_BATCH, 6) as slow_ones:
        eventually(lambda: calls.in_flight(engine) == 6)
        results = calls.send(rest, "POST", BATCH.path, {"requests": [calls.MOVE] * size}).json
        assert [each["verdict"]["legal"] for each in results["results"]] == [True] * size
        assert unanswered(slow_ones) == 6
    eventually(lambda: not calls.in_flight(engine))


def test_a_small_request_with_a_large_answer_goes_where_large_ones_do(engine):
    with contextlib.ExitStack() as stack:
        with calls.paused(calls.searchers(engine)):
            matches = stack.enter_context(asking(engine, MATCH, WIDE_MATCH, 8))
            channel = stack.enter_context(calls.channel(engine))
            payload = codec.encode(MATCH.request, WIDE_MATCH)
            over_grpc = channel.unary_unary(MATCH.grpc_path).future(payload)
            eventually(lambda: calls.in_flight(engine) == 9)
            assert calls.validate(engine).json["legal"] and calls.call(engine)["legal"]
            assert unanswered(matches) == 8 and not over_grpc.done()
        answer = codec.decode(MATCH.response, over_grpc.result())
        assert len(answer["standings"]) == 256
        assert all(calls.read(each.getresponse()).json == answer for each in matches)


def test_a_pause_is_not_blamed_on_the_request(engine):
    with asking(engine, BATCH, SLOW_BATCH) as (connection,):
        eventually(lambda: calls.in_flight(engine))
        time.sleep(0.1)
        with calls.paused(calls.processes(engine)):
            time.sleep(2.5)
        answer = calls.read(connection.getresponse())
    assert answer.status == 200 and all("verdict" in each for each in answer.json["results"])
