"""Turn a model's scores into predictions."""

import math
from collections.abc import Hashable, Sequence
from contextlib import suppress
from typing import Any

from evalref.data import columns, doubts, labels
from evalref.errors import EvalrefError
from evalref.maths import inputs
from evalref.maths.inputs import Number

_NEAR_ONE = 1.5  # Some models' scores for 0 to 1 overshoot a little.


class Threshold:
    """A threshold, and the range of the scores that it has met."""

    def __init__(self, given: Number) -> None:
        # Floats keep the order of their decimal spellings, so 0.7 reaches a threshold of 0.7.
        percent = isinstance(given, str) and "%" in given
        self._value = float((inputs.share if percent else inputs.number)("threshold", given))
        self._given = given
        self._low, self._high = math.inf, -math.inf
        self._percent: str | None = None

    def reached(self, scores: Any, rows: Sequence[int]) -> Any:
        """For each score: true at or above the threshold, false below it, None if it is missing."""
        cut = self._value
        if columns.is_a(scores, "numpy", "ndarray") and scores.dtype.kind in "iuf":
            from evalref.data import arrays

            if (known := scores[scores == scores]).size:
                self._meet([float(known.min()), float(known.max())])
            return arrays.reached(scores, cut)
        scores = columns.as_list(scores)
        with suppress(TypeError, ValueError, OverflowError, IndexError):
            # Other kinds of number go by their spelling: float() makes a float32 0.7 into 0.69999.
            plain = scores if type(scores[0]) in (float, str) else map(str, scores)
            numbers = list(map(float, plain))
            if math.isfinite(sum(numbers)):
                self._meet(numbers)
                return [1 if number >= cut else 0 for number in numbers]  # Quicker than bools.
        found = [self._read(score, row) for score, row in zip(scores, rows, strict=True)]
        self._meet([number for number in found if number is not None])
        return [None if number is None else number >= cut for number in found]

    def refuse_another_scale(self) -> None:
        """50 for scores out of 1,000, or for scores out of 1, puts every row on one side."""
        low, high, cut = self._low, self._high, self._value
        if self._percent and high > _NEAR_ONE:
            raise EvalrefError(
                f"The scores mix percentages, such as {self._percent}, with numbers up to "
                f"{high:g}. Write them all in one way."
            )
        # Among the scores, any threshold but a decimal may be meant: 50 can be low on purpose.
        below_all = 0 < cut <= low and high > _NEAR_ONE * _full_marks(math.floor(cut) + 1)
        too_low = below_all or (0 < cut < 1 and low >= 0 and high > 4)
        if too_low or cut >= 2 * _full_marks(max(high, -low)):
            raise EvalrefError(
                f"The threshold {labels.name(self._given)} is on another scale from the scores. "
                + advice(low, high)
            )

    def _meet(self, numbers: list[float]) -> None:
        low, high = self._low, self._high
        if beyond := [number for number in numbers if number < low or number > high]:
            self._low, self._high = min(low, min(beyond)), max(high, max(beyond))

    def _read(self, score: object, row: int) -> float | None:
        number: Any = labels.key(score) if isinstance(score, Hashable) else str(score)
        if labels.is_number(number) and abs(number) < 10**inputs.MAX_DIGITS:
            if not self._percent and isinstance(score, str) and "%" in score:
                self._percent = labels.quoted(score)
            return float(number)
        if doubts.is_gap(number):
            return None
        raise EvalrefError(
            f"The prediction in row {row} is {labels.quoted(score)}, which is not a score. "
            "A threshold needs numbers such as 0.9. Leave it out if the predictions are labels."
        )


def advice(low: float, high: float) -> str:
    """Name a threshold that suits scores in this range: the middle of their scale."""
    if (low > -0.5 and high <= _NEAR_ONE and high > 0) or low == high == 0:
        middle = 0.5
    else:
        middle = 0 if low < 0 else _full_marks(high) / 2
        if low < high and not low < middle < high:
            middle = (low + high) / 2
    return (
        f"They run from {low:g} to {high:g}, so say where positive begins in that way, such as "
        f"threshold={middle:g} (--threshold {middle:g} in the command)."
    )


def _full_marks(high: float) -> float:
    """What scores up to `high` seem to be out of: 1, 10, 100 and so on."""
    return 1 if high <= 1 else 10.0 ** math.ceil(math.log10(min(high, 1e300)))
