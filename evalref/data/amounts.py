"""Read amounts as people type them, and tell them from classes that are written as numbers."""

import re
from collections.abc import Hashable, Sequence, Set
from decimal import Decimal
from typing import NamedTuple

from evalref.data import labels
from evalref.maths import inputs

ADVICE = (
    "To score amounts by their mean accuracy, use --numbers in the command "
    "(numbers=True in score_file, or numeric_errors for lists)."
)
_MONEY = r"(?:[₹$€£]|rs\.?|inr|rupees?|रु[.\u0966]?|रुपये)"
_AMOUNT = re.compile(
    rf"(?P<sign>[-+]?)(?:{_MONEY} ?)?(?P<digits>[-+]?(?:(?P<grouped>{inputs.GROUPED})(?:\.\d*)?"
    r"|\d+[.,]\d+|\d+\.?|\.\d+)(?:e[-+]?\d\d?)?)"
    rf" ?(?:{_MONEY}|(?P<unit>%|[^\d\s.,/:+=-][^\d,]{{0,15}}?))?\.? ?(?:/-)?"
)
LAST_CODE = 12  # Digits, months, ratings and school classes are classes, however they fall.


class Amount(NamedTuple):
    value: Decimal
    unit: str = ""  # What follows the number, such as "kg" or "lakh".
    point: str = ""  # The decimal mark that its spelling implies, if any.


def read(cell: object) -> Amount | None:
    """The amount in a cell, or None if it holds none.

    >>> from evalref.data.amounts import read
    >>> [str(read(cell).value) for cell in ("₹1,20,000", "Rs. 75.50/-", "0,8", 2.5)]
    ['120000', '75.50', '0.8', '2.5']
    """
    text = str(cell)
    if len(text) > inputs.MAX_DIGITS:
        return None
    if text.replace(".", "", 1).isdecimal():
        return Amount(Decimal(text), "", "." if "." in text and cell is text else "")
    found = _AMOUNT.fullmatch(labels.tidy(text).casefold().replace("−", "-"))
    if not found or (found["sign"] and found["digits"][0] in "+-"):
        return None
    digits, unit = found["sign"] + found["digits"], (found["unit"] or "").removesuffix("s")
    if "," in digits and not found["grouped"]:
        return Amount(Decimal(digits.replace(",", ".")), unit, ",")
    point = "." if cell is text and re.search("[.,]", digits) else ""
    return Amount(Decimal(digits.replace(",", "")), unit, point)


def of_label(key: Hashable) -> float | None:
    """The size of a label that is a number or a sum of money. "10A" is a name."""
    found = read(int(key) if isinstance(key, bool) else key)
    return float(found.value) if found and len(found.unit) != 1 else None


def are_scores(actual: Set[Hashable], predicted: Set[float]) -> bool:
    """Are these numbers scores for a pair of classes, such as Yes and No, or 1 and 0?"""
    new = predicted - actual
    if any(not isinstance(label, float) for label in actual) and new == predicted:
        return not _are_codes(new) or len(new) > 2 >= len(actual)
    return len(actual) <= 2 and actual <= {-1, 0, 1, 2} and not _are_codes(new)


def are_amounts(rows: Sequence[tuple[float, float, int]]) -> bool:
    """Classes come again and again, and a wrong pick can be any of them. Amounts seldom come
    again, and a wrong prediction lands near or between them.

    Each of `rows` is an actual value, a prediction, and how often the two occur together.
    """
    actual = {real for real, _, _ in rows}
    values, size = actual.union(row[1] for row in rows), sum(row[2] for row in rows)
    misses = [(real, guess, count) for real, guess, count in rows if real != guess]
    if not all(guess.is_integer() for guess in values - actual):
        return True
    if (
        not misses
        or len(values) < 3
        or _are_codes(values)
        or len(values) == len(actual) == 3
        or _are_statuses(actual, values)
    ):
        return False
    wrong = sum(count for _, _, count in misses)
    seldom, never = size < 2 * len(actual), size == len(actual)
    new = sum(count for _, guess, count in misses if guess not in actual)
    near = sum(
        count
        for real, guess, count in misses
        if abs(real - guess) <= max(2, abs(real) / 3 if never or guess not in actual else 0)
    )
    if new + wrong > size or (seldom and 2 * near > wrong):
        return True
    miss = sum(abs(real - guess) * count for real, guess, count in misses) / wrong
    is_close = miss <= (max(values) - min(values)) / 6
    return is_close and (4 * new > size or (len(values) >= 10 and 5 * wrong > size))


def _are_statuses(actual: Set[float], values: Set[float]) -> bool:
    """A web server's codes, such as 200 and 404. Round hundreds alone could be prices."""
    if not 200 <= min(values) < max(values) - 50 < 550:
        return False
    from http import HTTPStatus

    return any(value % 100 for value in actual) and values <= set(HTTPStatus)


def _are_codes(values: Set[float]) -> bool:
    return all(value.is_integer() and abs(value) <= LAST_CODE for value in values)
