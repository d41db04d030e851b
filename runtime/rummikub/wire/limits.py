"""The limits of a request as a whole. Those of its fields are in the protos."""

MAX_BODY_BYTES = 1 << 20
MAX_NESTING = 32
MAX_CALL_SECONDS = 30
