import pytest
from google.protobuf.descriptor_pb2 import FileDescriptorProto
from grpc_reflection.v1alpha import reflection_pb2, reflection_pb2_grpc

from rummikub.wire.routes import ROUTES, SERVICE
from testkit import calls


def file_of(server, symbol):
    request = reflection_pb2.ServerReflectionRequest(file_containing_symbol=symbol)
    with calls.channel(server) as channel:
        stub = reflection_pb2_grpc.ServerReflectionStub(channel)
        (answer,) = stub.ServerReflectionInfo(iter([request]), timeout=30)
    files = answer.file_descriptor_response.file_descriptor_proto
    return FileDescriptorProto.FromString(files[0]).name if files else answer.error_response


def test_it_finds_every_method(server):
    assert {file_of(server, f"{SERVICE.full_name}.{name}") for name in ROUTES} == {
        SERVICE.file.name
    }
    assert file_of(server, "grpc.health.v1.Health.Check").endswith("health.proto")


@pytest.mark.parametrize(
    "name", ["Move", "Move.play", "Move.action", "Error.Code", "Error.INTERNAL"]
)
def test_it_finds_the_other_kinds_of_symbol(server, name):
    assert file_of(server, f"rummikub.v1.{name}").startswith("rummikub/v1/")


@pytest.mark.parametrize("name", [f"{SERVICE.full_name}.Cheat", "rummikub.v1.Move.x", "", ".", "é"])
def test_and_nothing_else(server, name):
    assert file_of(server, name).error_message == "not found"
