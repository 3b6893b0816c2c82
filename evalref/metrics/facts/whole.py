"""Search for whole counts that fit some facts.

A row holds the multiples of some unknowns, then a constant. An exact fact is a row that must be 0.
A rounded score is two rows that must not be negative, one for each end of its range.
"""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import gcd

from evalref.maths.quantities import CELLS
from evalref.metrics.facts.fitting import Fact, Vector, dot, equation, fixed, sides
from evalref.metrics.facts.rules import COUNTS, MOST_TRIES, RATIOS


class TooManyError(Exception):
    """The search gave up, so it cannot say whether any counts fit."""


def settled(facts: Sequence[Fact]) -> list[Fact] | None:
    """The counts and rounded scores that only being whole settles, or None if nothing fits.

    Precision 80% and recall 60% make TP a multiple of 12, so a total of 30 leaves only one.
    """
    if not (cells := fit(facts)):
        return None
    exact, found, others = [f for f in facts if not f.places], list[Fact](), list[Vector]()
    known = fixed(exact)
    for quantity in (*COUNTS, *(f.quantity for f in facts if f.quantity in RATIOS)):
        fact = Fact(quantity, Fraction(*(dot(side, cells) for side in sides(quantity))))
        row = equation(fact)
        if quantity in known or any(dot(row, other) for other in others):
            continue
        more, fewer = ([*(sign * x for x in row[:4]), sign * row[4] - 1] for sign in (1, -1))
        if other := fit([*facts, *found], more) or fit([*facts, *found], fewer):
            others.append(other)
        else:
            found.append(fact)
            known = fixed([*exact, *found])
    return found


def fit(facts: Sequence[Fact], *more: Vector) -> Vector | None:
    """Some whole TP, FN, FP and TN that fit and make no row in `more` negative, then a 1."""
    equations = [equation(fact) for fact in facts if not fact.places]
    cells = [sides(cell)[0] for cell in CELLS]
    rows = [*equations, *cells, *(row for fact in facts for row in _limits(fact)), *more]
    # If any counts fit, some that are smaller than this do.
    rows.append([-1, -1, -1, -1, (5 * max(abs(x) for row in rows for x in row)) ** 5])
    for _ in equations:
        if not (rows := _solve_first(rows)):
            return None
    return _search(rows, iter(range(MOST_TRIES, 0, -1)))


def _limits(fact: Fact) -> Iterator[Vector]:
    """A score that is given is not 0 / 0. If it was rounded, a half went up."""
    top, bottom = sides(fact.quantity, fact.of_total)
    yield [*bottom[:4], bottom[4] - 1]
    if fact.places:
        scale = 2 * 10**fact.places
        middle, pairs = int(fact.value * scale), list(zip(top[:4], bottom, strict=False))
        yield [*(scale * a - (middle - 1) * b for a, b in pairs), 0]
        yield [*((middle + 1) * b - scale * a for a, b in pairs), -1]


def _solve_first(rows: list[Vector]) -> list[Vector]:
    """The other rows, once the first is 0. Empty if no whole numbers make it 0.

    Euclid's method changes the unknowns, keeping them whole, until the first row has just one.
    """
    for i in range(1, len(rows[0]) - 1):
        while rows[0][i]:
            times = rows[0][0] // rows[0][i]
            rows = [[row[i], *row[1:i], row[0] - times * row[i], *row[i + 1 :]] for row in rows]
    first, *rest = rows
    if not any(first[:-1]):
        return [] if first[-1] else rest
    return [] if first[-1] % first[0] else _put(rest, 0, -first[-1] // first[0])


def _put(rows: list[Vector], unknown: int, n: int) -> list[Vector]:
    return [[*row[:unknown], *row[unknown + 1 : -1], row[-1] + n * row[unknown]] for row in rows]


def _search(rows: list[Vector], tries: Iterator[int]) -> Vector | None:
    """Try the unknown that has the fewest values, from their middle out. The cells come first."""
    if len(rows[0]) == 1:
        return [*(row[0] for row in rows[:4]), 1] if all(row[0] >= 0 for row in rows) else None
    size, low, unknown = min((*_span(rows, i), i) for i in range(len(rows[0]) - 1))
    for step in range(size):
        if not next(tries, 0):
            raise TooManyError
        n = low + size // 2 + (-step // 2 if step % 2 else step // 2)
        if cells := _search(_put(rows, unknown, n), tries):
            return cells
    return None


def _span(rows: list[Vector], unknown: int) -> tuple[int, int]:
    """How many values an unknown may have, and the lowest, by Fourier-Motzkin elimination."""
    # Each row is kept under the set of rows that it was made from, which is held as bits.
    made = {1 << i: row for i, row in enumerate(rows)}
    for most, i in enumerate((i for i in range(len(rows[0]) - 1) if i != unknown), 2):
        ups, downs = ([item for item in made.items() if sign * item[1][i] > 0] for sign in (1, -1))
        made = {bits: row for bits, row in made.items() if not row[i]}
        for one, up in ups:
            for other, down in downs:
                if (one | other).bit_count() <= most:  # Chernikov: a row of more adds nothing.
                    row = [up[i] * y - down[i] * x for x, y in zip(up, down, strict=True)]
                    made[one | other] = [x // (gcd(*row[:-1]) or 1) for x in row]
    ends = [(row[unknown], row[-1]) for row in made.values()]
    if any(constant < 0 for times, constant in ends if not times):
        return 0, 0
    low = max(-(constant // times) for times, constant in ends if times > 0)
    return min(constant // -times for times, constant in ends if times < 0) - low + 1, low
