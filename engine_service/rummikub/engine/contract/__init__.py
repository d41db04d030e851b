"""The contract as plain Python, so that the rules can follow it without importing protobuf."""
