"""Marks the pairs on stdin with Math-Verify, and prints its verdicts and the time that they took."""

import json
import sys
import time

from math_verify import parse, verify


def accepts(expected, given):
    # Math-Verify reads LaTeX only between delimiters, so a bare formula gets them.
    is_bare = "$" not in given and given.isascii() and " is " not in given
    return verify(parse(expected if "$" in expected else f"${expected}$"), parse(f"${given}$" if is_bare else given))


pairs = json.load(sys.stdin)
accepts("$\\frac{1}{2}$", "0.5")
began = time.perf_counter()
accepted = [accepts(pair["expected"], pair["given"]) for pair in pairs]
json.dump({"accepted": accepted, "ms": (time.perf_counter() - began) * 1000}, sys.stdout)
