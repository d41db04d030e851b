"""The two OpenAPI 3.1 documents of the REST API, generated from the protos."""

from rummikub.gateway.openapi.paths import document, strict_document

__all__ = ["document", "strict_document"]
