"""Score the predictions in a file."""

import csv
from collections.abc import Hashable
from os import PathLike
from pathlib import Path
from typing import Any

from evalref.columns import Batch
from evalref.groups import score_batches
from evalref.inputs import Number


def score_file(
    file: str | PathLike[str],
    *,
    actual: str,
    predicted: str,
    positive: Hashable | None = None,
    group: str | None = None,
    threshold: Number | None = None,
    drop_missing: bool = False,
) -> Any:
    """Score two columns of a file, as `evalref score` does.

    `actual`, `predicted` and `group` are the names of columns. The result is a `ConfusionMatrix`,
    or a `MulticlassMatrix` if you leave out `positive`, or a `GroupScores` if you give `group`.
    """
    rows = list(csv.DictReader(Path(file).read_text("utf-8-sig").splitlines()))
    columns = [[row[name] for row in rows] for name in (actual, predicted, group) if name]
    batch = Batch(columns, range(2, len(rows) + 2))
    scores = score_batches([batch], positive, threshold, drop_missing)
    return scores.overall if group is None else scores
