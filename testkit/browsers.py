"""Chromium, as the machine has it installed."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, sync_playwright


@contextmanager
def chromium() -> Iterator[Browser]:
    # The shell is Chromium without its window, and opens a page in a third of the processor time.
    path = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    flags = ["--disable-background-networking", "--disable-component-update", "--disable-gpu"]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=path, args=flags + (["--no-sandbox"] if is_root else [])
        )
        try:
            yield browser
        finally:
            browser.close()
