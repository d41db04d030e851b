"""What the cells hold. A reading counts only if every game is then one that the rules can give."""

import random
from itertools import accumulate

import pytest

from rummikub import Client
from tests.cli.running import answers
from tests.cli.sheets.samples import WIDE, refusal, totals


@pytest.mark.parametrize(
    ("sheet", "flags", "expected"),
    [
        ("Ada,Bo\n0,J", "--preset tournament", [50, -50]),
        ("Ada,Bo\n0,9", "--option gameScoring=penalties", [0, -9]),
        ("Ada,Bo\n0,-9", "--option gameScoring=penalties", [0, -9]),
        ("Ada,Bo\n4,9", "--cells left", [5, -5]),
        ("Ada,Bo\n4,9", "--cells scores", [4, 9]),
        ("Ada,Bo\n4,9\n0,3", "", [8, -8]),
        ("Ada,Bo\n0,1", "--cells left", [1, -1]),
        ("Ada,Bo\n1,0\n1,0\n1,0", "--cells scores", [3, 0]),
        ("Ada,Bo,Cy\n1,2,3\n2,3,1\n3,2,1", "--cells scores", [6, 7, 5]),
        ("Ada,Bo\n100,-9", "--preset international", [100, -9]),
        ("game,player,score\n1,Ada,0\n1,Bo,9", "--cells scores", [0, 9]),
        ("game,player,score\n1,Ada,0\n1,Bo,9", "--cells left", [9, -9]),
        ("game,player,score,left\n1,Ada,1,0\n1,Bo,-1,9", "--cells left", [9, -9]),
        ("game,player,score,left\n1,Ada,1,0\n1,Bo,-1,9", "--cells scores", [1, -1]),
        ("J,Bo\n0,J", "", [30, -30]),
        ("Ada,Bo,Cy\n0,3O,7R", "", [10, -3, -7]),
        ("Ada,Bo,Cy\n0,O3,7", "", [10, -3, -7]),
        # Two players' running totals always pass as scores, which then win.
        ("Ada,Bo\n5,-5\n8,-8", "", [13, -13]),
        ("Ada,Bo\n5,-5\n8,-8", "--cells totals", [8, -8]),
        ("Ada,Bo,Cy\n0,12,30\n5,12,44\n13,19,44", "--cells totals", [29, 0, -29]),
        ("Ada,Bo\n0,-5\n-8,-5", "--cells totals --option gameScoring=penalties", [-8, -5]),
    ],
)
def test_the_flags_say_how_it_is_scored(score, sheet, flags, expected):
    assert [*totals(score(sheet, "--json", *flags.split())).values()] == expected


def test_both_winners_of_a_blocked_game_keep_their_win(score):
    (match,) = answers(score("Ada,Bo,Cy\n2,2,9", "--json", "--cells", "left"))
    assert (match["totals"], match["gamesWon"]) == ([4, 3, -7], [1, 1, 0])


def test_a_running_total_that_stays_the_same_played_no_game(score):
    said = score("Ada,Bo,Cy\n0,0,0\n9,-4,-5\n2,-4,2\n,-1,-1\n2,-1,-1", "--cells", "totals").stdout
    assert "Ada: +2, won 1 of 2\n" in said and "Bo: -1, won 1 of 2\n" in said
    assert said.endswith("read 3 games as running totals of scores\n")


@pytest.mark.parametrize(
    ("sheet", "row", "cause", "flag"),
    [
        ("Club\nAda,Bo\n5,-5\n7,-4", 4, "add up to 3", "--cells scores"),
        ("Ada,Bo\n5,-5\n0,4", 3, "no score is negative", "--cells scores"),
        ("Ada,Bo,Cy\n7,2,-9", 2, "unequal gains", "--cells scores"),
        ("Ada,Bo,Cy\n9,-4,-5\n6,4,-10", 3, "unequal gains", "--cells totals"),
        ("game,player,score\n1,Ada,0\n1,Bo,9", 2, "no score is negative", "--cells left"),
        (",G1,G2\nAda,5,7\nBo,-5,-4", 2, 'in column 3 ("G2"), the scores', "--cells scores"),
        ("Ada,Bo,Cy\n1,0,0\n0,1,0", 2, "every cell is 0 or 1", "--cells scores"),
        ("Ada,Bo\n1,0\n0,1", 2, "every cell is 0 or 1", "--cells scores"),
        ("Ada,Bo,Cy\n45,0,0\n0,12,0", 2, "only one player can go out", "--cells scores"),
        ("Ada,Bo\n0,5\n45,12\n5,9", 3, "for going out, in 2 of 3 games", "--cells scores"),
        ("game,player,left\n1,Ada,4\n1,Bo,5", 2, "in 1 of 1 games", "--cells left"),
    ],
)
def test_a_refusal_names_the_row_the_cause_and_the_flag_that_settles_it(
    score, sheet, row, cause, flag
):
    refused = score(sheet)
    assert (refused.exit_code, refused.stdout) == (2, "")
    assert refused.stderr.startswith(f"club.csv, row {row}: error: ")
    assert cause in refused.stderr and f"give {flag}" in refused.stderr
    assert "Ada" in totals(score(sheet, "--json", *flag.split()))


