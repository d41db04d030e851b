"""Takes the README's picture of the playground: `python -m tools.picture_playground`."""

import shutil
import sys
from pathlib import Path

from tests import servers
from tests.web.tools import chromium

PICTURE = Path(__file__).parent.parent / "docs/playground.png"


def main() -> None:
    path = shutil.which("chromium") or sys.exit("chromium is not on PATH")
    with servers.serve() as server, chromium(path) as browser:
        page = browser.new_page(viewport={"width": 1180, "height": 642})
        page.goto(server.url)
        page.wait_for_selector("#verdict[data-state=illegal]")
        page.wait_for_load_state("networkidle")
        page.screenshot(path=PICTURE)


if __name__ == "__main__":
    main()
