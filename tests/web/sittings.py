"""Games against the playground's bots."""

from playwright.sync_api import expect

from rummikub.engine.service.messages.request_types import parsed_as
from rummikub.engine.service.messages.stored_games import read_game
from rummikub.engine.service.messages.stored_matches import read_match, write_match
from rummikub.v1.games_pb2 import Game
from rummikub.wire import codec
from tests.web.boards import press, settled

START = "**/v1/matches/start"
ADVANCE = "**/v1/matches/advance"

SHOWN = """() => {
  const all = (selector, root = document) => [...root.querySelectorAll(selector)];
  const names = (node) => all(".tile", node).map((tile) => tile.dataset.name).join(" ");
  const texts = (selector) => all(selector).map((node) => node.textContent);
  return {
    table: all(".meld:not(.empty)").map(names),
    rack: names(all("#rack")[0]),
    seats: texts("#seats li"),
    turns: texts("#turns li").reverse(),
    ...(all("#result")[0].hidden ? {} : { result: texts("#result")[0] }),
  };
}"""


def deal(page, levels=("MEDIUM",), seed="playground", first_seat=0, rig=None):
    """`rig` changes the game that the server dealt, before the page sees it."""

    def seeded(route):
        request = route.request.post_data_json
        dealt = {"rules": request.pop("rules"), "playerCount": len(request["seats"])}
        record = {"deal": dealt | {"seed": seed, "firstSeat": first_seat}}
        outcome = route.fetch(post_data=request | {"record": record}).json()
        if rig:
            game = _post(route, "games/replay", record)["game"]
            rig(game)
            outcome = with_game(route, outcome, game)
        route.fulfill(json=outcome)

    settled(page).route(START, seeded, times=1)
    page.locator("#new-game").click()
    for seat, level in enumerate(levels):
        page.locator("#dealer [name=level]").nth(seat).select_option(level)
    page.get_by_role("button", name="Deal", exact=True).click()
    expect(page.locator("#seats li")).to_have_count(len(levels) + 2)
    return page if first_seat else settled(page)


def with_game(route, outcome, game):
    """The outcome of a start, with this game in its match. No call can lay out a match's tiles."""
    match, log = read_match(outcome["match"])
    message = parsed_as(Game.DESCRIPTOR).FromString(codec.encode(Game.DESCRIPTOR, game))
    text = write_match(match._replace(game=read_game(message)), log)
    seats = range(len(game["players"]))
    updates = [_post(route, "matches/view", {"match": text, "seat": seat}) for seat in seats]
    return outcome | {"match": text, "updates": updates}


def _post(route, path, body):
    url = route.request.url.replace("matches/start", path)
    return route.fetch(url=url, post_data=body).json()


def holding(*racks, table=(), opened=True):
    """A `rig` that lays out these racks and melds. The rest of the box is the pool."""

    def rig(game):
        pool = game["pool"] + [tile for player in game["players"] for tile in player["rack"]]
        for tile in " ".join([*racks, *table]).split():
            pool.remove(tile)
        for player, rack in zip(game["players"], racks, strict=True):
            player.update(rack=rack.split(), opened=opened)
        game.update(pool=pool, table=[{"tiles": meld.split()} for meld in table])

    return rig


def follow_hint(page):
    press(page, "Hint").locator(".actions .primary:visible").click()
    return settled(page)


def turns(page):
    """The first turn first."""
    items = settled(page).locator("#turns li").all_text_contents()
    return items[::-1]


def play_to_the_end(page):
    while settled(page).locator("#hint").is_visible():
        follow_hint(page)
    return page


def stop_the_clock(page):
    """The bots' turns are then shown only by `next_turn`."""
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 60)
    return page


def next_turn(page):
    """Winds a stopped clock on until one more turn is listed."""
    listed = page.locator("#turns li")
    before = listed.count()
    while listed.count() == before:
        page.clock.run_for(350)
    return page


def shown(page):
    """What is to be seen of a game at this moment, whether or not the bots have finished."""
    return page.evaluate(SHOWN)
