"""What to install for a transport that `rummikub-client` lacks.

The commands name a clone's folders, since neither distribution is on PyPI.
"""

from importlib.util import find_spec

from rummikub._models.errors import invalid
from rummikub._transports.endpoint import Endpoint


def check_installed(endpoint: Endpoint | None) -> None:
    if endpoint is None:
        check_engine("url", 'give a server\'s url, such as "http://localhost:8080"')
    elif endpoint.is_grpc and not _is_installed("grpc"):
        raise invalid(
            "url",
            f"a {endpoint.scheme}:// url needs rummikub-client's grpc extra: "
            'run `pip install "./sdk[grpc]"` in a clone of the repository, '
            "or give the server's http(s):// url",
        )


def check_engine(field: str, alternative: str) -> None:
    if not _is_installed("rummikub.engine"):
        raise invalid(
            field,
            f"rummikub-client has no engine: {alternative}. To run the rules in this process, "
            "run `pip uninstall rummikub-client`, then `pip install .` at the root of a clone "
            "of the repository",
        )


def _is_installed(package: str) -> bool:
    # An uninstalled package can leave a bare folder behind, which has no origin.
    spec = find_spec(package)
    return bool(spec and spec.origin)
