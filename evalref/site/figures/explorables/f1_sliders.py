"""Two sliders show the lower score dragging F1 below the plain average."""

from fractions import Fraction

from evalref.maths.formula import Formula
from evalref.maths.markup import tag
from evalref.maths.rounding import percent
from evalref.metrics.score import Score
from evalref.metrics.single import f1
from evalref.site.figures.drawing import scores
from evalref.site.figures.drawing.controls import Control
from evalref.site.figures.drawing.explorable import Explorable, Frame
from evalref.site.figures.drawing.marks import style
from evalref.site.figures.drawing.words import said

AVERAGE = Formula("average", "(precision + recall) / 2")
TENTHS = tuple(Fraction(tenths, 10) for tenths in range(11))
GOOD, POOR = Fraction(1, 2), Fraction(1, 5)


def f1_sliders() -> str:
    return EXPLORABLE.html()


def _draw(precision: Control[Fraction], recall: Control[Fraction]) -> Frame:
    p, r = precision.value, recall.value
    average, balance = Score(AVERAGE, {"precision": p, "recall": r}), f1(precision=p, recall=r)
    high, low = average.value or Fraction(0), balance.value or Fraction(0)
    f1_line = scores.formula_line(balance, symbols=False)
    return Frame(
        parts=[
            precision.slider("Precision", percent(p), "input"),
            recall.slider("Recall", percent(r), "input"),
            tag("div", scores.formula_line(average, symbols=False), class_="second ruled"),
            tag("div", f1_line, class_="dragged", style=style(low=low, high=high)),
        ],
        caption=_caption(p, r),
        spoken=scores.spoken(average, balance),
        reached=[high == low, high >= GOOD and low < POOR],
    )


def _caption(precision: Fraction, recall: Fraction) -> str:
    if not precision + recall:
        return said("The formula runs into 0\u00a0/\u00a00. From the counts, F1 is 0.")
    if precision == recall:
        return said("The two scores are equal, so nothing drags F1 down.")
    lower = "Precision" if precision < recall else "Recall"
    return said("{lower} is lower. The stripes show how far it drags F1 down.", lower=lower)


EXPLORABLE = Explorable(
    name="f1-sliders",
    setting="Move the two sliders.",
    question="Can one high score hide one low score?",
    goals=[
        "Make F1 equal to the average.",
        said(
            "Get an average of {good} or more, with F1 below {poor}.",
            good=percent(GOOD),
            poor=percent(POOR),
        ),
    ],
    answer="It can fool the plain average, but not F1. The lower score drags F1 down. "
    "So F1 is high only when both scores are high.",
    options={"precision": TENTHS, "recall": TENTHS},
    start={"precision": Fraction(9, 10), "recall": Fraction(3, 10)},
    draw=_draw,
)
