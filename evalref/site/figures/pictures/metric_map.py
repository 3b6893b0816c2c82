"""Which worry leads to which metric, and the cells that the metric watches."""

from markupsafe import escape

from evalref.maths.markup import tag
from evalref.maths.quantities import CELLS
from evalref.maths.typeset import chip
from evalref.metrics.matrix import ConfusionMatrix
from evalref.questions.lessons import OF_METRIC
from evalref.site.figures.drawing import scores
from evalref.site.figures.drawing.marks import note, picture
from evalref.site.figures.drawing.words import lang, said
from evalref.site.ui.links import ROOT

# Each metric's worry. The words that fill its gap are in bold.
WORRIES = {
    "precision": ("A {} costs more", "false alarm"),
    "recall": ("A {} costs more", "miss"),
    "f1": ("{} matter, and the classes are uneven", "Both"),
    "accuracy": ("{} cost the same, and the classes are even", "Both"),
}


def metric_map() -> str:
    return picture(
        "metric-map",
        tag("b", said("Which mistake costs more?")),
        *(_route(metric, *worry) for metric, worry in WORRIES.items()),
        note(said("Each small matrix lights the cells that its metric uses.")),
    )


def _route(metric: str, sentence: str, bold: str) -> str:
    score = scores.from_cells(ConfusionMatrix(tp=1, fn=1, fp=1, tn=1), metric)
    roles = scores.roles(score)
    used = ", ".join(cell.upper() for cell in CELLS if roles[cell] != "unused")
    boxes = (tag("span", chip(cell), class_=cell, data_role=roles[cell]) for cell in CELLS)
    uses = said("It uses {cells}.", cells=used)
    small = tag("div", *boxes, class_="small-matrix", role="img", aria_label=uses, lang=lang("hi"))
    link = tag("a", score.name, href=f"{ROOT}notes/{OF_METRIC[metric]}/")
    worry = tag("span", escape(said(sentence)).format(tag("b", said(bold))))
    return tag("div", worry, tag("i"), tag("div", link, small, class_="framed"), class_="route")
