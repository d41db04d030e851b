"""Where the games and the players are, in sheets as clubs keep them."""

import pytest

from tests.cli.sheets.samples import BARE, LONG, TOTALS, TURNED, WIDE, refusal, totals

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
    "a column of names": TURNED,
    "names under a heading": "Player,1,2\nAda,0,7\nBo,12,\nZoë,R3 J,0\n",
    "games by number alone": "Club, May\n,1,2,Total\nAda,45,-7,38\nBo,-12,,-12\nZoë,-33,7,-26\n",
    "games that look like tiles": "Round,R1,R2\nAda,0,7\nBo,12,\nZoë,33,0\n",
    "names between the games": "Round 2,Player,Round 1\n-7,Ada,45\n,Bo,-12\n7,Zoë,-33\n",
    "standings at the side": "game,Ada,Bo,Zoë,,Player,Total\n1,0,12,33,,Ada,38\n2,7,,0,,Bo,-12",
    "standings above the games": f"Player,Total,Wins\nAda,38,1\nBo,-12,0\n\n{WIDE}",
    "a title with a date": f"Date:,3/2/2024,Venue:,Hall\n\n{WIDE}",
    "a title with a name": f"Name:,Tuesday club,2024\n{WIDE}",
    "player in the corner": WIDE.replace("game", "Player"),
    "places and seeds": (
        "#,Seed 2023,Name,1,2,Score,Pos\n1,3,Ada,0,7,38,1\n2,1,Bo,12,,-12,2\n3,2,Zoë,33,0,-26,3"
    ),
    "a sum under each game": (
        "Spiel;Name;Punkte\n1;Ada;0\n1;Bo;12\n1;Zoë;33\n;Summe;45\n2;Ada;7\n2;Zoë;0"
    ),
    "notes first": "Notes,Ada,Bo,Zoë\ntotal wipeout,0,12,33\n,7,,0\n",
    "a games night": "Date,Ada,Bo,Zoë\nGames night 3 May,0,12,33\n10 May,7,,0\n",
    "a round of two tables": "round,table,Ada,Bo,Zoë\n1,1,0,12,33\n,2,7,,0\n",
    "a date for the evening": "Date,Ada,Bo,Zoë\n3/5/24,0,12,33\n,7,,0\n",
    "games by date": "Who,3/5/24,4/5/24\nAda,0,7\nBo,12,\nZoë,33,0\n",
    "games by month": ",May,June\nAda,45,-7\nBo,-12,\nZoë,-33,7\n",
    "a league table": (
        "Rank,Name,Club,Table,Game 1,Game 2,Points\n"
        "1,Ada,York,1,45,-7,38\n2,Bo,Hull,1,-12,,-12\n3,Zoë,York,1,-33,7,-26\n,Total,,,0,0,0\n"
    ),
    "places before the players": "Venue,Ada,Bo,Zoë\nhall,45,-12,-33\npub,-7,,7\n",
    "sessions, ids and counts": (
        "Session,Match ID,Week no.,Ada,Bo,Zoë,Turns,Joker count\n"
        "1,1041,19,0,12,33,31,2\n2,1057,20,7,,0,24,0\n"
    ),
    "times and durations": (
        "Began,Took,Length,Ada,Bo,Zoë,Duration (min)\n"
        "7:30 PM,0:52:10,52 min,0,12,33,52\n3 May 2024,41:05,1h05,7,,0,65\n"
    ),
    "a footer and a section": BARE.replace("33", "33\nJune") + "Kept by Ada\n",
    "names typed in other ways": LONG.replace("2,Ada", "2, A.D A.").replace("2,Z", "2,\uff5a"),
    "a second column for one player": "Ada,Bo,Zoë,ADA\n0,12,33,\n,,0,7\n",
    "one accent typed apart": LONG.replace("ë", "e\u0308", 1),
}


@pytest.mark.parametrize("form", KEPT)
def test_sheets_as_clubs_keep_them(score, form):
    result = score(KEPT[form], "--json")
    assert totals(result) == TOTALS and "warning" not in result.stderr


@pytest.mark.parametrize("form", KEPT)
def test_naming_the_players_changes_nothing_else(score, form):
    assert totals(score(KEPT[form], "--json", "--players", "ada, BO,Zoe\u0308")) == TOTALS


