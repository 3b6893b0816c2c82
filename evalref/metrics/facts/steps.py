"""Find each count and score as a pupil would, one line at a time."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import combinations, product
from typing import NamedTuple

from evalref.maths import rounding
from evalref.maths.expression import names
from evalref.maths.quantities import CELLS, LABELS, word
from evalref.maths.working import Working
from evalref.metrics.facts import fitting
from evalref.metrics.facts.fitting import Fact, Vector
from evalref.metrics.facts.rules import COUNTS, RATIOS, STEPS, WAYS, WORDS
from evalref.metrics.score import Score


class Found(NamedTuple):
    quantity: str
    value: Fraction | None
    needs: Sequence[str] = ()
    working: str = ""


def say(key: str, *words: object) -> str:
    return WORDS[key].format(*words)


def percent(value: Fraction) -> str:
    return f"{rounding.exact(value * 100)}%"


def derive(facts: Sequence[Fact]) -> dict[str, Found]:
    """Everything that follows from the facts, in the order that it is found."""
    known = {f.quantity: Found(f.quantity, f.value) for f in facts if not f.of_total}
    fixed = fitting.fixed(facts)
    while step := next(_next_counts(facts, _values(known), fixed), None):
        known[step.quantity] = step
    for metric in RATIOS:
        if metric in fixed and metric not in known:
            known[metric] = _score(metric, fixed[metric], _values(known), facts)
    return known


def working(known: dict[str, Found], goals: Iterable[str]) -> Working:
    """Only the steps that lead to the goals."""
    wanted = set(goals)
    for step in reversed(known.values()):
        if step.quantity in wanted:
            wanted.update(step.needs)
    return Working(*(step.working for step in known.values() if step.quantity in wanted))


def _values(known: dict[str, Found]) -> dict[str, Fraction]:
    return {name: step.value for name, step in known.items() if step.value is not None}


def _next_counts(
    facts: Sequence[Fact], values: dict[str, Fraction], fixed: dict[str, Fraction | None]
) -> Iterator[Found]:
    """The counts that can be found next, the easiest first."""
    for quantity, share, of_total, _ in facts:
        if of_total and quantity not in values and "total" in values:
            total, count = values["total"], share * values["total"]
            numbers = percent(share), rounding.exact(total), rounding.exact(count)
            yield Found(quantity, count, ["total"], say("percentage", LABELS[quantity], *numbers))
    for formula in STEPS:
        if formula.quantity not in values and (value := formula.value(values)) is not None:
            steps = Score(formula, values).working
            yield Found(formula.quantity, value, list(names(formula.tree)), steps)
    unknown = [count for count in fixed or COUNTS if count in COUNTS and count not in values]
    counts = [Fact(count, values[count]) for count in COUNTS if count in values]
    shares = [fact for fact in facts if fact.is_share]
    for pool, size in product((counts, counts + shares), range(1, len(CELLS) + 1)):
        for chosen in combinations(pool, size):
            yield from filter(None, (_combine(chosen, count) for count in unknown))
    for i, cell in enumerate(CELLS):
        if cell in unknown and fixed.get(cell) == 0:
            empty = [count for count in COUNTS if COUNTS[count][i] and values.get(count) == 0]
            yield Found(cell, Fraction(0), empty[:1], say("zero", LABELS[cell]))


def _combine(facts: Sequence[Fact], count: str) -> Found | None:
    """Add and subtract the facts' equations, so that only `count` is left."""
    rows = list(map(fitting.equation, facts))
    columns = [[*(row[i] for row in rows), -x] for i, x in enumerate(COUNTS[count])]
    solution = fitting.only_solution(columns, len(rows) + 1)
    if not solution or not all(solution):
        return None
    *times, left = solution
    right = -fitting.dot(times, [row[-1] for row in rows])
    cells, numbers = [LABELS[cell] for cell in CELLS], [f"({i + 1})" for i in range(len(rows))]
    lines = [
        say("equation", i + 1, word(fact.quantity), _sum(row, cells), -row[-1])
        for i, (fact, row) in enumerate(zip(facts, rows, strict=True))
    ]
    value, label = Fraction(right, left), LABELS[count]
    lines.append(
        say(
            "combined", _sum(times, numbers), _sum([left], [label]), rounding.exact(Fraction(right))
        )
    )
    if left != 1:
        lines.append(say("divided", label, rounding.exact(value)))
    return Found(
        count, value, [fact.quantity for fact in facts if not fact.of_total], "\n".join(lines)
    )


def _sum(times: Vector, terms: Sequence[str]) -> str:
    """Such as `2 × TP − FN`, with what is added first."""
    pairs = sorted(zip(times, terms, strict=False), key=lambda pair: pair[0] < 0)
    parts = (f"{'−+'[n > 0]} {f'{abs(n)} × ' * (abs(n) > 1)}{term}" for n, term in pairs if n)
    return " ".join(parts).removeprefix("+ ")


def _score(
    metric: str, value: Fraction | None, values: dict[str, Fraction], facts: Sequence[Fact]
) -> Found:
    for formula in WAYS[metric]:
        needs = list(names(formula.tree))
        if all(name in values for name in needs) and formula.value(values) == value:
            return Found(metric, value, needs, Score(formula, values).working)
    *counts, one = map(sum, zip(*fitting.corners(facts), strict=True))
    cells = {cell: Fraction(count, one) for cell, count in zip(CELLS, counts, strict=True)}
    example = ", ".join(
        f"{LABELS[cell]} = {rounding.exact(count)}" for cell, count in cells.items()
    )
    formula = next(way for way in WAYS[metric] if set(names(way.tree)) <= set(CELLS))
    note = say("example", word(metric), example)
    return Found(metric, value, (), Score(formula, cells, note).working)
