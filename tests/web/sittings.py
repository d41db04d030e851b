"""Games against the playground's bots."""

from playwright.sync_api import expect

from tests.web.boards import press, settled


def deal(page, levels=("MEDIUM",), seed="playground", first_seat=0, rig=None):
    """`rig` changes the game that the server dealt, before the page sees it."""

    def seeded(route):
        request = route.request.post_data_json | {"seed": seed, "firstSeat": first_seat}
        answer = route.fetch(post_data=request).json()
        if rig:
            rig(answer["game"])
        route.fulfill(json=answer)

    settled(page).route("**/v1/games/deal", seeded, times=1)
    page.locator("#new-game").click()
    for seat, level in enumerate(levels):
        page.locator("#dealer [name=level]").nth(seat).select_option(level)
    page.get_by_role("button", name="Deal", exact=True).click()
    expect(page.locator("#seats li")).to_have_count(len(levels) + 2)
    return settled(page)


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