@pytest.mark.parametrize("flags", [[], ["--json"], ["--csv"]])
@pytest.mark.parametrize(
    ("sheet", "notes"),
    [
        (f"Club night\n{WIDE}3,,,\n", []),
        (KEPT["totals"], ['columns left out: "Total"', "rows left out: 4"]),
        ("No,Ada,Bo\n12,0,5\n7,3,0", ['columns left out: "No"']),
        (f"1,0,5,9\n{WIDE}", ["rows left out: 1"]),
        (f"{LONG}2,Total,0\n2,Di,", ["rows left out: 7, 8"]),
        ("Ada,Bo,Cy\n,0,33", ['columns left out: "Ada"']),
        (KEPT["a league table"], ['rows left out: "Total"', "columns left out: 3, 4, 7"]),
        (f"{WIDE}2,7,,0", ['row 4 ("2") is there twice, and both are counted']),
    ],
)
def test_what_is_left_out_is_said(score, sheet, notes, flags):
    assert score(sheet, *flags).stderr.splitlines() == [f"club.csv: note: {n}" for n in notes]


@pytest.mark.parametrize("name", ["Sum", "No", "Total", "Date", "Hand", "Winner", "Total Recall"])
@pytest.mark.parametrize("player", TOTALS)
@pytest.mark.parametrize("sheet", [BARE, TURNED], ids=["left", "scores"])
def test_a_player_named_like_a_heading_is_never_dropped(score, sheet, player, name):
    renamed = {name if old == player else old: total for old, total in TOTALS.items()}
    sheet = sheet.replace(player, name)
    assert "--players" in refusal(score(sheet, "--json"))[1]
    assert totals(score(sheet, "--json", "--players", ",".join(renamed))) == renamed


@pytest.mark.parametrize(
    ("sheet", "flags"),
    [
        ("Gra,Ada,Bo,Zoë\n1,45,-12,-33\n2,-7,,7", ""),
        ("Gra,Ada,Bo,Zoë\n1,0,12,33\n2,7,,0", ""),
        ("Gra,Ada,Bo,Zoë\n1,45,-12,-33\n2,-7,,7", "--cells scores"),
        ("Gra,Ada,Bo,Zoë\n1,45,-12,-33\n2,-7,,7", "--preset international"),
        ("Ada,Bo,Zoë,Fouls\n45,-12,-33,0\n-7,,7,0", ""),
        ("Ada,Bo,Zoë,Pot\n0,12,33,45\n7,,0,7", ""),
        ("Ada,Bo,Zoë,Hours\n0,12,33,1.5\n7,,0,2", ""),
        ("Ada,Bo,Zoë,Room,Guests\n0,12,33,9,4\n7,,0,3,8", ""),
        ("Ada,Bo,Zoë,High score\n0,12,33,45\n7,,0,7", ""),
        ("Ada,Bo,Zoë,\n0,12,33,9\n7,,0,3", ""),
        (f"{TURNED}Pot,45,7", ""),
    ],
)
def test_a_column_that_is_nobody_is_asked_about(score, sheet, flags):
    assert "--players" in refusal(score(sheet, "--json", *flags.split()))[1]
    assert totals(score(sheet, "--json", "--players", "Ada,Bo,Zoë", *flags.split())) == TOTALS


@pytest.mark.parametrize(
    "numbers", [[2023, 2023, 2024], [9, 8, 7], [1, 2, 1, 2], [1, 3, 4, 6], [31, 24, 40, 18, 27] * 2]
)
def test_a_column_that_never_goes_out_is_asked_about_if_it_counts_or_is_long(score, numbers):
    games = "".join(f"{'0,5' if at % 2 else '9,0'},{n}\n" for at, n in enumerate(numbers))
    row, said = refusal(score(f"Ada,Bo,Ref\n{games}", "--json"))
    assert row == 2 and said.startswith('"Ref" never has 0') and "--players" in said


def test_of_two_players_one_may_lose_every_game(score):
    assert totals(score("Ada,Bo\n" + "0,5\n" * 12, "--json")) == {"Ada": 60, "Bo": -60}


