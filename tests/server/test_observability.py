import contextlib
import json
import os
import shutil
import signal
import urllib.request

import pytest

from testkit import calls, servers
from testkit.servers import eventually

pytestmark = pytest.mark.ci

TOTAL = "rummikub_requests_total"


def scrape(server):
    with urllib.request.urlopen(server.metrics_url) as response:
        return response.read()


def test_metrics_add_up_across_workers_and_outlast_them():
    with servers.serve("--workers", 3, "--metrics-port", 0) as server:
        for _ in range(60):
            calls.validate(server)
        calls.send(server, "POST", calls.VALIDATE.path, {})
        calls.call(server)
        eventually(lambda: len(calls.requests_logged(server)) == 62)
        workers = {line["pid"] for line in calls.requests_logged(server, transport="http")}
        assert len(workers) == 3
        os.kill(workers.pop(), signal.SIGKILL)
        eventually(lambda: calls.metric(scrape(server), "rummikub_worker_starts_total") == 5)
        eventually(lambda: calls.is_listening(server.port))
        moves = {"method": "ValidateMove", "transport": "http"}
        for text in (scrape(server), *(calls.send(server, "GET", "/metrics").body for _ in "123")):
            assert calls.metric(text, TOTAL, code="OK", **moves) == 60
            assert calls.metric(text, TOTAL, code="MISSING_FIELD", **moves) == 1
            assert calls.metric(text, TOTAL, transport="grpc") == 1
            assert calls.metric(text, "rummikub_request_duration_seconds_count", **moves) == 61


def test_a_call_inside_a_dead_worker_is_no_longer_in_flight(tmp_path):
    env = {"PROMETHEUS_MULTIPROC_DIR": str(tmp_path)}
    with (
        servers.serve("--workers", 1, "--metrics-port", 0, env=env) as server,
        contextlib.closing(calls.connect(server.port)) as connection,
        calls.paused(calls.searchers(server)),
    ):
        connection.request("POST", calls.ARRANGE.path, json.dumps(calls.TILES))
        eventually(lambda: calls.metric(scrape(server), "rummikub_requests_in_flight") == 1)
        os.kill(*calls.workers(server, server.port), signal.SIGKILL)
        eventually(lambda: calls.metric(scrape(server), "rummikub_requests_in_flight") == 0)
        (folder,) = tmp_path.iterdir()
        shutil.rmtree(folder, ignore_errors=True)  # as a cleaner of temporary files may
        eventually(lambda: folder.exists() and calls.is_listening(server.port))
        assert calls.validate(server).json["legal"]
    assert not list(tmp_path.iterdir())


def test_a_count_is_there_before_its_first_error(server):
    text = calls.send(server, "GET", "/metrics").body.decode()
    for transport in ("http", "grpc"):
        labels = f'code="INTERNAL",method="ScoreHand",transport="{transport}"'
        assert f"{TOTAL}{{{labels}}} 0.0" in text


def test_an_engine_alone_has_metrics():
    with servers.engine("--workers", 2, "--metrics-port", 0) as engine:
        for _ in range(20):
            calls.call(engine)
        assert calls.metric(scrape(engine), TOTAL, transport="grpc", code="OK") == 20
        assert calls.metric(scrape(engine), "rummikub_info", kernel=engine.ready["kernel"]) == 1


def test_logs_are_json_and_hold_no_rack_or_seed():
    with servers.engine() as engine, servers.gateway("--engine", engine.grpc_target) as gateway:
        deal = {"playerCount": 2, "seed": "hush"}
        for body in (deal, deal | {"rules": {"preset": "hush"}}, {"hush": 1}):
            calls.send(gateway, "POST", "/v1/games/deal?seed=hush", body)
        calls.send(gateway, "GET", "/hush")
        request_id = calls.validate(gateway).headers["x-request-id"]
        for server in (gateway, engine):
            server.process.terminate()
            server.process.wait()
            (line,) = calls.requests_logged(server, request_id=request_id)
            assert (line["method"], line["code"]) == ("ValidateMove", "OK")
            text = server.log_path.read_text()
            assert all(json.loads(line)["time"] for line in text.splitlines())
            assert "hush" not in text and "B9" not in text
