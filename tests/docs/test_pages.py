import re

import pytest

from tests.docs import markdown, pages

each_page = pytest.mark.parametrize(
    "page", pages.PAGES, ids=lambda page: str(page.relative_to(pages.ROOT))
)


def prose(page):
    return markdown.FENCED.sub("", page.read_text())


def anchors(page):
    headings = re.findall(r"^#+ (.+)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@each_page
def test_every_example_runs(page, tmp_path, server):
    pages.run(page, tmp_path, server)


@each_page
def test_every_link_within_the_project_leads_somewhere(page):
    for link in re.findall(r"\]\((?![a-z]+:)([^) ]+)\)", re.sub(r"`[^`]*`", "", prose(page))):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (
            "```python\nx = 1\n```\n\n```python\nassert x == 2, 'one namespace'\n```",
            "one namespace",
        ),
        ("- step\n  ```sh\n  false | cat\n  true\n  ```", "page.md:2: exit 1"),
        ('```sh\necho \'{"a": 1}\'\n```\n\n```json\n{"a": true}\n```', "page.md:5: it is"),
        ("```sh\necho [1, 2]\n```\n```json\n[1]\n```", "page.md:4: it is"),
        ("```sh\necho one\n```\n```text output\ntwo\n```", "page.md:4: it is"),
        ("<!-- tested by: tests/nothing.py -->\n```sh\ntrue\n```", "there is no"),
        ("<!-- tested by: make nothing -->\n```sh\ntrue\n```", "there is no"),
        ("```ts\nconst n: number = 'one';\n```", r"page.mts\(2,"),
        ("```ts\nconsole.log(1);\n```\n```text output\n2\n```", "page.md:4: it is"),
        ("```bash\ntrue\n```", "call it sh"),
    ],
)
def test_a_wrong_page_fails(text, reason, tmp_path, server):
    page = tmp_path / "page.md"
    page.write_text(text)
    with pytest.raises(AssertionError, match=reason):
        pages.run(page, tmp_path, server)
