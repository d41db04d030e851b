"""The definition of the shuffle and the commitment, as docs/games.md gives it."""

import re
from pathlib import Path
from types import SimpleNamespace


def the_manuals_program():
    """It imports nothing of this project."""
    page = (Path(__file__).parents[2] / "docs" / "games.md").read_text(encoding="utf-8")
    (source,) = (b for b in re.findall("```python\n(.*?)```", page, re.S) if "hashlib" in b)
    assert "rummikub" not in source
    names = {}
    exec(source, names)
    return SimpleNamespace(**names)
