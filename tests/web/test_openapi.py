"""The OpenAPI document tells the truth about a running server."""

import json
import re

import pytest
import schemathesis

from rummikub.wire.routes import ROUTES
from tests.web.documents import DOCUMENT, OPERATIONS, SCHEMAS, checked_call, faults, request_of


def test_the_served_document_is_valid_openapi(http):
    served = http.get("/openapi.json").json()
    assert served == DOCUMENT
    schemathesis.openapi.from_dict(served).validate()


def test_it_has_every_route():
    for route in ROUTES.values():
        assert list(DOCUMENT["paths"][route.path]) == [route.http_method.lower()]


def test_every_schema_is_used_and_every_reference_leads_to_one():
    assert set(re.findall(r"#/components/schemas/(\w+)", json.dumps(DOCUMENT))) == set(SCHEMAS)


def test_every_type_field_and_value_is_explained():
    assert "UNSPECIFIED" not in json.dumps(DOCUMENT)
    for name, schema in SCHEMAS.items():
        assert schema["description"], name
        for field, described in schema.get("properties", {}).items():
            assert described["description"], f"{name}.{field}"
        if "enum" in schema and name != "Tile":
            assert all(schema["x-enum-descriptions"]), name


@pytest.mark.parametrize("path", OPERATIONS)
def test_the_example_fits_its_schema_and_works(http, path):
    request = request_of(path)
    if request:
        assert faults(request["schema"], request["example"]) == []
    response = checked_call(http, path, request.get("example"))
    assert response.status_code == 200, response.text
    assert not re.search(r'^\{"(legal|valid)":false', response.text)


@pytest.mark.parametrize(
    ("name", "body"),
    [
        ("TileInput", lambda tile: {"meld": [tile]}),
        ("TileObject", lambda tile: {"meld": [tile]}),
        ("TilesInput", lambda tiles: {"meld": {"tiles": tiles}}),
        ("MeldInput", lambda meld: {"meld": meld}),
    ],
)
def test_each_lenient_form_is_accepted(http, name, body):
    path = "/v1/melds/validate"
    for example in SCHEMAS[name]["examples"]:
        assert faults(request_of(path)["schema"], body(example)) == []
        assert checked_call(http, path, body(example)).status_code == 200


@pytest.mark.parametrize(
    "change",
    [
        {"move": {}},
        {"move": {"draw": {}, "pass": {}}},
        {"move": {"play": {"table": [[4, 5, 6]]}}},
        {"move": {"play": {"take": "TAKE_UNSPECIFIED"}}},
        {"position": {"rack": "R1"}},
        {"positon": {}},
    ],
    ids=json.dumps,
)
def test_the_schema_and_the_server_both_refuse(http, change):
    request = request_of("/v1/moves/validate")
    body = request["example"] | change
    assert faults(request["schema"], body)
    assert checked_call(http, "/v1/moves/validate", body).status_code == 400


def test_errors_within_answers_fit(http):
    position = {"rack": "J J J R1", "opened": True}
    request = {"position": position, "move": {"draw": {}}}
    batch = checked_call(http, "/v1/moves/validateBatch", {"requests": [request, {}]}).json()
    compared = checked_call(http, "/v1/moves/compare", request).json()
    assert [list(result) for result in batch["results"]] == [["error"], ["error"]]
    assert compared["legalIn"] == ["xp"]


@pytest.mark.parametrize("preset", ["pressman", "american", "international"])
@pytest.mark.ci
def test_every_answer_of_a_game_fits_and_may_be_sent_again(http, preset):
    def call(path, **body):
        assert faults(request_of(path)["schema"], body) == []
        return checked_call(http, path, body).raise_for_status().json()

    dealt = call("/v1/games/deal", rules={"preset": preset}, playerCount=2, seed="document")
    game, moves = dealt["game"], []
    while "result" not in game:
        view = call("/v1/games/view", game=game, seat=game["currentSeat"])
        asked = {"rules": view["rules"], "position": view["position"]}
        moves.append(call("/v1/moves/suggest", **asked)["move"])
        assert call("/v1/moves/validate", **asked, move=moves[-1])["legal"]
        game = call("/v1/games/apply", game=game, move=moves[-1])["game"]

    assert call("/v1/games/view", game=game)["result"] == game["result"]
    assert call("/v1/games/replay", deal=dealt["deal"], moves=moves)["game"] == game
    match = call("/v1/matches/score", rules=game["rules"], games=[game["result"]])
    assert match["totals"] == game["result"]["scores"]
