"""Make floods rarer, and a model that never warns looks better and better."""

from evalref.maths.markup import tag
from evalref.metrics.score import Score
from evalref.metrics.single import accuracy
from evalref.site.figures.drawing import scores
from evalref.site.figures.drawing.controls import Control
from evalref.site.figures.drawing.explorable import Explorable, Frame
from evalref.site.figures.drawing.marks import mark
from evalref.site.figures.drawing.words import said

DAYS = 100
FLOODS = (0, 1, 2, 3, 5, 10, 15, 20, 25, 30, 35, 40, 45, 50)
SCATTER = 37  # It shares no factor with DAYS, so the floods spread over the calendar.


def accuracy_trap() -> str:
    return EXPLORABLE.html()


def _never_warn(floods: int) -> Score:
    """From plain counts, because its lesson comes before the four cells."""
    return accuracy(correct=DAYS - floods, total=DAYS)


def _draw(floods: Control[int]) -> Frame:
    count = floods.value
    score = _never_warn(count)
    days = (mark("cross" if (d + 26) * SCATTER % DAYS < count else "tick") for d in range(DAYS))
    return Frame(
        parts=[
            tag("div", *days, class_="pile calendar"),
            floods.slider(said("Flood days in every {days}", days=DAYS), str(count)),
            scores.formula_line(score, symbols=False),
        ],
        caption=said(_caption(count)),
        spoken=said("Floods missed: {count}. {score}", count=count, score=scores.spoken(score)),
        reached=[count == 1],
    )


def _caption(floods: int) -> str:
    if not floods:
        return "With no floods to miss, it is never wrong."
    if floods <= DAYS / 10:
        return "The accuracy looks excellent. The model still misses every flood."
    return "Each cross is a flood that the model missed."


EXPLORABLE = Explorable(
    name="accuracy-trap",
    setting="This lazy model says “dry” every day. It never warns of a flood.",
    question="How high can its accuracy go while it misses floods?",
    goals=["Make floods rarer. Get the highest accuracy with a flood still missed."],
    answer=said(
        "As high as {best}, with one flood in {days} days. "
        "The model got no better. It still finds no flood at all.",
        best=_never_warn(1).percent(0),
        days=DAYS,
    ),
    options={"floods": FLOODS},
    start={"floods": 30},
    draw=_draw,
)
