"""The programs beside Python that these tests need."""

import os
import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import sync_playwright


def lacking(reason):
    """Skips the test, except in CI, where a skipped test would pass unseen."""
    if os.environ.get("CI"):
        pytest.fail(reason, pytrace=False)
    pytest.skip(reason)


def program(name):
    return shutil.which(name) or lacking(f"this test needs {name} on PATH")


@contextmanager
def chromium():
    # The shell is Chromium without its window, and opens a page in a third of the processor time.
    path = shutil.which("chromium-headless-shell") or program("chromium")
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
