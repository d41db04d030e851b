"""The compiled searches. Each is one source that also runs interpreted, far more slowly.

    solver    `solve`: puts tiles to the search, and turns its answer into melds
              `confine_jokers`: a bound on that, where some jokers may take only some roles
    search    which tiles can be melded together, leaving the least weight unplayed
    memory    what a search may hold, and how it is given back
    hands     `lay_out`: the melds of a closed hand of 14 tiles
    sizes     tiles, places and cells, and how many of each there can be
    packing   how the searches fit several things into one integer

Read `sizes` and `packing` first. Examples are in tile notation: K is black, B blue, O orange, R red
and J a joker, so "R4 R5 J" is a run.

The `.pxd` beside a module gives its C types. Compiled, a module takes its constants and its arrays
from there, so it imports the one and makes the other only `if not cython.compiled`. Cython inlines
a function only within its own module, so small helpers lie in the module that calls them.
"""

from rummikub.engine.kernel.search import COMPILED
from rummikub.engine.kernel.solver import Confined, Laid, Solution, confine_jokers, solve

__all__ = ["COMPILED", "Confined", "Laid", "Solution", "confine_jokers", "solve"]
