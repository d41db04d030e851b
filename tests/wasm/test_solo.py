"""The solo example: a Vite build from the tarballs, played under a sub-path with no network."""

import os
import re
import shutil
import signal
import subprocess

import pytest
from playwright.sync_api import expect

from testkit.static_hosts import static_host
from tests.docs import markdown
from tests.typescript import package

pytestmark = pytest.mark.ci

EXAMPLES = package.ROOT / "examples"


@pytest.fixture(scope="module")
def built(tarballs, tmp_path_factory):
    tmp_path = tmp_path_factory.mktemp("clone")
    left_out = shutil.ignore_patterns("site", "dist", "node_modules")
    shutil.copytree(tarballs, tmp_path / "dist", ignore=left_out)
    shutil.copytree(EXAMPLES / "solo", tmp_path / "examples/solo", ignore=left_out)
    commands = markdown.commands_for("tests/wasm/test_solo.py", EXAMPLES / "README.md")
    done = package.run("bash", "-ec", commands, folder=tmp_path / "examples")
    assert done.returncode == 0, done.stderr
    vites_warnings = [line for line in done.stderr.splitlines() if not line.startswith("npm ")]
    assert vites_warnings == []
    return tmp_path / "examples/solo/dist"


def test_a_whole_game_with_the_network_off(built, tab):
    status = tab.get_by_role("status")
    with static_host(built) as host:
        tab.goto(f"{host.url}?seed=solo")
        expect(status).to_have_text("Your turn", timeout=60_000)
    tab.context.set_offline(True)

    tab.locator("#rack .tile").first.click()
    tab.locator("#table").get_by_text("+").last.click()
    expect(tab.locator(".invalid")).to_have_count(1)
    tab.get_by_text("End turn").click()
    expect(status).to_contain_text("a meld needs at least 3")
    tab.get_by_text("Take back").click()
    tab.get_by_text("Draw").click()
    expect(tab.locator("#rack .tile")).to_have_count(15)

    ended = re.compile(r"(You win|The bot wins)\. Your score is -?\d+\.")
    for _ in range(200):
        tab.locator("fieldset:enabled").or_(status.filter(has_text=ended)).wait_for()
        if ended.match(status.inner_text()):
            break
        tab.get_by_text("Play for me").click()
    expect(status).to_have_text(ended)
    assert tab.locator("#table .tile").count() > 20 and tab.locator(".invalid").count() == 0


def test_vites_development_server(built, tab):
    command = ["npm", "start", "--", "--host", "127.0.0.1", "--port", "0"]
    how = {"cwd": built.parent, "env": os.environ | {"NO_COLOR": "1"}, "start_new_session": True}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **how) as vite:
        try:
            tab.goto(next(word for line in vite.stdout for word in line.split() if "://" in word))
            expect(tab.get_by_role("status")).to_have_text("Your turn", timeout=60_000)
        finally:
            os.killpg(vite.pid, signal.SIGKILL)
