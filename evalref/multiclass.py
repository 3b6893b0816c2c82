"""The confusion matrix for three or more classes."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from typing import Self

from evalref import display, inputs, metrics
from evalref.errors import EvalrefError
from evalref.matrix import ConfusionMatrix, Rows
from evalref.score import Score


@dataclass(frozen=True)
class MulticlassMatrix(display.Worked):
    """A confusion matrix with any number of classes. `counts` has the actual classes as rows.

    >>> from evalref import MulticlassMatrix
    >>> fruit = MulticlassMatrix.from_grid(
    ...     [[8, 1, 1], [2, 7, 1], [0, 1, 9]], rows="actual", labels=["Mango", "Guava", "Lime"]
    ... )
    >>> fruit.accuracy
    Accuracy = 80%
    >>> fruit.for_class("Guava").recall
    Recall = 0.7 (70%)
    """

    labels: tuple[Hashable, ...]
    counts: tuple[tuple[int, ...], ...]

    @classmethod
    def from_grid(
        cls, grid: Iterable[Iterable[int]], *, rows: Rows, labels: Iterable[Hashable]
    ) -> Self:
        """Copy a printed matrix. Say what its rows are, and name the classes in order."""
        names = tuple(inputs.items("labels", labels))
        if len(set(names)) < max(len(names), 2):
            raise EvalrefError(f"labels is {list(names)}. Name two or more classes, each once.")
        counts = tuple(map(tuple, inputs.grid(grid, len(names))))
        actual_on_rows = inputs.choice("rows", rows, "actual", "predicted")
        return cls(names, counts if actual_on_rows else tuple(zip(*counts, strict=True)))

    @property
    def total(self) -> int:
        """The number of cases."""
        return sum(map(sum, self.counts))

    @property
    def accuracy(self) -> Score:
        """The share of all cases that lie on the diagonal."""
        correct = sum(row[i] for i, row in enumerate(self.counts))
        return metrics.accuracy(correct=correct, total=self.total)

    def for_class(self, label: Hashable) -> ConfusionMatrix:
        """The two-class matrix with `label` as positive and all the others as negative."""
        if label not in self.labels:
            raise EvalrefError(f"There is no class {label!r}. Choose from {list(self.labels)}.")
        i = self.labels.index(label)
        tp = self.counts[i][i]
        fn, fp = sum(self.counts[i]) - tp, sum(row[i] for row in self.counts) - tp
        names = {"positive": str(label), "negative": f"Not {label}"}
        return ConfusionMatrix(tp=tp, fn=fn, fp=fp, tn=self.total - tp - fn - fp, **names)

    @property
    def working(self) -> str:
        """The matrix, then the working of its accuracy."""
        return f"{self}\n{self.accuracy.working}"

    def __str__(self) -> str:
        head = ["", *(f"Predicted {label}" for label in self.labels)]
        rows = zip(self.labels, self.counts, strict=True)
        return display.table([head, *([f"Actual {name}", *map(str, row)] for name, row in rows)])
