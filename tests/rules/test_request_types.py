"""What a request is parsed into is what the engine's annotations say."""

from typing import get_type_hints

import pytest

from rummikub.engine.service.messages.request_types import RawMessage, request_type
from rummikub.engine.service.servicer import HANDLERS
from rummikub.v1 import moves_pb2, rules_pb2, tiles_pb2


@pytest.mark.parametrize("method", HANDLERS)
def test_a_handler_gets_the_class_that_it_names(method):
    parsed, named = request_type(method), get_type_hints(HANDLERS[method])["request"]
    is_a_copy = parsed.DESCRIPTOR.file.package != "rummikub.v1"
    assert named is (RawMessage if is_a_copy else parsed)


def test_only_what_holds_a_table_is_a_copy():
    meld = tiles_pb2.Meld(tiles=[1, 2, 3])
    sent = moves_pb2.ValidateMoveRequest(position={"table": [meld]}, rules={"jokers": 1})
    parsed = request_type("ValidateMove").FromString(sent.SerializeToString())
    assert parsed.position.table == [meld.SerializeToString()]
    assert type(parsed.rules) is type(parsed.view.rules) is rules_pb2.Rules
    assert parsed.SerializeToString() == sent.SerializeToString()
