"""The train-test split."""

import random
from collections.abc import Iterable
from fractions import Fraction
from typing import Self, TypeVar

from evalref import formulas, inputs, spelling
from evalref.display import Worked
from evalref.errors import EvalrefError
from evalref.inputs import Number
from evalref.score import Score

T = TypeVar("T")

ROUNDED = "Rows come whole, so round this to {rows}."
NEVER_EMPTY = "Each side needs at least one row, so use {rows}."


class SplitSizes(tuple[int, int], Worked):
    """The pair `(train, test)`, which can also show its working."""

    share: Fraction

    def __new__(cls, train: int, test: int, share: Fraction) -> Self:
        sizes = super().__new__(cls, (train, test))
        sizes.share = share
        return sizes

    def __getnewargs__(self) -> tuple[int, int, Fraction]:
        return (*self, self.share)

    @property
    def working(self) -> str:
        """Every step, as you would write it in an exam."""
        test, total = self[1], sum(self)
        wanted = total * self.share
        lines = [Score(formulas.TEST_ROWS, {"All rows": total, "Test share": self.share}).working]
        if test != wanted:
            note = ROUNDED if test == spelling.rounded(wanted) else NEVER_EMPTY
            lines.append(note.format(rows=test))
        lines.append(Score(formulas.TRAINING_ROWS, {"All rows": total, "Test rows": test}).working)
        return "\n".join(lines)


def split_sizes(n: int, *, test: Number) -> SplitSizes:
    """How many of `n` rows go to training and how many to testing, as `(train, test)`.

    `test` is a share: `0.2`, `"20%"` or a `Fraction`. The test size rounds half up,
    and neither side is ever empty. The pair has a `.working` too.

    >>> from evalref import split_sizes
    >>> split_sizes(1000, test="20%")
    (800, 200)
    """
    n, share = inputs.count("n", n), inputs.share("test", test)
    if n < 2:
        raise EvalrefError(
            f"A split needs at least 2 rows, one for each side, but you gave {n}. Add more rows."
        )
    if share in (0, 1):
        raise EvalrefError(
            f"test is {spelling.percent(share)} of the rows, which leaves one side empty. "
            'Use a share in between, such as 0.2 or "20%".'
        )
    size = min(max(int(spelling.rounded(n * share)), 1), n - 1)
    return SplitSizes(n - size, size, share)


def train_test_split(rows: Iterable[T], *, test: Number, seed: int) -> tuple[list[T], list[T]]:
    """Shuffle the rows and cut them into `(train, test)`. The same seed gives the same split.

    >>> from evalref import train_test_split
    >>> train, test = train_test_split(range(10), test=0.3, seed=1)
    >>> len(train), len(test)
    (7, 3)
    """
    rows = inputs.items("rows", rows)
    cut, _ = split_sizes(len(rows), test=test)
    # Python promises a stable sequence only for random(), not for shuffle().
    draw = random.Random(inputs.count("seed", seed)).random
    rows.sort(key=lambda _: draw())
    return rows[:cut], rows[cut:]
