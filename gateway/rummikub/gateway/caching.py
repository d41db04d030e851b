"""Flask with two caches: of which hooks are async, and of how each URL is routed."""

from functools import lru_cache

from flask import Flask, Request
from werkzeug.routing import MapAdapter

# With these, all that Flask and Werkzeug read of a request to route it is in the cache's key.
_HEADERS = ("HTTP_HOST", "HTTP_CONNECTION", "HTTP_UPGRADE")


class CachingFlask(Flask):
    ensure_sync = lru_cache(maxsize=64)(Flask.ensure_sync)

    def create_url_adapter(self, request: Request | None) -> MapAdapter | None:
        if request is None:
            return super().create_url_adapter(None)
        url = request.scheme, request.server, request.root_path, request.path, request.query_string
        cached = _cache_entry(self, request.method, url, *map(request.environ.get, _HEADERS))
        if not cached:
            cached.append(super().create_url_adapter(request))
        return cached[0]


@lru_cache(maxsize=64)
def _cache_entry(*key: object) -> list[MapAdapter | None]:
    return []  # The caller fills it, so that the request itself need not be part of the key.
