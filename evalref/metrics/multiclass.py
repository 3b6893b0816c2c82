"""The confusion matrix for three or more classes."""

from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Self

from evalref.data import columns, grids
from evalref.data.counting import Row
from evalref.data.labels import key, listed, name, quoted, shown
from evalref.data.tally import Tally, dropped_note
from evalref.errors import EvalrefError
from evalref.maths import inputs, worked
from evalref.maths.working import Cell, Grid, Working
from evalref.metrics import averages, single
from evalref.metrics.matrix import ConfusionMatrix, Rows
from evalref.metrics.score import Score


@dataclass(frozen=True)
class MulticlassMatrix(worked.Worked):
    """A confusion matrix with any number of classes. `counts` has the actual classes as rows.

    Each class has its own precision, recall and F1 score. There are two ways to average them,
    so ask by name: `.macro_recall` treats the classes alike, and `.weighted_recall` goes by size.

    >>> from evalref import MulticlassMatrix
    >>> fruit = MulticlassMatrix.from_grid(
    ...     [[8, 1, 1], [2, 7, 1], [0, 1, 9]], rows="actual", labels=["Mango", "Guava", "Lime"]
    ... )
    >>> fruit.accuracy
    Accuracy = 80%
    >>> fruit.for_class("Guava").recall
    Recall = 0.7 (70%)
    >>> print(fruit.macro_recall.working)
    Macro recall = Sum of recalls / Number of classes
                 = (0.8 + 0.7 + 0.9) / 3
                 = 0.8 (80%)
    """

    labels: tuple[Hashable, ...]
    counts: tuple[tuple[int, ...], ...]
    dropped: int = field(default=0, compare=False, repr=False)

    @classmethod
    def from_grid(
        cls, grid: Iterable[Iterable[int]], *, rows: Rows, labels: Iterable[Hashable]
    ) -> Self:
        """Copy a printed matrix. Say what its rows are, and name the classes in order."""
        names = tuple(inputs.items("labels", labels))
        if len(set(map(key, names))) < max(len(names), 2):
            raise EvalrefError(f"labels is {list(names)}. Name two or more classes, each once.")
        fix = "Give the headings as labels=, in their order."
        counts = tuple(map(tuple, grids.read(grid, names, fix)))
        actual_on_rows = inputs.choice("rows", rows, "actual", "predicted")
        return cls(names, counts if actual_on_rows else tuple(zip(*counts, strict=True)))

    @classmethod
    def from_labels(
        cls,
        *,
        actual: Iterable[Hashable],
        predicted: Iterable[Hashable],
        drop_missing: bool = False,
    ) -> Self:
        """Count the cells from two lists, arrays or table columns. The classes are sorted.

        >>> from evalref import MulticlassMatrix
        >>> print(MulticlassMatrix.from_labels(
        ...     actual=["Cat", "Dog", "Cow", "Cow"], predicted=["Cat", "Cat", "Cow", "Dog"]
        ... ))
                   | Predicted Cat | Predicted Cow | Predicted Dog
        Actual Cat | 1             | 0             | 0
        Actual Cow | 0             | 1             | 1
        Actual Dog | 1             | 0             | 0
        """
        batches = columns.batches(actual=actual, predicted=predicted)
        tally = Tally(batches, drop_missing=drop_missing)
        return cls._from_tally(tally, tally.counts, tally.dropped)

    @classmethod
    def _from_tally(cls, tally: Tally, counts: Mapping[Row, int], dropped: int = 0) -> Self:
        """The matrix of `counts`, which are all or some of the tally's rows."""
        classes = tally.classes
        cells = {real: dict.fromkeys(classes, 0) for real in classes}
        for row, count in counts.items():
            cells[row[0]][row[1]] += count
        grid = tuple(tuple(row.values()) for row in cells.values())
        return cls(tuple(classes.values()), grid, dropped)

    @property
    def total(self) -> int:
        """The number of cases."""
        return sum(map(sum, self.counts))

    @property
    def accuracy(self) -> Score:
        """The share of all cases that lie on the diagonal."""
        correct = sum(row[i] for i, row in enumerate(self.counts))
        return single.accuracy(correct=correct, total=self.total)

    def for_class(self, label: Hashable) -> ConfusionMatrix:
        """The two-class matrix with `label` as positive and all the others as negative."""
        wanted, *keys = (key(shown(each)) for each in (label, *self.labels))
        if wanted not in keys:
            raise EvalrefError(
                f"There is no class {quoted(label)}. Choose from {listed(self.labels)}."
            )
        return self._one_against_rest(keys.index(wanted))

    def _one_against_rest(self, i: int) -> ConfusionMatrix:
        tp = self.counts[i][i]
        fn, fp = sum(self.counts[i]) - tp, sum(row[i] for row in self.counts) - tp
        tn, one = self.total - tp - fn - fp, name(self.labels[i])
        return ConfusionMatrix(tp=tp, fn=fn, fp=fp, tn=tn, positive=one, negative=f"Not {one}")

    @property
    def per_class(self) -> averages.ClassScores:
        """The table of each class's size, precision, recall and F1 score. It has a `.working`."""
        return averages.ClassScores(tuple(map(self._one_against_rest, range(len(self.labels)))))

    @property
    def macro_precision(self) -> Score:
        """The plain mean of the classes' precisions."""
        return self.per_class.average("macro", "precision")

    @property
    def macro_recall(self) -> Score:
        """The plain mean of the classes' recalls."""
        return self.per_class.average("macro", "recall")

    @property
    def macro_f1(self) -> Score:
        """The plain mean of the classes' F1 scores."""
        return self.per_class.average("macro", "f1")

    @property
    def weighted_precision(self) -> Score:
        """The mean of the classes' precisions, in which a bigger class counts for more."""
        return self.per_class.average("weighted", "precision")

    @property
    def weighted_recall(self) -> Score:
        """The mean of the classes' recalls, in which a bigger class counts for more."""
        return self.per_class.average("weighted", "recall")

    @property
    def weighted_f1(self) -> Score:
        """The mean of the classes' F1 scores, in which a bigger class counts for more."""
        return self.per_class.average("weighted", "f1")

    @property
    def working(self) -> Working:
        """The matrix, then the working of its accuracy."""
        return Working(str(self), self.accuracy.working)

    def __str__(self) -> Working:
        cells = [[Cell(str(count), count) for count in row] for row in self.counts]
        grid = Grid("Actual", "Predicted", list(map(name, self.labels)), cells)
        return Working(dropped_note(self.dropped), grid)
