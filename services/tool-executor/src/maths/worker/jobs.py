"""What the service may ask. Every answer is a table of LaTeX."""

import sympy as s
from real_sets import pieces, range_of, where
from trees import build, build_link, symbol


def simplest(expression):
    if expression.is_polynomial() and not expression.is_number:
        return s.expand(expression)
    if expression.is_number:
        return min(s.expand(s.radsimp(s.sqrtdenest(s.simplify(expression)))), s.simplify(expression), key=awkwardness)
    return s.factor(expression) if expression.is_rational_function() else s.simplify(expression)


def awkwardness(value):
    return (not s.denom(value).is_Rational, s.count_ops(value))


def rewrite(how, tree):
    return [[{"simplify": simplest, "factor": s.factor, "expand": s.expand}[how](build(tree))]]


def solution_set(condition, unknown):
    return [[piece] for piece in pieces(where(condition, symbol(unknown)))]


def complex_roots(link, unknown):
    z = s.Dummy()
    difference = (build(link["left"]) - build(link["right"])).subs(symbol(unknown), z)
    return [[piece] for piece in pieces(s.solveset(difference, z))]


def function_range(tree, unknown, condition):
    x = symbol(unknown)
    return [[piece] for piece in pieces(range_of(tree, x, where(condition, x)))]


def system(links, unknowns, wanted):
    """One row for each solution: the value there of each wanted expression."""
    relations = [build_link(link) for link in links]
    equations = [relation for relation in relations if relation.is_Equality]
    solutions = s.solve(equations, [symbol(name) for name in unknowns], dict=True) if equations else [{}]
    allowed = [one for one in solutions if all(relation.subs(one) != s.false for relation in relations)]
    rows = [tuple(simplest(build(tree).subs(one)) for tree in wanted) for one in allowed]
    inequalities = [relation for relation in relations if not relation.is_Equality]
    if len(set(rows)) > 1 and any(relation.subs(one) != s.true for one in allowed for relation in inequalities):
        raise NotImplementedError("An inequality that could not be decided may rule some of them out.")
    return rows


JOBS = {
    "rewrite": rewrite,
    "solution-set": solution_set,
    "complex-roots": complex_roots,
    "range": function_range,
    "system": system,
}
UNFINISHED = (s.nan, s.zoo, s.Integral, s.Limit, s.Sum, s.Piecewise, s.AccumBounds, s.CRootOf)


def to_latex(value):
    if value.has(*UNFINISHED):
        raise NotImplementedError
    names = {unknown: unknown.name for unknown in value.free_symbols}
    return s.latex(value, symbol_names=names, ln_notation=True, inv_trig_style="full")


def run(kind, **job):
    return [[to_latex(value) for value in row] for row in JOBS[kind](**job)]


def warm_up():
    """SymPy imports much of itself on first use, which every fork would otherwise do again."""
    x, y = symbol("x"), symbol("y")
    s.latex(s.solveset(x**3 - x > 0, x, s.Reals))
    s.latex(s.solveset(s.sqrt(x) - 1 / x, x, s.Reals))
    s.solve([x + y - 3, x * y - 2], [x, y])
    simplest(s.integrate(s.sin(x), x) + s.limit(1 / x, x, s.oo))
