"""Take columns of labels in whatever form they come, and hand them on in batches."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from evalref import inputs
from evalref.errors import EvalrefError

# Small enough to stay in the processor's cache, and to refuse a column of IDs at once.
BATCH_ROWS = 2**14


class Batch(NamedTuple):
    """Some rows, held as columns, and the number by which the user knows each row."""

    columns: Sequence[Any]
    rows: Sequence[int]


def is_a(value: object, library: str, kind: str) -> bool:
    """Like isinstance, without importing a library that the caller does not use."""
    return isinstance(value, getattr(sys.modules.get(library), kind, ()))


def batches(**given: Iterable[object]) -> Iterator[Batch]:
    """Check that `actual`, `predicted` and perhaps `group` line up, row for row."""
    columns = [column(name, values) for name, values in given.items()]
    size = len(columns[0])
    inputs.same_length(size, len(columns[1]))
    if len(columns[-1]) != size:
        raise EvalrefError(
            f"The lists differ in length: actual has {size} and group has {len(columns[-1])}. "
            "Give one group for each row."
        )
    same_index(**given)
    columns = list(map(as_list, columns))
    for start in range(0, size, BATCH_ROWS):
        stop = start + BATCH_ROWS
        yield Batch([values[start:stop] for values in columns], range(start + 1, stop + 1))


def column(name: str, values: Any) -> Any:
    """A list, a tuple or an array, with one label for each row."""
    if isinstance(values, list | tuple):
        return values
    shape = getattr(values, "shape", None)
    if shape is None:
        return inputs.items(name, values)
    if shape[1:] == (1,) and is_a(values, "numpy", "ndarray"):
        return values.ravel()
    if len(shape) != 1:
        raise EvalrefError(
            f"{name} has the shape {tuple(shape)}, but it must be one column. "
            'Pick one, such as table["result"] or scores[:, 1].'
        )
    return values


def same_index(**given: Any) -> None:
    """pandas pairs rows by index and we pair them by position, so the two must agree."""
    indexed = [
        (name, values.index)
        for name, values in given.items()
        if is_a(values, "pandas", "Series") or is_a(values, "pandas", "DataFrame")
    ]
    for name, index in indexed[1:]:
        if not index.equals(indexed[0][1]):
            raise EvalrefError(
                f"{indexed[0][0]} and {name} have different pandas indexes, so their rows may not "
                "match. Take both from one table, or use .to_numpy() to pair them by position."
            )


def as_list(values: Any) -> Sequence[Any]:
    for method in ("tolist", "to_list"):
        if hasattr(values, method):
            values = getattr(values, method)()
    return values if isinstance(values, list | tuple) else list(values)
