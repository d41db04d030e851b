"""What the engine takes from the contract is what the contract says."""

from enum import IntEnum
from pathlib import Path

import pytest
from google.protobuf.descriptor_pb2 import FileDescriptorSet

from rummikub.engine.contract import enums, fields
from rummikub.engine.game.formats import FIRST_OPTIONS, later_options
from rummikub.engine.game.state import IDLE_TURNS_TO_BLOCK
from rummikub.engine.kernel import packing, sizes
from rummikub.engine.rules.values.editions import LARGEST_BOX, PRESETS
from rummikub.engine.rules.values.tiles import NAMES, tiles_in
from rummikub.engine.service.servicer import HANDLERS
from rummikub.v1 import constraints_pb2, tiles_pb2
from rummikub.wire.constraints import constraints_of
from rummikub.wire.routes import ROUTES, SERVICE, messages_within


def files_under(file):
    ours = (each for each in file.dependencies if each.package == file.package)
    return {file}.union(*map(files_under, ours))


def with_nested(messages):
    return [each for one in messages for each in (one, *with_nested(one.nested_types))]


FILES = files_under(SERVICE.file)
MESSAGES = with_nested([m for file in FILES for m in file.message_types_by_name.values()])
ENUMS = [enum for holder in (*FILES, *MESSAGES) for enum in holder.enum_types_by_name.values()]


def test_the_engine_numbers_every_enum_as_the_contract_does():
    ours = {kind.__name__: kind for kind in vars(enums).values() if isinstance(kind, type(IntEnum))}
    ours = {
        name: [(each.name, each.value) for each in kind]
        for name, kind in ours.items()
        if kind is not IntEnum
    }
    ours["Tile"] = [(name, number) for number, name in enumerate(NAMES)][1:]
    assert ours == {
        enum.GetOptions().Extensions[constraints_pb2.type_name] or enum.name: [
            (value.name, value.number) for value in enum.values[1:]
        ]
        for enum in ENUMS
    }


def test_the_kernel_numbers_tiles_and_melds_as_the_contract_does():
    assert (packing.RUN, packing.GROUP) == (tiles_pb2.Meld.RUN, tiles_pb2.Meld.GROUP)
    assert (tiles_pb2.J, fields.Rules.jokers.max) == (sizes.JOKER, sizes.MOST_JOKERS)


def test_every_rpc_has_a_handler_and_no_other_stands_in_the_table():
    assert HANDLERS.keys() == ROUTES.keys()


def test_the_bounds_leave_room_for_whatever_a_game_can_reach():
    seats = fields.Rules.max_players.max
    assert fields.Position.pool_size.max == len(tiles_in(LARGEST_BOX)) <= fields.Game.pool.max_items
    assert fields.Game.idle_turns.max >= max(IDLE_TURNS_TO_BLOCK, seats)
    assert fields.LastMove.draw_count.max >= 2 * fields.Rules.timeout_tiles.max
    assert fields.Game.current_seat.max + 1 == fields.Deal.player_count.max == seats
    assert fields.Game.players.max_items == fields.Result.scores.max_items == seats


def test_every_list_of_tiles_in_a_request_has_the_one_limit_that_openapi_gives():
    requests = messages_within(route.request for route in ROUTES.values())
    asked = [field for message in requests for field in message.fields]
    lists = [f for f in asked if f.is_repeated and f.enum_type is tiles_pb2.Tile.DESCRIPTOR]
    assert {constraints_of(field).max_items for field in lists} == {fields.Meld.tiles.max_items}


def test_every_value_that_an_option_of_format_1_has_gained_is_marked():
    """Or a game that uses it would say that the first release can open it."""
    released = Path(__file__).with_name("released") / "0.1.0.binpb"
    files = FileDescriptorSet.FromString(released.read_bytes()).file
    [rules] = (each for file in files for each in file.message_type if each.name == "Rules")
    numbers = {enum.name: {value.number for value in enum.value} for enum in rules.enum_type}
    for option in FIRST_OPTIONS:
        if option.enum:
            gained = set(option.enum) - numbers[option.enum.__name__]
            assert gained == {later.value for later in option.later_values}


@pytest.mark.parametrize("preset", PRESETS)
def test_no_preset_sets_an_option_that_a_deal_may_leave_out(preset):
    """A deal that put it back to its default would not say so, and would replay as the preset."""
    assert later_options(PRESETS[preset]) == []
