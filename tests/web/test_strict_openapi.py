"""The strict document has plain types, and nothing that a later release would break."""

import json
import re

import pytest
import schemathesis

from rummikub.gateway import create_app
from tests.web.documents import DOCUMENT, OPERATIONS, STRICT, checked_call, faults, request_of

SCHEMAS = STRICT["components"]["schemas"]
REQUESTS = {
    path: STRICT["paths"][path]["post"]["requestBody"]["content"]["application/json"]
    for path in OPERATIONS
    if request_of(path)
}


def test_both_gateways_serve_it_and_it_is_valid_openapi(http):
    served = http.get("/openapi.strict.json").json()
    assert served == STRICT == create_app().test_client().get("/openapi.strict.json").json
    schemathesis.openapi.from_dict(served).validate()


def test_it_has_the_lenient_documents_operations_and_answers():
    def without_requests(document):
        return {
            (path, verb): operation | {"requestBody": None}
            for path, verbs in document["paths"].items()
            for verb, operation in verbs.items()
        }

    assert without_requests(STRICT) == without_requests(DOCUMENT)


def test_a_message_has_one_schema_for_both_directions():
    lenient = DOCUMENT["components"]["schemas"]
    assert set(SCHEMAS) == {name for name in lenient if not name.endswith(("Input", "Object"))}
    for name in ("DealGameResponse", "ApplyMoveRequest", "ApplyMoveResponse", "ViewGameRequest"):
        assert SCHEMAS[name]["properties"]["game"]["$ref"] == "#/components/schemas/Game"


def test_a_field_has_a_type_and_no_choice_bound_or_default():
    for name, schema in SCHEMAS.items():
        assert not {"anyOf", "oneOf", "allOf"} & set(schema), name
        for field in schema.get("properties", {}).values():
            keywords = {*field, *field.get("items", ())}
            assert keywords <= {"description", "$ref", "type", "format", "items"}, name


def test_a_range_is_given_in_words():
    assert "From 2 to 8." in SCHEMAS["Deal"]["properties"]["playerCount"]["description"]
    assert "Each from 0 to 7." in SCHEMAS["Result"]["properties"]["winners"]["description"]


def test_only_the_enums_that_cannot_grow_are_a_fields_type():
    referred = set(re.findall(r"#/components/schemas/(\w+)", json.dumps(STRICT)))
    named = set(re.findall(r"A value of `(\w+)`", json.dumps(STRICT)))
    assert referred ^ named == set(SCHEMAS)
    assert {"ViolationCode", "ProblemCode", "ScoreItemReason", "JokerMelds"} <= named
    assert {"Tile", "MeldKind", "MeldChangeStatus"} <= referred


@pytest.mark.parametrize("path", REQUESTS)
def test_the_example_fits_its_schema_and_works(http, path):
    request = REQUESTS[path]
    assert faults(request["schema"], request["example"], strict=True) == []
    response = checked_call(http, path, request["example"])
    assert response.status_code == 200, response.text
    assert not re.search(r'^\{"(legal|valid)":false', response.text)


@pytest.mark.parametrize(
    "meld", ["R4 R5 R6", ["R4"], {"tiles": "R4"}, {"tiles": ["red 4"]}], ids=json.dumps
)
def test_a_lenient_form_does_not_fit(meld):
    assert faults(REQUESTS["/v1/melds/validate"]["schema"], {"meld": meld}, strict=True)
