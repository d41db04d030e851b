"""Writes dist/site: the playground and the reference, on `rummikub-engine`, for a static host."""

import hashlib
import json
import shutil
from pathlib import Path

from rummikub.gateway import openapi
from rummikub.gateway.pages import OWN_FILES_ONLY

ROOT = Path(__file__).parents[1]
SITE = ROOT / "dist/site"
PAGES = ROOT / "gateway/rummikub/gateway/playground"
OWN_FILES = ROOT / "gateway/site"
# A server sends its policy as a header, which a static host may have no way to set.
POLICY = f"{OWN_FILES_ONLY}; require-trusted-types-for 'script'; trusted-types default"
CHARSET = '<meta charset="utf-8">'


def write_pages() -> None:
    shutil.copytree(PAGES, SITE)
    for page in SITE.glob("*.html"):
        policy = f'{CHARSET}\n  <meta http-equiv="Content-Security-Policy" content="{POLICY}">'
        text = page.read_text("utf-8").replace(CHARSET, policy)
        page.write_text(text.replace('href="docs"', 'href="docs.html"'), "utf-8")
    (SITE / "openapi.json").write_text(json.dumps(openapi.document(""), indent=2))
    (SITE / "openapi.strict.json").write_text(json.dumps(openapi.strict_document(""), indent=2))


def add_engine() -> None:
    not_for_a_page = shutil.ignore_patterns("node.js", "*.d.ts")
    shutil.copytree(ROOT / "sdk/engine-js/dist", SITE / "static/engine", ignore=not_for_a_page)
    shutil.copyfile(OWN_FILES / "service.js", SITE / "static/shared/service.js")


def add_service_worker() -> None:
    """Its text changes with any file, which is how a browser learns of a new release."""
    paths = sorted(path for path in SITE.rglob("*") if path.is_file())
    files = ["./", *(path.relative_to(SITE).as_posix() for path in paths)]
    version = hashlib.sha256(b"".join(path.read_bytes() for path in paths)).hexdigest()[:16]
    facts = f'const FILES = {json.dumps(files)};\nconst VERSION = "{version}";\n\n'
    (SITE / "offline.js").write_text(facts + (OWN_FILES / "offline.js").read_text())


if __name__ == "__main__":
    shutil.rmtree(SITE, ignore_errors=True)
    write_pages()
    add_engine()
    add_service_worker()
