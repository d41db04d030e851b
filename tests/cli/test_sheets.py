"""Score sheets, as clubs keep them and spreadsheets save them."""

import csv
import io
import subprocess

import pytest

from rummikub import Client
from rummikub.cli import _session
from testkit import servers
from tests.cli.running import answers, lines, rummikub

WIDE = "game,Ada,Bo,Zoë\n1,0,12,R3 J\n2,7,,0\n"
BARE = "Ada,Bo,Zoë\n0,12,33\n7,,0\n"
LONG = "game,player,score\n1,Ada,45\n1,Bo,-12\n1,Zoë,-33\n2,Ada,-7\n2,Zoë,7\n"
TOTALS = {"Ada": 38, "Bo": -12, "Zoë": -26}
KEPT = {
    "points or tiles left": WIDE,
    "no game column": BARE,
    "scores": "Round,Ada,Bo,Zoë\n1,+45,\u221212,-33\n2,-7,,7\n",
    "decimal commas": "Ada;Bo;Zoë\n0,00;12,00;33,0\n7,00;;0,00\n",
    "tiles with commas": 'Ada,Bo,Zoë\n0,"red 5, k7","R3, J"\n7,,0\n',
    "a title with a comma": f"Club night, 3 May\n\n{BARE}",
    "a title as wide as the header": f"Club night, hall, May\n\n{BARE}",
    "a title with a round": f"Round,3\n{BARE}",
    "a title with numbers": f"Season,2024,2025\n{WIDE}",
    "a title with a round and a table": f"Round,3,Table,2\n{WIDE}",
    "a note that is a heading": "Ada,Bo,Zoë,Notes\n0,12,33,hand\n7,,0,\n",
    "names padded with NUL": LONG.replace("Ada", "Ada\0", 1),
    "totals": "game,Ada,Bo,Zoë,Total\n1,0,12,33,45\n2,7,,0,7\nTotal:,7,12,33,52\n",
    "sums and averages": "game,Ada,Bo,Zoë\n1,0,12,33\n2,7,,0\nSum,7,12,33\nAverage,3.5,12,16.5\n",
    "no heading in the corner": ",Ada,Bo,Zoë\n1,0,12,33\n2,7,,0\nTotal,7,12,33\n",
    "dates and notes": "Date,Ada,Bo,Zoë,Notes\n3/5/2024,0,12,33,7 pm\n4/5/2024,7,,0,\n",
    "German": "Runde;Ada;Bo;Zoë;Summe\n1;0;12;33;45\n2;7;;0;7\n",
    "Dutch": "Potje;Ada;Bo;Zoë\n1;0;12;33\n2;7;;0\nTotaal;7;12;33\n",
    "ranks": f"{WIDE}Total,7,12,33\nRank,1,2,3\nWins,1,0,1\n",
    "running totals": "Ada,Ada total,Bo,Sum,Zoë,Sum\n0,0,12,12,33,33\n7,7,,12,0,33\n",
    "the winner's gain": "Ada,Bo,Zoë,Total\n45,-12,-33,45\n-7,,7,7\n",
    "a game 0": "No,Ada,Bo,Zoë\n0,0,12,33\n1,7,,0\n",
    "a note with total in it": "Notes,game,Ada,Bo,Zoë\nTotal luck,1,0,12,33\n,2,7,,0\n",
    "games not yet played": f"{WIDE}3,,,\n4,,,\n",
    "the header again": WIDE.replace("\n2", "\ngame,Ada,Bo,Zoë\n2"),
    "a row for each player": LONG,
    "left": "player,left,game\nAda,0,1\nAda,7,2\nBo,12,1\nBo,,2\nZoë,R3 J,1\nZoë,0,2\n",
    "tables": "round,table,player,left\n1,1,Ada,0\n1,1,Bo,12\n1,1,Zoë,33\n1,2,Ada,7\n1,2,Zoë,0\n",
    "merged cells": "game,name,points\n1,Ada,0\n,Bo,12\n,Zoë,33\n,Total,45\n2,Ada,7\n,Zoë,0\n",
    "two evenings": "date,game,player,left\nMay,1,Ada,0\n,,Bo,12\n,,Zoë,33\nJune,1,Ada,7\n,,Zoë,0",
    "one accent typed apart": LONG.replace("ë", "e\u0308", 1),
}
SAVED = {
    "semicolons": lambda text: text.replace(",", ";").encode(),
    "Unicode text": lambda text: text.replace(",", "\t").replace("\n", "\r\n").encode("utf-16"),
    "a mark and CR": lambda text: text.replace("\n", "\r").encode("utf-8-sig"),
    "a line for Excel": lambda text: f"sep=|\n{text.replace(',', '|')}".encode(),
    "a title and gaps": lambda text: f"Club\n,,\n{text}".replace("\n", ",,\n\n").encode(),
    "spaces": lambda text: text.replace(",", "\xa0, ").encode(),
}


