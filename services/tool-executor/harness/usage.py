"""What the whole cell holds. An unprivileged user has no cgroup to count it, and rlimits count each process alone."""

import os

MEMORY_FIELDS = (b"RssAnon:", b"VmSwap:", b"VmPTE:")
# The most that the kernel buffers for one end of a socket pair.
SOCKET_BYTES = 256 << 10
TICKS_PER_SECOND = os.sysconf("SC_CLK_TCK")


def read(path):
    try:
        with open(path, "rb", buffering=0) as file:
            return file.read()
    except OSError:
        return b""


def process_bytes(pid):
    try:
        threads = os.listdir(f"/proc/{pid}/task")
    except OSError:
        return 0
    # Any live thread reports the whole process; the first one may have ended.
    for thread in threads:
        lines = read(f"/proc/{pid}/task/{thread}/status").splitlines()
        if kilobytes := sum(
            int(line.split()[1]) for line in lines if line.startswith(MEMORY_FIELDS)
        ):
            return kilobytes << 10
    return 0


def cpu_ms(pid):
    fields = read(f"/proc/{pid}/stat").rpartition(b")")[2].split()
    return sum(map(int, fields[11:13])) * 1000 / TICKS_PER_SECOND


def breach(limits):
    disk = os.statvfs("/tmp")
    if disk.f_files - disk.f_ffree > limits["files"]:
        return "files"
    held = (disk.f_blocks - disk.f_bfree) * disk.f_frsize
    held += read("/proc/net/unix").count(b"\n") * SOCKET_BYTES
    held += sum(
        process_bytes(pid)
        for pid in os.listdir("/proc")
        if pid.isdigit() and pid != "1"
    )
    return "memory" if held > limits["memoryBytes"] else ""
