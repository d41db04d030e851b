"""Runs the command, and logs what Flask's `request_finished` signal sees in each of its workers."""

import sys
import threading

from flask import request, request_finished

from rummikub.cli import main


@request_finished.connect
def report(app, response):
    from rummikub.ops import logs  # only once the command has set up the metrics

    logs.announce(
        "finished",
        request_id=request.headers.get("x-request-id"),
        text=response.get_data(as_text=True),
        on_loop=threading.current_thread() is threading.main_thread(),
    )


main(sys.argv[2:])
