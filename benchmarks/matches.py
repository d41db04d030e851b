"""A round of one person and three BEST bots over REST: in one call, and through the single calls.

The single calls are the fewest that will do: the person's move, three calls for each bot's, and
the person's view. The person's move is chosen outside the timing.
"""

import json
import statistics
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from http.client import HTTPConnection
from typing import Any, TypeAlias

from benchmarks.floors import Floors
from testkit import calls, servers
from testkit.traffic import Json, ask

Post: TypeAlias = Callable[..., Json]

PRESETS = ("classic", "standard", "american", "international")
GAMES, WARM_UP_GAMES = 25, 3
PERSON, SEATS = 0, [{}, *[{"bot": "BEST"}] * 3]


def post(connection: HTTPConnection, path: str, **request: Any) -> Json:
    connection.request("POST", f"/v1/{path}", json.dumps(request).encode())
    response = connection.getresponse()
    answer: Json = json.loads(response.read())
    if response.status != 200:
        sys.exit(answer["detail"])
    return answer


def call_by_call(send: Post, game: Json, move: Json | None) -> tuple[Json, Json]:
    """The game when the person is next on turn, and their view of it."""
    if move:
        game = send("games/apply", game=game, move=move, seat=PERSON)["game"]
    while "result" not in game and (seat := game["currentSeat"]) != PERSON:
        hint = send("moves/suggest", view=send("games/view", game=game, seat=seat))
        game = send("games/apply", game=game, move=hint["move"], seat=seat)["game"]
    return game, send("games/view", game=game, seat=PERSON)


def first_game(start: Json) -> Json:
    """A match shows its deal only once the game has ended."""
    begun = ask("StartMatch", start)
    while "record" not in (update := begun["updates"][PERSON]):
        step = {"turn": update["turn"], "timeout": {"standIn": "BEST"}}
        begun = ask("AdvanceMatch", {"match": begun["match"], **step})
    game: Json = ask("DealGame", update["record"]["deal"])["game"]
    return game


def rounds(send: Post, preset: str, seed: str) -> Iterator[tuple[float, float, int]]:
    """For each round of a game: the seconds in one call and call by call, and the match's size."""
    start = {"rules": {"preset": preset}, "seats": SEATS, "games": 1, "seed": seed}
    outcome, (game, view) = (
        send("matches/start", **start),
        call_by_call(send, first_game(start), None),
    )
    one = many = 0.0
    while "result" not in view:
        move = ask("SuggestMove", {"view": view})["move"]
        step = {"turn": outcome["updates"][PERSON]["turn"], "play": {"seat": PERSON, "move": move}}
        before = time.perf_counter()
        outcome = send("matches/advance", match=outcome["match"], **step)
        between = time.perf_counter()
        game, view = call_by_call(send, game, move)
        one, many = one + between - before, many + time.perf_counter() - between
        if outcome["updates"][PERSON]["view"] != view:
            sys.exit(f"the two ways play {seed!r} differently")
        if not view["position"]["drawn"]:
            yield one, many, len(outcome["match"])
            one = many = 0.0


def main() -> int:
    floors = Floors("matches")
    with servers.serve() as server, closing(calls.connect(server.port)) as connection:
        send = partial(post, connection)
        for preset in PRESETS:
            seeds = [f"matches {number}" for number in range(WARM_UP_GAMES + GAMES)]
            games = [list(rounds(send, preset, seed)) for seed in seeds][WARM_UP_GAMES:]
            ones, manys, sizes = zip(*(each for game in games for each in game), strict=True)
            print(
                f"{preset}, {len(ones)} rounds: {statistics.fmean(ones) * 1e3:.1f} ms beside "
                f"{statistics.fmean(manys) * 1e3:.1f}; a match of at most {max(sizes):,} characters"
            )
            floors.check(preset, sum(manys) / sum(ones))
    return floors.exit_status()


if __name__ == "__main__":
    sys.exit(main())
