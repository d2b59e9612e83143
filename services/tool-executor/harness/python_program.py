"""Runs main.py as `python3 main.py` would, and reports on descriptor 3 where it stopped."""

# Running any code, catching whatever it raises and keeping the standard streams open is the job of this file.
# ruff: noqa: S102, S110, BLE001, SIM115

import _signal as signal
import builtins
import os
import site
import sys

FILE = "main.py"


def report(*words):
    os.write(3, (" ".join(map(str, words)) + "\n").encode(errors="replace"))


def pupil_lines(frame):
    """The program's own lines on the stack, innermost first."""
    lines = []
    while frame and len(lines) < 8:
        if frame.f_code.co_filename == FILE:
            lines.append(frame.f_lineno)
        frame = frame.f_back
    return lines


def run(mode, call=None):
    sys.stdin = sys.__stdin__ = open(0, encoding="utf-8", closefd=False)
    # Line by line, so that what was printed survives a kill.
    sys.stdout = sys.__stdout__ = open(1, "w", 1, "utf-8", closefd=False)
    sys.stderr = sys.__stderr__ = open(
        2, "w", 1, "utf-8", "backslashreplace", closefd=False
    )
    sys.argv = [FILE]
    site.setquit()
    signal.signal(signal.SIGXCPU, out_of_time)
    try:
        with open(FILE, "rb") as file:
            code = compile(file.read(), FILE, "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        report("syntax", getattr(error, "lineno", None) or 1)
        sys.excepthook(type(error), error.with_traceback(None), None)
        finish(1)
    if mode == "traced":
        __import__("python_trace").start()
    finish(execute(code, call))


def execute(code, call):
    # Under another name, a file tested through its functions skips its `if __name__ == "__main__"` part.
    module = type(sys)("main" if call else "__main__")
    module.__file__, module.__builtins__ = FILE, builtins
    sys.modules[module.__name__] = module
    try:
        exec(code, module.__dict__)
        if call:
            report("result", repr(eval(call, module.__dict__)).replace("\n", " "))
        if "threading" in sys.modules:
            sys.modules["threading"]._shutdown()
        if "atexit" in sys.modules:
            sys.modules["atexit"]._run_exitfuncs()
    except SystemExit as stop:
        if stop.code is None or isinstance(stop.code, int):
            return stop.code or 0
        print(stop.code, file=sys.stderr)
        return 1
    except BaseException as error:
        explain(error.with_traceback(error.__traceback__.tb_next))
        return 1
    return 0


def explain(error):
    lines, step = [], error.__traceback__
    while step:
        if step.tb_frame.f_code.co_filename == FILE:
            lines.append(step.tb_lineno)
        step = step.tb_next
    report("stack", *lines[:-9:-1])
    report("error", f"{type(error).__name__}: {error}".partition("\n")[0][:500])
    sys.excepthook(type(error), error, error.__traceback__)


def out_of_time(_, frame):
    report("stack", *pupil_lines(frame))
    finish(1)


def finish(exit_code):
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except Exception:
            pass  # The program closed or replaced it.
    os._exit(exit_code & 0xFF)
