"""The servicer on a gRPC port, with health checks and reflection."""