def test_impossible_scores_have_their_code_and_on_request_a_warning(score):
    sheet = "Ada,Bo\n5,-5\n7,-4"
    assert answers(score(sheet, "--json"))[0]["error"]["code"] == "IMPOSSIBLE_SCORES"
    assert score(sheet, "--cells", "scores").stderr.startswith("club.csv, row 3: warning: ")
    assert refusal(score(sheet, "--json", "--cells", "totals"))[0] == 3


@pytest.mark.parametrize("text", ["3O", "1o", "12 O"])
@pytest.mark.parametrize("others", ["0,12", "0,", "0,R3,5", "-30,0"])
def test_a_letter_o_among_numbers_is_refused(score, others, text):
    row, said = refusal(score(f"Ada,Bo,Cy,Di\n{text},{others}", "--json"))
    assert row == 2 and said.startswith(f'Ada has "{text}", with the letter O')


@pytest.mark.parametrize(
    "text", ["G3", "x", "-", '"12,5"', "1.000", "(12)", "12 pts", "0:12", "1/2/24"]
)
def test_a_cell_that_is_no_result_is_refused(score, text):
    row, said = refusal(score(f"Ada,Bo,Cy\n5,0,3\n0,{text},4", "--json"))
    assert row == 3 and said.startswith("Bo has ") and "neither a whole number" in said


@pytest.mark.parametrize("text", ["G3", "(12)", "12-", "12 pts", "4OO", "2.5", "12+30", "3 5 7"])
def test_a_player_with_nothing_but_slips_is_not_taken_for_notes(score, text):
    assert refusal(score(f"Ada,Bo,Cy\n0,5,{text}", "--json"))[1].startswith("Cy has ")


@pytest.mark.parametrize(
    ("sheet", "row", "said"),
    [
        ("Club\n\nAda,Bo\n0,5\n\n0,0", 6, "Bo has no tiles left, like Ada,"),
        ('sep=;\nAda;Bo;notes\n0;5;"two\nlines"\n0;0', 3, "only one player can go out"),
        ("Ada,Bo\n,5", 2, "only Bo has a result"),
        ("Ada,Bo\n0,J J J", 2, "Bo's rack: "),
        ("Ada,Bo\npts,pts\n5,0", 2, "neither a whole number"),
        ("Ada,Bo\n0,1e99", 2, "Bo's points left: "),
        ("Ada,Bo\n5,-5\n2000000,-5", 3, "Ada's score: must be from"),
        ("Ada,Bo\n5,-5\n0,R3", 3, "the cells are not tiles"),
        ("A,B,C,D,E\n0,1,2,3,4", 2, "the game must be 2 to 4 players"),
        (f"Ada,{'o' * 65}\n0,2", 2, "the limit is 64"),
        ("game,player,left\n1,Ada,0\n1,Bo,-3", 3, "Bo's points left: must be from 0"),
        ("Ada,Bo\n" + "0,1\n" * 1001, None, "limit of 1,000 games"),
    ],
    ids=lambda value: ascii(value)[:24],
)
def test_what_cannot_be_right_names_its_row(score, sheet, row, said):
    found, detail = refusal(score(sheet, "--json"))
    assert found == row and said in detail


@pytest.mark.parametrize(
    ("flags", "said"),
    [("--preset international", "write the scores"), ("--preset house", "rules.preset")],
)
def test_a_fault_of_the_rules_is_reported_once(score, flags, said):
    [error] = score(WIDE, *flags.split()).stderr.splitlines()
    assert error.startswith("club.csv: error: ") and said in error


def as_text(rows):
    return "".join(",".join(map(str, row)) + "\n" for row in rows)


@pytest.mark.parametrize("seed", range(25))
def test_a_random_match_has_its_totals_in_every_layout_and_reading(score, seed):
    chance, client = random.Random(seed), Client()
    names = ["Ada", "Bo", "Cy", "Di"][: chance.randint(2, 4)]
    left = [[chance.randint(2, 90) for _ in names] for _ in range(chance.randint(4, 12))]
    for number, game in enumerate(left):
        game[number % len(names)] = 0
    chance.shuffle(left)
    scores = [client.score_game([{"penalty": n} for n in game]).scores for game in left]
    running = [*zip(*map(accumulate, zip(*scores, strict=True)), strict=True)]
    for games, flags in ((left, []), (scores, []), (running, ["--cells", "totals"])):
        wide = [["game", *names], *([n, *game] for n, game in enumerate(games, 1))]
        long = [[n, *pair] for n, *game in wide[1:] for pair in zip(names, game, strict=True)]
        for rows in (wide, zip(*wide, strict=True), [["game", "player", "points"], *long]):
            found = totals(score(as_text(rows), "--json", *flags))
            assert found == dict(zip(names, running[-1], strict=True))
