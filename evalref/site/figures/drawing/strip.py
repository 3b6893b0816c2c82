"""Scored cases in two rows. A line through them cuts the rows into a confusion matrix."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from evalref.maths import typeset
from evalref.maths.markup import tag
from evalref.metrics.matrix import CELL_OF, ConfusionMatrix, laid_out
from evalref.site.figures.drawing.controls import Control
from evalref.site.figures.drawing.marks import mark, style
from evalref.site.figures.drawing.words import lang, said

# High scores come first, so that the cells stand as they do in the handbook's layout.
SCORES = range(95, 0, -10)
THRESHOLDS = range(100, -1, -10)


@dataclass(frozen=True)
class Strip:
    """`positives` and `negatives` say how many cases of each class got each of the SCORES."""

    positive: str
    negative: str
    positives: Sequence[int]
    negatives: Sequence[int]

    def matrix(self, threshold: int) -> ConfusionMatrix:
        cases = [
            (label, score)
            for label, heights in ((self.positive, self.positives), (self.negative, self.negatives))
            for score, height in zip(SCORES, heights, strict=True)
            for _ in range(height)
        ]
        actual, scores = zip(*cases, strict=True)
        return ConfusionMatrix.from_labels(
            actual=actual, predicted=scores, positive=self.positive, threshold=threshold
        )

    def draw(self, line: Control[int], label: str, roles: Mapping[str, str]) -> str:
        """`label` names the scores. The cells that `roles` calls unused fade, with their marks."""
        matrix = self.matrix(line.value)
        grid = laid_out(matrix)
        side, top = typeset.headings(grid)
        rows = []
        for actual, heading, cells in zip((True, False), side, grid.rows, strict=True):
            zones = (
                tag("div", typeset.count(c), class_=c.quantity, data_role=roles.get(c.quantity))
                for c in cells
            )
            row = tag(
                "div",
                *zones,
                *self._marks(actual, line.value, roles),
                class_="zones",
                lang=lang("en"),
            )
            rows.append(tag("b", heading, class_="side", lang=lang("en")) + row)
        ends = (tag("small", str(end)) for end in (THRESHOLDS[0], THRESHOLDS[-1]))
        return tag(
            "div",
            tag("div", *(tag("b", heading) for heading in top), class_="top", lang=lang("en")),
            *rows,
            tag("div", *ends, class_="scale", aria_hidden="true"),
            line.range(
                said(
                    "{line} or more is predicted {positive}",
                    line=line.value,
                    positive=self.positive,
                ),
                said("{scores}: the line", scores=label),
            ),
            tag("div", tag("b", str(line.value)), class_="cut", aria_hidden="true"),
            tag("small", label, class_="axis"),
            class_="strip",
            style=style(cut=line.share, stack=max(*self.positives, *self.negatives)),
        )

    def _marks(self, actual: bool, threshold: int, roles: Mapping[str, str]) -> list[str]:
        drawn = []
        for score, height in zip(SCORES, self.positives if actual else self.negatives, strict=True):
            cell = CELL_OF[actual, score >= threshold]
            kind = cell + " faded" * (roles.get(cell) == "unused")
            drawn += [mark(kind, x=1 - score / THRESHOLDS[0], y=y) for y in range(height)]
        return drawn
