"""Working as HTML: a calculation becomes MathML. Pages, notebooks and Run all use this."""

from collections.abc import Callable
from functools import lru_cache
from itertools import groupby

from markupsafe import Markup

from evalref.maths.expression import OPERATORS, Tree, is_name
from evalref.maths.markup import joined, tag
from evalref.maths.quantities import CELLS, LABELS, label_of
from evalref.maths.working import Block, Calculation, Cell, Grid, Sentence, Step, Table, Working

_MOST_NARROW_CLASSES = 3


def typeset(*parts: Block | str) -> Markup:
    html: list[Markup] = []
    for is_words, group in groupby(Working(*parts).blocks, lambda b: isinstance(b, Sentence)):
        blocks = list(group)
        html += [_words("\n".join(map(str, blocks)))] if is_words else map(_block, blocks)
    return joined(*html)


def _block(block: Block) -> Markup:
    if isinstance(block, Calculation):
        return _calculation(block) + _words(block.reason)
    if isinstance(block, Grid):
        return matrix(block) if len(block.classes) <= _MOST_NARROW_CLASSES else wide(matrix(block))
    assert isinstance(block, Table)
    head = tag("tr", *(tag("th", text, scope="col") for text in block.head))
    rows = (tag("tr", *(tag("td", cell.text) for cell in row)) for row in block.rows)
    return wide(tag("table", head, *rows, class_="results"))


def _words(text: str) -> Markup:
    return tag("p", text, class_="printed") if text else Markup()


def wide(html: Markup) -> Markup:
    """Let something that is too wide for a phone scroll, by keyboard too."""
    return tag("div", html, class_="wide", tabindex=0)


def _calculation(calculation: Calculation) -> Markup:
    steps = calculation.steps
    if not steps:
        return Markup()
    # Only the formula and its substitution have their cells in the same places.
    rows = (tag("div", line(step, steps[0].tree if i < 2 else "")) for i, step in enumerate(steps))
    return tag("div", tag("b", label_of(calculation.quantity)), tag("div", *rows), class_="working")


@lru_cache(maxsize=4096)  # Thousands of questions share their formulas, and many of their numbers.
def line(step: Step, formula: Tree) -> Markup:
    """A number takes the colour of the cell that stands at its place in `formula`."""
    percent = step.percent and tag("mtext", f"\N{NO-BREAK SPACE}({step.percent})")
    body = _mathml(step.tree, formula)
    return tag("math", tag("mo", step.sign), body, percent, displaystyle="true")


@lru_cache(maxsize=4096)
def _mathml(tree: Tree, formula: Tree = "") -> Markup:
    if isinstance(tree, str):
        return _atom(tree, formula)
    kind, parts = tree[0], tree[1:]
    twins = formula[1:] if formula[:1] == tree[:1] else ("",) * len(parts)
    if kind == "/":
        return tag("mfrac", *map(_mathml, map(_unbracketed, parts), map(_unbracketed, twins)))
    first, *rest = map(_mathml, parts, twins)
    if kind in OPERATORS:
        return tag("mrow", first, tag("mo", kind), *rest)
    if kind == "minus":
        return tag("mrow", tag("mo", "−"), first)
    return tag("mrow", tag("mo", kind), first, tag("mo", ")" if kind == "(" else kind))


def _atom(atom: str, twin: Tree) -> Markup:
    if "/" in atom:
        return _mathml(("/", *atom.split("/")))
    name, text, cell = ("mi", LABELS[atom], atom) if is_name(atom) else ("mn", atom, twin)
    return tag(name, text, class_=cell if cell in CELLS else None)


def _unbracketed(tree: Tree) -> Tree:
    return tree[1] if isinstance(tree, tuple) and tree[0] == "(" else tree


def chip(cell: str) -> Markup:
    """A cell's name, in its colour and shape."""
    return tag("span", LABELS[cell], class_=f"cell {cell}")


def count(cell: Cell) -> Markup:
    number = tag("b", cell.text)
    return joined(chip(cell.quantity), " ", number) if cell.quantity else number


def _td(cell: Cell) -> Markup:
    return tag("td", count(cell), class_=cell.quantity or None)


def headings(grid: Grid) -> tuple[list[Markup], list[Markup]]:
    """Those down the side, and those along the top."""
    side, top = (
        [joined(tag("small", axis), " ", name) for name in grid.classes]
        for axis in (grid.side, grid.top)
    )
    return side, top


def matrix(grid: Grid, td: Callable[[Cell], Markup] = _td, class_: str = "matrix") -> Markup:
    """Every confusion matrix on the site. A picture or a tool gives its own `td`."""
    side, top = headings(grid)
    head = tag("tr", tag("td"), *(tag("th", heading, scope="col") for heading in top))
    body = (
        tag("tr", tag("th", heading, scope="row"), *map(td, row))
        for heading, row in zip(side, grid.rows, strict=True)
    )
    return tag("table", grid.caption and tag("caption", grid.caption), head, *body, class_=class_)
