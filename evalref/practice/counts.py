"""Draw confusion matrices that are believable and can be worked by hand."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache
from math import gcd
from typing import Any

from evalref.matrix import CELLS, ConfusionMatrix
from evalref.practice.problem import Setting

# A story's two tellings never share a total, so they are never the same problem.
_TIDY_TOTALS = ((50, 200), (100, 100, 250))
_TOTALS = ((60, 100, 150), (80, 120, 200))
_LARGEST_DENOMINATOR = 15
_LEVEL_3_SCALE = 5


def matrix(setting: Setting, *, tidy: bool = False) -> ConfusionMatrix:
    """At level 1, or if `tidy`, precision and recall are multiples of 5%."""
    drawn = rivals(setting, lambda a, b: True, tidy=tidy)[0]
    if setting.level < 3:
        return drawn
    larger: dict[str, Any] = {cell: getattr(drawn, cell) * _LEVEL_3_SCALE for cell in CELLS}
    return replace(drawn, **larger)


def rivals(
    setting: Setting,
    suits: Callable[[ConfusionMatrix, ConfusionMatrix], bool],
    *,
    tidy: bool = False,
) -> tuple[ConfusionMatrix, ConfusionMatrix]:
    """Two models' results on the same cases."""
    chance, story, tidy = setting.chance, setting.story, tidy or setting.level == 1
    yes, no = story.classes
    low, high = (10, 30) if story.rare else (35, 65)
    while True:
        total = chance.pick((_TIDY_TOTALS if tidy else _TOTALS)[setting.variant])
        positives = chance.between(total * low // 100, total * high // 100)
        if choices := _cells(total, positives, tidy):
            a, b = (
                ConfusionMatrix(tp=tp, fn=fn, fp=fp, tn=tn, positive=yes, negative=no)
                for tp, fn, fp, tn in (chance.pick(choices), chance.pick(choices))
            )
            if suits(a, b):
                return a, b


def never_positive(drawn: ConfusionMatrix) -> ConfusionMatrix:
    """A model that always says no. Its precision is 0 / 0."""
    return replace(drawn, tp=0, fn=drawn.tp + drawn.fn, fp=0, tn=drawn.tn + drawn.fp)


def no_positives(drawn: ConfusionMatrix) -> ConfusionMatrix:
    """A test without a positive case. Its recall is 0 / 0."""
    return replace(drawn, tp=0, fn=0, tn=drawn.total - drawn.fp)


@cache
def _cells(total: int, positives: int, tidy: bool) -> list[tuple[int, int, int, int]]:
    """Fair models, scoring 60% or more. All four counts differ, so a misread cell shows."""
    negatives = total - positives
    return [
        cells
        for tp in range((3 * positives + 4) // 5, positives)
        if _is_workable(tp, positives, tidy)
        for fp in range(1, min(2 * tp // 3, negatives // 4) + 1)
        if _is_workable(tp, tp + fp, tidy)
        and len(set(cells := (tp, positives - tp, fp, negatives - fp))) == 4
    ]


def _is_workable(top: int, bottom: int, tidy: bool) -> bool:
    denominator = bottom // gcd(top, bottom)
    return 20 % denominator == 0 if tidy else denominator <= _LARGEST_DENOMINATOR
