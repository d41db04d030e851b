"""`make protos`: everything that is derived from the protos."""
