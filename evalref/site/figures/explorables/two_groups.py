"""Try to make one model equally good for two groups."""

from evalref.maths.markup import tag
from evalref.metrics.matrix import ConfusionMatrix
from evalref.metrics.score import Score
from evalref.site.figures.drawing import scores
from evalref.site.figures.drawing.controls import Control
from evalref.site.figures.drawing.explorable import Explorable, Frame
from evalref.site.figures.drawing.strip import THRESHOLDS, Strip
from evalref.site.figures.drawing.words import cache_by_language, said

# The scores tell the sick from the well clearly in the town, but not in the village.
GROUPS = {
    "Town": Strip("Sick", "Well", (3, 3, 2, 1, 1, 0, 0, 0, 0, 0), (0, 0, 0, 1, 1, 2, 2, 2, 1, 1)),
    "Village": Strip(
        "Sick", "Well", (1, 1, 1, 2, 1, 1, 1, 1, 1, 0), (0, 1, 1, 1, 2, 2, 2, 2, 2, 1)
    ),
}


def two_groups() -> str:
    return EXPLORABLE.html()


def _draw(town: Control[int], village: Control[int]) -> Frame:
    (top, a), (bottom, b) = _group("Town", town), _group("Village", village)
    recalls, precisions = (a.recall, b.recall), (a.precision, b.precision)
    same_recall, same_precision = _same(*recalls), _same(*precisions)
    if not (a.tp and b.tp):
        caption = "One group gets no help at all." if a.tp or b.tp else "Neither group gets help."
    elif same_recall:
        caption = "Recall is equal. But is precision?"
    elif same_precision:
        caption = "Precision is equal. But is recall?"
    else:
        caption = "Neither score is equal yet."
    return Frame(
        parts=[top, bottom, _compare(*recalls), _compare(*precisions)],
        caption=said(caption),
        spoken=" ".join(
            f"{said(name)}: {scores.spoken(m.recall, m.precision)}"
            for name, m in zip(GROUPS, (a, b), strict=True)
        ),
        reached=[same_recall, same_precision],
    )


@cache_by_language
def _group(name: str, line: Control[int]) -> tuple[str, ConfusionMatrix]:
    strip = GROUPS[name].draw(line, said("{group} score", group=said(name)), {})
    panel = tag("div", tag("b", said(name)), strip, class_="patients")
    return panel, GROUPS[name].matrix(line.value)


def _same(town: Score, village: Score) -> bool:
    """Finding nobody in either group is equal, but it is not equally good."""
    return bool(town.value) and town == village


def _compare(town: Score, village: Score) -> str:
    title = tag("b", town.name, tag("span", said("Equal"), class_="badge") * _same(town, village))
    bars = map(scores.bar, map(said, GROUPS), (town, village))
    return tag("div", title, *bars, class_="compare")


EXPLORABLE = Explorable(
    name="two-groups",
    setting="A made-up health app gives each patient a score. Drag each group’s line.",
    question="Can you make the app equally good for both?",
    goals=["Give both groups the same recall.", "Give both groups the same precision."],
    answer="Here you can match one score, not both. The app mixes up sick and well villagers, and "
    "no line can fix that. It needs better village data. Until then, people must choose what is "
    "fair.",
    options={"town": THRESHOLDS, "village": THRESHOLDS},
    start={"town": 50, "village": 50},
    draw=_draw,
)
