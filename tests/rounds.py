"""A random test has a quick round with fixed seeds, and a long one with those of `--seed`."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Round:
    is_long: bool
    seed: int

    def size(self, quick, long):
        return long if self.is_long else quick

    def seeds(self, quick, long):
        """So many seeds, of which a round with another `seed` has none."""
        first = self.seed * 1_000_000
        return range(first, first + self.size(quick, long))
