"""The languages: English, and one for each of the catalogues that `make build` compiles."""

from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path
from typing import TypeAlias

Language: TypeAlias = NullTranslations

ENGLISH = NullTranslations()
CATALOGUES = Path(__file__).with_name("catalogues")


def _folded(tag: str) -> str:
    """A tag or a POSIX locale, such as "pt_BR.UTF-8", in one spelling: "pt-br"."""
    return tag.partition(".")[0].lower().replace("_", "-")


# All are read now, so that a caller's tag is only ever a key to look up.
_BY_TAG = {
    _folded(path.stem): GNUTranslations(BytesIO(path.read_bytes()))
    for path in CATALOGUES.glob("*.mo")
}


def language_of(tag: str) -> Language:
    """The closest language: for "de-CH" a Swiss catalogue, or else the German, or else English."""
    tag = _folded(tag)
    while tag and tag not in _BY_TAG:
        tag = tag.rpartition("-")[0]
    return _BY_TAG.get(tag, ENGLISH)
