"""Feeds a child, collects its output, and holds the whole cell to its time, memory, file and output limits."""

import _signal as signal
import os
import select
import time

import usage

TICK_MS = 10
# How long a program that ran out of time or output has to say where it was.
GRACE_MS = 1000
REPORT_BYTES = 1 << 20
HOST = 0


def watch(child, stdin, limits, child_ended):
    output = {name: bytearray() for name in child.outputs.values()}
    poller = select.poll()
    for descriptor in (*child.outputs, child_ended, HOST):
        poller.register(descriptor, select.POLLIN)
    poller.register(child.stdin, select.POLLOUT)
    os.set_blocking(child.stdin, False)
    unsent = memoryview(stdin)
    started = time.monotonic()
    limit, status, warned_at, next_check = "", None, 0, TICK_MS

    while status is None:
        for descriptor, _ in poller.poll(TICK_MS):
            if descriptor == HOST:
                # The host is silent during a step, so it has hung up.
                os._exit(0)
            elif descriptor == child_ended:
                os.read(child_ended, 4096)
            elif descriptor == child.stdin:
                unsent = feed(child.stdin, unsent)
                if not unsent:
                    poller.unregister(child.stdin)
                    os.close(child.stdin)
                    child.stdin = None
            elif chunk := os.read(descriptor, 65536):
                kept = output[child.outputs[descriptor]]
                if len(kept) <= max(limits["outputBytes"], REPORT_BYTES):
                    kept += chunk
            else:
                poller.unregister(descriptor)

        elapsed = (time.monotonic() - started) * 1000
        breach, late = "", False
        if elapsed >= next_check:
            next_check = elapsed + TICK_MS
            breach = usage.breach(limits)
            late = elapsed > limits["wallMs"] or usage.cpu_ms(child.pid) > limits["cpuMs"]
        if not limit and (late or overflows(output, limits)):
            limit, warned_at = "time" if late else "output", elapsed
            os.kill(child.pid, signal.SIGXCPU)
        if breach or (limit and elapsed > warned_at + GRACE_MS):
            limit = limit or breach
            kill_all()
        status, cpu_ms = reap(child.pid)

    clear_cell()
    if child.stdin:
        os.close(child.stdin)
    for descriptor, name in child.outputs.items():
        with open(descriptor, "rb") as rest:
            output[name] += rest.read()
    return {
        **{name: bytes(text) for name, text in output.items()},
        "limit": limit or ("output" if overflows(output, limits) else ""),
        "exitCode": os.WEXITSTATUS(status) if os.WIFEXITED(status) else 0,
        "signal": os.WTERMSIG(status) if os.WIFSIGNALED(status) else 0,
        "wallMs": round(elapsed),
        "cpuMs": cpu_ms,
    }


def feed(pipe, unsent):
    try:
        return unsent[os.write(pipe, unsent) :]
    except BrokenPipeError:
        return None


def overflows(output, limits):
    return (
        max(len(output["stdout"]) + len(output["stderr"]), len(output["report"]))
        > limits["outputBytes"]
    )


def reap(wanted):
    """Collects orphans too, which fall to process 1."""
    while True:
        pid, status, used = os.wait4(-1, os.WNOHANG)
        if pid == wanted:
            return status, round((used.ru_utime + used.ru_stime) * 1000)
        if pid == 0:
            return None, 0


def kill_all():
    # Outside a namespace of our own, -1 would mean every process of the user.
    assert os.getpid() == 1
    try:
        os.kill(-1, signal.SIGKILL)
    except ProcessLookupError:
        pass


def clear_cell():
    kill_all()
    try:
        while True:
            os.wait()
    except ChildProcessError:
        pass
