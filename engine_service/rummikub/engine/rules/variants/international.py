"""International, from the 1978 rule book: American's turn, and three ways to win.

The table of closed hands is this project's own: see `hand_types`.
"""

from itertools import combinations

from rummikub.engine.contract.enums import ViolationCode, WinType
from rummikub.engine.rules.jokers import whole_melds
from rummikub.engine.rules.plays.laying import Laying, choose_readings, judge_laying
from rummikub.engine.rules.plays.table_change import TableChange, by_index
from rummikub.engine.rules.scoring.closed_hands import best_closed_hand
from rummikub.engine.rules.values.editions import Rules
from rummikub.engine.rules.values.hand_types import HAND_SIZE
from rummikub.engine.rules.values.melds import SHORTEST, table_bag
from rummikub.engine.rules.values.moves import (
    ClosedHand,
    Declare,
    Move,
    Play,
    Position,
    Table,
    Verdict,
)
from rummikub.engine.rules.values.tiles import Tile, holds, remove, tiles_in, without
from rummikub.engine.rules.values.violations import Violation
from rummikub.engine.rules.variants import discard_turn
from rummikub.engine.rules.variants.discard_turn import BegunTurn


def may_take_discard(position: Position) -> bool:
    return True


def judge(rules: Rules, position: Position, move: Move) -> Verdict:
    if not isinstance(move, Play | Declare):
        return discard_turn.judge_without_laying(rules, position, move)
    turn = discard_turn.begin(position, move, may_take_discard(position))
    if isinstance(move, Declare):
        return _declare(rules, turn)
    before, after = position.table, move.table or position.table
    if not position.opened and turn.goes_out(without(table_bag(after), table_bag(before))):
        return _in_one_turn(rules, turn, after)
    laying = judge_laying(rules, before, after, turn.bag, whole_melds, position.opened)
    verdict = turn.end(laying, turn.trump_refused(rules))
    return _won(verdict, WinType.OPEN) if verdict.goes_out else verdict


def _declare(rules: Rules, turn: BegunTurn) -> Verdict:
    """The hand stays on the rack: it is shown, not laid, as pairs and the mosaic are no melds."""
    table = turn.position.table
    nothing_laid = Laying([], choose_readings(table, table, {}), 0, None)
    hand, faults = None, []
    if turn.position.opened:
        faults = [Violation(ViolationCode.NOT_A_CLOSED_HAND)]
    elif (discard := turn.move.discard) and discard in turn.hand and not turn.violations:
        tiles = remove(turn.hand, [discard])
        hand = best_closed_hand(rules, tiles)
        faults = [] if hand else [_not_a_hand(tiles)]
    return _won(turn.end(nothing_laid, faults), WinType.HAND, hand)


def _in_one_turn(rules: Rules, turn: BegunTurn, after: Table) -> Verdict:
    """Going out without having opened, which needs no minimum."""
    before = turn.position.table
    laying = judge_laying(rules, before, after, turn.bag, whole_melds, opened=True)
    if laying.violations or turn.violations:
        return turn.end(laying, [])
    played = tiles_in(laying.played)
    change = TableChange(by_index(before), by_index(after), laying.played, table_bag(before))
    if _all_in_new_melds(rules, change) and (hand := best_closed_hand(rules, played)):
        return _won(turn.end(laying, []), WinType.HAND, hand)
    if whole_melds.can_add_to_table(change):
        return _won(turn.end(laying, turn.trump_refused(rules)), WinType.FOOT)
    # With no tile kept back, the missing discard is the one fault.
    return turn.end(laying, [_not_a_hand(played)] if len(turn.hand) > len(played) else [])


def _all_in_new_melds(rules: Rules, change: TableChange) -> bool:
    from_rack = [index for index, meld in change.after.items() if holds(change.played, meld.bag)]
    for size in range(1, HAND_SIZE // SHORTEST + 1):
        for new in combinations(from_rack, size):
            if table_bag(change.after[index] for index in new) == change.played:
                old = {index: meld for index, meld in change.after.items() if index not in new}
                if whole_melds.allowed_readings(rules, change._replace(after=old)) is not None:
                    return True
    return False


def _not_a_hand(tiles: tuple[Tile, ...]) -> Violation:
    tiles = tuple(sorted(tiles))
    if len(tiles) == HAND_SIZE:
        return Violation(ViolationCode.NOT_A_CLOSED_HAND, tiles=tiles)
    return Violation(
        ViolationCode.NOT_A_CLOSED_HAND, tiles=tiles, required=HAND_SIZE, actual=len(tiles)
    )


def _won(verdict: Verdict, win_type: WinType, hand: ClosedHand | None = None) -> Verdict:
    if not verdict.legal:
        return verdict
    return verdict._replace(goes_out=True, win_type=win_type, closed_hand=hand)
