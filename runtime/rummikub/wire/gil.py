"""Compiled code keeps the GIL for as long as it runs, which would stop a server's event loop."""

SHARE_EVERY = 64  # items of a list


def share() -> None:
    """Does nothing, but Python lets a waiting thread in on entering any uncompiled function."""
