import itertools

import pytest

from rummikub import Client
from testkit.clients import KINDS


@pytest.fixture(scope="session")
def local():
    with Client() as client:
        yield client


@pytest.fixture(params=KINDS)
def connect(request):
    return KINDS[request.param]


@pytest.fixture(
    scope="module", params=list(itertools.product(KINDS, ["local", "http", "grpc"])), ids="-".join
)
def client(request, server):
    kind, transport = request.param
    with KINDS[kind]({"http": server.url, "grpc": server.grpc_url}.get(transport)) as client:
        yield client
