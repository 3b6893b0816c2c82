"""Cases drawn as marks, and the frame round a still picture."""

from fractions import Fraction
from itertools import count

from markupsafe import Markup

from evalref.maths import rounding
from evalref.maths.markup import tag
from evalref.site.figures.drawing.words import lang, said
from evalref.site.pages.hindi.language import is_hindi
from evalref.site.ui.links import needs

MOST_MARKS = 100


def picture(name: str, *children: str, alt: str | None = None) -> str:
    """Give `alt` unless the picture's own text already says all that it shows."""
    body = tag(
        "div",
        *children,
        class_=f"picture {name}",
        role=alt and "img",
        aria_label=alt,
        lang=lang("hi"),
    )
    return stylesheets("figures/pictures.css") + body


def stylesheets(*own: str) -> Markup:
    return needs("figures/drawing.css", *own, *["figures/drawing/hindi.css"] * is_hindi())


def style(**values: Fraction | float) -> str:
    """CSS variables. The stylesheets turn them into places and sizes."""
    return ";".join(f"--{name}:{round(float(value), 3):g}" for name, value in values.items())


def scale(largest: int) -> int:
    """How many cases one mark stands for: 1, 2, 5, 10, 20 and so on."""
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return int(next(step for step in steps if largest <= step * MOST_MARKS))


def scale_note(per_mark: int) -> str:
    if per_mark == 1:
        return said("Each mark is one case.")
    return said(
        "Each mark is about {count:,} cases. A smaller group still gets one mark.", count=per_mark
    )


def marks(kind: str, cases: int, per_mark: int = 1) -> str:
    """A group that has any case at all gets at least one mark."""
    drawn = max(int(rounding.rounded(Fraction(cases, per_mark))), min(cases, 1))
    return mark(kind) * drawn


def mark(kind: str, **place: Fraction | float) -> str:
    """`kind` is a cell's name, "tick" or "cross"."""
    return tag("i", class_=f"mark {kind}", style=style(**place) or None)


def note(*sentences: str) -> str:
    return tag("p", Markup(" ").join(sentences), class_="picture-note")
