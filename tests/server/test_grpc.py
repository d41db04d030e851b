import grpc
import pytest
from google.rpc import error_details_pb2
from grpc_health.v1 import health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha.proto_reflection_descriptor_database import (
    ProtoReflectionDescriptorDatabase,
)
from grpc_status import rpc_status

from rummikub.engine.service.grpc_server.statuses import status_of
from rummikub.wire.errors import CallError
from rummikub.wire.routes import ROUTES
from testkit import calls
from testkit.calls import MOVE, VALIDATE

SERVICE = "rummikub.v1.RummikubService"


def error_for(server, request):
    with pytest.raises(grpc.RpcError) as raised:
        calls.call(server, VALIDATE, request)
    return raised.value


def test_answers_as_rest_does(server):
    assert calls.call(server) == calls.validate(server).json
    assert calls.call(server, calls.ARRANGE, calls.TILES) == calls.arrange(server).json
    assert calls.call(server, ROUTES["ListPresets"], b"")["presets"]


def test_health(server):
    with calls.channel(server) as channel:
        check = health_pb2_grpc.HealthStub(channel).Check
        for service in ("", SERVICE):
            answer = check(health_pb2.HealthCheckRequest(service=service))
            assert answer.status == answer.SERVING
        with pytest.raises(grpc.RpcError) as raised:
            check(health_pb2.HealthCheckRequest(service="chess"))
    assert raised.value.code() == grpc.StatusCode.NOT_FOUND


def test_reflection(server):
    with calls.channel(server) as channel:
        database = ProtoReflectionDescriptorDatabase(channel)
        assert SERVICE in database.get_services()
        methods = database.FindFileContainingSymbol(SERVICE).service[0].method
    assert [method.name for method in methods] == list(ROUTES)


def test_an_error_has_standard_details(server):
    error = error_for(server, MOVE | {"rules": {"preset": "nope"}})
    assert error.code() == grpc.StatusCode.INVALID_ARGUMENT
    info, bad_request = error_details_pb2.ErrorInfo(), error_details_pb2.BadRequest()
    first, second = rpc_status.from_call(error).details
    assert first.Unpack(info) and second.Unpack(bad_request)
    assert (info.reason, bad_request.field_violations[0].field) == (
        "UNKNOWN_PRESET",
        "rules.preset",
    )


@pytest.mark.parametrize("character", ["x", "%", "🀄"])
def test_details_stay_under_4_kb(character):
    text = character * 100_000
    status = status_of(CallError("UNSUPPORTED_FORMAT_VERSION", text, text))
    percent_encoded = len(status.details.encode()) * (1 if character == "x" else 3)
    in_base64 = len(status.trailing_metadata[0][1]) * 4 / 3
    assert status.details.endswith("...") and percent_encoded + in_base64 < 4000


def test_malformed_bytes(server):
    error = error_for(server, b"\xff\xff\xff")
    assert error.code() == grpc.StatusCode.INVALID_ARGUMENT
    assert CallError.from_rpc_error(error).code == "MALFORMED_REQUEST"


def test_a_message_over_one_mebibyte(server):
    error = error_for(server, MOVE | {"rules": {"preset": "x" * (1 << 20)}})
    assert error.code() == grpc.StatusCode.RESOURCE_EXHAUSTED
    assert CallError.from_rpc_error(error).code == "BODY_TOO_LARGE"


def test_a_call_with_no_message_is_refused(server):
    with calls.channel(server) as channel, pytest.raises(grpc.RpcError) as raised:
        channel.stream_unary(VALIDATE.grpc_path)(iter(()), timeout=30)
    assert raised.value.code() in (grpc.StatusCode.INVALID_ARGUMENT, grpc.StatusCode.UNIMPLEMENTED)
