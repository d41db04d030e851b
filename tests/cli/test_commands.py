import json
import re
import shlex
import socket

import pytest

from rummikub import Client, play_game
from tests.cli.running import LEGAL, answers, lines, rummikub

AT = "--table 'B3 B4 B5' --rack 'B6 O2 K12' --opened"
PAIRS = "K2 K2 B4 B4 O6 O6 R8 R8 K11 K11 B12 B12 R13 R13"


@pytest.mark.parametrize(
    ("command", "code", "said"),
    [
        (f"validate {AT} --play 'B3 B4 B5 B6'", 0, "legal: plays B6\n"),
        (f"validate {AT} --play 'B3 B4 B5 | O2' --play K12", 1, "(MELD_TOO_SHORT)"),
        (f"validate {AT} --move draw", 0, "draws 1"),
        (f"validate {AT} --move PASS --pool-size 0", 0, "legal"),
        (f"validate {AT} --preset american --drawn --discard O2", 0, "legal"),
        (
            f"validate {AT} --preset american --top-discard J --take discard --discard O2",
            0,
            "legal",
        ),
        ("validate --rack 'K1 K2 K3 J' --not-opened --play 'K1 K2 K3'", 1, "(OPENING_TOO_LOW)"),
        (
            "validate --rack 'K1 K2 K3 J' --not-opened --play 'K1 K2 K3' --option opening-points=6",
            0,
            "the opening is worth 6",
        ),
        (
            f"validate --preset international --rack '{PAIRS} O1' --not-opened --drawn"
            " --move declare --discard O1",
            0,
            "wins by HAND seven-pairs for 1050",
        ),
        ("validate --meld 'O12 O13 O1'", 1, "(RUN_PAST_END)"),
        ("validate --meld 'O12 O13 O1' --option oneHigh=true", 0, "is worth 26"),
        (f"validate {AT} --drawn --move pass --option playAfterDraw=true", 0, "legal"),
        (f"validate {AT} --move timeout --option timeout-tiles=0", 0, "legal\n"),
        (f"suggest {AT} --drawn --option play-after-draw=true --play K12", 0, "pass\n"),
        ("score --player 3 --player 0 --option gameScoring=penalties", 0, "seat 1: +0"),
        (
            "replay --player-count 2 --seed s --option timeoutTiles=0" + " --move timeout" * 2,
            0,
            "won (blocked)",
        ),
        (
            f"compare {AT} --play 'B3 B4 B5 B6'",
            0,
            "legal: plays B6\n  presets that allow it: classic, st",
        ),
        (f"compare {AT} --play 'B3 B4 B5 O2'", 0, "no change of one option allows it"),
        (f"compare {AT} --drawn --move pass", 0, "by --option playAfterDraw=true"),
        ("score --rack 'K10 K11 J'", 0, "penalty 51; melds 33 alone, and can open"),
        ("score --rack K1 --not-opened --preset tournament", 0, "penalty 100"),
        ("score --player 'K3 J' --player 0 --player 9", 0, "seat 1 won (out)\n  seat 0: -33"),
        ("score --player 'Bo = K3 J' --player Ada=0", 0, "Ada won (out)\n  Bo: -33"),
        ("score --player a=b=7 --player Ada=0 --json", 0, '"playerIds":["a=b","Ada"]'),
        (f"suggest {AT}", 0, "play B6\n  changed    B3 B4 B5 B6\n"),
        (f"suggest {AT} --play 'B3 B4 B5 B6 O2'", 0, "take back O2"),
        ("suggest --rack K1 --opened --level easy --goal most_points", 0, "draw"),
        (f"suggest {AT} --keep B6", 0, "draw"),
        (f"suggest {AT} --use 'B6 O2'", 0, "draw"),
        ("suggest --rack 'K1 K2 K3' --opened --level expert", 0, "it goes out"),
        ("suggest --rack 'K1 K2 K3 K4' --opened --alternatives 5", 0, "\nor play K2 K3 K4\n  new "),
        ("suggest --tiles 'R2 K9 R1 R3'", 0, "left over: K9\n  R1 R2 R3\n"),
        ("replay --player-count 2 --seed s --move draw --move resign", 0, "legal: 2 moves"),
        ("""replay --player-count 2 --seed s --move '{"pass": {}}'""", 1, "illegal: moves[0]"),
        ("presets", 0, "\nsabra-1978 "),
        ("presets XP", 0, "copies              3"),
    ],
)
def test_answers(command, code, said):
    result = rummikub(*shlex.split(command))
    assert (result.exit_code, result.stderr) == (code, "")
    assert said in result.stdout


