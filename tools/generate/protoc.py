"""Generates the Python code of the protos, and the descriptor set that keeps their comments.

With a folder as its argument it writes there, which is how a test checks the committed code.
"""

import sys
import sysconfig
from importlib import resources
from pathlib import Path

from grpc_tools import protoc

PROTOS = Path(__file__).parent.parent / "protos"


def generate(into: Path) -> int:
    sources = sorted(str(path.relative_to(PROTOS)) for path in PROTOS.rglob("*.proto"))
    scripts = Path(sysconfig.get_path("scripts"))
    (into / "rummikub/v1").mkdir(parents=True, exist_ok=True)
    common = [
        "protoc",
        f"-I{PROTOS}",
        f"-I{sysconfig.get_path('purelib')}",  # google/api
        f"-I{resources.files('grpc_tools') / '_proto'}",
        f"--plugin=protoc-gen-mypy={scripts / 'protoc-gen-mypy'}",
        f"--plugin=protoc-gen-mypy_grpc={scripts / 'protoc-gen-mypy_grpc'}",
    ]
    messages = [
        f"--python_out={into}",
        f"--mypy_out=quiet:{into}",
        f"--descriptor_set_out={into / 'rummikub/v1/descriptors.binpb'}",
        "--include_source_info",
        *sources,
    ]
    stubs = [
        f"--grpc_python_out={into}",
        f"--mypy_grpc_out=quiet:{into}",
        "rummikub/v1/service.proto",
    ]
    return int(protoc.main(common + messages) or protoc.main(common + stubs))


if __name__ == "__main__":
    sys.exit(generate(Path(sys.argv[1]) if sys.argv[1:] else PROTOS))
