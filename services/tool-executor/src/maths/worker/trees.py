"""Builds SymPy objects from trees. No text is ever parsed or evaluated here."""

import operator

import sympy as s

CONSTANTS = {"π": s.pi, "e": s.E, "i": s.I, "∞": s.oo}
TRIGONOMETRY = {"sin": s.sin, "cos": s.cos, "tan": s.tan, "cot": s.cot}
UNARY = {
    **TRIGONOMETRY,
    "-": operator.neg,
    "()": lambda of: of,
    "√": s.sqrt,
    "%": lambda of: of / 100,
    "!": s.factorial,
    "abs": s.Abs,
    "floor": s.floor,
    "arcsin": s.asin,
    "arccos": s.acos,
    "arctan": s.atan,
    "ln": s.log,
    "lg": lambda of: s.log(of, 10),
}


def power(base, exponent):
    """At school the cube root of -8 is -2."""
    if base.is_negative and exponent.is_Rational and exponent.q % 2:
        return s.real_root(base, exponent.q) ** exponent.p
    return base**exponent


BINARY = {
    **dict.fromkeys("+又", operator.add),
    **dict.fromkeys("×·", operator.mul),
    **dict.fromkeys("/÷:", operator.truediv),
    "-": operator.sub,
    "^": power,
    "root": lambda of, degree: power(of, 1 / degree),
    "log": s.log,
    "C": s.binomial,
    "A": s.ff,
}
CALLS = {
    "d": s.diff,
    "at": lambda body, x, value: body.subs(x, value),
    "∫": lambda body, x, *ends: s.integrate(body, (x, *ends)),
    "∑": lambda body, *ends: s.summation(body, ends),
    "lim": lambda body, x, to: s.limit(body, x, to, "+-" if to.is_finite else "+"),
}
RELATIONS = {"=": s.Eq, "≠": s.Ne, "<": s.Lt, ">": s.Gt, "≤": s.Le, "≥": s.Ge}


def symbol(name):
    return s.Symbol(name, real=True)


def build(tree, in_angle=False):
    match tree:
        case {"kind": "number", "digits": digits}:
            units, _, decimals = digits.partition(".")
            return s.Rational(int(units + decimals), 10 ** len(decimals))
        case {"kind": "symbol", "name": name}:
            return CONSTANTS.get(name) or symbol(name)
        case {"kind": "quantity", "of": of, "unit": unit}:
            return build(of) * (s.pi / 180 if in_angle and unit == "°" else 1)
        case {"kind": "unary", "op": op, "of": of}:
            return UNARY[op](build(of, in_angle or op in TRIGONOMETRY))
        case {"kind": "binary", "op": op, "left": left, "right": right}:
            return BINARY[op](build(left, in_angle), build(right, in_angle))
        case {"kind": "call", "name": name, "args": args}:
            return CALLS[name](*map(build, args))
    raise NotImplementedError(tree["kind"])


def build_link(link):
    return RELATIONS[link["op"]](build(link["left"]) - build(link["right"]), 0)
