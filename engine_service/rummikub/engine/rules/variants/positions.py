"""Positions that cannot arise."""

from rummikub.engine.rules.errors import BadInput, Cause
from rummikub.engine.rules.values.editions import Rules, wrong_game
from rummikub.engine.rules.values.meld_faults import meld_fault
from rummikub.engine.rules.values.melds import table_bag
from rummikub.engine.rules.values.moves import Position, Table
from rummikub.engine.rules.values.tiles import NAMES, Bag, bag_of, count, holds, tiles_in, without
from rummikub.engine.rules.variants import VARIANTS, variant_of

_DISCARD_GAMES = tuple(game for game, variant in VARIANTS.items() if variant.discards)


def check_position(rules: Rules, position: Position) -> None:
    check_table(rules, "position.table", position.table)
    face_up = tuple(filter(None, (position.top_discard, position.trump)))
    if variant_of(rules).discards:
        if len(position.rack) > rules.rack_size + 1:
            detail = f"has {len(position.rack)} tiles; no rack has more than {rules.rack_size + 1}"
            raise BadInput(Cause.IMPOSSIBLE_POSITION, "position.rack", detail)
    elif face_up or position.drawn:
        name = "drawn" if position.drawn else "topDiscard" if position.top_discard else "trump"
        raise wrong_game(f"position.{name}", _DISCARD_GAMES, rules.game)
    check_copies(rules, "position", table_bag(position.table) + bag_of(position.rack + face_up))


def check_table(rules: Rules, field: str, table: Table) -> None:
    for meld in table:
        if not meld.readings:
            detail = f"the table before a move must be valid, but {meld_fault(rules, meld).message}"
            raise BadInput(Cause.IMPOSSIBLE_POSITION, f"{field}[{table.index(meld)}]", detail)


def check_copies(rules: Rules, field: str, bag: Bag) -> None:
    if not holds(rules.box, bag):
        tile = tiles_in(without(bag, rules.box))[0]
        detail = f"has {count(bag, tile)} of {NAMES[tile]}; the box holds {count(rules.box, tile)}"
        raise BadInput(Cause.TOO_MANY_COPIES, field, detail)
