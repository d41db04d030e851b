"""The best play where rules about jokers or the opening forbid some of the kernel's tables.

    branch_and_bound   the search
    partial_plays      a play with some things decided, and the kernel's bound on the rest
    openings           the first decision, for a player who has not opened
    kept_or_freed      the next: whether each joker of the table is kept or freed
    joker_placements   the last: the meld around each joker
    freed_jokers       the order in which those melds are tried for a freed joker
    joker_bounds       what rules many of them out at once
    roles              what a joker is used as: R6 in a run, say, or a 6 in a group

The kernel cannot hold a joker to one meaning, so for a kept joker it is given a *stand-in*: the
number tile that the joker stands for. A freed joker is *unplaced* until its meld is decided.

Each way of pruning here is for a few positions, with a large rack and several jokers to free.
`benchmarks/long_tail.py` measures those.
"""
