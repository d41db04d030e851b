"""The definition of the shuffle and the commitment, as docs/games.md gives it."""

from pathlib import Path
from types import SimpleNamespace

from tests.docs import markdown


def the_manuals_program():
    """It imports nothing of this project."""
    page = (Path(__file__).parents[2] / "docs" / "games.md").read_text(encoding="utf-8")
    programs = (block.code for block in markdown.blocks(page) if block.language == "python")
    (source,) = (code for code in programs if "hashlib" in code)
    assert "rummikub" not in source
    names = {}
    exec(source, names)
    return SimpleNamespace(**names)
