"""Reports which lines of main.py run, and which line wrote each piece of output."""

import io
import os
import sys

from python_program import FILE, pupil_lines, report

MAX_WRITES = 2000


class AttributedOutput(io.RawIOBase):
    writes = 0

    def writable(self):
        return True

    def write(self, data):
        self.writes += 1
        if data and self.writes <= MAX_WRITES:
            report("write", len(data), *pupil_lines(sys._getframe()))
        return os.write(1, data)


def start():
    covered = set()

    def on_line(frame, event, _):
        if event == "line" and frame.f_lineno not in covered:
            covered.add(frame.f_lineno)
            report("covered", frame.f_lineno)
        return on_line

    sys.stdout = io.TextIOWrapper(AttributedOutput(), "utf-8", write_through=True)
    sys.settrace(
        lambda frame, *_: on_line if frame.f_code.co_filename == FILE else None
    )
