"""Drag a line through scored emails, and watch precision and recall trade places."""

from functools import partial

from evalref.maths import inputs
from evalref.maths.markup import tag
from evalref.metrics.matrix import ConfusionMatrix
from evalref.site.figures.drawing import cells, scores
from evalref.site.figures.drawing.controls import Control
from evalref.site.figures.drawing.explorable import Explorable, Frame
from evalref.site.figures.drawing.strip import THRESHOLDS, Strip
from evalref.site.figures.drawing.words import said

EMAILS = Strip(
    positive="Spam",
    negative="Normal",
    positives=(4, 4, 3, 3, 2, 2, 1, 1, 0, 0),
    negatives=(0, 0, 1, 2, 2, 3, 4, 4, 4, 4),
)
SETTING = "A filter scores each email, and blocks all those to the left of the line."


def threshold(metric: str) -> str:
    inputs.choice("metric", metric, *EXPLORABLES)
    return EXPLORABLES[metric].html()


def _draw(metric: str, line: Control[int]) -> Frame:
    m = EMAILS.matrix(line.value)
    chosen, other = (m.precision, m.recall)[:: 1 if metric == "precision" else -1]
    extreme = m.precision.value is None if metric == "precision" else m.fn + m.tn == 0
    return Frame(
        parts=[
            EMAILS.draw(line, said("Spam score"), scores.roles(chosen)),
            scores.formula_line(chosen),
            tag("div", scores.formula_line(other), class_="second"),
        ],
        caption=said(_caption(m)),
        spoken=f"{cells.spoken(m)} {scores.spoken(chosen, other)}",
        reached=[chosen.value == 1, extreme],
    )


def _caption(m: ConfusionMatrix) -> str:
    if m.precision.value is None:
        return "Nothing is blocked. Precision is 0 / 0, which is undefined."
    if not m.fp:
        return "No false alarms. But look how much spam is missed."
    if not m.fn + m.tn:
        return "Everything is blocked. Recall is perfect, and the filter is useless."
    if not m.fn:
        return "No spam is missed. But look at all the false alarms."
    return "The filter makes both mistakes: false alarms and misses."


def _explorable(metric: str, second_goal: str, answer: str) -> Explorable:
    return Explorable(
        name=f"threshold-{metric}",
        setting=SETTING,
        question=said("Drag the line. What does perfect {metric} cost?", metric=metric),
        goals=[said("Make {metric} 100%.", metric=metric), second_goal],
        answer=answer,
        options={"line": THRESHOLDS},
        start={"line": 50},
        draw=partial(_draw, metric),
    )


EXPLORABLES = {
    "precision": _explorable(
        "precision",
        "Make precision undefined.",
        "It costs recall. A strict filter blocks only the surest spam, so it misses the rest. "
        "Precision cannot see those misses.",
    ),
    "recall": _explorable(
        "recall",
        "Block every email, and watch recall.",
        "It costs precision. To catch all the spam, the filter blocks normal mail too. "
        "Recall cannot see those false alarms.",
    ),
}
