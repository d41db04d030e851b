"""Both clients behind one blocking face, so that one test serves them both."""

import asyncio

from rummikub import AsyncClient, Client


class Awaited:
    def __init__(self, *args, **options):
        self._client = AsyncClient(*args, **options)
        self._runner = asyncio.Runner()

    def __getattr__(self, name):
        method = getattr(self._client, name)
        return lambda *args, **options: self._runner.run(method(*args, **options))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()
        self._runner.close()


KINDS = {"sync": Client, "async": Awaited}
