"""What the gateway and the SDK share: JSON and tile notation in, protobuf to an engine, JSON out.

It is private to the package.
"""
