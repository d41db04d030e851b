"""A whole turn of American or International: what to take, what to lay, what to discard."""

from typing import NamedTuple

from rummikub.engine.contract.enums import ErrorCode, Take
from rummikub.engine.hints import wins
from rummikub.engine.hints.discarding import least_useful
from rummikub.engine.hints.tasks import Found, Task
from rummikub.engine.rules.deadline import DeadlineExceeded
from rummikub.engine.rules.errors import RequestError
from rummikub.engine.rules.plays.solving import ONE_EACH
from rummikub.engine.rules.values.editions import Rules
from rummikub.engine.rules.values.moves import Declare, Draw, Move, Play, Position
from rummikub.engine.rules.values.tiles import ONE, Bag, Tile, bag_of, count, holds, tiles_in
from rummikub.engine.rules.variants import judge, variant_of

# A turn that does not win keeps two tiles back: one to discard, and one to go on with.
_KEPT = 2


class ChosenTurn(NamedTuple):
    """A move, the tiles that it lays, and whether its searches finished."""

    move: Move
    played: tuple[Tile, ...] = ()
    proved: bool = True
    wins: bool = False


def best_turn(task: Task, position: Position) -> ChosenTurn:
    """A win if there is one. Else the discard is taken only if more can be laid with it.

    With tiles to use, it is taken whenever they can then be laid, which a draw would not do.
    """
    hands = hands_of(task.rules, position, task.rack)
    whole_hands = {take: (hand + task.keep, hand) for take, hand in hands.items()}
    win, proved = find_win(task, position, whole_hands)
    if win:
        return win
    if position.drawn:
        return lay_and_discard(task, position, task.rack, None, proved)
    cannot_draw = position.pool_size == 0
    if Take.DISCARD in hands and (task.strategy.plans or cannot_draw):
        hand = hands[Take.DISCARD]
        taking = task._replace(rack=hand)
        if not (cannot_draw or task.use):
            without_it = _keeping(task, task.rack, _spare(task) - 1)
            taking = taking._replace(at_least=without_it.score + 1)
            proved = proved and without_it.proved
        turn = lay_and_discard(taking, position, hand, Take.DISCARD, proved)
        if turn.played or cannot_draw:
            return turn
        proved = turn.proved
    return draw(position, proved)


def draw(position: Position, proved: bool = True) -> ChosenTurn:
    if position.pool_size == 0:
        raise RequestError(ErrorCode.GAME_OVER, "position.poolSize", "is 0, so the game is blocked")
    return ChosenTurn(Draw(), (), proved)


def hands_of(rules: Rules, position: Position, rack: Bag) -> dict[Take | None, Bag]:
    """The rack with each tile that the player might take."""
    if position.drawn:
        return {None: rack}
    hands: dict[Take | None, Bag] = {}
    if position.top_discard and variant_of(rules).may_take_discard(position):
        hands[Take.DISCARD] = rack + ONE[position.top_discard]
    if position.trump:
        hands[Take.TRUMP] = rack + ONE[position.trump]
    return hands


def find_win(
    task: Task, position: Position, hands: dict[Take | None, tuple[Bag, Bag]], declare: bool = True
) -> tuple[ChosenTurn | None, bool]:
    """A winning turn if there is one, and whether the search finished.

    For each tile that might be taken, `hands` has the whole hand and the tiles that may be laid.
    """
    declared: list[tuple[int, Declare]] = []
    try:
        for take, (hand, _) in hands.items() if declare else ():
            declared += wins.declarations(task, hand, take)
        for take, (hand, offered) in () if declared else hands.items():
            for play in wins.ways_out(task._replace(rack=offered), hand, take) if hand else ():
                if (verdict := judge(task.rules, position, play)).legal:
                    return ChosenTurn(play, verdict.played, wins=True), True
    except DeadlineExceeded:
        if not declared:
            return None, False
    if declared:
        return ChosenTurn(max(declared, key=lambda scored: scored[0])[1], wins=True), True
    return None, True


def lay_and_discard(
    task: Task,
    position: Position,
    hand: Bag,
    take: Take | None,
    proved: bool,
    discard: Tile | None = None,
) -> ChosenTurn:
    """The best turn that does not win, with the given discard if that is still in hand."""
    tiles = tiles_in(hand)
    if len(tiles) < _spare(task):
        if tiles and (task.opened or not variant_of(task.rules).has_closed_hands):
            return ChosenTurn(Play((), take, tiles[0]), wins=True)
        detail = "has too few tiles for any turn to be legal"
        raise RequestError(ErrorCode.IMPOSSIBLE_POSITION, "position.rack", detail)
    found = _keeping(task, hand, _spare(task))
    left = hand - bag_of(found.played)
    if task.weights != ONE_EACH and task.strategy.exact:
        found, discard = _greatest_fall(task, hand, found)
    elif discard is None or not count(left, discard):
        discard = least_useful(task, tiles_in(left))
    return ChosenTurn(Play(found.table, take, discard), found.played, proved and found.proved)


def _greatest_fall(task: Task, hand: Bag, most: Found) -> tuple[Found, Tile]:
    """The laying and the discard that together shed the most points.

    Each tile of the `most` that can be laid is also tried as the discard. From K10 R10 B9 B10 B11
    R6, laying the run sheds 40 points, but laying the 10s and discarding B11 sheds 41.
    """
    weight = task.weights.__getitem__
    best, discard = most, max(tiles_in(hand - bag_of(most.played)), key=weight)
    for tile in sorted(set(most.played), key=weight, reverse=True):
        needed = best.score + weight(discard) - weight(tile) + 1
        if needed <= most.score:
            rest = task._replace(rack=hand - ONE[tile], at_least=max(task.at_least, needed))
            found = _keeping(rest, rest.rack, _spare(task) - 1)
            proved = best.proved and found.proved
            best, discard = (found, tile) if found.score else (best, discard)
            best = best._replace(proved=proved)
    return best, discard


def _spare(task: Task) -> int:
    """How many tiles of `task.rack` must not be laid. One that is kept will do to go on with."""
    return _KEPT - 1 if task.keep else _KEPT


def _keeping(task: Task, hand: Bag, kept: int) -> Found:
    """The best laying that leaves some tiles in the hand."""
    found = task.strategy.lay(task) if holds(task.rack, task.use) else Found()
    if not found.score or len(tiles_in(hand)) - len(found.played) >= kept:
        return found
    best = Found(proved=found.proved)
    # That lays too many, so one of its tiles must stay behind. Each is tried.
    for tile in dict.fromkeys(found.played):
        rack = task.rack - ONE[tile] * (count(task.rack, tile) - found.played.count(tile) + 1)
        better = task._replace(rack=rack, at_least=max(task.at_least, best.score + 1))
        best = best.or_better(_keeping(better, hand, kept))
        if best.score and not best.proved:
            break
    return best
