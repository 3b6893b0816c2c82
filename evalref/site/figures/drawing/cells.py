"""The four cells of a confusion matrix, in any layout."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from markupsafe import Markup

from evalref.maths import typeset
from evalref.maths.markup import tag
from evalref.maths.quantities import CELLS, LABELS
from evalref.maths.working import Cell
from evalref.metrics.matrix import CELL_OF, ConfusionMatrix, First, Rows, laid_out
from evalref.site.figures.drawing.words import in_english

LAYOUTS: dict[str, tuple[Rows, First]] = {
    "Actual on the rows": ("actual", "positive"),
    "Predicted on the rows": ("predicted", "positive"),
    "Negative class first": ("actual", "negative"),
}
NAMES = {
    cell: f"{actual == predicted} {'positive' if predicted else 'negative'}"
    for (actual, predicted), cell in CELL_OF.items()
}


def table(
    matrix: ConfusionMatrix,
    *,
    rows: Rows = "actual",
    first: First = "positive",
    roles: Mapping[str, str] | None = None,
    under: Callable[[str], str] = lambda cell: "",
) -> Markup:
    """`under` draws what goes below a cell's count. `roles` lights a metric's cells."""

    def td(cell: Cell) -> Markup:
        name, count = cell.quantity, tag("div", typeset.count(cell), class_="count")
        return tag("td", count, under(name), class_=name, data_role=roles and roles[name])

    grid = replace(laid_out(matrix, rows, first), caption="")
    return Markup(in_english(typeset.matrix(grid, td, "matrix cells"), "div"))


def spoken(matrix: ConfusionMatrix) -> str:
    return ", ".join(f"{LABELS[cell]} {getattr(matrix, cell)}" for cell in CELLS) + "."
