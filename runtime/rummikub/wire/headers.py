"""The headers of a call, in lower case as gRPC's metadata must be."""

REQUEST_ID = "x-request-id"
TIMEOUT = "x-request-timeout-ms"  # only over HTTP, since gRPC has deadlines of its own
