"""Where generated TypeScript goes, and how it is laid out."""

import json
import re
import textwrap
from collections.abc import Iterable, Mapping

from tools.generate.files import ROOT

_FOLDER = ROOT / "sdk/typescript/src/generated"
_WIDTH = 100


def write(name: str, *blocks: str, source: str = "the protos") -> None:
    header = f"// Generated from {source} by `make protos`. Do not edit."
    _FOLDER.mkdir(exist_ok=True)
    (_FOLDER / name).write_text("\n\n".join([header, *blocks]) + "\n", encoding="utf-8")


def documented(about: str, code: str, indent: str = "") -> str:
    lines = textwrap.wrap(about, _WIDTH - len(indent) - len("/**  */"))
    doc = f"/** {lines[0]} */" if len(lines) == 1 else "\n * ".join(["/**", *lines]) + "\n */"
    return textwrap.indent(f"{doc}\n{code}", indent)


def constant(name: str, about: str, value: object) -> str:
    return documented(about, f"export const {name} = {json.dumps(value, indent=2)} as const;")


def table(head: str, about: str, rows: Mapping[str, object] | Iterable[object]) -> str:
    """An object or an array with a line for each row. `head` is its name and its type."""
    if isinstance(rows, Mapping):
        ends, lines = "{}", [f"{json.dumps(key)}: {json.dumps(row)}" for key, row in rows.items()]
    else:
        ends, lines = "[]", [json.dumps(row) for row in rows]
    body = "".join(f"  {line},\n" for line in lines)
    return documented(about, f"export const {head} = {ends[0]}\n{body}{ends[1]};")


def pattern(name: str, about: str, whole: re.Pattern[str]) -> str:
    return documented(about, f"export const {name} = /^(?:{whole.pattern})$/;")
