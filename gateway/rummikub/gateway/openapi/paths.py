"""The documents' operations, and the frame around them."""

from importlib import metadata

from rummikub.gateway.openapi.constraints import Schema
from rummikub.gateway.openapi.lenient import LenientSchemas
from rummikub.gateway.openapi.schemas import Schemas
from rummikub.gateway.openapi.strict import StrictSchemas
from rummikub.v1 import errors_pb2
from rummikub.wire.comments import comment
from rummikub.wire.limits import MAX_BODY_BYTES, MAX_NESTING
from rummikub.wire.routes import ROUTES, SERVICE, Route

_SERVICE = SERVICE.full_name
_BODY_LIMIT = f"{MAX_BODY_BYTES >> 20} MiB"

_LENIENT = (
    "Answers are canonical: lowerCamelCase, with `false`, `0` and `[]` written out. Requests may "
    "also have field names in snake_case, enum values and preset names in any case, an enum value "
    "other than a tile as its number, an `id` on a meld, and `null` for a field that is not set. "
    "Anything else is refused by name. To generate a client, use "
    "`openapi.strict.json`, which lies beside this document and has plain types."
)
_STRICT = (
    "This document is for generating clients. Each message has one plain type, so what an answer "
    "holds can be sent back as it is. Answers may gain keys in later releases; a key that the "
    "server does not know is refused by name."
)
_CALLS = (
    f"A body may be {_BODY_LIMIT}, nested {MAX_NESTING} deep. The header `X-Request-Timeout-Ms` "
    "sets a deadline, and `X-Request-Id` names the call in the logs. Each route under `/v1` is "
    f"also a gRPC method of `{_SERVICE}`."
)

# The document's own folder. Unlike "/", it holds behind a proxy that strips a prefix unannounced.
_HERE = "."

_RETRY: Schema = {
    "Retry-After": {
        "description": "Seconds to wait before trying again.",
        "schema": {"type": "integer", "minimum": 0},
    }
}
_ENCODING: Schema = {
    "Accept-Encoding": {"description": "Always `identity`.", "schema": {"type": "string"}}
}

# The status, the name of its response, what it means, and its headers.
_ERRORS: tuple[tuple[str, str, str, Schema], ...] = (
    ("400", "BadRequest", "The request cannot be judged. `field` and `code` say why.", {}),
    ("401", "Unauthenticated", "The server wants an API key, and it is absent or wrong.", {}),
    ("413", "BodyTooLarge", f"The body is over {_BODY_LIMIT}.", {}),
    ("415", "UnsupportedEncoding", "The body has a `Content-Encoding`.", _ENCODING),
    ("429", "Overloaded", "The server is at its capacity.", _RETRY),
    ("503", "Unavailable", "No engine can be reached.", _RETRY),
    ("504", "DeadlineExceeded", "The deadline passed.", {}),
    ("default", "OtherError", "Any other error.", {}),
)


def document(prefix: str = "") -> Schema:
    """/openapi.json as a JSON value, for an app that is mounted at `prefix`."""
    root = prefix or _HERE
    # Not `externalDocs`, where validators refuse a relative URL.
    pointer = {"x-strict-document": f"{root}/openapi.strict.json"}
    return _frame(LenientSchemas(), _LENIENT, root) | pointer


def strict_document(prefix: str = "") -> Schema:
    """/openapi.strict.json as a JSON value, for an app that is mounted at `prefix`."""
    return _frame(StrictSchemas(), _STRICT, prefix or _HERE)


def _frame(schemas: Schemas, introduction: str, root: str) -> Schema:
    routes = list(ROUTES.values())
    error = {"application/problem+json": {"schema": schemas.answer(errors_pb2.Error.DESCRIPTOR)}}
    return {
        "openapi": "3.1.0",
        "info": {
            "title": "Rummikub",
            "version": metadata.version("rummikub"),
            "description": "\n\n".join([comment(_SERVICE), introduction, _CALLS]),
        },
        "servers": [{"url": root}],
        "security": [{}, {"apiKey": []}],
        "tags": [{"name": tag} for tag in [*dict.fromkeys(map(_tag, routes)), "operations"]],
        "paths": {
            route.path: {route.http_method.lower(): _operation(route, schemas)} for route in routes
        }
        | _probes(),
        "components": {
            "schemas": schemas.components(),
            "responses": {
                name: {"description": meaning, "content": error}
                | ({"headers": headers} if headers else {})
                for _, name, meaning, headers in _ERRORS
            },
            "securitySchemes": {
                "apiKey": {
                    "type": "http",
                    "scheme": "bearer",
                    "description": (
                        "A server that was started with API keys needs one in the header "
                        "`Authorization: Bearer KEY`."
                    ),
                }
            },
        },
    }


def _operation(route: Route, schemas: Schemas) -> Schema:
    operation: Schema = {
        "operationId": route.name[0].lower() + route.name[1:],
        "summary": comment(f"{_SERVICE}.{route.name}"),
        "tags": [_tag(route)],
    }
    if route.http_method == "POST":
        body = {"schema": schemas.request(route.request), "example": schemas.example(route)}
        operation["requestBody"] = {"required": True, "content": {"application/json": body}}
    operation["responses"] = {
        "200": {
            "description": comment(route.response.full_name),
            "content": {"application/json": {"schema": schemas.answer(route.response)}},
        },
        **{status: {"$ref": f"#/components/responses/{name}"} for status, name, _, _ in _ERRORS},
    }
    return operation


def _probes() -> Schema:
    """The operations that are no RPC: health, readiness and metrics."""

    def probe(name: str, summary: str, answer: str, content: Schema) -> Schema:
        responses = {
            "200": {"description": answer, "content": content},
            "default": {"$ref": "#/components/responses/OtherError"},
        }
        return {
            "operationId": name,
            "summary": summary,
            "tags": ["operations"],
            "responses": responses,
        }

    def status(word: str) -> Schema:
        properties = {
            "status": {"description": f"Always `{word}`.", "type": "string", "enum": [word]}
        }
        return {
            "application/json": {
                "schema": {"type": "object", "properties": properties, "required": ["status"]}
            }
        }

    alive = probe("checkHealth", "Says that the gateway is alive.", "It is.", status("ok"))
    ready = probe(
        "checkReadiness",
        "Says that calls will be answered. It is 503 with no engine, or when shutting down.",
        "They will.",
        status("ready"),
    )
    text = {"text/plain": {"schema": {"type": "string"}}}
    metrics = probe(
        "getMetrics", "Gives the metrics of all workers.", "Prometheus's text format.", text
    )
    return {
        "/healthz": {"get": alive | {"security": []}},
        "/readyz": {"get": ready | {"security": []}},
        "/metrics": {"get": metrics},
    }


def _tag(route: Route) -> str:
    """The route's resource: `moves` for /v1/moves/validate."""
    return route.path.split("/")[2]
