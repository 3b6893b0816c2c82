"""Score the predictions in a file."""

from collections.abc import Hashable, Iterable
from os import PathLike
from typing import IO, Any

from evalref.data.columns import Batch
from evalref.errors import EvalrefError
from evalref.maths.inputs import Number
from evalref.metrics.groups import GroupScores, score_batches
from evalref.metrics.mean_errors import MeanErrors, score_amounts


def score_file(
    file: str | PathLike[str] | IO[Any],
    *,
    actual: str,
    predicted: str,
    positive: Hashable | None = None,
    group: str | None = None,
    threshold: Number | None = None,
    drop_missing: bool = False,
    sheet: str | None = None,
    numbers: bool = False,
) -> Any:
    """Score two columns of a CSV, TSV or Excel file, as `evalref score` does.

    `actual`, `predicted` and `group` are the names of columns. The result is a `ConfusionMatrix`,
    or a `MulticlassMatrix` if you leave out `positive`, or a `GroupScores` if you give `group`.
    With `numbers=True` the columns hold amounts, and the result's `.accuracy` is their mean
    accuracy. Give the file's name, such as `"results.xlsx"`.
    This example makes a small file in memory.

    >>> from io import StringIO
    >>> from evalref import score_file
    >>> file = StringIO('''Real,Guess
    ... Cat,Cat
    ... Cat,Dog
    ... Dog,Dog''')
    >>> score_file(file, actual="Real", predicted="Guess", positive="Cat").recall
    Recall = 0.5 (50%)
    """
    from evalref.data import tables  # Its libraries load only when there is a file to read.

    batches = tables.read(file, [actual, predicted, group], sheet)
    scores = score_columns(batches, positive, group, threshold, drop_missing, numbers)
    return scores.overall if isinstance(scores, GroupScores) and group is None else scores


def score_columns(
    batches: Iterable[Batch],
    positive: Hashable | None,
    group: str | None,
    threshold: Number | None,
    drop_missing: bool,
    numbers: bool,
) -> GroupScores | MeanErrors:
    """Score a file's columns as classes, or as amounts."""
    if not numbers:
        return score_batches(batches, positive, threshold, drop_missing)
    for name, value in {"positive": positive, "threshold": threshold, "group": group}.items():
        if value is not None:
            raise EvalrefError(
                f"{name}= (--{name} in the command) is for classes. Leave it out to score amounts."
            )
    return score_amounts(batches, drop_missing)
