"""One matrix in the three layouts that books use."""

from evalref.matrix import ConfusionMatrix
from evalref.site.drawing import cells
from evalref.site.drawing.marks import picture
from evalref.site.markup import tag


def layouts(matrix: ConfusionMatrix) -> str:
    panels = (
        tag("div", tag("b", title), cells.table(matrix, rows=rows, first=first))
        for title, (rows, first) in cells.LAYOUTS.items()
    )
    return picture("layouts", *panels)
