"""The expert of American and International.

It races to go out with the whole rack at once. A meld that is held can still be changed, and gives
nobody else a place to lay off.

It weighs a hand by playing it on in a fixed sample of *futures*: ways that the game might go on,
each with the tiles that turn up in it. The share of them in which the hand goes out is its chance.
A tile's *supply* is how likely it is to turn up. A *part* is a short meld or a lay-off, made of
some tiles that are held and up to two that have yet to turn up.

    turns       the decisions of a turn, and the reason for each
    discarding  how promising each discard leaves the hand, and what it would give the next player
    laying      the little that is laid before going out
    prospects   the futures in which a hand goes out
    parts       the melds that a hand might make, and the tiles that it might lay off
    outlook     what the view tells: the unseen tiles, and those that the table takes
    futures     the sample of futures
"""

from rummikub.engine.bots.discard_expert.turns import expert_move

__all__ = ["expert_move"]
