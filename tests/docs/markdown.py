"""Reads a Markdown page's code blocks."""

import re
import textwrap
from dataclasses import dataclass

FENCED = re.compile(r"^( *)(`{3,})([^\n`]*)\n(.*?)^\1\2 *$", re.DOTALL | re.MULTILINE)
_TESTED_BY = re.compile(r"<!-- tested by: ([^>]+?) -->\s*\Z")


@dataclass(frozen=True)
class Block:
    language: str
    code: str
    line: int
    tested_by: str | None
    follows_a_block: bool


def blocks(text):
    end = 0
    for found in FENCED.finditer(text):
        before, end = text[end : found.start()], found.end()
        marker = _TESTED_BY.search(before)
        yield Block(
            language=found[3].strip(),
            code=textwrap.dedent(found[4]),
            line=text.count("\n", 0, found.start()) + 1,
            tested_by=marker and marker[1],
            follows_a_block=not before.strip(),
        )


def commands_for(tester, page):
    """The page's one shell block that is marked as tested by this file."""
    marked = (block for block in blocks(page.read_text()) if block.tested_by == tester)
    (commands,) = [block.code for block in marked if block.language == "sh"]
    return commands
