"""All that some facts settle, what they leave open, or which of them clash."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from evalref.errors import EvalrefError
from evalref.maths import inputs, rounding, worked
from evalref.maths.inputs import Number
from evalref.maths.quantities import CELLS, LABELS, word
from evalref.maths.working import Working
from evalref.metrics.facts import fitting, steps, whole
from evalref.metrics.facts.fitting import Fact
from evalref.metrics.facts.rules import COUNTS, RATIOS
from evalref.metrics.facts.steps import say
from evalref.metrics.matrix import ConfusionMatrix

_FLOAT_PLACES = 14  # Further on, the digits of a float such as 2 / 3 are not its true ones.


@dataclass(frozen=True)
class Solution(worked.Worked):
    values: dict[str, Fraction | None]
    steps: Working
    missing: Working
    is_clash: bool = False

    @property
    def matrix(self) -> ConfusionMatrix | None:
        cells: dict[str, Any] = {cell: self.values.get(cell) for cell in CELLS}
        return None if None in cells.values() else ConfusionMatrix(**cells)

    @property
    def working(self) -> Working:
        return Working(self.steps, self.missing)

    def __repr__(self) -> Working:
        return self.working


def solve_facts(**facts: Number) -> Solution:
    """Work back from the totals, scores or percentages that a question gives.

    The counts are `tp`, `fn`, `fp`, `tn`, `total`, `actual_positives`, `actual_negatives`,
    `predicted_positives`, `predicted_negatives`, `correct` and `wrong`. A count such as `"5%"`
    is that percentage of the total. The scores are `accuracy`, `error_rate`, `precision`,
    `recall` and `f1`. If no whole counts give them exactly, decimals and percentages are taken
    as rounded, those with the most places first. A fraction, such as `"2/3"`, is always exact.

    The result's `.values` holds each count and score that can be worked out, `.matrix` is `None`
    unless all four cells can, and `.working` shows the steps and what is missing.
    Facts that clash are an error that names them.

    >>> from evalref import solve_facts
    >>> solve_facts(total=1000, actual_positives="5%", tp=40, fp=30).matrix.accuracy
    Accuracy = 0.96 (96%)
    >>> partly = solve_facts(predicted_positives=70, tp=50)
    >>> partly.values["precision"], "recall" in partly.values
    (Fraction(5, 7), False)
    >>> solve_facts(tp=60, precision="92.31%").values["fp"]
    Fraction(5, 1)
    """
    solution = solve([_fact(*item) for item in facts.items()])
    if solution.is_clash:
        raise EvalrefError(str(solution.steps))
    return solution


def _fact(name: str, value: Number) -> Fact:
    if name not in (*COUNTS, *RATIOS):
        raise EvalrefError(f"{name} is not a fact. Choose from {', '.join([*COUNTS, *RATIOS])}.")
    if name in RATIOS or (name != "total" and isinstance(value, str) and "%" in value):
        share, text = inputs.share(name, value), str(value).strip()
        digits = re.fullmatch(r"\d*(?:\.(\d*))?\s*(%?)", text)
        places = len(digits[1] or "") + 2 * len(digits[2]) if digits else 0
        if places > _FLOAT_PLACES:
            share, places = rounding.rounded(share, _FLOAT_PLACES), _FLOAT_PLACES
        return Fact(name, share, name in COUNTS, places)
    return Fact(name, Fraction(inputs.count(name, value)))


def solve(facts: Sequence[Fact]) -> Solution:
    for reading in _readings(facts):
        try:
            found = whole.settled(reading)
        except whole.TooManyError:
            return _solution(reading, [], gave_up=True)
        if found is not None:
            return _solution(reading, found)
    return Solution({}, _clash(facts), Working(), is_clash=True)


def _readings(facts: Sequence[Fact]) -> Iterator[list[Fact]]:
    """The facts as written, then with more and more of them taken as rounded.

    Beside 92.31%, a plain 40% is likely to be exact. So those with the most places go first,
    and scores go before percentages of the total.
    """
    ranks = [fact.places and 2 * fact.places - fact.of_total for fact in facts]
    yield _exactly(facts)
    for least in sorted(set(ranks) - {0}, reverse=True):
        yield [
            f._replace(places=f.places * (r >= least)) for f, r in zip(facts, ranks, strict=True)
        ]


def _exactly(facts: Sequence[Fact]) -> list[Fact]:
    return [fact._replace(places=0) for fact in facts]


def _solution(given: Sequence[Fact], found: list[Fact], *, gave_up: bool = False) -> Solution:
    """A rounded score takes no part in the steps, so they end by working it out again."""
    facts = [*(fact for fact in given if not fact.places), *found]
    values = fitting.fixed(facts)
    is_per_hundred = any(f.of_total for f in facts) and not any(map(values.get, COUNTS))
    known = steps.derive([*facts, Fact("total", Fraction(100))] if is_per_hundred else facts)
    shown = steps.working(known, [*CELLS, *RATIOS])
    rounded = [fact for fact in given if fact.places]
    unsettled = [fact for fact in rounded if fact.quantity not in values]
    notes = (
        _say_of("rounded", rounded),
        _say_of("whole_rounded" if rounded else "whole", found),
        _say_of("too_many" if gave_up else "several", unsettled),
        say("per_hundred") if is_per_hundred and shown else "",
    )
    return Solution(values, Working(*notes, shown), Working(*_missing(values, unsettled)))


def _missing(values: dict[str, Fraction | None], unsettled: Sequence[Fact]) -> list[str]:
    """A score that is known only roughly can still give others roughly, so none is ruled out."""

    def unknown(used: Sequence[int]) -> str:
        return _listed(
            [LABELS[c] for c, n in zip(CELLS, used, strict=True) if n and c not in values]
        )

    cells = unknown(COUNTS["total"])
    scores = (
        say("missing", LABELS[metric], unknown(bottom))
        for metric, (_, bottom) in RATIOS.items()
        if metric not in values and not unsettled
    )
    return [cells and say("missing_cells", cells), *scores]


def _clash(facts: Sequence[Fact]) -> Working:
    """Name only those that clash: without any one of them, the rest would not."""
    few, contradict = list(facts), not fitting.corners(facts)
    for i in reversed(range(len(few))):
        rest = few[:i] + few[i + 1 :]
        with suppress(whole.TooManyError):
            if not (contradict and fitting.corners(rest)) and not whole.fit(rest):
                few = rest
    note = say("not_rounding") if any(fact.places for fact in few) else ""
    return Working(_say_of("clash", _exactly(few)), _why(_exactly(few)), note)


def _why(facts: list[Fact]) -> Working:
    known = steps.derive(facts)
    rule = "fraction" if fitting.corners(facts) else "negative"
    for quantity, value, *_ in known.values():
        if quantity in COUNTS and value and (value < 0 if rule == "negative" else value % 1):
            return Working(steps.working(known, [quantity]), say(rule))
    for i, fact in reversed(list(enumerate(facts))):
        known = steps.derive(facts[:i] + facts[i + 1 :])
        if not fact.of_total and (shown := steps.working(known, [fact.quantity])):
            return Working(shown, say("differs", _stated(fact)))
    return Working(say("no_matrix"))


def _say_of(key: str, facts: Sequence[Fact]) -> str:
    return say(key, _listed(list(map(_stated, facts)))) if facts else ""


def _stated(fact: Fact) -> str:
    if fact.places:  # As it was written: 0.9 says less than 90% does.
        percent = fact.places > 1 and rounding.fixed(fact.value * 100, fact.places - 2) + "%"
        return f"{word(fact.quantity)} ≈ {percent or rounding.fixed(fact.value, 1)}"
    is_share = fact.of_total or (fact.quantity in RATIOS and rounding.decimal(fact.value))
    value = steps.percent(fact.value) if is_share else rounding.exact(fact.value)
    return f"{word(fact.quantity)} = {value}"


def _listed(words: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))
