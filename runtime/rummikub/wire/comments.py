"""The protos' comments, which the generated Python code leaves out."""

from collections.abc import Iterator
from functools import cache
from importlib import resources
from typing import Any

from google.protobuf.descriptor_pb2 import FileDescriptorSet

# The lists of a descriptor that hold named things.
_CHILDREN = {"message_type", "nested_type", "enum_type", "field", "value", "service", "method"}


def comment(full_name: str) -> str:
    """The comment above a definition, on one line. An enum's value is named `Enum.VALUE`."""
    return _comments()[full_name]


@cache
def _comments() -> dict[str, str]:
    stored = resources.files("rummikub.v1").joinpath("descriptors.binpb").read_bytes()
    comments = {}
    for file in FileDescriptorSet.FromString(stored).file:
        by_path = {tuple(at.path): at.leading_comments for at in file.source_code_info.location}
        for name, path in _definitions(file, file.package, ()):
            comments[name] = " ".join(by_path.get(path, "").split())
    return comments


def _definitions(
    parent: Any, prefix: str, path: tuple[int, ...]
) -> Iterator[tuple[str, tuple[int, ...]]]:
    for field, children in parent.ListFields():
        if field.name in _CHILDREN:
            for index, child in enumerate(children):
                found = f"{prefix}.{child.name}", (*path, field.number, index)
                yield found
                yield from _definitions(child, *found)
