"""A data set as a bar, cut into its training and testing parts."""

from fractions import Fraction

from evalref.maths.inputs import Number
from evalref.maths.markup import tag
from evalref.metrics.split import split_sizes
from evalref.site.figures.drawing.marks import picture, style
from evalref.site.figures.drawing.words import said


def split_bar(n: int, *, test: Number) -> str:
    training, testing = split_sizes(n, test=test)
    total = training + testing
    parts = (tag("i", style=style(share=Fraction(rows, total))) for rows in (training, testing))
    return picture(
        "split-bar",
        tag("div", tag("span", said("All the data: {rows}", rows=_rows(total))), class_="whole"),
        tag("div", *parts, class_="parts"),
        _label("Training", training, "teaches the model"),
        _label("Testing", testing, "checks it"),
        alt=said(
            "A bar of {rows}, cut into {training} for training and {testing} for testing.",
            rows=_rows(total),
            training=training,
            testing=testing,
        ),
    )


def _label(name: str, rows: int, job: str) -> str:
    return tag(
        "div", tag("b", _rows(rows)), f"{name} data", tag("small", said(job)), class_="portion"
    )


def _rows(count: int) -> str:
    return said("{count} row" + "s" * (count != 1), count=count)
