"""Each range, limit and required field of the document is the server's own.

Every object in some sample requests has each of its fields pushed to its bounds, past them, and
left out. A bound may depend on the rest of the request, so it need be reachable in only one sample.
"""

import re

import pytest

from tests.web.bounds import FIELDS, REQUESTS, bounds, changed, sample_places

pytestmark = pytest.mark.ci

TOO_FAR = {"OUT_OF_RANGE", "LIMIT_EXCEEDED"}
# A hint needs these, but the same type is also an answer that may lack them: a spectator's view.
ONLY_REQUESTS_NEED = {("ViewInput", "seat")}


@pytest.fixture(scope="module")
def places(http):
    return sample_places(http)


def error_codes(http, places, field, change):
    """The code with which each sample is refused at this field, or None."""
    codes = []
    for route, body, path in places:
        answer = http.post(route, json=changed(body, path, field, change)).json()
        if route.endswith("Batch") and path:
            answer, path = answer.get("results", [{}])[0].get("error", {}), path[2:]
        written = "".join(f"[{s}]" if isinstance(s, int) else f".{s}" for s in (*path, field))
        at_field = re.match(re.escape(written[1:]) + r"\b", answer.get("field", ""))
        codes.append(answer["code"] if at_field else None)
    return codes


@pytest.mark.parametrize(
    ("name", "field", "at", "past"),
    [
        pytest.param(name, field, at, past, id=f"{name}.{field}.{keyword}")
        for name, field in FIELDS
        for keyword, at, past in bounds(REQUESTS[name]["properties"][field])
    ],
)
def test_a_bound_is_reached_and_not_passed(http, places, name, field, at, past):
    reached, passed = (error_codes(http, places[name], field, change) for change in (at, past))
    assert any(
        at_code not in TOO_FAR and past_code not in (None, at_code)
        for at_code, past_code in zip(reached, passed, strict=True)
    ), (reached, passed)


@pytest.mark.parametrize(("name", "field"), FIELDS)
def test_a_field_is_required_if_no_request_may_lack_it(http, places, name, field):
    sound = [place for place in places[name] if http.post(place[0], json=place[1]).is_success]
    codes = error_codes(http, sound, field, lambda _: None)
    always_missed = bool(codes) and all(code in ("MISSING_FIELD", "OUT_OF_RANGE") for code in codes)
    required = field in REQUESTS[name].get("required", ()) or (name, field) in ONLY_REQUESTS_NEED
    assert always_missed == required, codes
