"""The catalogues as they are written, and the English that they translate."""

from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po

from rummikub.engine.rules.wording.languages import CATALOGUES

TAGS = sorted(path.stem for path in CATALOGUES.glob("*.po"))


def entries(tag, folder=CATALOGUES):
    with (folder / f"{tag}.po").open("rb") as file:
        return [entry for entry in read_po(file) if entry.id]


def english():
    """Each text in the source: a string, or a singular and a plural."""
    return {text for _, _, text, *_ in extract_from_dir(CATALOGUES.parent)}


def forms(text):
    return (text,) if isinstance(text, str) else text
