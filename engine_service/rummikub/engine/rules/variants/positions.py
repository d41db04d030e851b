"""Refuses positions that cannot arise."""

from rummikub.engine.contract import fields
from rummikub.engine.contract.enums import ErrorCode
from rummikub.engine.rules.errors import RequestError, check_game_has
from rummikub.engine.rules.values.editions import Rules
from rummikub.engine.rules.values.meld_faults import meld_fault
from rummikub.engine.rules.values.melds import table_bag
from rummikub.engine.rules.values.moves import Position, Table
from rummikub.engine.rules.values.tiles import NAMES, Bag, bag_of, count, holds, tiles_in, without
from rummikub.engine.rules.variants import variant_of
from rummikub.engine.rules.wording.messages import message


def check_position(rules: Rules, position: Position) -> None:
    check_table(rules, "position.table", position.table)
    if position.drawn:
        check_may_have_drawn(rules, "position.drawn")
    tiles = position.rack
    if position.top_discard:
        check_game_has(fields.Position.top_discard, rules.game, "position")
        tiles += (position.top_discard,)
    if position.trump:
        check_game_has(fields.Position.trump, rules.game, "position")
        tiles += (position.trump,)
    if len(position.rack) > rules.rack_size + 1 and variant_of(rules).discards:
        detail = f"has {len(position.rack)} tiles; no rack has more than {rules.rack_size + 1}"
        raise RequestError(ErrorCode.IMPOSSIBLE_POSITION, "position.rack", detail)
    check_copies(rules, "position", table_bag(position.table) + bag_of(tiles))


def check_may_have_drawn(rules: Rules, field: str) -> None:
    if not (rules.play_after_draw or variant_of(rules).discards):
        detail = "is set, and in Sabra a draw ends the turn unless the rules have playAfterDraw"
        raise RequestError(ErrorCode.WRONG_GAME, field, detail)


def check_table(rules: Rules, field: str, table: Table) -> None:
    for meld in table:
        if not meld.readings and meld.tiles:
            fault = message(meld_fault(rules, meld))
            detail = f"the table before a move must be valid, but {fault}"
            raise RequestError(
                ErrorCode.IMPOSSIBLE_POSITION, f"{field}[{table.index(meld)}]", detail
            )


def check_copies(rules: Rules, field: str, bag: Bag) -> None:
    if not holds(rules.box, bag):
        tile = tiles_in(without(bag, rules.box))[0]
        detail = f"has {count(bag, tile)} of {NAMES[tile]}; the box holds {count(rules.box, tile)}"
        raise RequestError(ErrorCode.TOO_MANY_COPIES, field, detail)
