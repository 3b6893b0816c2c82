"""A score as a formula line or as a bar. Both are read from the score's own working."""

from fractions import Fraction

from markupsafe import Markup

from evalref.errors import EvalrefError
from evalref.maths import rounding
from evalref.maths.expression import atoms
from evalref.maths.markup import tag
from evalref.maths.quantities import CELLS, METRICS
from evalref.maths.typeset import line
from evalref.maths.working import UNDEFINED
from evalref.metrics.matrix import ConfusionMatrix
from evalref.metrics.score import Score
from evalref.site.figures.drawing.marks import style
from evalref.site.figures.drawing.words import lang, said


def from_cells(matrix: ConfusionMatrix, metric: str) -> Score:
    """The metric, by a formula that names only cells."""
    if metric not in METRICS:
        raise EvalrefError(f"There is no metric {metric!r}. Choose from {', '.join(METRICS)}.")
    score: Score = getattr(matrix, "f1_from_counts" if metric == "f1" else metric)
    return score


def roles(score: Score) -> dict[str, str]:
    """Each cell's part in the fraction: "top" (and bottom), "bottom" (only) or "unused"."""
    fraction = score.calculation.steps[0].tree
    top, bottom = fraction[1], fraction[2]
    found = dict.fromkeys(atoms(bottom), "bottom")
    found |= dict.fromkeys(atoms(top), "top")
    return {cell: found.get(cell, "unused") for cell in CELLS}


def calculation(score: Score, *, symbols: bool = True) -> str:
    """The formula (unless not `symbols`), then the same with the numbers put in."""
    steps = score.calculation.steps[:2]
    return Markup().join(
        line(step._replace(percent=""), steps[0].tree) for step in steps[0 if symbols else 1 :]
    )


def formula_line(score: Score, *, symbols: bool = True) -> str:
    """The name and the calculation, over a bar that ends in the result."""
    value = score.value
    result = UNDEFINED if value is None else f"{rounding.sign(value)} {rounding.percent(value)}"
    sums = tag("span", tag("b", score.name), tag("span", calculation(score, symbols=symbols)))
    parts = (sums, track(value), tag("b", result, class_="result"))
    return tag("div", *parts, class_="formula-line", lang=lang("en"))


def bar(label: str, score: Score) -> str:
    result = tag("b", score.cell.text, class_="result")
    return tag("div", tag("span", label), track(score.value), result, class_="bar")


def track(share: Fraction | None) -> str:
    """A bar that is this full. An undefined one is hatched, so that it is not read as zero."""
    fill = tag("i", style=style(share=max(share or 0, 0)))
    return tag("span", fill, class_="track" + " undefined" * (share is None))


def spoken(*scores: Score) -> str:
    """The scores in words, for a screen reader."""
    return " ".join(
        said(
            "{metric} is {value}.",
            metric=score.name,
            value=score.cell.text.replace("≈", said("about")),
        )
        for score in scores
    )
