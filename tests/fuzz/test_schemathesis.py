import subprocess
from pathlib import Path

import pytest

from testkit import servers

pytestmark = pytest.mark.ci

# It may refuse what fits the document, and accept what does not, so those two are not checked.
CHECKS = [
    "not_a_server_error",
    "status_code_conformance",
    "content_type_conformance",
    "response_headers_conformance",
    "response_schema_conformance",
    "unsupported_method",
]


def test_the_server_keeps_to_its_openapi_document(target, seed, scale, tmp_path):
    command = [Path(servers.COMMAND).with_name("schemathesis"), "run", f"{target.url}/openapi.json"]
    command += ["--checks", ",".join(CHECKS), "--seed", seed, "--max-examples", 15 * scale]
    command += ["--phases", "examples,fuzzing" if scale == 1 else "examples,coverage,fuzzing"]
    command += ["--suppress-health-check", "all", "--request-timeout", 30, "--no-color"]
    done = subprocess.run(list(map(str, command)), cwd=tmp_path, capture_output=True, text=True)
    print(done.stdout)
    assert done.returncode == 0, done.stderr
    assert "Tested: 0" not in done.stdout
