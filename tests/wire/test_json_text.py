import pytest

from rummikub.wire.errors import CallError


@pytest.mark.parametrize(
    ("body", "value"),
    [
        (b'\xef\xbb\xbf{"a": [1, {"a": null}]}', {"a": [1, {"a": None}]}),
        (b'{"a": "12:30", "b:": {}}', {"a": "12:30", "b:": {}}),
        (b'{"a": "\\ud800"}', {"a": "\ud800"}),
        pytest.param(b"[" + b"9" * 5000 + b"]", [float("inf")], id="5000 digits"),
    ],
)
def test_reads(json_text, body, value):
    assert json_text.loads(body) == value


@pytest.mark.parametrize(
    ("body", "field"),
    [
        (b'{"a": 1, "a": 1}', "a"),
        (b'{"a": 1, "\\u0061": "\\u003a"}', "a"),
        (b'{"rack": ["J", {"color": "red", "color": "blue"}]}', "rack[1].color"),
    ],
)
def test_a_key_given_twice(json_text, body, field):
    with pytest.raises(CallError) as raised:
        json_text.loads(body)
    assert (raised.value.code, raised.value.field) == ("DUPLICATE_FIELD", field)


@pytest.mark.parametrize("core", [b"1", b'":"', b"NaN"])
@pytest.mark.parametrize(("left", "right"), [(b"[", b"]"), (b'{"a":', b"}")])
def test_nesting_of_32(json_text, left, core, right):
    assert json_text.loads(left * 32 + core + right * 32)
    for depth in (33, 100_000):
        with pytest.raises(CallError, match="limit of 32"):
            json_text.loads(left * depth + core + right * depth)


@pytest.mark.parametrize("depth", [33, 2000, 100_000])
def test_nesting_past_the_limit_hides_a_later_fault(json_text, depth):
    """The parser meets that fault or runs out of stack first, as the version of Python has it."""
    for body in (b"[" * depth, b'["]\\"]",' * depth + b"oops"):
        with pytest.raises(CallError, match="limit of 32") as raised:
            json_text.loads(body)
        assert raised.value.code == "LIMIT_EXCEEDED"


@pytest.mark.parametrize(
    "body", [b"[" * 32, b"[oops" + b"[" * 2000, b'["' + b"[" * 40 + b'\\x"]', b"[" + b"[]," * 40]
)
def test_a_fault_within_the_limit_is_malformed(json_text, body):
    with pytest.raises(CallError) as raised:
        json_text.loads(body)
    assert raised.value.code == "MALFORMED_REQUEST"


@pytest.mark.parametrize(
    ("body", "reason"),
    [(b"", "empty"), (b'{\n"a": }', "line 2, column 6"), (b'"\xff"', "UTF-8"), (b"{} x", "Extra")],
)
def test_malformed(json_text, body, reason):
    with pytest.raises(CallError, match=reason) as raised:
        json_text.loads(body)
    assert raised.value.code == "MALFORMED_REQUEST"
