import pickle

import pytest

from rummikub.wire.errors import CallError, FieldError
from testkit.traffic import ask

DRAW = {"position": {"rack": "R7", "opened": True}, "move": {"draw": {}}}


def batch(request):
    return ask("ValidateBatch", request)


def test_each_request_of_a_batch_has_its_own_error():
    bad_tile = DRAW | {"position": {"rack": "R7 G7", "opened": True}}
    results = batch({"requests": [bad_tile, DRAW, None, {"move": {}}, DRAW, {"x": 1}]})["results"]
    errors = [(r["error"]["code"], r["error"].get("field")) for r in results if "error" in r]
    assert errors == [
        ("UNKNOWN_TILE", "position.rack[1]"),
        ("MALFORMED_REQUEST", None),
        ("MISSING_FIELD", "position"),
        ("UNKNOWN_FIELD", "x"),
    ]
    assert [i for i, result in enumerate(results) if "verdict" in result] == [1, 4]
    assert results[0]["error"].keys() == results[3]["error"].keys()


def test_a_batch_of_nothing_readable():
    assert [r["error"]["status"] for r in batch({"requests": [1, 2]})["results"]] == [400, 400]


@pytest.mark.parametrize(
    ("request_", "code"),
    [
        ({"requests": [DRAW, 1], "rules": {}}, "UNKNOWN_FIELD"),
        ({"requests": {}}, "INVALID_VALUE"),
        ({"requests": [1] + [DRAW] * 1000}, "LIMIT_EXCEEDED"),
    ],
)
def test_a_fault_of_the_batch_itself_fails_it(request_, code):
    with pytest.raises(CallError) as raised:
        batch(request_)
    assert raised.value.code == code


def test_an_error_survives_json_and_pickling():
    error = FieldError("UNKNOWN_TILE", "is no tile", "[0]").under("rack")
    for copy in (CallError.from_json(error.to_json()), pickle.loads(pickle.dumps(error))):
        assert (copy.status, copy.field, str(copy)) == (400, "rack[0]", "rack[0]: is no tile")


def test_a_proxys_error_page_is_judged_by_its_status():
    error = CallError.from_json("<h1>Bad Gateway</h1>", 502)
    assert (error.status, error.code, error.retry_after) == (502, "UNAVAILABLE", 1)
