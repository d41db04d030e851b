"""Using the reference as a person would, and running the code that it shows."""

import ast
import json
import sys

from playwright.sync_api import expect

from testkit import servers
from tests.typescript import package
from tests.web.tools import program

LANGUAGES = ["curl", "Python", "JavaScript"]


def run(route, status=200):
    """Presses Run, and gives the answer's text."""
    route.get_by_role("button", name="Run").click()
    expect(route.locator(".status")).to_have_text(str(status))
    return route.locator(".answer").text_content()


def hold(page, pattern):
    """Leaves the next such request unanswered. Gives a function that waits for it."""
    held = []
    page.route(pattern, lambda call: held.append(call), times=1)
    # Playwright runs handlers only during a call of its own.
    return lambda: servers.eventually(lambda: page.evaluate("true") and held)[0]


def type_body(route, text):
    if not route.locator("textarea").is_visible():
        route.get_by_role("button", name="Edit the body").click()
    route.locator("textarea").fill(text)


def snippet(route, language):
    route.get_by_role("button", name=language).click()
    return route.locator("pre.request").text_content()


def printed_by(code, language, folder, **variables):
    if language == "curl":
        program("curl")
        command = ["bash", "-c", code]
    elif language == "Python":
        command = [sys.executable, "-c", code]
    else:
        command = [program("node"), "--input-type=module", "--eval", code]
        folder = package.app()
    return package.output(*command, folder=folder, env=variables)


def answer_to(code, language, folder, **variables):
    printed = printed_by(code, language, folder, **variables)
    return ast.literal_eval(printed) if language == "Python" else json.loads(printed)