@pytest.mark.parametrize(
    ("command", "said"),
    [
        ("validate --meld 'K1 G2'", "meld.tiles[1]"),
        ("validate --rack K1 --move draw", "--opened or --not-opened"),
        ("validate --opened --move draw", "--rack"),
        (f"validate {AT}", "--play"),
        (f"validate {AT} --move draw --discard O2", "move.draw.discard"),
        ("validate --meld K1 --rack K1", "--meld does not go with --rack"),
        ("validate move.json --meld K1", "a file or --meld"),
        ("score --rack K1 --option jokerPenalti=3", "did you mean jokerPenalty"),
        ("score --rack K1 --option jokerPenalty", "NAME=VALUE"),
        ("score --rack K1 --option closedHands=[", "not JSON"),
        ("score --rack K1 --option copies=1 --option copies=2", "twice"),
        ("score --rack K1 --url localhost", "url must be"),
        ("score --rack K1 --timeout 0", "timeout must be"),
        (f"suggest {AT} --play 'R4 R5 R6' --keep R9", "does not go with --keep"),
        (f"suggest {AT} --keep R9", "keep[0]: is R9, which is not on the rack"),
        ("score --player Ada=0 --player 7", "Name every --player"),
        ("score --player Ada=0 --player Ada=7", "'Ada' is given twice"),
        ("score --player Ada= --player Bo=7", "Say what 'Ada' has left"),
        ("score --player Ada=0 --player Bo=0", "Bo has no tiles left, like Ada,"),
        ("score --player Ada=0 --player Bo=G3", 'Bo\'s rack: "G3" is not a tile'),
        ("score --player 0 --player 7 --csv", "--csv does not go with --player"),
        ("score --rack K1 --cells left", "--cells does not go with --rack"),
        ("score --player 0 --player 5 --players Ada,Bo", "--players does not go with --player"),
        ("score sheet.csv --players Ada,", "two names or more"),
        ("score sheet.csv --csv --json", "not both"),
        ("presets house", "they are classic, standard"),
    ],
)
def test_errors(command, said):
    result = rummikub(*shlex.split(command))
    assert (result.exit_code, result.stdout) == (2, "")
    assert said in result.stderr


@pytest.mark.parametrize("transport", ["url", "grpc_url"])
@pytest.mark.parametrize("command", [f"validate {AT} --move pass", "score --rack G1", "presets"])
def test_a_server_gives_the_same(server, transport, command):
    arguments = [*shlex.split(command), "--json"]
    here, there = rummikub(*arguments), rummikub(*arguments, "--url", getattr(server, transport))
    assert (answers(there), there.exit_code) == (answers(here), here.exit_code)


def test_json_is_the_apis():
    result = rummikub("validate", "--json", *shlex.split(AT), "--play", "B3 B4 B5 B6")
    assert answers(result) == [Client().validate_move(**LEGAL).to_dict()]


def test_a_server_that_is_down_is_reported_once(tmp_path):
    (tmp_path / "moves").write_text(lines(LEGAL, LEGAL))
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{unanswered.getsockname()[1]}"
        result = rummikub("validate", tmp_path / "moves", "--url", url)
    assert (result.exit_code, result.stderr.count("cannot be reached")) == (2, 1)


def test_a_match_from_a_file(tmp_path):
    games = [{"playerIds": ["Zoë", "Ida"], "scores": [-8, 8]}]
    (tmp_path / "match").write_text(lines({"games": games}))
    result = rummikub("score", tmp_path / "match")
    assert result.stdout.endswith(
        "Ida won the match\n  1. Ida: +8, won 1 of 1\n  2. Zoë: -8, won 0 of 1\n"
        "settlement\n  Zoë pays Ida 16\n"
    )


def test_a_recorded_game_replays(tmp_path):
    played = play_game(["best", "best"], seed="record")
    record = {"deal": played.deal.to_dict(), "moves": [move.to_dict() for move in played.moves]}
    (tmp_path / "game").write_text(json.dumps(record, indent=2))
    result = rummikub("replay", tmp_path / "game")
    assert result.exit_code == 0
    assert f"seat {played.result.winners[0]} won" in result.stdout


