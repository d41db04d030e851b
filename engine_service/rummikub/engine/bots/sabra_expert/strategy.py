"""What the expert does on a turn. Its numbers were tuned in games against the league's players."""

import math

from rummikub.engine.bots.sabra_expert.forecasts import NEARLY_OUT, WIN, Course, forecast
from rummikub.engine.bots.sabra_expert.moves import as_play, no_play, play_of, task_of
from rummikub.engine.bots.sabra_expert.outlook import Outlook, hoards
from rummikub.engine.bots.sabra_expert.small_plays import smallest_opening, stalls
from rummikub.engine.contract.enums import EmptyPool, Goal, MoveReason
from rummikub.engine.game.views import View
from rummikub.engine.hints.kernel_plays import without_rearranging
from rummikub.engine.hints.suggestions import Suggestion, sabra_move, suggest
from rummikub.engine.rules.deadline import DeadlineExceeded
from rummikub.engine.rules.plays.opening_worth import can_open
from rummikub.engine.rules.scoring.results import FinalRack, points_of
from rummikub.engine.rules.values.tiles import bag_of, tiles_in
from rummikub.engine.rules.variants import variant_of

# An opening that takes a turn is made just before the rack may go out: when hardly a tile is
# stuck, or when the rack and the table are large enough. Each stuck tile, and each tile that the
# opening lets an opponent lay, asks for some more.
_HARDLY_STUCK = 2
_LARGE_ENOUGH, _PER_STUCK_TILE, _PER_TILE_GIVEN = 27.5, 1.5, 5
_OPEN_BY = 4  # rounds before the pool is empty

_HAS_UNLOADED = 5  # tiles left on an opponent's rack
_FAR_FROM_OUT = 5  # stuck tiles
_DEAR_RACK = 250  # points
_DOUBT = WIN / 2  # a forecast of several rounds is rough, and unloading cannot be taken back
_MOST_STALLS = 3
_STALL_COST = 10  # in points: a forecast's stall lays nothing, and a real one does
_PASS_COST = WIN / 4  # with a dearer rack: the others may pass too, and end the game
_THREAT_DEALS, _ENDGAME_DEALS = 32, 12


def expert_move(view: View) -> Suggestion:
    outlook = Outlook(view)
    try:
        return _going_out(outlook) or _laying(outlook) or _holding(outlook)
    except DeadlineExceeded:
        return _timeout_fallback(outlook)


def _going_out(outlook: Outlook) -> Suggestion | None:
    if outlook.all_meld(outlook.table + outlook.rack):
        return play_of(outlook, outlook.rack, MoveReason.GOES_OUT)
    return None


def _laying(outlook: Outlook) -> Suggestion | None:
    """A play that does not go out, if one is better than to draw or to pass."""
    position = outlook.position
    if not (position.opened or can_open(outlook.rules, position.rack)):
        return None
    if _is_last_turn(outlook):
        return _unloading(outlook, MoveReason.POOL_NEARLY_EMPTY)
    if not outlook.pool_size:
        return _with_no_pool(outlook)
    if outlook.rules.play_after_draw and not position.drawn:
        return _stalling(outlook)  # any other play can wait for the draw
    return _cutting_losses(outlook) or _opening(outlook) or _stalling(outlook)


def _is_last_turn(outlook: Outlook) -> bool:
    """Whether an empty pool may end the game before the next one."""
    if outlook.rules.empty_pool == EmptyPool.STOP:
        return outlook.rounds_left <= 1
    return outlook.view.final_seat is not None


def _cutting_losses(outlook: Outlook) -> Suggestion | None:
    """Unloading all but hands the game to the others, so it is for when the game is lost anyway."""
    unloading = _is_threatened(outlook) and _unloading(outlook, MoveReason.OPPONENT_NEARLY_OUT)
    if not unloading:
        return None
    held, unloaded = forecast(outlook, [Course(), Course(bag_of(unloading.played))], _THREAT_DEALS)
    doubt = 0 if _is_endgame_with_hoarders(outlook) else _DOUBT
    return unloading if unloaded > held + doubt else None


def _is_threatened(outlook: Outlook) -> bool:
    """Whether someone may soon go out, at a cost that makes a forecast worth its time."""
    sizes = [each.rack_size for each in outlook.opponents if each.opened]
    fewest = min(sizes, default=math.inf)
    if _is_endgame_with_hoarders(outlook):
        # A hoarder may go out on what another player has laid.
        return fewest <= _HAS_UNLOADED or outlook.follows_an_unloading
    if fewest >= NEARLY_OUT:
        return False
    return outlook.count_stuck() >= _FAR_FROM_OUT or outlook.points(outlook.rack) >= _DEAR_RACK


