"""Programs that fork: `forking.py NAME KIND URL CA_FILE`. Each process prints what it found."""

import asyncio
import contextlib
import gc
import os
import signal
import sys
import threading

from rummikub import AsyncClient, Client, RummikubError
from rummikub._transports.semaphores import CALLS_AT_ONCE

NAME, KIND, URL, CA_FILE = sys.argv[1:]
# The parent's loops are never freed, since asyncio would close them through the shared selector.
LOOPS = {}


def connect(kind=KIND):
    make = {"sync": Client, "async": AsyncClient}[kind]
    return make(URL or None, ca_file=CA_FILE or None, retries=0)


def wait(result):
    if not asyncio.iscoroutine(result):
        return result
    if os.getpid() not in LOOPS:
        LOOPS[os.getpid()] = loop = asyncio.new_event_loop()
        threading.Thread(target=loop.run_forever, daemon=True).start()
    return asyncio.run_coroutine_threadsafe(result, LOOPS[os.getpid()]).result()


def say(text):
    os.write(1, f"{text}\n".encode())


def use(client, number=1):
    """Asks about a tile of its own, by verdicts and by a search."""
    try:
        answers = {wait(client.score_hand(f"R{number}")).penalty for _ in range(20)}
        answers |= {tile.number for tile in wait(client.arrange_melds(f"R{number}")).leftover}
    except RummikubError as error:
        return f"{type(error).__name__}: {error}"
    return "right" if answers == {number} else f"mixed: {answers}"


def fork(*jobs):
    """Runs each job in a child, all at once. A child ends as a program does, freeing everything."""
    children = []
    for job in jobs:
        if not (child := os.fork()):
            signal.alarm(60)
            if found := job():
                say(found)
            sys.exit()
        children.append(child)
    for child in children:
        if status := os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]):
            say(f"a child ended with {status}")


def use_new(kind):
    client = connect(kind)
    try:
        return use(client, 5)
    finally:
        wait(client.close())


def inherited():
    client = connect()
    use(client)

    def with_a_grandchild():
        found = use(client, 4)
        wait(client.close())
        fork(lambda: use_new(KIND))
        return found

    fork(lambda: use(client, 2), lambda: use(client, 3), with_a_grandchild)
    say(use(client))


def on_the_parents_loop():
    client, loop = connect(), asyncio.new_event_loop()

    def ask(number):
        return loop.run_until_complete(client.score_hand(f"R{number}")).penalty

    def child():
        say(ask(2))
        os._exit(0)

    say(ask(1))
    fork(child)
    say(ask(1))


def new():
    client = connect()
    use(client)
    fork(lambda: use_new("sync"))
    fork(lambda: use_new("async"))
    say(use(client))


def left():
    clients = [connect()]
    use(clients[0])

    def collect():
        clients.clear()
        gc.collect()

    fork(lambda: wait(clients[0].close()), collect, lambda: None)
    say(use(clients[0]))


def unused():
    client = connect()
    fork(lambda: use(client, 2))
    say(use(client))


def closed():
    gc.disable()
    client = connect()
    with contextlib.suppress(RummikubError):
        wait(client.score_game([]))
    wait(client.close())
    fork(lambda: use(client))
    fork(lambda: use_new(KIND))


def closed_later():
    client = connect()
    asyncio.run(client.score_hand("R1"))
    asyncio.run(client.close())
    fork(lambda: use_new(KIND))


def busy():
    """Forks, when told to, while other threads hold the semaphore of searches, or wait for it."""
    client = connect()
    answers = []

    def search():
        answers.append(client.arrange_melds("J", timeout=100).complete)

    def child():
        try:
            return str(client.arrange_melds("K1").complete)
        except RummikubError as error:
            return f"{type(error).__name__}: {error}"
        finally:
            client.close()

    threads = [threading.Thread(target=search) for _ in range(CALLS_AT_ONCE + 2)]
    for thread in threads:
        thread.start()
    sys.stdin.readline()
    fork(child)
    for thread in threads:
        thread.join()
    say(answers == [True] * len(threads))


globals()[NAME]()
