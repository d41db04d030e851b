"""`make deploy-test`: the manifests on a real API server, and the Compose file under Compose.

No pod or container runs. Each one's own arguments and variables start a local server instead.
"""

import json
import os
import secrets
import shutil
import socket
import subprocess
from contextlib import ExitStack
from pathlib import Path

import pytest
import trustme

from testkit import calls, servers

DEPLOY = Path(__file__).parents[2] / "deploy"


def program(name):
    found = shutil.which(name)
    assert found, f"{name} is not on PATH: see docs/deployment.md"
    return found


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@pytest.fixture(scope="module")
def kubectl(tmp_path_factory):
    folder, authority, token = tmp_path_factory.mktemp("cluster"), trustme.CA(), secrets.token_hex()
    issued = authority.issue_cert("127.0.0.1")
    authority.cert_pem.write_to_path(folder / "ca.pem")
    issued.cert_chain_pems[0].write_to_path(folder / "cert.pem")
    issued.private_key_pem.write_to_path(folder / "key.pem")
    (folder / "tokens.csv").write_text(f"{token},admin,1,system:masters\n")
    store, peers, port = f"http://127.0.0.1:{free_port()}", free_port(), free_port()
    etcd = f"""--listen-client-urls={store} --advertise-client-urls={store}
        --listen-peer-urls=http://127.0.0.1:{peers}"""
    api = f"""--etcd-servers={store} --bind-address=127.0.0.1 --secure-port={port}
        --advertise-address=127.0.0.1 --endpoint-reconciler-type=none
        --tls-cert-file=cert.pem --tls-private-key-file=key.pem --token-auth-file=tokens.csv
        --service-account-key-file=key.pem --service-account-signing-key-file=key.pem
        --service-account-issuer=https://127.0.0.1 --service-cluster-ip-range=10.96.0.0/16
        --disable-admission-plugins=ServiceAccount"""
    flags = [f"--server=https://127.0.0.1:{port}", f"--token={token}", "--namespace=rummikub"]
    flags += ["--certificate-authority=ca.pem", f"--kubeconfig={os.devnull}", "--cache-dir=cache"]

    def run(*arguments, stdin=None):
        command = [program("kubectl"), *flags, *map(str, arguments)]
        return subprocess.run(command, cwd=folder, input=stdin, capture_output=True, text=True)

    with ExitStack() as stack:
        log = stack.enter_context((folder / "log").open("w"))
        for name, arguments in (("etcd", etcd), ("kube-apiserver", api)):
            command = [program(name), *arguments.split()]
            process = stack.enter_context(subprocess.Popen(command, cwd=folder, stderr=log))
            stack.callback(process.kill)
        servers.eventually(lambda: run("get", "--raw=/readyz").returncode == 0, 120)
        applied = run(
            "apply", "--validate=strict", "--warnings-as-errors", "-k", DEPLOY / "kubernetes"
        )
        assert applied.returncode == 0, applied.stderr
        yield run


def listed(kubectl, kind, *flags):
    items = json.loads(kubectl("get", kind, "--output=json", *flags).stdout)["items"]
    return {item["metadata"]["name"]: item["spec"] for item in items}


def check_they_start(engine, gateway):
    """Given as their variables. Only the addresses are changed, to this machine's."""
    local = {"RUMMIKUB_METRICS_PORT": "0", "RUMMIKUB_DRAIN_SECONDS": "0"}
    with servers.engine(env=engine | local) as behind:
        scheme, _, name = gateway["RUMMIKUB_ENGINE"].rpartition("/")
        assert name.endswith(":50051")
        target = {"RUMMIKUB_ENGINE": f"{scheme}/{behind.grpc_target}"}
        with servers.gateway(env=gateway | local | target) as rest:
            assert calls.validate(rest).json["legal"]


def test_the_namespace_admits_the_pods_and_no_privileged_one(kubectl):
    for deployment in listed(kubectl, "deployments").values():
        spec = deployment["template"]["spec"]
        pod = {"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "one"}, "spec": spec}
        created = kubectl("create", "--dry-run=server", "-f-", stdin=json.dumps(pod))
        assert created.returncode == 0, created.stderr
        spec["securityContext"]["runAsNonRoot"] = False
        refused = kubectl("create", "--dry-run=server", "-f-", stdin=json.dumps(pod))
        assert "violates PodSecurity" in refused.stderr


def test_each_deployment_has_its_service_autoscaler_budget_and_policy(kubectl):
    deployments = listed(kubectl, "deployments")
    assert set(deployments) == {"rummikub-engine", "rummikub-gateway"}
    kinds = ("services", "hpa", "pdb", "networkpolicies")
    services, scalers, budgets, policies = (listed(kubectl, kind) for kind in kinds)
    for name, deployment in deployments.items():
        labels = deployment["template"]["metadata"]["labels"]
        assert services[name]["selector"] == budgets[name]["selector"]["matchLabels"] == labels
        assert policies[name]["podSelector"]["matchLabels"] == labels
        assert scalers[name]["scaleTargetRef"]["name"] == name
    assert services["rummikub-engine"]["clusterIP"] == "None"


def test_the_pods_settings_start_servers(kubectl):
    settings = {}
    for deployment in listed(kubectl, "deployments").values():
        (container,) = deployment["template"]["spec"]["containers"]
        (command,) = container["args"]
        # Of these the last wins, and `env` would beat both.
        defaults, secret = container["envFrom"]
        assert secret["secretRef"]["name"] == "rummikub" and "env" not in container
        found = kubectl("get", "configmap", defaults["configMapRef"]["name"], "--output=json")
        settings[command] = json.loads(found.stdout)["data"]
    assert settings["gateway"]["RUMMIKUB_ENGINE"] == "dns:///rummikub-engine:50051"
    check_they_start(**settings)


def test_compose_reads_its_file_and_the_settings_start_servers():
    command = [program("docker-compose"), "-f", DEPLOY / "compose.yaml", "config", "--format=json"]
    services = json.loads(subprocess.check_output(command, env=servers.environment()))["services"]
    assert services["engine"]["deploy"]["replicas"] > 1
    assert [port["host_ip"] for port in services["gateway"]["ports"]] == ["127.0.0.1"]
    settings = {
        service["command"][0]: {
            name: value for name, value in service["environment"].items() if value
        }
        for service in services.values()
    }
    check_they_start(**settings)
