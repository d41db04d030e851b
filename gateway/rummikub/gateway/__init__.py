"""The REST gateway. `create_app` is public, and every module below is private."""

from rummikub.gateway.app import create_app

__all__ = ["create_app"]
