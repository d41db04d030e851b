import os

import pytest

from rummikub.ops import cores
from testkit import calls, servers

V1 = "cpu,cpuacct/cpu.cfs_"


@pytest.mark.parametrize(
    ("cgroup", "files", "workers", "searchers"),
    [
        ("0::/", {"cpu.max": "max 100000"}, 16, 15),
        ("0::/", {"cpu.max": "50000 100000"}, 1, 1),
        ("0::/", {"cpu.max": "350000 100000"}, 4, 2),
        ("0::/", {"cpu.max": "6400000 100000"}, 16, 15),
        ("0::/pod/box", {"pod/cpu.max": "400000 100000", "pod/box/cpu.max": "max 100000"}, 4, 3),
        ("3:cpu,cpuacct:/docker/1", {V1 + "quota_us": "200000", V1 + "period_us": "100000"}, 2, 1),
        ("3:cpu,cpuacct:/", {V1 + "quota_us": "-1", V1 + "period_us": "100000"}, 16, 15),
        ("", {}, 16, 15),
    ],
)
def test_quotas(tmp_path, monkeypatch, cgroup, files, workers, searchers):
    monkeypatch.setattr(cores, "visible", lambda: list(range(16)))
    paths = {f"sys/fs/cgroup/{name}": text for name, text in files.items()}
    for name, text in (paths | {"proc/self/cgroup": cgroup}).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(f"{text}\n")
    assert (cores.available(tmp_path), cores.for_searches(tmp_path)) == (workers, searchers)
    chosen = cores.to_search_on(searchers, tmp_path)
    assert len(set(chosen)) == searchers and 0 not in chosen


@pytest.mark.parametrize(
    ("visible", "processes", "expected"),
    [([4], 1, [4]), ([4, 5, 6], 1, [5, 6]), ([4, 5, 6], 2, [5, 6]), ([4, 5, 6], 3, [4, 5, 6])],
)
def test_searches_leave_a_core_unless_told_to_take_all(
    tmp_path, monkeypatch, visible, processes, expected
):
    monkeypatch.setattr(cores, "visible", lambda: visible)
    assert cores.to_search_on(processes, tmp_path) == expected


@pytest.mark.skipif(len(cores.visible()) < 2, reason="needs a core to leave")
@pytest.mark.ci
def test_every_search_thread_leaves_the_first_core():
    with servers.engine("--workers", 1, "--search-workers", 1) as engine:
        assert calls.call(engine, calls.ARRANGE, calls.TILES)["complete"]
        (searcher,) = calls.searchers(engine)
        threads = {int(name) for name in os.listdir(f"/proc/{searcher}/task")}
        # One thread only watches for the supervisor's death, and is started before the rest.
        kept_off = [
            each for each in threads if cores.visible()[0] not in os.sched_getaffinity(each)
        ]
        assert searcher in kept_off and len(kept_off) >= len(threads) - 1 > 0


@pytest.mark.ci
def test_an_engine_takes_its_workers_from_its_affinity():
    allowed = os.sched_getaffinity(0)
    os.sched_setaffinity(0, [min(allowed)])
    try:
        with servers.engine() as engine:
            assert engine.ready["workers"] == 1
    finally:
        os.sched_setaffinity(0, allowed)
