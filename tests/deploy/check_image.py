"""`make image-test`: builds the image with buildah and runs it. It needs Linux and root.

BASE_IMAGE names a base to pull. Without it debootstrap makes one, so no registry is needed.
Each container has its own processes and network, a read-only root, and the image's own user.
"""

import contextlib
import json
import os
import shutil
import signal
import subprocess
import tempfile
from pathlib import Path

import pytest

from testkit import calls, servers

pytestmark = pytest.mark.timeout(1800)

ROOT = Path(__file__).parents[2]
BUILDAH = ["buildah", "--storage-driver", "vfs"]
BASE, IMAGE = "localhost/rummikub-base", "localhost/rummikub:test"
MAX_MEGABYTES = 350
ENTER = """
mount --bind "$ROOT" "$ROOT" && mount -o remount,bind,ro "$ROOT"
mount -t proc proc "$ROOT/proc"
mount -t tmpfs tmpfs "$ROOT/dev" && mkdir -m 1777 "$ROOT/dev/shm"
for name in null urandom; do
  touch "$ROOT/dev/$name" && mount --bind /dev/$name "$ROOT/dev/$name"
done
ip link set lo up
exec "$@"
"""
SDK_CALL = """
import sys
from rummikub import Client, Position
position = Position(table=["R4 R5 R6"], rack="R7 B9 K9", opened=True)
with Client(sys.argv[1]) as client:
    verdict = client.validate_move(position, ["R4 R5 R6 R7"])
    print(verdict.legal, *client.suggest_move(position).played)
"""


def buildah(*arguments):
    return subprocess.check_output([*BUILDAH, *map(str, arguments)], text=True).strip()


def base_image():
    if name := os.environ.get("BASE_IMAGE"):
        return name
    if BASE not in buildah("images", "--format", "{{.Name}}").split():
        with tempfile.TemporaryDirectory() as folder:
            subprocess.run(["debootstrap", "--variant=minbase", "bookworm", folder], check=True)
            # What Debian's slim image leaves out too.
            for name in ["var/cache/apt", "var/lib/apt/lists", "usr/share/doc", "usr/share/locale"]:
                shutil.rmtree(Path(folder, name))
            os.chmod(folder, 0o755)
            container = buildah("from", "scratch")
            buildah("copy", container, folder, "/")
            buildah("commit", "--rm", container, BASE)
    return BASE


def build():
    # Docker's format, because OCI's has no health check.
    flags = ["--isolation", "chroot", "--format", "docker", "--tag", IMAGE]
    flags += ["--build-arg", f"BASE_IMAGE={base_image()}"]
    if "PIP_INDEX_URL" in os.environ:
        flags += ["--build-arg", "PIP_INDEX_URL"]
    if authority := os.environ.get("PIP_CERT") or os.environ.get("SSL_CERT_FILE"):
        flags += ["--secret", f"id=ca,src={authority}"]
    subprocess.run(
        [*BUILDAH, "build", *flags, "-f", "deploy/Dockerfile", "."], cwd=ROOT, check=True
    )


def children(process):
    listed = Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text()
    return [int(pid) for pid in listed.split()]


class Image:
    def __init__(self, root):
        self.root = root
        self.config = json.loads(buildah("inspect", "--type", "image", IMAGE))["Docker"]["config"]

    def as_user(self, root, command):
        chroot = [shutil.which("chroot"), f"--userspec={self.config['User']}", "--groups=", root]
        return ["env", "-i", *self.config["Env"], *chroot, *command]

    @contextlib.contextmanager
    def run(self, *arguments):
        command = [*self.config["Entrypoint"], *(arguments or self.config["Cmd"])]
        isolate = ["unshare", "--mount", "--net", "--pid", "--kill-child", "sh", "-ec", ENTER, "sh"]
        with tempfile.NamedTemporaryFile("ab") as log:
            process = subprocess.Popen(
                [*isolate, *self.as_user(self.root, command)],
                env=os.environ | {"ROOT": self.root},
                stdout=log,
                stderr=log,
            )
            try:
                yield Container(self, servers.Server(process, Path(log.name)))
            finally:
                # unshare's --kill-child is lost when the child changes its user.
                for pid in children(process) if process.poll() is None else ():
                    os.kill(pid, signal.SIGKILL)
                process.kill()
                process.wait()
                print(Path(log.name).read_text())


