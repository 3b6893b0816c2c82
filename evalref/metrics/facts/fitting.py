"""Which matrices fit some facts, and what they all agree on.

A fact is a linear equation in TP, FN, FP, TN and a fifth number that stands for 1. Every solution
with nothing negative is a mix of a few corners, so what the corners agree on is fixed.
"""

from collections.abc import Sequence
from fractions import Fraction
from itertools import combinations
from math import gcd, lcm
from typing import NamedTuple, TypeAlias

from evalref.metrics.facts.rules import COUNTS, RATIOS

Vector: TypeAlias = Sequence[int]
_ONE = (0, 0, 0, 0, 1)


class Fact(NamedTuple):
    quantity: str
    value: Fraction
    of_total: bool = False  # A count that is given as a share of the total.
    places: int = 0  # The decimal places of a share that may have been rounded. 92% has two.

    @property
    def is_share(self) -> bool:
        return self.of_total or self.quantity in RATIOS


def dot(a: Vector, b: Vector) -> int:
    return sum(x * y for x, y in zip(a, b, strict=False))


def sides(quantity: str, of_total: bool = False) -> tuple[Vector, Vector]:
    """Any quantity as a top and a bottom."""
    top, bottom = RATIOS.get(quantity) or (COUNTS[quantity], COUNTS["total"])
    return (*top, 0), (*bottom, 0) if of_total or quantity in RATIOS else _ONE


def equation(fact: Fact) -> Vector:
    top, bottom = sides(fact.quantity, fact.of_total)
    n, d = fact.value.as_integer_ratio()
    row = [d * a - n * b for a, b in zip(top, bottom, strict=True)]
    return [x // (gcd(*row) or 1) for x in row]


def only_solution(rows: Sequence[Vector], size: int) -> Vector | None:
    """The smallest whole numbers that make each row 0, if all others are multiples of them."""
    pivots: dict[int, Vector] = {}
    for row in rows:
        for column, pivot in pivots.items():
            row = _cleared(row, pivot, column)
        if any(row):
            column = next(i for i, x in enumerate(row) if x)
            pivots = {c: _cleared(pivot, row, column) for c, pivot in pivots.items()}
            pivots[column] = row
    if len(pivots) != size - 1:
        return None
    free = next(c for c in range(size) if c not in pivots)
    scale = lcm(*(pivot[c] for c, pivot in pivots.items()))
    found = [scale if c == free else -pivots[c][free] * scale // pivots[c][c] for c in range(size)]
    return [x // gcd(*found) for x in found]


def _cleared(row: Vector, pivot: Vector, column: int) -> Vector:
    return [x * pivot[column] - y * row[column] for x, y in zip(row, pivot, strict=True)]


def corners(facts: Sequence[Fact], *more: Vector) -> list[Vector]:
    """Empty if nothing fits. A score that is given is not 0 / 0, so its bottom cannot be 0."""
    rows, found = [*map(equation, facts), *more], list[Vector]()
    for size in range(1, 6):
        for used in combinations(range(5), size):
            solution = only_solution([[row[i] for i in used] for row in rows], size)
            if solution and min(solution) > 0:
                found.append([solution[used.index(i)] if i in used else 0 for i in range(5)])
    bottoms = [_ONE, *(sides(fact.quantity, fact.of_total)[1] for fact in facts)]
    return found if all(any(dot(b, corner) for corner in found) for b in bottoms) else []


def fixed(facts: Sequence[Fact]) -> dict[str, Fraction | None]:
    """Each quantity that has one value in all that fits. An undefined score has None."""
    points, values = corners(facts), dict[str, Fraction | None]()
    for quantity in (*COUNTS, *RATIOS) if points else ():
        top, bottom = sides(quantity)
        pairs = [(dot(top, point), dot(bottom, point)) for point in points]
        n, d = map(sum, zip(*pairs, strict=True))
        if not d:
            values[quantity] = None
        elif all(a * d == b * n for a, b in pairs) and (
            quantity in COUNTS or not corners(facts, bottom)
        ):
            values[quantity] = Fraction(n, d)
    return values
