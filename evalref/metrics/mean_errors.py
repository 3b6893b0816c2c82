"""Score a file of predicted amounts a batch at a time, so that its length does not matter."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from decimal import Context, Decimal, localcontext
from fractions import Fraction

from evalref import formulas
from evalref.data import amounts, doubts, labels, totals
from evalref.data.amounts import Amount
from evalref.data.columns import Batch
from evalref.data.tally import dropped_note, missing, nothing_to_score
from evalref.errors import EvalrefError
from evalref.maths import rounding, worked
from evalref.maths.working import Working
from evalref.metrics.numeric import NumericErrors, NumericRow, refuse_negative
from evalref.metrics.score import Score

SHOWN_ROWS = 50
# The exact sum of many error rates has millions of digits. This many places are kept.
_PLACES, _PRECISION = 30, Context(prec=60)
_ROLES = ("actual amount", "prediction")


@dataclass(frozen=True)
class MeanErrors(worked.Worked):
    """The mean `.accuracy` of `.total` rows. `.rows` holds the first few of them."""

    accuracy: Score
    total: int
    dropped: int
    rows: tuple[NumericRow, ...]

    @property
    def working(self) -> Working:
        return Working(str(self), self.accuracy.working)

    def __str__(self) -> Working:
        rows, note = self.rows, ""
        if self.total > len(rows):
            rows = rows[:5]
            note = f"There are {self.total:,} rows. These are the first {len(rows)}:"
        return Working(dropped_note(self.dropped), note, str(NumericErrors(rows)))


def score_amounts(batches: Iterable[Batch], drop_missing: bool) -> MeanErrors:
    first: list[NumericRow] = []
    total = dropped = zero_row = sum_row = 0
    rates = real_sum = guess_sum = Decimal(0)
    with localcontext(_PRECISION):
        for number, real, guess in _rows(batches, drop_missing):
            if real is None or guess is None:
                dropped += 1
                continue
            if real > 0:
                rates += abs(real - guess) / real
            else:
                refuse_negative(number, Fraction(real))
                zero_row = zero_row or number
            if total < SHOWN_ROWS:
                first.append(NumericRow(Fraction(real), Fraction(guess)))
            sum_row = number if total > 2 and real == real_sum != 0 and guess == guess_sum else 0
            total, real_sum, guess_sum = total + 1, real_sum + real, guess_sum + guess
    if not total:
        raise nothing_to_score(dropped)
    if sum_row:
        raise EvalrefError(f"Row {sum_row} is the total of the rows above it. Delete that row.")
    if zero_row:
        accuracy = Score(formulas.MEAN_ACCURACY, {}, f"The actual value in row {zero_row} is 0.")
    elif total == len(first):
        accuracy = NumericErrors(tuple(first)).accuracy
    else:
        right = total - rounding.rounded(Fraction(rates), _PLACES)
        accuracy = Score(formulas.MEAN_ACCURACY, {"accuracy_sum": right, "row_count": total})
    return MeanErrors(accuracy, total, dropped, tuple(first))


def _rows(
    batches: Iterable[Batch], drop_missing: bool
) -> Iterator[tuple[int, Decimal | None, Decimal | None]]:
    """Each row's number and its two amounts, which must all be written in one way."""
    styles: dict[tuple[str, str], str] = {}  # Each unit and decimal mark, with its first use.

    def value(cell: object, number: int, role: str) -> Decimal | None:
        amount = amounts.read(cell)
        if amount is None:
            _refuse_unless_dropped(cell, number, role, drop_missing)
            return None
        if amount[1:] not in styles:
            _add_style(styles, amount, f"{labels.quoted(cell)} in row {number}")
        return amount.value

    for batch in batches:
        for number, real, guess in zip(batch.rows, *batch.columns, strict=True):
            yield number, value(real, number, _ROLES[0]), value(guess, number, _ROLES[1])


def _add_style(styles: dict[tuple[str, str], str], amount: Amount, where: str) -> None:
    for (unit, point), earlier in styles.items():
        if unit != amount.unit:
            raise EvalrefError(
                f"{earlier} and {where} are not in the same unit. Write every amount in one unit."
            )
        if {point, amount.point} == {".", ","}:
            raise EvalrefError(
                f"{earlier} and {where} disagree on whether a comma is the decimal point. "
                "Write every amount like 1200.5."
            )
    styles[amount.unit, amount.point] = where


def _refuse_unless_dropped(cell: object, number: int, role: str, drop_missing: bool) -> None:
    key = labels.key(cell)
    # Among amounts, "nil" is as likely to be 0 as a gap.
    if doubts.is_gap(key) and key != "nil":
        if not drop_missing:
            raise missing(role, number, cell)
        return
    fault = doubts.damage(cell) or (
        "looks like a total or a note. Delete that row."
        if totals.may_be_note(key)
        else "is not an amount. Write it in digits, or leave out --numbers to score classes."
    )
    raise EvalrefError(f"The {role} in row {number}, {labels.quoted(cell)}, {fault}")
