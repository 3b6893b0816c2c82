"""Predictions marked right or wrong, like a test paper."""

from evalref.maths.markup import tag
from evalref.metrics.single import accuracy
from evalref.site.figures.drawing.marks import mark, marks, picture, scale, scale_note
from evalref.site.figures.drawing.words import said


def tally(*, correct: int, total: int) -> str:
    accuracy(correct=correct, total=total)  # Refuses counts that cannot be.
    wrong, per_mark = total - correct, scale(total)
    pile = marks("tick", correct, per_mark) + marks("cross", wrong, per_mark)
    out_of = said("out of {total}", total=total)
    key = (
        tag("div", tag("b", str(correct)), tag("span", mark("tick"), said("right"))),
        tag("div", tag("b", str(wrong)), tag("span", mark("cross"), said("wrong"))),
        tag("small", out_of + f". {scale_note(per_mark)}" * (per_mark > 1)),
    )
    return picture(
        "tally",
        tag("div", pile, class_="pile"),
        tag("div", *key, class_="key"),
        alt=said(
            "{total} predictions: {correct} marked right and {wrong} marked wrong.",
            total=total,
            correct=correct,
            wrong=wrong,
        ),
    )
