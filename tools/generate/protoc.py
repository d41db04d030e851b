"""Protobuf's and gRPC's own Python code, and the descriptor set that keeps the protos' comments."""

import sys
import sysconfig
from importlib import resources
from pathlib import Path

from grpc_tools import protoc

from tools.generate.files import ROOT

PROTOS = ROOT / "protos"


def generate() -> None:
    sources = sorted(str(path.relative_to(PROTOS)) for path in PROTOS.rglob("*.proto"))
    scripts = Path(sysconfig.get_path("scripts"))
    common = [
        "protoc",
        f"-I{PROTOS}",
        f"-I{sysconfig.get_path('purelib')}",  # google/api
        f"-I{resources.files('grpc_tools') / '_proto'}",
        f"--plugin=protoc-gen-mypy={scripts / 'protoc-gen-mypy'}",
        f"--plugin=protoc-gen-mypy_grpc={scripts / 'protoc-gen-mypy_grpc'}",
    ]
    messages = [
        f"--python_out={PROTOS}",
        f"--mypy_out=quiet:{PROTOS}",
        f"--descriptor_set_out={PROTOS / 'rummikub/v1/descriptors.binpb'}",
        "--include_source_info",
        *sources,
    ]
    stubs = [
        f"--grpc_python_out={PROTOS}",
        f"--mypy_grpc_out=quiet:{PROTOS}",
        "rummikub/v1/service.proto",
    ]
    if failed := protoc.main(common + messages) or protoc.main(common + stubs):
        sys.exit(failed)
