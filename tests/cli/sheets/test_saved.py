"""Sheets as spreadsheets save them: as text, and as workbooks."""

import io
import random
import zipfile
from datetime import date, datetime, time, timedelta

import pytest

from tests.cli.sheets.samples import BARE, LONG, TOTALS, TURNED, WIDE, refusal, totals
from tests.cli.sheets.workbooks import ods, xls, xlsx


def rows_of(text):
    return [
        [int(cell) if cell.lstrip("-").isdigit() else cell or None for cell in line.split(",")]
        for line in text.splitlines()
    ]


SAVED = {
    "semicolons": lambda text: text.replace(",", ";").encode(),
    "Windows-1252": lambda text: text.replace("\n", "\r\n").encode("cp1252"),
    "Unicode text": lambda text: text.replace(",", "\t").replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 with no mark": lambda text: text.encode("utf-16-be"),
    "a mark and CR": lambda text: text.replace("\n", "\r").encode("utf-8-sig"),
    "a line for Excel": lambda text: f"sep=|\r\n{text.replace(',', '|')}".encode("utf-8-sig"),
    "a title and gaps": lambda text: f"Club\n,,\n{text}".replace("\n", ",,\n\n").encode(),
    "spaces": lambda text: text.replace(",", "\xa0, ").encode(),
    "xlsx": lambda text: xlsx({"May": rows_of(text)}),
    "xls": lambda text: xls({"May": rows_of(text)}),
    "ods": lambda text: ods({"May": rows_of(text)}),
    "away from the corner": lambda text: xlsx({"May": [[], *([None, *r] for r in rows_of(text))]}),
}


@pytest.mark.parametrize("form", SAVED)
@pytest.mark.parametrize(
    "sheet", [WIDE, BARE, LONG, TURNED], ids=["wide", "bare", "long", "turned"]
)
def test_sheets_as_spreadsheets_save_them(score, sheet, form):
    assert totals(score(SAVED[form](sheet), "--json", name="export")) == TOTALS


@pytest.mark.parametrize("delimiter", ";\t")
@pytest.mark.parametrize(
    "sheet",
    [
        "Li, Ann;Bo, Jr.;Cy, Dr\n0;R3, K4, K5;J, R1, R2\n7,0;;0,0\n",
        "Club, 2024, 2025\ngame;Li, Ann;Bo, Jr.;Cy, Dr;Notes\n1;0;12;33;1, 2, 3\n2;7;;0;a, b\n",
        "Name;G1;G2\nLi, Ann;45,00;-7,00\nBo, Jr.;-12,00;\nCy, Dr;-33,00;7,00\n",
    ],
)
def test_commas_in_names_and_cells_do_not_split_them(score, sheet, delimiter):
    found = totals(score(sheet.replace(";", delimiter), "--json"))
    assert found == {"Li, Ann": 38, "Bo, Jr.": -12, "Cy, Dr": -26}


def test_semicolons_in_notes_do_not_split_a_sheet_of_commas(score):
    assert totals(score("Ada,Bo,Zoë,Notes\n0,12,33,a;b;c;d\n7,,0,e;f;g;h\n", "--json")) == TOTALS


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8", "utf-16"])
def test_no_name_is_taken_for_one_of_another_encoding(score, encoding):
    names = ["Éloïse", "Ñandú", "Þór", "Šárka", "Œuvre", "Groß", "D\u2019Arcy", "Åsa", "Bo"]
    names += [] if encoding == "cp1252" else ["שרה", "李明", "Łukasz", "Ольга"]
    chance = random.Random(1)
    for _ in range(40):
        players = chance.sample(names, 3)
        sheet = "\t".join(players) + "\n9\t-4\t-5\n" * chance.choice([1, 30])
        assert [*totals(score(sheet.encode(encoding), "--json"))] == players


def test_a_workbooks_dates_and_durations_are_no_scores(score):
    rows = [
        ["On", "From", "Took", "Ada", "Bo", "Zoë", "Paid"],
        [date(2024, 5, 3), time(19, 30), timedelta(minutes=52), 0, 12.000000000000002, 33, True],
        [datetime(2024, 5, 4, 20), time(20), timedelta(days=1), 7, None, 0, False],
    ]
    assert totals(score(xlsx({"May": rows}), "--json")) == TOTALS
    rows[2][3] = timedelta(minutes=7)
    assert refusal(score(xlsx({"May": rows}), "--json"))[1].startswith('Ada has "0:07:00"')


@pytest.mark.parametrize("workbook", [xlsx, xls, ods])
def test_a_workbooks_rows_have_the_numbers_that_it_shows(score, workbook):
    assert refusal(score(workbook({"May": rows_of("\n\nAda,Bo\n0,5\n\n0,0")}), "--json"))[0] == 6


def test_the_one_worksheet_with_games_is_read(score):
    sheets = {
        "Read me": [["Kept by", "Ada"]],
        "Standings": rows_of("Rank,Player,Points,Wins\n1,Ada,38,1\n2,Bo,-12,0"),
        "May": rows_of(LONG),
        "Old": rows_of(BARE),
        "Empty": [],
    }
    result = score(xlsx(sheets, hidden=["Old"]), "--json")
    assert totals(result) == TOTALS
    assert result.stderr == 'club.csv: note: worksheets left out: "Read me", "Standings"\n'


def test_of_two_worksheets_with_games_one_must_be_named(score):
    workbook = xlsx({"May": rows_of("Ada,Bo\n0,5"), "June": rows_of(WIDE)})
    for flags in ([], ["--worksheet", "July"]):
        assert '"May", "June"; --worksheet' in refusal(score(workbook, "--json", *flags))[1]
    assert totals(score(workbook, "--json", "--worksheet", "june")) == TOTALS
    assert "no worksheets" in refusal(score(WIDE, "--json", "--worksheet", "June"))[1]


def zipped(content):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("content.xml", content)
    return file.getvalue()


@pytest.mark.parametrize(
    ("make", "said"),
    [
        (lambda: WIDE + " " * (16 << 20), "limit of 16,777,216 bytes"),
        (lambda: zipped(" " * (17 << 20)), "limit of 16,777,216 bytes once unpacked"),
        (lambda: "Ada,Bo\n" + "0,5\n" * 100_000, "limit of 200,000 filled cells"),
        (lambda: xlsx({"May": [*rows_of(WIDE), *[[]] * 1100, {"XFD": 1}]}), "with the empty ones"),
        (lambda: xlsx({"May": rows_of("Ada,Bo\n" + "0,5\n" * 1001)}), "limit of 1,000 games"),
        (lambda: xlsx({"May": rows_of(WIDE)})[:2000], "cannot be read as .xlsx"),
        (lambda: xls({"May": rows_of(WIDE)})[:2000], "cannot be read as .xlsx"),
        (lambda: zipped("").replace(b"\x14\x03\x14", b"\x14\x03\xff"), "zip file version"),
        (lambda: zipped("a letter"), "cannot be read as .xlsx"),
        (lambda: b"Ada,Bo\x81\n0,5", "not in UTF-8, UTF-16 or Windows-1252"),
        (lambda: 'Ada,Bo\n0,5\n"4,0\n0,1', "quotation mark"),
        (lambda: "Ada,Bo\n0," + "5" * 200_000, "field larger"),
    ],
)
def test_a_file_that_is_too_large_or_damaged_says_so(score, make, said):
    assert said in refusal(score(make(), "--json"))[1]
