"""How many cores this process may really use, which in a container is not how many it sees."""

import math
import os
import random
from pathlib import Path


def visible() -> list[int]:
    if hasattr(os, "sched_getaffinity"):
        return sorted(os.sched_getaffinity(0))
    return list(range(os.cpu_count() or 1))


def quota(root: Path = Path("/")) -> float:
    """The tightest CPU quota, in cores, of this process's cgroup and those above it."""
    mount, quotas = root / "sys/fs/cgroup", [math.inf]
    for line in _read(root / "proc/self/cgroup").splitlines():
        _, controllers, name = line.split(":", 2)
        if controllers and "cpu" not in controllers.split(","):
            continue
        group = Path(name.lstrip("/"))
        for folder in (mount / controllers / part for part in (group, *group.parents)):
            version_1 = [_read(folder / "cpu.cfs_quota_us"), _read(folder / "cpu.cfs_period_us")]
            allowed, period = _read(folder / "cpu.max").split() or version_1
            if allowed.isdigit() and period.isdigit():
                quotas.append(int(allowed) / int(period))
    return min(quotas)


def available(root: Path = Path("/")) -> int:
    """The cores that this process can keep busy, a part of one counting as whole."""
    return math.ceil(min(len(visible()), quota(root)))


def for_searches(root: Path = Path("/")) -> int:
    """How many search processes to run: one less than the cores, and at least one.

    A low priority alone does not get verdicts a core in time.
    """
    return max(1, math.floor(min(len(visible()), quota(root))) - 1)


def to_search_on(processes: int, root: Path = Path("/")) -> list[int]:
    """The cores that searches keep to. Every server on a host leaves the same one free."""
    every = visible()
    shared = every[1:] if processes < len(every) else every
    if quota(root) >= len(every):
        return shared
    # Spread over the host's cores, their threads would spend the whole container's quota.
    # The choice is random so that the containers of one host do not all make the same.
    return random.sample(shared, min(processes, len(shared)))


def _read(path: Path) -> str:
    try:
        return path.read_text().strip()
    except OSError:
        return ""
