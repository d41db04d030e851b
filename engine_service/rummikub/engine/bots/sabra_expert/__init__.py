"""The expert of Sabra.

A player can go out once their rack and the table meld together. Laying tiles does not change that
for the one who lays them: it only hands them to everybody else. So the expert holds and draws.

A *hoarder* is any player who does the same. To *unload* is to lay all the points that one can, and
to *stall* is to lay as little as one can, so as not to draw or pass. A tile is *stuck* if even the
biggest play leaves it on the rack. A *forecast* values each *course* that the expert might take.

    strategy      what to do on a turn
    outlook       what the view tells, and quick estimates from it
    small_plays   the openings and the stalls that give away least
    moves         the legal move for the tiles chosen, with its reason
    forecasts     deals the unseen tiles at random, and plays on to the end

The estimates leave out the rules about jokers. Every move comes from the exact search.
"""

from rummikub.engine.bots.sabra_expert.strategy import expert_move

__all__ = ["expert_move"]
