"""A matrix with its cases sorted into the four cells, and the cells of one metric lit."""

from evalref.maths.markup import tag
from evalref.maths.quantities import CELLS
from evalref.metrics.matrix import ConfusionMatrix
from evalref.site.figures.drawing import cells, scores
from evalref.site.figures.drawing.marks import marks, note, picture, scale, scale_note
from evalref.site.figures.drawing.words import in_english, said
from evalref.site.ui.links import solver_link

FEW = 15  # So few marks can be drawn large.


def dots(matrix: ConfusionMatrix, metric: str | None = None) -> str:
    largest = max(getattr(matrix, cell) for cell in CELLS)
    per_mark = scale(largest)

    def pile(cell: str) -> str:
        drawn = marks(cell, getattr(matrix, cell), per_mark)
        name = "" if metric else tag("small", cells.NAMES[cell])
        return name + tag("div", drawn, class_="pile" + " few" * (largest <= FEW))

    if metric is None:
        body = cells.table(matrix, under=pile)
        key = said("Round marks are actually positive. Filled marks were predicted positive.")
    else:
        score = scores.from_cells(matrix, metric)
        roles = scores.roles(score)
        body = cells.table(matrix, roles=roles, under=pile) + scores.formula_line(score)
        key = in_english(repr(score)) if score.value is None else _key(list(roles.values()))
    link = solver_link(matrix, said("Change the numbers"))
    return picture("dots", body, note(scale_note(per_mark), key, link))


def _key(roles: list[str]) -> str:
    faded = " " + said("Faded cells are not used.") if "unused" in roles else ""
    return said("A thick border shows what goes on top of the fraction.") + faded
