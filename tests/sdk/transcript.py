"""Every scenario's answer or error, and a whole game, so that two installs can be compared.

`python -m tests.sdk.transcript URL` prints it.
"""

import asyncio
import json
import sys

from rummikub import AsyncClient, Client, InvalidRequestError, play_game
from tests.sdk.scenarios import ANSWERS, ERRORS


def transcript(url):
    with Client(url) as client:
        lines = [outcome(scenario, client) for scenario, *_ in (ANSWERS | ERRORS).values()]
        played = play_game(["best", "easy"], seed="installed", client=client)
    lines += [played, asyncio.run(replayed(url, played))]
    return [json.dumps(line, default=lambda model: model.to_dict()) for line in lines]


def outcome(scenario, client):
    try:
        return scenario(client)
    except InvalidRequestError as error:
        return vars(error)


async def replayed(url, played):
    async with AsyncClient(url) as client:
        return await client.replay_game(played.deal, played.moves)


if __name__ == "__main__":
    print(*transcript(sys.argv[1]), sep="\n")
