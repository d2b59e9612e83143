"""Reads one job a line and answers each from a fork of this warm process, capped in time and memory."""

import gc
import json
import os
import resource
import select
import signal
import sys

from jobs import run, warm_up

SECONDS, MEGABYTES = map(int, sys.argv[1:])


def say(reply):
    line = f"{json.dumps(reply)}\n".encode()
    # Forks share the pipe, and only a write this short is sure not to interleave with another's.
    os.write(1, line) if len(line) <= select.PIPE_BUF else say({"id": reply["id"]})


def answer(line):
    # Left unhandled, the alarm ends the process even in the middle of a long multiplication.
    signal.alarm(SECONDS)
    resource.setrlimit(resource.RLIMIT_AS, (MEGABYTES << 20, MEGABYTES << 20))
    request = json.loads(line)
    try:
        say({"id": request["id"], "rows": run(**request["job"])})
    except Exception:  # noqa: BLE001 - SymPy says "I cannot" with exceptions of every type.
        say({"id": request["id"]})


def main():
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    warm_up()
    # Otherwise each fork's first collection would touch, and so copy, every page.
    gc.freeze()
    say({"id": 0})
    for line in sys.stdin.buffer:
        if os.fork() == 0:
            try:
                answer(line)
            finally:
                os._exit(0)


main()
