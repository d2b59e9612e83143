"""Sets of real numbers: where a condition holds, and the values that a function takes."""

import sympy as s
from sympy.calculus.util import continuous_domain
from trees import build, build_link


def pieces(numbers):
    """The intervals and finite sets that make up a set. Any other kind has no closed form to give a pupil."""
    parts = numbers.args if isinstance(numbers, s.Union) else [] if numbers.is_empty else [numbers]
    if not all(isinstance(part, (s.Interval, s.FiniteSet)) for part in parts):
        raise NotImplementedError
    return parts


def solve_relation(relation, x, domain):
    if relation in (s.true, s.false):
        return domain if relation else s.EmptySet
    found = s.solveset(relation, x, domain)
    if found.has(s.ConditionSet) and relation.is_Equality and not relation.has(s.sin, s.cos, s.tan):
        roots = s.solve(relation, x)
        # solve gives one branch of the Lambert function, and [] when it merely finds nothing.
        if roots and not s.Tuple(*roots).has(s.LambertW):
            return s.FiniteSet(*roots) & domain
    return found


def where(condition, x, domain=s.Reals):
    match condition:
        case {"kind": "list", "joint": "or", "items": items}:
            return s.Union(*(where(item, x, domain) for item in items))
        case {"kind": "list", "items": items}:
            return s.Intersection(domain, *(where(item, x, domain) for item in items))
    return s.Intersection(*(solve_relation(build_link(link), x, domain) for link in condition["links"]))


def range_on(f, x, interval):
    corners = [s.solveset(part.args[0], x, interval) for part in f.atoms(s.Abs)]
    slope = f.diff(x).rewrite(s.Piecewise)
    slopes = [branch for branch, _ in s.piecewise_fold(slope).args] if slope.has(s.Piecewise) else [slope]
    level = [s.solveset(branch, x, interval) for branch in slopes if branch.has(x)]
    points = s.Union(*corners, *level, interval.boundary & interval)
    if not points.is_finite_set:
        raise NotImplementedError
    reached = [s.simplify(f.subs(x, point)) for point in points]
    ends = [s.limit(f, x, interval.inf, "+"), s.limit(f, x, interval.sup, "-")]
    low, high = s.Min(*reached, *ends), s.Max(*reached, *ends)
    return s.Interval(low, high, low not in reached, high not in reached)


def range_of(tree, x, domain):
    f = build(tree)
    period = s.periodicity(f, x) if domain == s.Reals else None
    domain = continuous_domain(f, x, s.Interval(0, period) if period else domain)
    return s.Union(*(range_on(f, x, interval) for interval in pieces(domain)))
