"""Who may call: those with a key, and pages from the origins that the operator names."""

import re
from collections.abc import Sequence

from flask import Flask, Response, request
from flask_cors import CORS

from rummikub.ops.keys import Keys
from rummikub.wire.routes import REQUEST_ID, ROUTES

KEYS = "rummikub.keys"  # in the app's extensions
_GUARDED = frozenset({*ROUTES, "metrics"})
_PREFLIGHT_SECONDS = 7200  # the longest that Chromium keeps one


def add_keys(app: Flask, api_keys: Sequence[str]) -> None:
    keys = app.extensions[KEYS] = Keys(api_keys)
    if not api_keys:
        return

    @app.before_request
    def check_key() -> None:
        # A browser sends no key with its preflight, which Flask answers without the view.
        is_guarded = request.endpoint in _GUARDED and request.method != "OPTIONS"
        if is_guarded and (refusal := keys.refusal(request.headers.get("authorization"))):
            raise refusal


def add_cors(app: Flask, origins: Sequence[str]) -> None:
    if not origins:
        return
    # Escaped, or flask-cors would take the brackets of an IPv6 address for a pattern.
    exactly = [re.compile(re.escape(origin) + r"\Z") for origin in origins]
    CORS(
        app,
        origins="*" if "*" in origins else exactly,
        send_wildcard="*" in origins,
        methods=["GET", "POST"],
        expose_headers=["retry-after", REQUEST_ID],
        max_age=_PREFLIGHT_SECONDS,
        vary_header=False,
        intercept_exceptions=False,
    )

    # flask-cors says this only to allowed origins, so a cache could give them a stranger's answer.
    @app.after_request
    def vary(response: Response) -> Response:
        response.headers.add("vary", "Origin")
        return response
