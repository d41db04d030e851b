"""Takes the manual's pictures of the playground: `python -m tools.picture_playground`."""

from pathlib import Path

from testkit import servers
from tests.web.boards import settled
from tests.web.sittings import deal, play_to_the_end
from tests.web.tools import chromium

DOCS = Path(__file__).parent.parent / "docs"


def main() -> None:
    # The usual port, since the first picture shows its address.
    with servers.serve("--port", 8080) as server, chromium() as browser:
        page = browser.new_page(viewport={"width": 1280, "height": 720}, reduced_motion="reduce")
        page.goto(server.url.replace("127.0.0.1", "localhost"))
        settled(page).screenshot(path=DOCS / "playground.png")

        play_to_the_end(deal(page, ["BEST", "EXPERT", "BEST"], seed="picture"))
        page.wait_for_selector("#result .review")
        page.screenshot(path=DOCS / "playground-game.png")


if __name__ == "__main__":
    main()
