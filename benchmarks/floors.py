"""Holds a benchmark's ratios to their floors, which floors.toml lists."""

import tomllib
from pathlib import Path

_FLOORS = tomllib.loads(Path(__file__).with_suffix(".toml").read_text())


class Floors:
    def __init__(self, benchmark: str) -> None:
        self._floors: dict[str, float] = _FLOORS[benchmark]
        self._unmet = set(self._floors)

    def check(self, name: str, ratio: float) -> None:
        floor = self._floors[name]
        if ratio >= floor:
            self._unmet.remove(name)
        print(f"    {'ok' if ratio >= floor else 'FAILED':6} {name}: {ratio:.4g}, floor {floor}")

    def exit_status(self) -> int:
        """A floor that was never checked fails too."""
        if self._unmet:
            print(f"Floors not met: {'; '.join(sorted(self._unmet))}")
        return int(bool(self._unmet))
