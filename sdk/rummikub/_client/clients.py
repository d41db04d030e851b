"""The blocking and the awaitable client. `calls` says what they send, and `attempts` when."""

import asyncio
import inspect
import os
import time
from collections.abc import Callable, Coroutine
from typing import TYPE_CHECKING, Any, Concatenate, ParamSpec, Self, TypeVar, get_args

from rummikub._client import calls
from rummikub._client.attempts import Attempts, checked_timeout
from rummikub._client.calls import Call
from rummikub._models.errors import invalid
from rummikub._models.hints import Suggestion
from rummikub._transports import AsyncTransport, Transport, connect, connect_async
from rummikub._transports.endpoint import endpoint_for
from rummikub._transports.installed import check_installed
from rummikub.wire.errors import CallError

if TYPE_CHECKING:
    from rummikub._client.shortcuts import Shortcuts

P = ParamSpec("P")
T = TypeVar("T")

DEFAULT_TIMEOUT = 15.0


def _describe(method: Any, call: Callable[..., object]) -> None:
    """Makes a method look, to `help` and to `inspect`, as if it had been written out."""
    signature = inspect.signature(call)
    self = inspect.Parameter("self", inspect.Parameter.POSITIONAL_OR_KEYWORD)
    method.__name__ = method.__qualname__ = call.__name__
    method.__doc__ = call.__doc__
    method.__signature__ = signature.replace(
        parameters=[self, *signature.parameters.values()],
        return_annotation=get_args(signature.return_annotation)[0],
    )


def _blocking(call: Callable[P, Call[T]]) -> Callable[Concatenate["Client", P], T]:
    """A method of `Client`, from a function of `calls`."""

    def method(self: "Client", /, *args: P.args, **kwargs: P.kwargs) -> T:
        return self._run(call(*args, **kwargs))

    _describe(method, call)
    return method


def _hinting(
    call: Callable[P, Call[Suggestion]],
) -> Callable[Concatenate["Client", P], Suggestion]:
    """As `_blocking`, but in this process it first tries the shortcut."""

    def method(self: "Client", /, *args: P.args, **kwargs: P.kwargs) -> Suggestion:
        shortcuts = self._shortcuts if len(args) == 1 else None
        hint = shortcuts.suggest_move(args[0], kwargs) if shortcuts else None
        return hint or self._run(call(*args, **kwargs))

    _describe(method, call)
    return method


def _awaitable(
    call: Callable[P, Call[T]],
) -> Callable[Concatenate["AsyncClient", P], Coroutine[Any, Any, T]]:
    """A method of `AsyncClient`, from a function of `calls`."""

    async def method(self: "AsyncClient", /, *args: P.args, **kwargs: P.kwargs) -> T:
        return await self._run(call(*args, **kwargs))

    _describe(method, call)
    return method


class _Settings:
    """The constructor that both clients share."""

    def __init__(
        self,
        url: str | None = None,
        *,
        timeout: float = DEFAULT_TIMEOUT,
        retries: int = 2,
        api_key: str | None = None,
        ca_file: str | os.PathLike[str] | None = None,
    ) -> None:
        """With no `url` the rules run in this process; else http(s):// or grpc(s)://HOST:PORT.

        `timeout` is the seconds that a call may take in all. Within it, one that finds the service
        down or full is tried `retries` more times. `ca_file` is the PEM file of a private CA.
        """
        if type(retries) is not int or retries < 0:
            raise invalid("retries", "retries must be a whole number, 0 or more")
        self._endpoint = endpoint_for(url, api_key, ca_file)
        check_installed(self._endpoint)
        self._timeout = checked_timeout(timeout)
        self._retries = retries
        self._closed = False
        self._prepare()

    def _prepare(self) -> None:
        """What a client does once its settings are checked."""

    def _attempts(self, timeout: float | None) -> Attempts:
        if self._closed:
            raise invalid(None, "the client is closed")
        seconds = self._timeout if timeout is None else checked_timeout(timeout)
        return Attempts(seconds, self._retries)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({repr(str(self._endpoint)) if self._endpoint else ''})"


