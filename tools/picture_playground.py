"""Takes the manual's pictures of the playground: `python -m tools.picture_playground`."""

import shutil
import sys
from pathlib import Path

from tests import servers
from tests.web.boards import settled
from tests.web.sittings import deal, follow_hint
from tests.web.tools import chromium

DOCS = Path(__file__).parent.parent / "docs"
# Enough for the table to look played on, with some of it moved by the latest turns.
LEAST_TILES = 30


def main() -> None:
    path = shutil.which("chromium") or sys.exit("chromium is not on PATH")
    # The usual port, since the first picture shows its address.
    with servers.serve("--port", 8080) as server, chromium(path) as browser:
        page = browser.new_page(viewport={"width": 1280, "height": 720}, reduced_motion="reduce")
        page.goto(server.url.replace("127.0.0.1", "localhost"))
        settled(page).screenshot(path=DOCS / "playground.png")

        deal(page, ["BEST", "EXPERT", "BEST"], seed="picture")
        tiles, shifted = page.locator("#felt .tile"), page.locator("[data-mark=shifted]")
        while tiles.count() < LEAST_TILES or shifted.count() == 0:
            follow_hint(page)
        page.screenshot(path=DOCS / "playground-game.png")


if __name__ == "__main__":
    main()
