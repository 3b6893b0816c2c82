"""Turn what a pupil types into exact numbers, or say what is wrong with it."""

import re
import reprlib
from collections.abc import Iterable, Mapping, Set
from decimal import Decimal
from fractions import Fraction
from numbers import Integral, Real
from typing import TypeAlias, TypeVar

from evalref.errors import EvalrefError
from evalref.maths import rounding

T = TypeVar("T")
Number: TypeAlias = float | str | Fraction | Decimal

MAX_DIGITS = 100
_LIMIT = 10**MAX_DIGITS
# 1,000 and 1,00,000 are both thousands; 0,8 is not, and is left to fail.
GROUPED = r"[1-9][0-9]{0,2}(?:,[0-9]{2,3})*,[0-9]{3}(?![0-9])"
_WRITTEN = rf"[-+]?(?:(?:{GROUPED}|[0-9]+)\.?[0-9]*|\.[0-9]+)(?:e[-+]?[0-9]{{1,3}})?|[0-9]+/[0-9]+"


def number(name: str, value: object) -> Fraction:
    """The exact number. A float means its decimal spelling: 0.07 is 7/100."""
    if isinstance(value, bool) or not isinstance(value, Real | Decimal | str):
        raise _not_a_number(name, value)
    if isinstance(value, Fraction | Integral):
        result = Fraction(int(value.numerator), int(value.denominator))
    else:
        result = _read(name, value)
    if abs(result) >= _LIMIT or result.denominator > _LIMIT:
        raise EvalrefError(f"{name} has more than {MAX_DIGITS} digits. Use a shorter number.")
    return result


def _read(name: str, value: object) -> Fraction:
    text = re.sub(r"\s*/\s*", "/", str(value).strip().lower().replace("−", "-"))
    if len(text) > 3 * MAX_DIGITS:
        return Fraction(_LIMIT)
    if not re.fullmatch(_WRITTEN, text) or re.search("/0+$", text):
        raise _not_a_number(name, value)
    return Fraction(text.replace(",", ""))


def _not_a_number(name: str, value: object) -> EvalrefError:
    shown = reprlib.repr(value)
    return EvalrefError(f"{name} is {shown}, which is not a number. Write it in digits.")


def count(name: str, value: object) -> int:
    if type(value) is int and 0 <= value < _LIMIT:
        return value
    amount = number(name, value)
    if amount < 0 or amount.denominator != 1:
        fault = "negative" if amount < 0 else "a fraction"
        raise EvalrefError(
            f"{name} is {rounding.exact(amount)}, but a count cannot be {fault}. "
            "Use a whole number: 0, 1, 2 and so on."
        )
    return int(amount)


def places(value: object) -> int:
    wanted = count("places", value)
    if wanted > MAX_DIGITS:
        raise EvalrefError(f"places is {wanted}, but the most is {MAX_DIGITS}. Try 2 or 4.")
    return wanted


def share(name: str, value: object) -> Fraction:
    """A part of a whole, from 0.2, "20%" or a Fraction. A bare 20 is refused, not guessed at."""
    percent = re.fullmatch(r"(.+)%\s*", value) if isinstance(value, str) else None
    amount = number(name, percent[1]) / 100 if percent else number(name, value)
    if 0 <= amount <= 1:
        return amount
    shown = f"{rounding.exact(amount * 100)}%" if percent else rounding.exact(amount)
    fix = 'Write it like 0.2 or "20%".'
    if not percent and 1 < amount <= 100:
        fix = f'For a percentage, write "{shown}%" with the quotes.'
    raise EvalrefError(f"{name} is {shown}, but it must be from 0 to 1 (0% to 100%). {fix}")


def choice(name: str, value: object, first: str, second: str) -> bool:
    """True for the first of two words, False for the second."""
    if not isinstance(value, str) or value not in (first, second):
        raise EvalrefError(f'{name} is {reprlib.repr(value)}. Write "{first}" or "{second}".')
    return value == first


def items(name: str, values: Iterable[T]) -> list[T]:
    """A list in a fixed order: text, sets, dictionaries and whole tables are likely slips."""
    if len(shape := getattr(values, "shape", (0,))) != 1:
        raise EvalrefError(
            f"{name} has the shape {tuple(shape)}, but it must be one column. "
            'Pick one, such as table["result"] or scores[:, 1].'
        )
    if isinstance(values, str | bytes | Set | Mapping) or not isinstance(values, Iterable):
        raise EvalrefError(
            f"{name} is {reprlib.repr(values)}, which is not a list. "
            "Put the items in square brackets, with commas between them."
        )
    return list(values)