@pytest.fixture
def score(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(content, *flags, name="club.csv"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return rummikub("score", name, *flags)

    return run


def totals(result):
    (match,) = answers(result)
    return dict(zip(match["playerIds"], match["totals"], strict=True))


@pytest.mark.parametrize("form", KEPT)
def test_sheets_as_clubs_keep_them(score, form):
    result = score(KEPT[form], "--json")
    assert (totals(result), result.exit_code) == (TOTALS, 0) and "warning" not in result.stderr


@pytest.mark.parametrize("form", SAVED)
@pytest.mark.parametrize("sheet", [WIDE, BARE, LONG], ids=["wide", "bare", "long"])
def test_sheets_as_spreadsheets_save_them(score, sheet, form):
    assert totals(score(SAVED[form](sheet), "--json", name="export")) == TOTALS


def test_json_is_the_matchs_answer(score):
    games = [
        {"playerIds": ["Ada", "Bo", "Zoë"], "scores": [45, -12, -33]},
        {"playerIds": ["Ada", "Zoë"], "scores": [-7, 7]},
    ]
    assert answers(score(WIDE, "--json")) == [Client().score_match(games).to_dict()]
    assert answers(score(lines({"games": games}), "--json")) == answers(score(WIDE, "--json"))


def test_the_report_says_how_the_sheet_was_read(score):
    said = score(KEPT["totals"]).stdout
    assert "  1. Ada: +38, won 1 of 2\n" in said and "  Bo pays Ada 50\n" in said
    assert said.endswith("read 2 games as what was left on the racks\n")


@pytest.mark.parametrize("flags", [[], ["--json"], ["--csv"]])
@pytest.mark.parametrize(
    ("sheet", "notes"),
    [
        (f"Club night\n{WIDE}3,,,\n", []),
        (KEPT["totals"], ['columns left out: "Total"', "rows left out, as totals or titles: 4"]),
        ("No,Ada,Bo\n12,0,5\n7,3,0", ['columns left out: "No"']),
        (f"1,0,5,9\n{WIDE}", ["rows left out, as totals or titles: 1"]),
        (f"{LONG}2,Total,0", ["rows left out, as totals or titles: 7"]),
        ("Ada,Bo,Cy\n,12,33", ['players left out, who have no result: "Ada"']),
        (f"{LONG}2,Di,", ['players left out, who have no result: "Di"']),
    ],
)
def test_what_is_left_out_is_said(score, sheet, notes, flags):
    assert score(sheet, *flags).stderr.splitlines() == [f"club.csv: note: {n}" for n in notes]


@pytest.mark.parametrize("name", ["Sum", "No", "Total", "Date", "Hand", "Winner", "Total Recall"])
def test_a_player_named_like_a_heading_is_never_dropped(score, name):
    among = score(BARE.replace("Bo", name), "--json")
    assert totals(among) == {"Ada": 38, name: -12, "Zoë": -26} and "read as one" in among.stderr
    for sheet in (BARE.replace("Ada", name), BARE.replace("Zoë", name), f"Ada,{name}\n0,5\n4,0"):
        result = score(sheet)
        assert result.exit_code == 2 and f'row 1: error: "{name}" is a heading' in result.stderr


@pytest.mark.parametrize(
    ("sheet", "flags", "expected"),
    [
        ("Ada,Bo\n0,J", "--preset tournament", [50, -50]),
        ("Ada,Bo\n0,9", "--option gameScoring=penalties", [0, -9]),
        ("Ada,Bo\n4,9", "", [5, -5]),
        ("Ada,Bo\n4,9", "--cells scores", [4, 9]),
        ("Ada,Bo\n100,-9", "--preset international", [100, -9]),
        ("game,player,score\n1,Ada,0\n1,Bo,9", "--cells scores", [0, 9]),
        ("game,player,score\n1,Ada,0\n1,Bo,9", "--cells left", [9, -9]),
        ("game,player,score,left\n1,Ada,1,0\n1,Bo,-1,9", "--cells left", [9, -9]),
        ("J,Bo\n0,J", "", [30, -30]),
    ],
)
def test_the_flags_say_how_it_is_scored(score, sheet, flags, expected):
    assert answers(score(sheet, "--json", *flags.split()))[0]["totals"] == expected


def test_both_winners_of_a_blocked_game_keep_their_win(score):
    (match,) = answers(score("Ada,Bo,Cy\n2,2,9", "--json"))
    assert (match["totals"], match["gamesWon"]) == ([4, 3, -7], [1, 1, 0])


@pytest.mark.parametrize(
    ("sheet", "row", "said"),
    [
        ("Club\n\nAda,Bo\n0,5\n\n0,0", 6, "Bo has no tiles left, like Ada,"),
        ('sep=;\nAda;Bo;notes\n0;5;"two\nlines"\n0;0', 3, "only one player can go out"),
        ("Ada,Bo\n,5", 2, "only Bo has a result"),
        ("Ada,Bo\n0,G3", 2, 'Bo has "G3", and "G3" is not a tile'),
        ("Ada,Bo\n0,J J J", 2, "Bo's rack: "),
        ("Ada,Bo,Cy\n0,5,out", 2, "neither a number nor tiles"),
        ("Ada,Bo\n0,x\n5,0", 2, "neither a number nor tiles"),
        ("Ada,Bo\npts,pts\n5,0", 2, "neither a number nor tiles"),
        ("Ada,Bo\n0,-", 2, "write 0, or leave the cell empty"),
        ("Ada;Bo\n0;12,5", 2, "whole numbers"),
        ("Ada,Bo\n0,1.000", 2, "thousands separator"),
        ("Ada,Bo\n12,(12)", 2, "a minus in front"),
        ("Ada,Bo\n0,1e99", 2, "Bo's points left: "),
        ("Ada,Bo\n5,-5\n2000000,-5", 3, "Ada's score: must be from"),
        ("Ada,Bo\n5,-5\n0,R3", 3, "since row 2 has a negative number"),
        ("A,B,C,D,E\n0,1,2,3,4", 2, "the game must be 2 to 4 players"),
        (f"Ada,{'o' * 65}\n0,1", 2, "the limit is 64"),
        ("Ada,Bo,Ada\n0,1,2", 1, "heads both column 1 and column 3"),
        ("Ada,Bo\n0,5,7", 2, "column 3, which has no name"),
        (",Ada,Bo\n9,0,5", 2, "column 1, which has no name"),
        ("Gra,Ada,Bo\n1,0,5\n2,4,0\n3,0,1", 1, "counts 1, 2, 3"),
        (f"{BARE}7,12,33", 4, "the sum of the rows above"),
        (f"{WIDE}Total,7,12,33\nPrize,1,2,3", 5, "follows a total"),
        ("game,Ada,Bo\n1,0,5\n2,4,0\nSuma,4,5", 4, "the sum of the rows above"),
        (f"{WIDE}game,Cy,Di\n1,0,5", 4, "a header unlike that in row 1"),
        ('Ada,Bo\n0,5\n"4,0\n0,1', 3, "quotation mark"),
        ("Ada,Bo\n", 1, "no game below"),
        ("player,1,2\nAda,0,5\nBo,4,0", 1, "the columns must be game, player"),
        ("round,table,score\n1,1,5", 1, "the columns must be game, player"),
        ("player,score\nAda,5\nBo,-5", 1, "a column headed game"),
        ("game,player,score,left\n1,Ada,5,0", 1, "give --cells"),
        (f"{LONG}2,Ada,0", 7, "in this game already, in row 5"),
        (f"{LONG}3a,Bo,0", 7, 'only Bo has a result in game "3a"'),
        (f"{LONG}3,,0", 7, "names no player"),
        (f"{LONG}3,Bo,12,5", 7, "a column with no heading"),
        ("game,player,left\n1,Ada,0\n1,Bo,-3", 3, "Bo's points left: must be from 0"),
        ("0,5\n4,0", None, "no header"),
        ("", None, "it is empty"),
        ("Ada,Bo\n" + "0,1\n" * 1001, None, "1,001 games"),
        (b"PK\x03\x04\x14\x00\x06\x00", None, "workbook"),
        (WIDE.encode("cp1252"), None, 'save it as "CSV UTF-8"'),
    ],
    ids=lambda value: ascii(value)[:24],
)
def test_what_cannot_be_right_names_its_row(score, sheet, row, said):
    result = score(sheet, "--json")
    (error,) = answers(result)
    assert (result.exit_code, error["file"], error.get("row")) == (2, "club.csv", row)
    assert said in error["error"]["detail"]


def test_each_bad_game_is_reported_and_no_standings(score):
    result = score("Ada,Bo\n0,0\n0,1\n" + "0,0\n" * 30)
    places = [line.partition(": error: ")[0] for line in result.stderr.splitlines()]
    assert places[:2] == ["club.csv, row 2", "club.csv, row 4"] and len(places) == 21
    assert result.stdout == "" and result.stderr.endswith("after row 22 were not checked\n")


@pytest.mark.parametrize(
    ("flags", "said"),
    [("--preset international", "write the scores"), ("--preset house", "rules.preset")],
)
def test_a_fault_of_the_rules_is_reported_once(score, flags, said):
    [error] = score(WIDE, *flags.split()).stderr.splitlines()
    assert error.startswith("club.csv: error: ") and said in error


@pytest.mark.parametrize(
    ("sheet", "place", "said"),
    [
        (LONG.replace("2,Ada", "2,ADA"), ", row 5", "'Ada' and 'ADA'"),
        ("Ada,Bo,Cy\n45,12,33\n5,9,4", "", "scored as blocked"),
        ("Ada,Bo,Venue\n0,5,hall\n4,0,pub", ", row 1", '"Venue" has only text'),
        ("game,player,left\n1,Ada,4\n1,Bo,5\n2,Ada,9\n2,Bo,3", "", "scored as blocked"),
        ("Gra,Ada,Bo\n1,0,5\n2,4,0", ", row 1", "may number the games"),
        (f"{WIDE}2,7,,0", ", row 4", "the same as row 3"),
    ],
)
@pytest.mark.parametrize("flags", [[], ["--json"], ["--csv"]])
def test_a_doubt_is_a_warning_at_its_row(score, sheet, place, said, flags):
    result = score(sheet, *flags)
    [warning] = (line for line in result.stderr.splitlines() if ": note: " not in line)
    assert warning.startswith(f"club.csv{place}: warning: ") and said in warning
    assert result.exit_code == 0 and "Ada" in result.stdout


@pytest.mark.parametrize(
    ("sheet", "row", "said"),
    [
        ("Club\nAda,Bo\n5,-5\n7,-4", 4, "add up to 3"),
        ("Ada,Bo\n5,-5\n0,4", 3, "give --cells left"),
        ("Ada,Bo,Cy\n7,2,-9", 2, "unequal gains"),
        ("game,player,score\n1,Ada,0\n1,Bo,9", 2, "give --cells left"),
    ],
)
def test_impossible_scores_are_added_up_only_on_request(score, sheet, row, said):
    refused, added = score(sheet), score(sheet, "--cells", "scores")
    assert (refused.exit_code, refused.stdout) == (2, "")
    assert refused.stderr.startswith(f"club.csv, row {row}: error: ")
    assert said in refused.stderr and "give --cells scores" in refused.stderr
    assert added.exit_code == 0 and "Ada" in added.stdout
    assert added.stderr.startswith(f"club.csv, row {row}: warning: ") and said in added.stderr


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
    assert list(csv.reader(score(match, "--csv").stdout.splitlines())) == [
        ["rank", "player", "total", "gamesWon", "gamesPlayed"],
        ["1", "Bo", "5", "1", "1"],
        ["2", written, "-5", "0", "1"],
    ]


def test_a_presets_name_for_rules_gets_a_suggestion(score):
    said = score(lines({"rules": "xp", "rack": "K1"})).stderr
    assert said.endswith('rules: must be an object, not "xp"; did you mean {"preset": "xp"}?\n')


def test_no_flag_of_a_sheet_is_dropped_in_silence(score):
    assert "is no match" in score(lines({"rack": "K1"}), "--csv").stderr
    assert "--cells is for a sheet" in score(lines({"rack": "K1"}), "--cells", "left").stderr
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
