import json
import os
import signal
from concurrent.futures import ThreadPoolExecutor

import grpc
import pytest

from rummikub.wire import codec
from rummikub.wire.errors import CallError
from testkit import calls, servers
from testkit.long_calls import SLOW_MOVE
from testkit.positions import sixty_tile_requests
from testkit.servers import eventually

pytestmark = pytest.mark.ci


@pytest.fixture(scope="module")
def small():
    with servers.serve("--workers", 1, "--search-workers", 1, "--max-queue", 2) as server:
        eventually(lambda: calls.searchers(server))
        yield server


@pytest.mark.parametrize("move", [*sixty_tile_requests(1), SLOW_MOVE], ids=["usual", "slow"])
def test_a_new_worker_gives_its_first_verdict_with_no_searcher(move):
    with servers.serve("--workers", 1) as server, calls.paused(calls.searchers(server)):
        assert calls.send(server, "POST", calls.VALIDATE.path, move).status == 200
        assert "legal" in calls.call(server, request=move)


def test_waiting_hints_are_bounded_and_hold_up_no_validation(small):
    with ThreadPoolExecutor() as threads:
        with calls.paused(calls.searchers(small)):
            waiting = [threads.submit(lambda: calls.arrange(small).json) for _ in range(2)]
            waiting += [threads.submit(calls.call, small, calls.ARRANGE, calls.TILES) for _ in "12"]
            eventually(lambda: calls.in_flight(small) == 4)
            shed = calls.arrange(small)
            assert (shed.status, shed.headers["retry-after"]) == (429, "1")
            with pytest.raises(grpc.RpcError) as raised:
                calls.call(small, calls.ARRANGE, calls.TILES)
            assert raised.value.code() == grpc.StatusCode.RESOURCE_EXHAUSTED
            error = CallError.from_rpc_error(raised.value)
            assert (error.code, error.retry_after) == ("OVERLOADED", 1)
            assert calls.validate(small).json["legal"] and calls.call(small)["legal"]
        assert all(each.result()["complete"] for each in waiting)


def test_a_waiting_hint_outlives_its_searcher(small):
    (searcher,) = calls.searchers(small)
    with ThreadPoolExecutor() as threads:
        os.kill(searcher, signal.SIGSTOP)
        waiting = threads.submit(calls.arrange, small)
        eventually(lambda: calls.in_flight(small) == 1)
        os.kill(searcher, signal.SIGKILL)
        assert waiting.result().json["complete"]


def test_a_burst_past_the_queue_is_shed(small):
    connections = [calls.connect(small.port) for _ in range(200)]
    with calls.paused(calls.processes(small)):
        for connection in connections:
            connection.request("POST", calls.VALIDATE.path, json.dumps(calls.MOVE))
    answers = [calls.read(connection.getresponse()) for connection in connections]
    for connection in connections:
        connection.close()
    assert {(a.status, a.headers["retry-after"]) for a in answers} == {(200, None), (429, "1")}
    assert calls.validate(small).status == 200


def test_a_grpc_burst_past_the_queue_is_shed(small):
    payload = codec.encode(calls.VALIDATE.request, calls.MOVE)
    with calls.channel(small) as channel:
        validate = channel.unary_unary(calls.VALIDATE.grpc_path)
        validate(payload)
        with calls.paused(calls.processes(small)):
            burst = [validate.future(payload, timeout=30) for _ in range(200)]
        errors = [CallError.from_rpc_error(each) for each in burst if each.exception()]
    assert 0 < len(errors) < 200
    # gRPC's own queue, in front of the server's, sheds by cancelling. Either is worth a retry.
    assert {(error.status, error.retry_after) for error in errors} <= {(429, 1), (503, 1)}
