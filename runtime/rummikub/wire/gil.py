"""Compiled code keeps the GIL for as long as it runs, which would stop a server's event loop."""

SHARE_EVERY = 64  # items of a list


def share() -> None:
    """A waiting thread is let in whenever a function that is not compiled is entered."""
