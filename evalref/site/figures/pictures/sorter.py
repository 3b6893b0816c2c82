"""Mixed items go through a model and land in labelled bins."""

from collections.abc import Iterable

from markupsafe import Markup

from evalref.errors import EvalrefError
from evalref.maths import inputs
from evalref.maths.markup import tag
from evalref.site.figures.drawing.marks import picture
from evalref.site.figures.drawing.words import lang, said

# One shape for each class: a circle, a square, a triangle and a diamond.
SHAPES = (
    "m-8 0a8 8 0 1 0 16 0a8 8 0 1 0-16 0",
    "m-7-7h14v14h-14z",
    "m0-8 9 15h-18z",
    "m0-9 9 9-9 9-9-9z",
)
MIXED = (0, 1, 3, 2, 1, 0, 2, 3)
WIDTH = 300


def sorter(item: str, classes: Iterable[str]) -> str:
    names = inputs.items("classes", classes)
    if not 2 <= len(names) <= len(SHAPES):
        raise EvalrefError(f"The picture needs 2 to {len(SHAPES)} classes, not {len(names)}.")
    kinds = [kind % len(names) for kind in MIXED]
    box = tag("rect", x=90, y=62, width=120, height=38, rx=8)
    drawing = (
        *(_shape(kind, 59 + 26 * i, 14 + 6 * (i % 2), "unsorted") for i, kind in enumerate(kinds)),
        tag("path", d="M150 36v22m-5-6 5 6 5-6"),
        *(_bin(kind, len(names), kinds.count(kind)) for kind in range(len(names))),
        tag("g", box, tag("text", said("Model"), x=150, y=86), class_="lit"),
    )
    return picture(
        "sorter",
        tag("b", said(item)),
        tag("svg", *drawing, viewBox=f"0 0 {WIDTH} 196"),
        tag("div", *(tag("b", name) for name in names), lang=lang("en")),
        alt=said(
            "{item} goes into a model, which sorts it into one of these bins: {bins}.",
            item=said(item),
            bins=", ".join(names),
        ),
    )


def _bin(kind: int, bins: int, items: int) -> str:
    x, half = WIDTH * (2 * kind + 1) // (2 * bins), min(58, WIDTH // (2 * bins) - 4)
    arrow = tag("path", d=f"M150 100C150 126 {x} 108 {x} 138v6m-5-6 5 6 5-6")
    box = tag("path", d=f"M{x - half} 150l6 44h{2 * half - 12}l6-44", class_="bin")
    shapes = (_shape(kind, x + 11 * (2 * i + 1 - items), 178, "sorted") for i in range(items))
    return arrow + box + Markup().join(shapes)


def _shape(kind: int, x: int, y: int, state: str) -> str:
    return tag("path", d=f"M{x} {y}{SHAPES[kind]}", class_=state)
