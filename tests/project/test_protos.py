"""The protos pass their linter, and keep their promises."""

import importlib
import subprocess
from pathlib import Path

import pytest
from google.protobuf.descriptor_pb2 import FileDescriptorSet

from rummikub.v1 import service_pb2
from tests.web.tools import lacking

ROOT = Path(__file__).parents[2]
PROTOS = ROOT / "protos"
# Every release adds its contract here: a copy of rummikub/v1/descriptors.binpb.
RELEASED = sorted((Path(__file__).parent / "released").glob("*.binpb"))


def buf(*arguments):
    command = ROOT / "tools/node_modules/.bin/buf"
    if not command.exists():
        lacking("this test needs `make node` to have been run")
    return subprocess.run(
        [command, *arguments, "--config", PROTOS / "buf.yaml", "--path", "rummikub"],
        capture_output=True,
        text=True,
    )


def image(descriptors, path, edit=lambda files: None):
    """A descriptor set with Google's files that it imports, which is how buf takes one."""
    whole = FileDescriptorSet()

    def add_imports(file):
        for dependency in file.dependencies:
            known = dependency.name in [file.name for file in whole.file]
            if dependency.name.startswith("google/") and not known:
                add_imports(dependency)
                dependency.CopyToProto(whole.file.add())

    add_imports(service_pb2.DESCRIPTOR)
    whole.MergeFromString(descriptors.read_bytes())
    edit({Path(file.name).stem: file for file in whole.file})
    path.write_bytes(whole.SerializeToString())
    return path


@pytest.fixture
def current(tmp_path):
    return lambda **how: image(
        PROTOS / "rummikub/v1/descriptors.binpb", tmp_path / "a.binpb", **how
    )


def test_the_protos_pass_the_linter(current):
    done = buf("lint", current())
    assert done.returncode == 0, done.stdout + done.stderr


def test_no_released_contract_is_broken(current, tmp_path):
    assert RELEASED
    for released in RELEASED:
        against = ["--against", image(released, tmp_path / "b.binpb")]
        done = buf("breaking", current(), *against)
        assert done.returncode == 0, done.stdout + done.stderr
    # With a wrong `--path`, buf would compare nothing and pass.
    damaged = current(edit=lambda files: files["turns"].message_type[0].field.pop(0))
    assert "was deleted" in buf("breaking", damaged, *against).stdout


@pytest.mark.parametrize("released", RELEASED, ids=lambda path: path.stem)
def test_every_released_type_is_still_found_in_its_file(released):
    for file in FileDescriptorSet.FromString(released.read_bytes()).file:
        module = importlib.import_module(f"rummikub.v1.{Path(file.name).stem}_pb2")
        for kind in (*file.message_type, *file.enum_type):
            assert getattr(module, kind.name).DESCRIPTOR.full_name == f"rummikub.v1.{kind.name}"
        assert {each.name for each in file.service} <= set(module.DESCRIPTOR.services_by_name)
