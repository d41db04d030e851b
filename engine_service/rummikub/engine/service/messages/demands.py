"""A hint's `keep` and `use`, from its request."""

from typing import Any

from rummikub.engine.contract import fields
from rummikub.engine.contract.enums import ErrorCode
from rummikub.engine.contract.field import Field
from rummikub.engine.game.views import View
from rummikub.engine.hints.demands import NO_DEMANDS, Demands
from rummikub.engine.rules.errors import RequestError
from rummikub.engine.rules.values.tiles import NAMES, ONE, Bag, bag_of, count
from rummikub.engine.rules.variants import variant_of
from rummikub.engine.service.messages.checked import read_tiles
from rummikub.engine.service.messages.request_types import RawMessage


def read_demands(request: RawMessage, view: View) -> Demands:
    if not (request.keep or request.use):
        return NO_DEMANDS
    asked, rack = fields.SuggestMoveRequest, bag_of(view.position.rack)
    keep = _from_rack(request, asked.keep, rack)
    use = _from_rack(request, asked.use, rack, keep)
    if keep == rack and view.position.drawn and variant_of(view.rules).discards:
        detail = "has the whole rack, and one tile must be discarded"
        raise RequestError(ErrorCode.INVALID_VALUE, asked.keep.json_name, detail)
    return Demands(keep, use)


def _from_rack(request: RawMessage, field: Field[Any], rack: Bag, kept: Bag = 0) -> Bag:
    named = 0
    for index, tile in enumerate(read_tiles(request, field)):
        named += ONE[tile]
        held, claimed = count(rack, tile), count(named + kept, tile)
        if claimed > held:
            by = "keep and use name" if count(kept, tile) else f"{field.json_name} names"
            fault = f"but {by} it {claimed} times, and the rack has {held}"
            detail = f"is {NAMES[tile]}, {fault if held else 'which is not on the rack'}"
            raise RequestError(ErrorCode.INVALID_VALUE, f"{field.json_name}[{index}]", detail)
    return named