class Client(_Settings):
    """The rules of Rummikub, in this process or on a server. Threads may share one."""

    _transports: dict[int, Transport]  # by process id
    _shortcuts: "Shortcuts | None" = None  # only while it is open, and in this process

    validate_meld = _blocking(calls.validate_meld)
    validate_move = _blocking(calls.validate_move)
    validate_batch = _blocking(calls.validate_batch)
    compare_move = _blocking(calls.compare_move)
    score_hand = _blocking(calls.score_hand)
    score_game = _blocking(calls.score_game)
    score_match = _blocking(calls.score_match)
    start_match = _blocking(calls.start_match)
    advance_match = _blocking(calls.advance_match)
    view_match = _blocking(calls.view_match)
    deal_game = _blocking(calls.deal_game)
    apply_move = _blocking(calls.apply_move)
    view_game = _blocking(calls.view_game)
    replay_game = _blocking(calls.replay_game)
    review_game = _blocking(calls.review_game)
    suggest_move = _hinting(calls.suggest_move)
    repair_move = _blocking(calls.repair_move)
    arrange_melds = _blocking(calls.arrange_melds)
    list_presets = _blocking(calls.list_presets)

    def _prepare(self) -> None:
        self._transports = {}
        self._transport()
        if self._endpoint is None:
            from rummikub._client.shortcuts import Shortcuts

            self._shortcuts = Shortcuts(self._timeout)

    def _transport(self) -> Transport:
        """A forked child that used its parent's connections would read other callers' answers."""
        process = os.getpid()
        if process not in self._transports:
            self._transports.setdefault(process, connect(self._endpoint))  # threads may race
        return self._transports[process]

    def _run(self, call: Call[T]) -> T:
        attempts, answers = self._attempts(call.timeout), list[object]()
        transport = self._transport()
        while len(answers) < len(call.requests):
            request, left = call.requests[len(answers)], attempts.seconds_left()
            try:
                answers.append(transport.send(call.method, request, call.answer, left))
            except (CallError, TimeoutError) as failure:
                time.sleep(attempts.pause_after(failure))
        return call.read(*answers)

    def close(self) -> None:
        """Closes its connections."""
        self._closed, self._shortcuts = True, None
        if transport := self._transports.get(os.getpid()):
            transport.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class AsyncClient(_Settings):
    """`Client` for asyncio: the same methods, awaited."""

    _transports: dict[int, dict[asyncio.AbstractEventLoop, AsyncTransport]]  # by process id

    validate_meld = _awaitable(calls.validate_meld)
    validate_move = _awaitable(calls.validate_move)
    validate_batch = _awaitable(calls.validate_batch)
    compare_move = _awaitable(calls.compare_move)
    score_hand = _awaitable(calls.score_hand)
    score_game = _awaitable(calls.score_game)
    score_match = _awaitable(calls.score_match)
    start_match = _awaitable(calls.start_match)
    advance_match = _awaitable(calls.advance_match)
    view_match = _awaitable(calls.view_match)
    deal_game = _awaitable(calls.deal_game)
    apply_move = _awaitable(calls.apply_move)
    view_game = _awaitable(calls.view_game)
    replay_game = _awaitable(calls.replay_game)
    review_game = _awaitable(calls.review_game)
    suggest_move = _awaitable(calls.suggest_move)
    repair_move = _awaitable(calls.repair_move)
    arrange_melds = _awaitable(calls.arrange_melds)
    list_presets = _awaitable(calls.list_presets)

    def _prepare(self) -> None:
        self._transports = {}

    def _transport(self) -> AsyncTransport:
        """A connection belongs to one process and one event loop. A client may outlive either."""
        process, loop = os.getpid(), asyncio.get_running_loop()
        by_loop = self._transports.get(process, {})
        if loop not in by_loop:
            by_loop = self._living() | {loop: connect_async(self._endpoint)}
            self._transports[process] = by_loop
        return by_loop[loop]

    def _living(self) -> dict[asyncio.AbstractEventLoop, AsyncTransport]:
        """This process's transports, less those whose event loop has ended."""
        by_loop = self._transports.get(os.getpid(), {})
        return {loop: kept for loop, kept in by_loop.items() if not loop.is_closed()}

    async def _run(self, call: Call[T]) -> T:
        attempts, answers = self._attempts(call.timeout), list[object]()
        transport = self._transport()
        while len(answers) < len(call.requests):
            request, left = call.requests[len(answers)], attempts.seconds_left()
            try:
                async with asyncio.timeout(left):
                    answers.append(await transport.send(call.method, request, call.answer, left))
            except (CallError, TimeoutError) as failure:
                await asyncio.sleep(attempts.pause_after(failure))
        return call.read(*answers)

    async def close(self) -> None:
        """Closes its connections."""
        self._closed = True
        by_loop = self._transports[os.getpid()] = self._living()
        if transport := by_loop.pop(asyncio.get_running_loop(), None):
            await transport.close()

    async def __aenter__(self) -> Self:
        self._transport()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()
