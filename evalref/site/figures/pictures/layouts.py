"""One matrix in the three layouts that books use."""

from evalref.maths.markup import tag
from evalref.metrics.matrix import ConfusionMatrix
from evalref.site.figures.drawing import cells
from evalref.site.figures.drawing.marks import picture
from evalref.site.figures.drawing.words import said


def layouts(matrix: ConfusionMatrix) -> str:
    panels = (
        tag(
            "div",
            tag("b", said(title)),
            cells.table(matrix, rows=rows, first=first),
            class_="framed",
        )
        for title, (rows, first) in cells.LAYOUTS.items()
    )
    return picture("layouts", *panels)
