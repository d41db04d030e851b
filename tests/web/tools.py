"""The programs beside Python that these tests need."""

import os
import shutil

import pytest

from testkit import browsers


def lacking(reason):
    """Skips the test, except in CI, where a skipped test would pass unseen."""
    if os.environ.get("CI"):
        pytest.fail(reason, pytrace=False)
    pytest.skip(reason)


def program(name):
    return shutil.which(name) or lacking(f"this test needs {name} on PATH")


def chromium():
    if not shutil.which("chromium-headless-shell"):
        program("chromium")
    return browsers.chromium()
