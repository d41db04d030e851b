"""Each catalogue is whole, and one more file is one more language."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from rummikub.engine.rules.wording.languages import CATALOGUES, language_of
from tests.languages.catalogues import TAGS, english, entries, forms
from tools.hatch_build import compile_catalogues

ROOT = Path(__file__).parents[2]
ASK = """
from wording.languages import language_of
print(*(language_of(tag).gettext("red") for tag in ("pt-br", "pt_BR.UTF-8", "pt", "de-CH", "nl")))
"""


def blanks(text):
    return sorted(re.findall(r"%(?:\(\w+\)\w)?", text))


def test_the_languages_that_were_released():
    assert {"de", "fr", "nl"} <= set(TAGS)


@pytest.mark.parametrize("tag", TAGS)
def test_every_text_is_translated_with_the_same_blanks(tag):
    assert {entry.id for entry in entries(tag)} == english(), "run `make catalogues`"
    for entry in entries(tag):
        assert not entry.fuzzy, entry.id
        for translation in forms(entry.string):
            assert translation, entry.id
            assert blanks(translation) == blanks(forms(entry.id)[0]), translation


@pytest.mark.parametrize("tag", TAGS)
def test_what_is_compiled_is_what_is_written(tag):
    language = language_of(tag)
    for entry in entries(tag):
        if entry.pluralizable:
            compiled = {language.ngettext(*entry.id, count) for count in (*range(30), 10**6)}
        else:
            compiled = {language.gettext(entry.id)}
        assert compiled == set(forms(entry.string)), "run `make build`"


def test_a_misspelt_blank_stops_the_build(tmp_path):
    text = (CATALOGUES / "nl.po").read_text().replace("%(meld)s bevat", "%(rij)s bevat", 1)
    (tmp_path / "nl.po").write_text(text)
    with pytest.raises(SystemExit, match=r"nl\.po:\d+: unknown named placeholder 'rij'"):
        compile_catalogues(tmp_path, tmp_path)


@pytest.mark.parametrize(
    ("original", "translation", "stray"),
    [
        ("the pool is empty", "de pot van %(meld)s is leeg", "%(meld)s"),
        ("the pool is empty", "de pot is 100% leeg", "% "),
        ("%(meld)s is empty", "%(meld)s is leeg, 100%", "%"),
    ],
)
def test_a_blank_that_the_english_lacks_stops_the_build(tmp_path, original, translation, stray):
    (tmp_path / "nl.po").write_text(f'msgid "{original}"\nmsgstr "{translation}"\n')
    with pytest.raises(SystemExit, match=re.escape(f"nl.po:1: the English has no {stray!r}")):
        compile_catalogues(tmp_path, tmp_path)


def test_a_language_comes_and_goes_with_its_file(tmp_path):
    folder = shutil.copytree(CATALOGUES.parent, tmp_path / "wording") / "catalogues"
    (folder / "nl.po").unlink()
    make = ["make", "catalogues", "NEW=pt_BR", f"CATALOGUES={folder}"]
    subprocess.run(make, cwd=ROOT, check=True, capture_output=True)
    assert {entry.id for entry in entries("pt_BR", folder)} == english()
    assert (folder / "de.po").read_text() == (CATALOGUES / "de.po").read_text()

    new = folder / "pt_BR.po"
    new.write_text(new.read_text().replace('"red"\nmsgstr ""', '"red"\nmsgstr "vermelho"'))
    compile_catalogues(folder, folder)
    said = subprocess.check_output([sys.executable, "-c", ASK], cwd=tmp_path, text=True)
    assert said.split() == ["vermelho", "vermelho", "red", "Rot", "red"]