def test_where_rows_and_columns_both_pass_the_players_must_be_named(score):
    sheet = ",May,June\nAda,0,7\nBo,12,0"
    assert "--players" in refusal(score(sheet, "--json"))[1]
    assert totals(score(sheet, "--json", "--players", "Ada,Bo")) == {"Ada": 5, "Bo": -5}
    assert totals(score(sheet, "--json", "--players", "May,June")) == {"May": -5, "June": 5}


def test_a_slip_does_not_turn_a_sheet_round(score):
    two_went_out = ",Jan,Feb,Mar\nAda,0,14,9\nBo,21,0,30\nCy,8,0,5"
    assert "--players" in refusal(score(two_went_out, "--json"))[1]


def test_players_may_be_numbered(score):
    expected = {"Player 1": 5, "Player 2": -5}
    assert totals(score(",Player 1,Player 2\nGame 1,0,9\nGame 2,4,0", "--json")) == expected
    assert totals(score(",Game 1,Game 2\nPlayer 1,0,4\nPlayer 2,9,0", "--json")) == expected


def test_a_name_may_look_like_a_misspelt_tile(score):
    assert totals(score("Club, May\n\nP1,P2\n0,9", "--json")) == {"P1": 9, "P2": -9}


def test_a_name_with_a_comma_is_quoted_in_players(score):
    result = score("Li, Ann;Bo;Ref\n0;5;8", "--json", "--players", '"Li, Ann",Bo')
    assert totals(result) == {"Li, Ann": 5, "Bo": -5}


@pytest.mark.parametrize("sheet", [WIDE, LONG, TURNED])
def test_a_player_who_is_not_there_is_an_error(score, sheet):
    assert '"Di" is in --players' in refusal(score(sheet, "--json", "--players", "Ada,Di"))[1]


@pytest.mark.parametrize(
    ("sheet", "row", "said"),
    [
        ("Ada,Bo,ADA.\n0,1,2", 2, "Ada has two results"),
        (f"{LONG}2,ada,0", 7, 'in game "2", Ada has two results'),
        ("Ada,Bo\n0,5,7", 2, '"7" stands under no name'),
        (",Ada,Bo\n9,0,5", 2, '"9" stands under no name'),
        (f"{BARE}7,12,33", 4, "the sum of the games before it"),
        ("Ada,Bo\n5,-5\n7,-7\n12,-12", 4, "the sum of the games before it"),
        ("game,Ada,Bo\n1,0,5\n2,4,0\nSuma,4,5", 4, "the sum of the games before it"),
        (",1,2\nAda,5,7,12\nBo,-5,-7,-12", 1, "column 4 is the sum"),
        (f"{WIDE}Total,7,12,33\nPrize,1,2,3", 5, "has no number, and may be no game"),
        ("Name,Fee,Game 1,Game 2\nAda,61,0,4\nBo,58,5,0", 1, 'column 2 ("Fee") has no number'),
        ("game,Ada,Bo\n1,31,-31\n2,-7,7\n,24,-24\n3,-20,20", 4, "has no number"),
        ("Spiel;Ada;Bo\n1;31;-31\nEndstand;31;-31", 3, "has no number"),
        ("game,player,tiles left,points\n1,Ada,0,25\n1,Bo,3,-25", 1, "give --cells"),
        (f"{WIDE}game,Cy,Di\n1,0,5", 4, 'Ada has "Cy"'),
        ("Ada,Bo\n", None, "no header with games below it"),
        ("player,score\nAda,5\nBo,-5", None, "such as game,Ada,Bo or game,player,score"),
        ("game,Ada,Bo\n1,,", None, "no game below its header"),
        ("round,table,score\n1,1,5", 1, "head the columns game, player"),
        ("Player 1,Score 1,Player 2,Score 2\nAda,5,Bo,-5", 1, "is nobody's"),
        ("game,player,score,left\n1,Ada,5,0", 1, "give --cells"),
        (f"{LONG}3a,Bo,0", 7, 'in game "3a", only Bo has a result'),
        (f"{LONG}3,,0", 7, "names no player"),
        (f"{LONG}3,Bo,12,5", 7, "a column with no heading"),
        ("0,5\n4,0", None, "no header"),
        (",,\n", None, "it is empty"),
    ],
    ids=lambda value: ascii(value)[:24],
)
def test_what_is_not_laid_out_as_a_sheet_names_its_row(score, sheet, row, said):
    found, detail = refusal(score(sheet, "--json"))
    assert found == row and said in detail