def _opening(outlook: Outlook) -> Suggestion | None:
    """The smallest opening, if the time has come for it."""
    if outlook.position.opened:
        return None
    must = _fears_never_opening(outlook)
    if not (must or outlook.opening_takes_a_turn):
        return None
    stuck, size = outlook.count_stuck(), len(tiles_in(outlook.table + outlook.rack))
    must = must or stuck <= _HARDLY_STUCK or outlook.rounds_left <= _OPEN_BY
    spare = size - _PER_STUCK_TILE * stuck - _LARGE_ENOUGH
    if not must and spare < 0:
        return None
    opening = smallest_opening(outlook)
    is_due = must or spare >= _PER_TILE_GIVEN * opening.tiles_given
    return play_of(outlook, opening.tiles, MoveReason.OPENS) if is_due else None


def _fears_never_opening(outlook: Outlook) -> bool:
    """Whether the penalty for it is far above the rack's own, with an opponent on the way out."""
    rules = outlook.rules
    if not rules.unopened_penalty or all(map(hoards, outlook.opponents)):
        return False
    unopened = FinalRack(outlook.position.rack, opened=False, could_open=True)
    penalty = points_of(variant_of(rules).scoring.penalty(rules, unopened))
    return penalty > outlook.points(outlook.rack) + WIN


def _stalling(outlook: Outlook) -> Suggestion | None:
    """The first hoarder to find the pool empty unloads, and one after them goes out on that.

    Each turn without a draw moves the end of the pool on by one seat. That is futile against a
    player who does the same, and would only drag the game out.
    """
    if not _is_endgame_with_hoarders(outlook) or outlook.follows_a_stall:
        return None
    if outlook.position.drawn or outlook.rules.empty_pool == EmptyPool.STOP:
        return None
    courses = [Course(stalls=turns) for turns in range(_most_stalls(outlook) + 1)]
    values = forecast(outlook, courses, _ENDGAME_DEALS)
    best = max(courses, key=lambda course: values[course.stalls] - _STALL_COST * course.stalls)
    return _stall(outlook) if best.stalls else None


def _is_endgame_with_hoarders(outlook: Outlook) -> bool:
    return outlook.faces_a_hoarder and outlook.rounds_left <= _most_stalls(outlook)


def _most_stalls(outlook: Outlook) -> int:
    return min(len(outlook.opponents), _MOST_STALLS)


def _with_no_pool(outlook: Outlook) -> Suggestion | None:
    """Unloads, stalls or passes."""
    if not (unloading := _unloading(outlook, MoveReason.POOL_NEARLY_EMPTY)):
        return None
    moves = {Course(bag_of(unloading.played)): unloading}
    if stall := _stall(outlook):
        moves[Course(bag_of(stall.played), stalls=1)] = stall
    courses = [*moves, Course()]
    values = forecast(outlook, courses, _ENDGAME_DEALS)
    others = outlook.points(bag_of(outlook.unseen)) / len(outlook.opponents)
    if outlook.points(outlook.rack) >= others:
        values[-1] -= _PASS_COST
    return moves.get(courses[values.index(max(values))])


def _stall(outlook: Outlook) -> Suggestion | None:
    """The least that it can lay in place of a draw or a pass."""
    if not outlook.position.opened:
        return play_of(outlook, smallest_opening(outlook).tiles, MoveReason.OPENS)
    plays = (play_of(outlook, each.tiles, MoveReason.STALLS) for each in stalls(outlook))
    return next(filter(None, plays), None)


def _unloading(outlook: Outlook, reason: MoveReason) -> Suggestion | None:
    return as_play(suggest(outlook.rules, outlook.position, Goal.MOST_POINTS), reason)


def _holding(outlook: Outlook) -> Suggestion:
    """The draw or the pass, with the reason that says whether it could have played."""
    position, task = outlook.position, task_of(outlook, outlook.rack)
    if not position.opened and outlook.rules.opening_points:
        return no_play(position, can_open(outlook.rules, position.rack), proved=True)
    if position.opened and without_rearranging(task).score:
        return no_play(position, could_play=True, proved=True)
    biggest = sabra_move(task, position)
    return no_play(position, bool(biggest.played), biggest.optimal)


def _timeout_fallback(outlook: Outlook) -> Suggestion:
    """With no time to think, it holds for as long as there is a pool."""
    biggest = suggest(outlook.rules, outlook.position, Goal.MOST_POINTS)
    play = as_play(biggest, MoveReason.POOL_NEARLY_EMPTY)
    if play and (play.goes_out or outlook.rounds_left <= 1):
        return play
    return no_play(outlook.position, bool(play), biggest.optimal)
