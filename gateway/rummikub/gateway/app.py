"""The gateway: an ordinary Flask app, for `rummikub serve` and for any WSGI server."""

import os

from flask import Flask
from werkzeug.exceptions import HTTPException

from rummikub.gateway import errors, pages, routes
from rummikub.gateway.caching import CachingFlask
from rummikub.gateway.calls import Call
from rummikub.gateway.engines import Engine, RemoteEngine
from rummikub.gateway.hooks import access, bodies, records
from rummikub.ops import flags, logs, metrics
from rummikub.ops.settings import AppSettings
from rummikub.wire.errors import CallError, answer_or_raise


def create_app(
    engine: str | None = None,
    *,
    engine_api_key: str | None = None,
    engine_tls: bool = False,
    engine_ca: str | os.PathLike[str] | None = None,
) -> Flask:
    """A Flask app with every REST route, the playground and the reference.

    It reads its keys, CORS origins, log level and engines from the `RUMMIKUB_` variables. The
    arguments act as the flags of `rummikub gateway` do, and so come before the variables. With no
    engine, the rules run in this process. Raises ValueError for a setting that cannot be used.
    """
    if not all(isinstance(text, str | None) for text in (engine, engine_api_key)):
        raise ValueError("engine and engine_api_key must be text; put commas between engines")
    given = {"engine": engine, "engine-api-key": engine_api_key, "engine-ca": engine_ca}
    arguments = [f"--{flag}={os.fspath(text)}" for flag, text in given.items() if text is not None]
    arguments += ["--engine-tls"] if engine_tls else []
    settings = flags.app_settings(arguments)
    if arguments and not settings.engine:
        raise ValueError("engine_api_key, engine_tls and engine_ca need an engine")
    logs.REQUESTS.setLevel(settings.log_level.upper())
    metrics.WORKER_STARTS.inc()
    if settings.engine:
        return build_app(settings, RemoteEngine(settings), metrics.Collector(None, ["http"]))
    # Late, so that a gateway to other engines does not load its own.
    from rummikub.engine.service.servicer import KERNEL, handle

    def embedded(method: str, payload: bytes, call: Call) -> bytes:
        return answer_or_raise(handle(method, payload, call.deadline()))

    return build_app(settings, embedded, metrics.Collector(KERNEL, ["http"]))


def build_app(settings: AppSettings, engine: Engine, collector: metrics.Collector) -> Flask:
    """The app itself. The commands call this, since they have read the settings as flags."""
    app = CachingFlask(__name__, static_folder=None)
    # Flask runs the hooks in this order, and before any that a user of `create_app` adds.
    app.before_request(records.begin)
    app.before_request(bodies.read_body)
    access.add_keys(app, settings.all_keys)
    access.add_cors(app, settings.cors_origins)
    app.teardown_request(records.end)
    app.logger.addFilter(records.add_request_id)
    routes.add_routes(app, engine, collector)
    app.register_blueprint(pages.blueprint)
    app.register_error_handler(CallError, errors.respond_to_call_error)
    app.register_error_handler(HTTPException, errors.respond_to_http_error)
    return app
