"""Take columns of labels in whatever form they come, and hand them on in batches."""

import sys
from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple, TypeAlias

from evalref.errors import EvalrefError
from evalref.maths import inputs

# Small enough to stay in the processor's cache, and to refuse a column of IDs at once.
BATCH_ROWS = 2**17

# A column's different labels, and for each row the position of its label among them.
Coded: TypeAlias = tuple[Sequence[Hashable], Any]


class Batch(NamedTuple):
    """Some rows, held as columns, and the number by which the user knows each row."""

    columns: Sequence[Any]
    rows: Sequence[int]


def is_a(value: object, library: str, kind: str) -> bool:
    """Like isinstance, without importing a library that the caller does not use."""
    return isinstance(value, getattr(sys.modules.get(library), kind, ()))


def lined_up(**given: Iterable[object]) -> list[Any]:
    """Check that `actual`, `predicted` and perhaps `group` line up, row for row."""
    columns = [column(name, values) for name, values in given.items()]
    size = len(columns[0])
    for name, values in zip(given, columns, strict=True):
        if len(values) != size:
            raise EvalrefError(
                f"The lists differ in length: actual has {size} and {name} has {len(values)}. "
                "Each needs one item for every case, so look for a missing or extra item."
            )
    if not size:
        raise EvalrefError("actual and predicted are empty. Give at least one item in each.")
    same_index(**given)
    return columns


def batches(**given: Iterable[object]) -> Iterator[Batch]:
    columns = lined_up(**given)
    size = len(columns[0])
    if size <= BATCH_ROWS:
        yield Batch(columns, range(1, size + 1))
        return
    for start in range(0, size, BATCH_ROWS):
        stop = min(start + BATCH_ROWS, size)
        yield Batch([values[start:stop] for values in columns], range(start + 1, stop + 1))


def column(name: str, values: Any) -> Any:
    """A list, a tuple or an array that `arrays.code` knows, with one label for each row."""
    if isinstance(values, (list, tuple)):
        return values
    if is_a(values, "numpy", "ndarray") and values.shape[1:] == (1,):
        values = values.ravel()
    if len(getattr(values, "shape", ())) != 1:
        return inputs.items(name, values)
    if type(values).__name__ == "ndarray":  # Not a masked array, whose gaps only a list shows.
        return values
    if is_a(values, "pandas", "Series"):
        return _from_pandas(values)
    return _from_polars(values) if is_a(values, "polars", "Series") else as_list(values)


def _from_pandas(series: Any) -> Any:
    """The array inside, with no copy."""
    if getattr(series.dtype, "storage", "") == "python":
        return sys.modules["numpy"].asarray(series.array)
    if series.dtype.kind == "f":
        return series.to_numpy()
    return series.array if series.dtype.kind in "mM" else series.values


def _from_polars(series: Any) -> Any:
    polars = sys.modules["polars"]
    if "numpy" in sys.modules:  # polars does not need NumPy, so it may not be there.
        kind = series.dtype
        is_number = (kind.is_integer() or kind.is_float()) and "128" not in str(kind)
        if is_number or kind == polars.Boolean:  # NumPy has no integer of 128 bits.
            return series.to_numpy()
        if kind in (polars.String, polars.Categorical, polars.Enum):
            return series
    return series.to_list()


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
                "match. Take both from one table. If both have the same rows in another order, "
                "use .sort_index() on each. Only if the order is right, use .to_numpy() on each."
            )


def as_list(values: Any) -> Sequence[Any]:
    if isinstance(values, (list, tuple)):
        return values
    if is_a(values, "numpy", "ndarray") and values.dtype.kind in "mM":
        # A time in a unit that Python lacks would come out as a bare number.
        return [values[i] if type(time) is int else time for i, time in enumerate(values.tolist())]
    # tolist() gives Python's own numbers, which are quicker to count than an array's.
    convert = getattr(values, "tolist", None) or getattr(values, "to_list", None)
    return convert() if convert else list(values)
