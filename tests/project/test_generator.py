"""`make protos` derives all that is committed, and all that a new option needs but its rule."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from rummikub.engine.game.formats import NEWEST_FORMAT
from tests.games.calls import call
from tests.games.manual import the_manuals_program

ROOT = Path(__file__).parents[2]
SOURCE = ("sdk", "protos", "engine_service", "gateway", "runtime")
NEXT_FORMAT = NEWEST_FORMAT + 1
NEW_OPTIONS = """
  // When tea is served.
  enum TeaTime {
    TEA_TIME_UNSPECIFIED = 0;
    // Not at all.
    NEVER = 1;
    // Between games.
    AFTERWARDS = 2;
  }
  // When tea is served.
  optional TeaTime tea_time = 901 [(constraints) = {default: "NEVER", since_format: NEXT}];
  // Biscuits for each player.
  optional int32 biscuits = 902 [
    (constraints) = {min: 1, max: 5, default: "1", games: ["SABRA"], since_format: NEXT}
  ];
""".replace("NEXT", str(NEXT_FORMAT))
ASK = """
import json, sys
from rummikub import Client, Rules, TeaTime
from rummikub.gateway import create_app

http = create_app().test_client()
answers = [
    http.open(path, method="POST" if body else "GET", json=body).json
    for path, body in json.load(sys.stdin)
]
typed = Client().deal_game(2, rules=Rules(tea_time="afterwards")).game.rules.tea_time
assert typed is TeaTime.AFTERWARDS
print(json.dumps(answers))
"""


def copy_of_the_project(folder):
    litter = shutil.ignore_patterns("__pycache__", "node_modules", "dist")
    for name in (*SOURCE, "tools", "docs"):
        shutil.copytree(ROOT / name, folder / name, ignore=litter)
    shutil.copy(ROOT / "pyproject.toml", folder)
    return folder


def python(project, *arguments, **options):
    env = os.environ | {"PYTHONPATH": os.pathsep.join(str(project / name) for name in SOURCE)}
    command = [sys.executable, "-B", *arguments]
    return subprocess.run(command, cwd=project, env=env, capture_output=True, text=True, **options)


def generate(project):
    return python(project, "-m", "tools.generate")


def add_options(project, text):
    rules, games = (project / f"protos/rummikub/v1/{name}.proto" for name in ("rules", "games"))
    rules.write_text(rules.read_text().replace("message Rules {\n", f"message Rules {{\n{text}"))
    version = r"(format_version = 1 .*max: )\d+"
    games.write_text(re.sub(version, rf"\g<1>{NEXT_FORMAT}", games.read_text()))


def test_the_generated_files_are_current(tmp_path):
    project = copy_of_the_project(tmp_path)
    files = [path for path in project.rglob("*") if path.is_file()]
    generated = [
        path
        for path in files
        if "_pb2" in path.name or re.match(rb"(#|//) Generated from the protos", path.read_bytes())
    ]
    assert len(generated) > 20
    for path in generated:
        path.unlink()
    done = generate(project)
    assert done.returncode == 0, done.stderr
    now = [path for name in (*SOURCE, "docs") for path in (project / name).rglob("*")]
    for path in {*files, *filter(Path.is_file, now)}:
        committed = ROOT / path.relative_to(project)
        assert committed.read_bytes() == path.read_bytes(), f"run `make protos`: {committed.name}"


@pytest.mark.ci
@pytest.mark.parametrize(
    ("constraints", "complaint"),
    [
        ("since_format: 2", "needs a default"),
        ('default: "false"', "needs since_format"),
        ('default: "no", since_format: 2', "not one of its values"),
        ('default: "false", since_format: 99', "raise the max of Game.format_version"),
        ('default: "false", since_format: 2, games: ["CHESS"]', "CHESS is not a game"),
        ('default: "false", since_format: 2, later_values: {value: "7"}', "its later value '7'"),
        ('like: "Rules.nothing"', "does not exist"),
    ],
)
def test_a_mistaken_option_is_named(tmp_path, constraints, complaint):
    project = copy_of_the_project(tmp_path)
    add_options(project, f"optional bool tea = 901 [(constraints) = {{{constraints}}}];\n")
    done = generate(project)
    assert done.returncode == 1
    assert done.stderr.startswith("rummikub.v1.Rules.tea: ") and complaint in done.stderr


@pytest.fixture(scope="module")
def later_release(tmp_path_factory):
    project = copy_of_the_project(tmp_path_factory.mktemp("later"))
    add_options(project, NEW_OPTIONS)
    done = generate(project)
    assert done.returncode == 0, done.stderr
    return project


def ask(project, *requests):
    done = python(project, "-c", ASK, input=json.dumps(requests))
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def deal(**rules):
    return "/v1/games/deal", {"rules": rules, "playerCount": 2, "seed": "s"}


@pytest.mark.ci
def test_a_new_option_is_checked_and_documented(later_release):
    document, presets, *errors = ask(
        later_release,
        ("/openapi.json", None),
        ("/v1/presets", None),
        deal(biscuits=6),
        deal(preset="american", biscuits=2),
        deal(teaTime="SOON"),
    )
    assert [error["detail"] for error in errors] == [
        "rules.biscuits: must be from 1 to 5, not 6",
        "rules.biscuits: belongs to Sabra, and this game is American",
        'rules.teaTime: must be one of NEVER, AFTERWARDS, not "SOON"',
    ]
    biscuits = document["components"]["schemas"]["RulesInput"]["properties"]["biscuits"]
    assert (biscuits["minimum"], biscuits["maximum"]) == (1, 5)
    assert presets["presets"][0]["rules"]["teaTime"] == "NEVER"
    row = "| `biscuits` | Biscuits for each player | 1 to 5 | 1 | Sabra |"
    assert row in (later_release / "docs/rules.md").read_text()


@pytest.mark.ci
def test_a_deal_that_does_not_use_a_new_option_is_todays(later_release):
    today = call("DealGame", **deal()[1])
    assert ask(later_release, deal(), deal(biscuits=1, teaTime="NEVER")) == [today, today]


@pytest.mark.ci
def test_a_deal_that_uses_a_new_option_holds_it_and_commits_to_it(later_release):
    hands = {"preset": "international", "teaTime": "AFTERWARDS"}
    used = [{"biscuits": 2}, {"biscuits": 3}, {"biscuits": 2, "teaTime": "AFTERWARDS"}, hands]
    dealt = ask(later_release, *(deal(**rules) for rules in used))
    for rules, each in zip(used, dealt, strict=True):
        assert rules.items() <= each["game"]["rules"].items() == each["deal"]["rules"].items()
        assert each["game"]["formatVersion"] == NEXT_FORMAT
        assert each["commitment"] == the_manuals_program().commitment(each["deal"])
    assert "teaTime" not in dealt[0]["game"]["rules"]
    assert len({each["commitment"] for each in (*dealt, call("DealGame", **deal()[1]))}) == 5

    draw = {"draw": {}}
    applied, replayed = ask(
        later_release,
        ("/v1/games/apply", {"game": dealt[2]["game"], "move": draw}),
        ("/v1/games/replay", {"deal": dealt[2]["deal"], "moves": [draw]}),
    )
    assert applied["game"] == replayed["game"]
    assert applied["game"]["rules"] == dealt[2]["game"]["rules"]
    assert replayed["commitment"] == dealt[2]["commitment"]
