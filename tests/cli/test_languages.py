import shlex

import pytest

from tests.cli.running import ILLEGAL, answers, lines, rummikub

AT = "--rack 'K1 K2 K9' --opened"


@pytest.mark.parametrize(
    ("command", "said"),
    [
        ("validate --meld 'R3 R4 R6' --language de", "  in R3 R4 R6 fehlt R5 (RUN_HAS_GAP)\n"),
        (f"validate {AT} --move pass --language fr-CH", "est vide : posez ou piochez"),
        (f"compare {AT} --move pass --language nl", "als de pot leeg is"),
        ("replay --player-count 2 --seed s --move pass --language de", "der Vorrat leer ist"),
        (f"suggest {AT} --play 'K1 K2' --json --language nl", "heeft maar 2 stenen"),
        (f"suggest {AT} --language nl", "draw"),
    ],
)
def test_the_flag_chooses_the_language_of_violations(command, said):
    assert said in rummikub(*shlex.split(command)).stdout


@pytest.mark.parametrize(
    ("flags", "words"), [([], ["Vorrat", "pioche"]), (["--language", "nl"], ["pot", "pot"])]
)
def test_a_file_has_its_own_languages_unless_the_flag_gives_one(tmp_path, flags, words):
    batch = tmp_path / "batch.json"
    batch.write_text(lines({"language": "de", "requests": [ILLEGAL, ILLEGAL | {"language": "fr"}]}))
    for answer, word in zip(
        answers(rummikub("validate", "--json", batch, *flags)), words, strict=True
    ):
        assert word in answer["violations"][0]["message"]
