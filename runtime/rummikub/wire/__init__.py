"""What the gateway and the SDK share: JSON and tile notation in, protobuf to an engine, JSON out.

It is private to the package. The codec is our own because it reads tile notation and names the
field at fault, and because it measured 10 to 100 times faster than protobuf's `json_format`.
"""