@pytest.mark.parametrize("rules", ["standard", "american"])
def test_a_replay_prints_each_turn(tmp_path, rules):
    played, record = play_game(["best", "easy"], rules=rules, seed="s"), tmp_path / "game"
    record.write_text(played.to_json())
    (replay,) = answers(rummikub("replay", record, "--turns", "--json"))
    turns = re.findall(r"(?m)^ +\d+  seat (\d)  (.*)", rummikub("replay", record, "--turns").stdout)
    assert len(turns) == len(played.moves)
    for (seat, said), event in zip(turns, replay["events"], strict=True):
        assert int(seat) == event["seat"]
        tiles = [*event["played"], event.get("taken"), event.get("discarded")]
        assert sorted(re.findall(r"[KBOR]\d+|J", said)) == sorted(filter(None, tiles))
    assert "  0  seat" not in rummikub("replay", record).stdout


def test_a_match_is_refused_or_added_up_with_warnings(tmp_path):
    match = {"games": [{"scores": [0, 12, 33]}]}
    (path := tmp_path / "match").write_text(lines(match))
    result = rummikub("score", path)
    assert (result.exit_code, result.stdout) == (2, "") and "asGiven" in result.stderr

    path.write_text(lines(match | {"asGiven": True}))
    result = rummikub("score", path)
    assert result.exit_code == 0 and "seat 2 won the match" in result.stdout
    assert ":1: warning: games[0]: " in result.stderr and "send [45, -12, -33]" in result.stderr
    assert rummikub("score", path, "--json").stderr == ""


def test_the_flags_rules_are_laid_over_a_views(tmp_path):
    position = {"rack": "K1 K2 K3 B9", "opened": False, "poolSize": 70}
    view = {"seat": 0, "position": position, "players": [{"rackSize": 4}, {"rackSize": 14}]}
    (path := tmp_path / "view.json").write_text(json.dumps({"view": view}))
    (hint,) = answers(rummikub("suggest", path, "--option", "openingPoints=6", "--json"))
    assert hint["played"] == ["K1", "K2", "K3"]


def test_a_review_takes_the_file_and_the_flags_of_a_replay(tmp_path):
    played, record = play_game(["best", "easy"], rules="american", seed="s"), tmp_path / "game"
    record.write_text(json.dumps(played.to_dict() | {"events": True, "time_limit_ms": 10_000}))
    (review,) = answers(rummikub("review", record, "--json"))
    assert len(review["turns"]) == len(played.moves) and review["unprovedTurns"] == []

    hurried = rummikub("review", record, "--time-limit-ms", 1)
    assert hurried.exit_code == 0 and "  0  seat 1  draw; not proved\n" in hurried.stdout
    assert "not proved: try a longer --time-limit-ms" in hurried.stdout
    assert "timeLimitMs: must be from 1" in rummikub("review", record, "--time-limit-ms", 0).stderr

    illegal = rummikub("review", record, "--option", "openingPoints=60", "--language", "de")
    assert illegal.exit_code == 1 and "Punkte" in illegal.stdout and "0  seat" in illegal.stdout


def test_flags_override_the_rules_of_a_file(tmp_path):
    (tmp_path / "hand").write_text(
        lines({"rules": {"joker_penalty": 50, "jokers": 3}, "rack": "J J J"})
    )
    result = rummikub("score", tmp_path / "hand", "--json", "--option", "jokerPenalty=1")
    assert answers(result)[0]["penalty"] == 3


@pytest.mark.parametrize(
    ("command", "said"),
    [
        ("validate --meld 'K7 B7 O7' --meld 'K1 K2'", "Give --meld only once"),
        ("score --rack K7 --opened --not-opened", "--opened or --not-opened only once"),
        ("score --player K1 --player 0 --not-opened", "does not go with --not-opened"),
        ("score --rack K7 --win-type open", "does not go with --win-type"),
        ("validate --meld K7 B7 O7", "Quote tiles"),
    ],
)
def test_no_flag_is_dropped_in_silence(command, said):
    result = rummikub(*shlex.split(command))
    assert result.exit_code == 2 and said in result.stderr


def test_an_international_win_from_flags():
    game = "score --json --preset international --player K13 --player 0 --win-type hand"
    result = rummikub(*game.split(), "--closed-hand-tiles", PAIRS, "--final-discard", "J")
    assert answers(result)[0]["scores"][1] == 2100


def test_a_preset_flag_replaces_the_rules_of_a_record(tmp_path):
    played, record = play_game(["best", "easy"], rules="pressman", seed="s"), tmp_path / "game.json"
    record.write_text(played.to_json())
    assert answers(rummikub("replay", record, "--json"))[0]["game"] == played.game.to_dict()
    (other,) = answers(rummikub("replay", record, "--json", "--preset", "xp"))
    assert (other["game"]["rules"]["copies"], other["game"]["rules"]["openingPoints"]) == (3, 30)
