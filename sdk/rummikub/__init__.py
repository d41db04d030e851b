"""The Rummikub rules service's SDK: `Client`, `AsyncClient`, and what they take and return."""

import importlib as _importlib
import pkgutil as _pkgutil
import typing as _typing

# In a checkout the package's other parts lie in folders of their own.
__path__ = _pkgutil.extend_path(__path__, __name__)

if _typing.TYPE_CHECKING:
    from rummikub._models.enums import *  # noqa: F403
    from rummikub._public import *  # noqa: F403
else:
    # The servers import this package too, and have no use for the SDK: it loads on first use.
    def __getattr__(name: str) -> object:
        if name[:1].isupper() or name in ("lay_out", "play_game", "__all__"):
            public = _importlib.import_module("rummikub._public")
            globals().update({key: getattr(public, key) for key in (*public.__all__, "__all__")})
        if name in globals():
            return globals()[name]
        raise AttributeError(f"module 'rummikub' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*__getattr__("__all__"), *globals()})
