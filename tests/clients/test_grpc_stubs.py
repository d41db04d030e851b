"""The documented commands make Java and Go stubs that call a server."""

import shutil

import pytest

from tests.clients.building import PROGRAMS, compile_java, documented, from_debian, jars, run
from tests.docs import pages
from tests.web.tools import program

pytestmark = pytest.mark.long

OUTPUT = "legal true, move 1, 15 tiles\nINVALID_ARGUMENT\n"


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    program("protoc")
    from_debian("/usr/include/google/protobuf/descriptor.proto")
    folder = tmp_path_factory.mktemp("checkout")
    shutil.copytree(pages.ROOT / "protos", folder / "protos")
    pages.shell(documented("--target googleapis"), folder, "clients.md")
    return folder


def test_java(checkout, server):
    program("grpc_java_plugin")
    libraries = [
        *jars("protobuf", "proto-google-common-protos", "geronimo-annotation-1.3-spec", "guava"),
        *jars("grpc-api", "grpc-context", "grpc-core", "grpc-netty", "grpc-stub", "perfmark-api"),
        *jars("grpc-protobuf", "grpc-protobuf-lite", "netty-buffer", "netty-common"),
        *jars("netty-codec", "netty-codec-http", "netty-codec-http2", "netty-handler"),
        *jars("netty-resolver", "netty-transport"),
    ]
    pages.shell(documented("--java_out"), checkout, "clients.md")
    sources = [*checkout.glob("java-stubs/**/*.java"), PROGRAMS / "DrawOverGrpc.java"]
    java = compile_java(sources, libraries, checkout / "classes")
    assert run(*java, "DrawOverGrpc", server.grpc_target) == OUTPUT


def test_go(checkout, server, tmp_path):
    program("protoc-gen-go")
    program("protoc-gen-go-grpc")
    libraries = from_debian("/usr/share/gocode/src/google.golang.org/grpc").parents[2]
    pages.shell(documented("--go_out"), checkout, "clients.md")
    # Debian's libraries are laid out for GOPATH, which needs no module proxy.
    shutil.copytree(checkout / "rummikubv1", tmp_path / "src/example.com/app/rummikubv1")
    command = [program("go"), "run", PROGRAMS / "draw_over_grpc.go", server.grpc_target]
    assert run(*command, GO111MODULE="off", GOPATH=f"{tmp_path}:{libraries}") == OUTPUT
