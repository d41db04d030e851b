"""What to install for a transport that `rummikub-client` lacks.

The commands name a clone's folders, since neither distribution is on PyPI.
"""

from importlib import import_module

from rummikub._errors import invalid
from rummikub._transports.endpoint import Endpoint


def check_installed(endpoint: Endpoint | None) -> None:
    if endpoint is None:
        check_engine("url", 'give a server\'s url, such as "http://localhost:8080"')
    elif endpoint.is_grpc and not _is_installed("grpc.aio"):
        raise invalid(
            "url",
            f"a {endpoint.scheme}:// url needs rummikub-client's grpc extra: "
            'run `pip install "./sdk[grpc]"` in a clone of the repository, '
            "or give the server's http(s):// url",
        )


def check_engine(field: str, alternative: str) -> None:
    if not _is_installed("rummikub.engine.service.servicer"):
        raise invalid(
            field,
            f"rummikub-client has no engine: {alternative}. To run the rules in this process, "
            "run `pip uninstall rummikub-client`, then `pip install .` at the root of a clone "
            "of the repository",
        )


def _is_installed(module: str) -> bool:
    try:
        import_module(module)
    except ModuleNotFoundError as error:
        if not f"{module}.".startswith(f"{error.name}."):
            raise  # It is there and lacks something else, which this error names.
        return False
    return True
