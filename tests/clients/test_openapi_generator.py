"""OpenAPI Generator's clients of the strict document play whole games.

The programs check what they read. These tests check what they sent.
"""

import sys
from importlib import resources

import httpx
import pytest

from rummikub.wire.routes import ROUTES
from tests.clients.building import PROGRAMS, QUICK_START, compile_java, documented, jars, run
from tests.clients.relay import Relay
from tests.docs import pages
from tests.web import proxies
from tests.web.tools import program

pytestmark = pytest.mark.long

DOCUMENTED_URL = "http://localhost:8080"
GENERATOR_JAR = resources.files("openapi_generator_cli") / "openapi-generator.jar"


@pytest.fixture(scope="module")
def relay(server):
    with httpx.Client(base_url=server.url, timeout=30) as http:
        yield Relay(http)


@pytest.fixture(scope="module")
def url(relay):
    with proxies.serving(relay.app) as address:
        yield address


@pytest.fixture(scope="module")
def generated(url, tmp_path_factory):
    """The programs give no address, so they reach the relay only if the document led there."""
    program("java")
    folder = tmp_path_factory.mktemp("generated")
    commands = documented("openapi-generator-cli").replace(DOCUMENTED_URL, url)
    pages.shell(f"export JAVA_OPTS={QUICK_START}\n{commands}", folder, "clients.md")
    return folder


def build(project, stand_ins, libraries, *programs):
    sources = [*project.glob("src/main/**/*.java"), *(PROGRAMS / stand_ins).glob("*.java")]
    annotations = jars("jsr305", "geronimo-annotation-1.3-spec")
    return compile_java([*sources, *programs], libraries + annotations, project / "classes")


@pytest.fixture(scope="module")
def java(generated, url):
    example = generated / "FirstMove.java"
    example.write_text(documented("class FirstMove").replace(DOCUMENTED_URL, url))
    programs = [PROGRAMS / "PlayGames.java", example]
    return build(generated / "java-client", "for_gson", jars("gson", "okhttp", "okio"), *programs)


@pytest.fixture(scope="module")
def java_native(generated):
    # Debian has no jackson-datatype-jsr310. The generator itself runs on it.
    project = generated / "java-native-client"
    return build(project, "for_jackson", [GENERATOR_JAR], PROGRAMS / "PlayGames.java")


@pytest.fixture(scope="module", params=["python", "java", "java_native"])
def player(request):
    """The command that plays the games."""
    if request.param == "python":
        return [sys.executable, PROGRAMS / "play_games.py"]
    return [*request.getfixturevalue(request.param), "PlayGames"]


@pytest.fixture(scope="module", params=["today", "later release"])
def exchanges(request, player, relay, generated):
    relay.later, relay.exchanges = request.param != "today", []
    run(*player, PYTHONPATH=str(generated / "python-client"))
    return relay.exchanges


def test_it_calls_every_route(exchanges):
    assert {exchange.path for exchange in exchanges} == {route.path for route in ROUTES.values()}


def test_it_finishes_a_game_of_each_kind(exchanges):
    games = [each.answer["game"] for each in exchanges if each.path == "/v1/games/apply"]
    finished = {game["rules"]["game"] for game in games if "result" in game}
    assert finished == {"SABRA", "AMERICAN", "INTERNATIONAL"}


def test_a_game_goes_back_as_it_came(exchanges):
    latest, returned = None, 0
    for exchange in exchanges:
        if "game" in (exchange.sent or {}):
            assert exchange.sent["game"] == latest
            returned += 1
        latest = exchange.answer.get("game", latest)
    assert returned > 50


def test_it_meets_every_kind_of_origin(exchanges):
    holders = [exchange.answer.get("event", exchange.answer) for exchange in exchanges]
    changes = [change for holder in holders for change in holder.get("changes", [])]
    kinds = {
        next((key for key in ("oldMeldIndex", "rackIndex", "taken") if key in origin), "secret")
        for change in changes
        for origin in change["origins"]
    }
    assert kinds == {"oldMeldIndex", "rackIndex", "taken", "secret"}


def test_it_reads_a_suggestion_within_a_suggestion(exchanges):
    assert any(exchange.answer.get("alternatives") for exchange in exchanges)


def test_it_adds_no_option_to_a_preset(exchanges):
    deals = [exchange.sent for exchange in exchanges if exchange.path == "/v1/games/deal"]
    given = {option for deal in deals for option, value in deal["rules"].items() if value != []}
    assert given == {"preset"}


def test_the_documented_program_makes_a_move(java, relay):
    relay.later, relay.exchanges = False, []
    assert run(*java, "FirstMove") == "true\n"
    assert {exchange.key for exchange in relay.exchanges} == {"Bearer KEY"}
