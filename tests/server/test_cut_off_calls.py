"""A gRPC call whose message never comes: its caller may have cancelled, or sent none."""

import asyncio
from unittest.mock import AsyncMock, Mock, patch

import grpc

from rummikub.engine.service.grpc_server import calls
from rummikub.ops.keys import Keys


def code_logged(*, cancelled):
    """A real client cannot choose when its cancel arrives, so the handler is called directly."""
    handler = calls.Calls(Mock(), Mock(), Keys([])).handler("ValidateMove")
    context = Mock(
        read=AsyncMock(return_value=grpc.aio.EOF), invocation_metadata=tuple, abort=AsyncMock()
    )

    async def call():
        task = asyncio.create_task(handler(None, context))
        await asyncio.sleep(0)  # It has found no message by now.
        if cancelled:
            task.cancel()
        await asyncio.wait([task])

    with patch.object(calls.logs, "request") as log:
        asyncio.run(call())
    return log.call_args.args[3]


def test_one_that_is_cancelled_just_afterwards_is_not_blamed():
    assert code_logged(cancelled=True) == "CANCELLED"


def test_one_that_is_not_cancelled_is_malformed():
    assert code_logged(cancelled=False) == "MALFORMED_REQUEST"
