"""Process 1 of a cell: takes steps from the host one at a time, and answers with what each did.

As process 1 it cannot be signalled from inside, and its end is the end of everything in the cell.
A message is lines of `name base64`, closed by an empty line. Start-up time is most of the cost of a cell,
hence no `json`, `signal` or `subprocess` here.
"""

import _signal as signal
import ctypes
import os
import sys
from binascii import a2b_base64, b2a_base64

sys.path.append(os.path.dirname(__file__))
from child import Child
from watch import watch

PR_SET_DUMPABLE = 4


def give_up_root():
    if os.getuid() == 0:
        user = int(os.environ.pop("QIFA_USER"))
        os.setgroups([])
        os.setgid(user)
        os.setuid(user)
    # Keeps programs, which run as the same user, out of our memory and our channel to the host.
    ctypes.CDLL(None).prctl(PR_SET_DUMPABLE, 0, 0, 0, 0)


def receive(channel):
    message = {}
    for line in channel:
        if line == b"\n":
            return message
        name, _, value = line.partition(b" ")
        message[name.decode()] = a2b_base64(value)
    os._exit(0)


def send(channel, message):
    for name, value in message.items():
        channel.write(
            name.encode()
            + b" "
            + b2a_base64(value if isinstance(value, bytes) else str(value).encode())
        )
    channel.write(b"\n")
    channel.flush()


def write_files(step):
    for name, content in step.items():
        if name.startswith("file:"):
            with open(name[len("file:") :], "wb") as file:
                file.write(content)


def serve():
    give_up_root()
    os.umask(0o022)
    os.chdir("/tmp")
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    child_ended, wake = os.pipe2(os.O_NONBLOCK)
    signal.signal(signal.SIGCHLD, lambda *_: None)
    signal.set_wakeup_fd(wake, warn_on_full_buffer=False)
    requests, replies = sys.stdin.buffer, sys.stdout.buffer
    send(replies, {})

    waiting = None
    while True:
        step = receive(requests)
        limits = {
            name[len("limit:") :]: int(value)
            for name, value in step.items()
            if name.startswith("limit:")
        }
        argv = step["argv"].decode().split("\0")
        try:
            write_files(step)
        except OSError:
            send(replies, {"limit": "files"})
            continue
        child = waiting if waiting and waiting.argv == argv else Child(argv, limits)
        waiting = child if "standby" in step else None
        send(
            replies, {} if waiting else watch(child, step["stdin"], limits, child_ended)
        )


serve()