class Container:
    def __init__(self, image, server):
        self.image, self.process = image, server.process

        def announcement():
            assert self.process.poll() is None
            return next((line for line in server.logs() if line["message"] == "ready"), None)

        self.ready = servers.eventually(announcement, 60)
        (self.pid,) = children(self.process)

    def command(self, *words):
        enter = ["nsenter", f"--target={self.pid}", "--mount", "--net", "--pid"]
        return [*enter, *self.image.as_user(self.image.root, words)]

    def execute(self, *words, stdin=None):
        return subprocess.run(self.command(*words), input=stdin, capture_output=True, text=True)

    def is_healthy(self):
        kind, *words = self.image.config["Healthcheck"]["Test"]
        assert kind == "CMD"
        return self.execute(*words).returncode == 0

    def check_answers(self, url):
        answer = self.execute("python", "-c", SDK_CALL, url)
        assert answer.stdout.split() == ["True", "R7"], answer.stderr

    def stop(self):
        os.kill(self.pid, signal.SIGTERM)
        return self.process.wait(30)


@pytest.fixture(scope="module")
def image():
    tools = ("buildah", "debootstrap", "unshare", "nsenter", "ip")
    missing = [tool for tool in tools if not shutil.which(tool)]
    assert not missing, "apt install buildah debootstrap util-linux iproute2"
    assert os.geteuid() == 0, "debootstrap and the namespaces need root"
    build()
    container = buildah("from", IMAGE)
    try:
        yield Image(buildah("mount", container))
    finally:
        buildah("rm", container)


def test_serve_gives_verdicts_and_hints_on_both_ports(image):
    with image.run() as container:
        assert container.ready["kernel"] == "compiled"
        assert container.ready["http"] == "http://0.0.0.0:8080"
        assert container.is_healthy()
        container.check_answers("http://127.0.0.1:8080")
        container.check_answers("grpc://127.0.0.1:50051")
        fetch = "import sys, httpx; httpx.get(sys.argv[1]).raise_for_status()"
        for path in ("/", "/docs", "/openapi.json", "/metrics"):
            page = container.execute("python", "-c", fetch, f"http://127.0.0.1:8080{path}")
            assert page.returncode == 0, page.stderr
        verdict = container.execute("rummikub", "validate", "--json", stdin=json.dumps(calls.MOVE))
        assert json.loads(verdict.stdout)["legal"] is True
        assert container.stop() == 0


def test_it_runs_unprivileged_on_a_read_only_root(image):
    with image.run("engine") as container:
        assert Path(f"/proc/{container.pid}").stat().st_uid == 10001
        assert "Read-only file system" in container.execute("touch", "/tmp/file").stderr


def test_an_engine_is_healthy_on_the_port_of_its_flag(image):
    with image.run("engine", "--grpc-port", "7000") as container:
        assert container.is_healthy()
        container.check_answers("grpc://127.0.0.1:7000")
        assert container.stop() == 0


def test_a_gateway_is_healthy_once_it_has_an_engine(image):
    with image.run("gateway", "--engine", "127.0.0.1:50051") as container:
        assert not container.is_healthy()
        engine = subprocess.Popen(container.command("rummikub", "engine"))
        servers.eventually(container.is_healthy, 60)
        container.check_answers("http://127.0.0.1:8080")
        assert container.stop() == 0
        engine.wait(30)


def test_it_is_small_and_keeps_nothing_of_the_build(image):
    root = Path(image.root)
    for name in ("src", "opt/build", "usr/bin/gcc", "opt/rummikub/bin/pip", "run/secrets/ca"):
        assert not (root / name).exists()
    assert not [variable for variable in image.config["Env"] if variable.startswith("PIP_")]
    megabytes = int(subprocess.check_output(["du", "-sm", root]).split()[0])
    print(f"The image unpacks to {megabytes} MB")
    assert megabytes < MAX_MEGABYTES
