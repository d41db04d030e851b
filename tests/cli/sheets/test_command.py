"""What `score` prints of a sheet, and how it tells one from JSON."""

import csv
import io
import subprocess

import pytest

from rummikub import Client
from rummikub.cli import _session
from testkit import servers
from tests.cli.running import answers, lines
from tests.cli.sheets.samples import BARE, TOTALS, WIDE, totals


def test_json_is_the_matchs_answer(score):
    games = [
        {"playerIds": ["Ada", "Bo", "Zoë"], "scores": [45, -12, -33]},
        {"playerIds": ["Ada", "Zoë"], "scores": [-7, 7]},
    ]
    assert answers(score(WIDE, "--json")) == [Client().score_match(games).to_dict()]
    assert answers(score(lines({"games": games}), "--json")) == answers(score(WIDE, "--json"))


def test_the_report_says_how_the_sheet_was_read(score):
    said = score(WIDE).stdout
    assert "  1. Ada: +38, won 1 of 2\n" in said and "  Bo pays Ada 50\n" in said
    assert said.endswith("read 2 games as what was left on the racks\n")


@pytest.mark.parametrize(
    ("name", "written"),
    [
        *((name, f"'{name}") for name in ("=1+1", "+A1", "-A1", "@SUM(A1)", " =A1", "\uff1d1")),
        ("Ada;=1+1", "Ada;'=1+1"),
        ("\t=1\r\x1b[2J", r"\t=1\r\x1b[2J"),
        ('Li, "Ann-Zoë"', 'Li, "Ann-Zoë"'),
    ],
)
def test_in_csv_a_name_is_text_and_a_total_a_number(score, name, written):
    match = lines({"games": [{"playerIds": [name, "Bo"], "scores": [-5, 5]}]})
    assert list(
        csv.reader(score(match, "--csv").stdout_bytes.decode("utf-8-sig").splitlines())
    ) == [
        ["rank", "player", "total", "gamesWon", "gamesPlayed"],
        ["1", "Bo", "5", "1", "1"],
        ["2", written, "-5", "0", "1"],
    ]


def test_a_cup_of_rounds_and_tables_is_added_up_on_request(score):
    cup = "round;table;player;score\n1;1;Ada;12\n1;1;=Bo;-12\n1;2;Cy;-30\n1;2;Di;33\n"
    assert score(cup).stderr.startswith('club.csv, row 4: error: in round "1", table "2", the sc')
    added = score(cup, "--cells", "scores", "--csv").stdout.splitlines()
    assert added[1:] == ["1,Di,33,1,1", "2,Ada,12,1,1", "3,'=Bo,-12,0,1", "4,Cy,-30,0,1"]


def test_csv_has_the_mark_that_excel_needs_for_accents_and_only_then(score):
    assert score(WIDE, "--csv").stdout_bytes.startswith(b"\xef\xbb\xbfrank,")
    assert score(WIDE.replace("ë", "e"), "--csv").stdout_bytes.startswith(b"rank,")


def test_a_presets_name_for_rules_gets_a_suggestion(score):
    said = score(lines({"rules": "xp", "rack": "K1"})).stderr
    assert said.endswith('rules: must be an object, not "xp"; did you mean {"preset": "xp"}?\n')


def test_no_flag_of_a_sheet_is_dropped_in_silence(score):
    assert "is no match" in score(lines({"rack": "K1"}), "--csv").stderr
    for flag, value in (("--cells", "left"), ("--players", "Ada,Bo"), ("--worksheet", "May")):
        assert f"{flag} is for a sheet" in score(lines({"rack": "K1"}), flag, value).stderr
    assert "one match" in score(WIDE, "club.csv", "--csv").stderr


def test_json_with_a_bad_first_line_is_still_json(score):
    result = score("racks, 3 May\n" + lines({"rack": "K1"}), name="racks")
    assert result.stdout.startswith("racks:2: penalty 1")


def test_an_array_of_no_requests_is_still_json(score):
    assert "item 2: error: the request must be a JSON object" in score("[1, 2]", name="a").stderr


def test_a_title_may_come_down_a_pipe_before_its_sheet(score, monkeypatch):
    class Trickle(io.FileIO):
        def readinto(self, buffer):
            return super().readinto(memoryview(buffer)[:5])

    monkeypatch.setattr(_session, "InterruptibleFile", Trickle)
    assert totals(score(f"Club night\n{WIDE}", "--json", name="pipe")) == TOTALS


@pytest.mark.parametrize("last", ["5,0", "5,x", "0,0"])
def test_a_name_cannot_command_the_terminal(score, last):
    result = score(f"Ada,B\x1b[2J\x07o\n0,5\n{last}")
    assert r"B\x1b[2J\x07o" in result.output and result.output.replace("\n", "").isprintable()


@pytest.mark.parametrize("transport", ["url", "grpc_url"])
@pytest.mark.parametrize("sheet", [WIDE, "Ada,Bo\n0,0", "Ada,Bo\n5,-3"])
def test_a_server_gives_the_same(server, score, transport, sheet):
    flags = ("--preset", "tournament")
    here, there = score(sheet, *flags), score(sheet, *flags, "--url", getattr(server, transport))
    assert (there.output, there.exit_code) == (here.output, here.exit_code)


def test_a_sheet_on_standard_input():
    command = [servers.COMMAND, "score", "--csv"]
    env = servers.environment({"PYTHONIOENCODING": "ascii"})
    printed = subprocess.check_output(command, input=BARE.encode(), env=env)
    assert printed.decode().endswith("\n1,Ada,38,1,2\n2,Bo,-12,0,1\n3,Zoë,-26,1,2\n")
