"""The OpenAPI documents, as the tests read them."""

import jsonschema_rs

from rummikub.gateway import openapi

DOCUMENT = openapi.document()
SCHEMAS = DOCUMENT["components"]["schemas"]
OPERATIONS = {path: next(iter(methods.values())) for path, methods in DOCUMENT["paths"].items()}
STRICT = openapi.strict_document()


def _closed(document):
    """A client must let later releases add fields, but today's answers hold none unlisted."""
    schemas = {
        name: schema | {"additionalProperties": False}
        if "properties" in schema and name != "TileObject"
        else schema
        for name, schema in document["components"]["schemas"].items()
    }
    return {"components": {"schemas": schemas}}


_CLOSED, _CLOSED_STRICT = _closed(DOCUMENT), _closed(STRICT)


def faults(schema, value, strict=False):
    validator = jsonschema_rs.Draft202012Validator(schema | (_CLOSED_STRICT if strict else _CLOSED))
    return [f"{error.instance_path}: {error.message}" for error in validator.iter_errors(value)]


def request_of(path):
    return OPERATIONS[path].get("requestBody", {}).get("content", {}).get("application/json", {})


def checked_call(http, path, body=None):
    """Makes a call, and asserts that its answer is as both documents say."""
    response = http.get(path) if body is None else http.post(path, json=body)
    responses = OPERATIONS[path]["responses"]
    described = responses.get(str(response.status_code), responses["default"])
    if "$ref" in described:
        described = DOCUMENT["components"]["responses"][described["$ref"].rpartition("/")[2]]
    media_type = response.headers["content-type"].partition(";")[0]
    value = response.json() if "json" in media_type else response.text
    schema = described["content"][media_type]["schema"]
    assert faults(schema, value) == faults(schema, value, strict=True) == []
    return response
