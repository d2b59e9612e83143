"""Starts one program under the per-process limits, with pipes for stdin, stdout, stderr and the report."""

import _signal as signal
import os
import resource

import python_program

STACK_BYTES = 64 << 20
OPEN_FILES = 64


class Child:
    def __init__(self, argv, limits):
        self.argv = argv
        theirs, self.stdin = os.pipe()
        pipes = {name: os.pipe() for name in ("stdout", "stderr", "report")}
        descriptors = [theirs] + [write for _, write in pipes.values()]
        self.pid = os.fork()
        if self.pid == 0:
            try:
                confine(descriptors, limits)
                become(argv, limits)
            except OSError as error:
                os.write(2, f"{argv[0]}: {error.strerror}\n".encode())
            finally:
                os._exit(127)
        for descriptor in descriptors:
            os.close(descriptor)
        self.outputs = {read: name for name, (read, _) in pipes.items()}


def confine(descriptors, limits):
    signal.set_wakeup_fd(-1)
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    for target, descriptor in enumerate(descriptors):
        os.dup2(descriptor, target)
    os.closerange(len(descriptors), OPEN_FILES)
    cap(resource.RLIMIT_CORE, 0)
    cap(resource.RLIMIT_NOFILE, OPEN_FILES)
    cap(resource.RLIMIT_STACK, STACK_BYTES)
    cap(resource.RLIMIT_FSIZE, limits["fileBytes"])
    # Unset in Docker, where a cgroup counts the processes and all containers share one user.
    if "QIFA_PROCESSES" in os.environ:
        cap(resource.RLIMIT_NPROC, int(os.environ["QIFA_PROCESSES"]))


def cap(kind, value):
    ceiling = resource.getrlimit(kind)[1]
    value = value if ceiling == resource.RLIM_INFINITY else min(value, ceiling)
    resource.setrlimit(kind, (value, value))


def become(argv, limits):
    signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
    if argv[0] == "@python":
        # The interpreter is up already, so Python runs in this fork. A MemoryError, unlike a kill, names its line.
        cap(resource.RLIMIT_DATA, limits["memoryBytes"])
        python_program.run(*argv[1:])
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    os.execvp(argv[0], argv)
