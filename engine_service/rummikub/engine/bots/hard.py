"""The level that plays to win, and still keeps a game of Sabra moving.

It is the expert with one promise: on a *full* rack it lays a tile if it can. It then makes the play
that helps the others least, which makes room for it to draw again.
"""

from collections.abc import Iterator

from rummikub.engine.bots.sabra_expert import expert_move
from rummikub.engine.bots.sabra_expert.moves import as_play, no_play, play_of, task_of
from rummikub.engine.bots.sabra_expert.outlook import Outlook
from rummikub.engine.bots.sabra_expert.small_plays import safest_plays, smallest_opening
from rummikub.engine.contract.enums import MoveReason
from rummikub.engine.game.views import View
from rummikub.engine.hints.suggestions import Suggestion, sabra_move, suggest
from rummikub.engine.rules.deadline import DeadlineExceeded, check_deadline
from rummikub.engine.rules.plays.opening_worth import can_open
from rummikub.engine.rules.values.tiles import ONE, Bag, bag_of, without_jokers

FULL_RACK = 16  # tiles


def hard_move(view: View) -> Suggestion:
    position = view.position
    if len(position.rack) < FULL_RACK:
        return expert_move(view)
    # This comes first, so that there is a play to make if time runs out.
    biggest = suggest(view.rules, position)
    reason = MoveReason.MAKES_PROGRESS if position.opened else MoveReason.OPENS
    if not (play := as_play(biggest, reason)):
        return no_play(position, could_play=False, proved=biggest.optimal)
    if play.goes_out:
        return play
    try:
        check_deadline()
        own = expert_move(view)
        return own if own.played else _sparing(Outlook(view), play, reason)
    except DeadlineExceeded:
        return play


def _sparing(outlook: Outlook, biggest: Suggestion, reason: MoveReason) -> Suggestion:
    """The safest small play that the rules allow, or else what is left of a bigger one."""
    for tiles in _small_plays(outlook):
        check_deadline()
        if play := play_of(outlook, tiles, reason):
            return play
    with_no_joker = _biggest_of(outlook, without_jokers(outlook.rack), reason)
    return _trimmed(outlook, with_no_joker or biggest, reason)


def _small_plays(outlook: Outlook) -> Iterator[Bag]:
    if outlook.position.opened:
        yield from (play.tiles for play in safest_plays(outlook))
    elif can_open(outlook.rules, outlook.position.rack):
        yield smallest_opening(outlook).tiles


def _trimmed(outlook: Outlook, play: Suggestion, reason: MoveReason) -> Suggestion:
    """A play less every tile that it can do without."""
    for tile in play.played:
        if tile in play.played:
            play = _biggest_of(outlook, bag_of(play.played) - ONE[tile], reason) or play
    return play


def _biggest_of(outlook: Outlook, tiles: Bag, reason: MoveReason) -> Suggestion | None:
    check_deadline()
    return as_play(sabra_move(task_of(outlook, tiles), outlook.position), reason)
