"""Write exact numbers down. The only rounding in evalref happens here."""

from decimal import ROUND_DOWN, ROUND_HALF_UP, Decimal, localcontext
from fractions import Fraction

PLACES = 4


def rounded(value: Fraction, places: int = 0) -> Fraction:
    """Round half up, as schools do: Python's round() sends 0.625 to 0.62."""
    return Fraction(_units(value, places), 10**places)


def _units(value: Fraction, places: int) -> int:
    """The rounded value, counted in its last place."""
    top, bottom = value.numerator, value.denominator
    size: int = (2 * abs(top) * 10**places + bottom) // (2 * bottom)
    return -size if top < 0 else size


def fixed(value: Fraction, places: int) -> str:
    """5/8 to two places is 0.63."""
    units = _units(value, places)
    whole, part = divmod(abs(units), 10**places)
    return ("-" if units < 0 else "") + str(whole) + (f".{part:0{places}}" if places else "")


def formatted(value: Fraction, spec: str) -> str:
    """As format() writes a Decimal. Cutting off far digits first cannot move a half."""
    with localcontext(prec=400, rounding=ROUND_DOWN):
        digits = Decimal(value.numerator) / value.denominator
    with localcontext(rounding=ROUND_HALF_UP):
        return format(digits, spec)


def ends_within(value: Fraction, places: int) -> bool:
    return pow(10, places, value.denominator) == 0


def decimal(value: Fraction) -> str | None:
    """The exact decimal, or None when the division never ends."""
    places = value.denominator.bit_length()
    if not ends_within(value, places):
        return None
    return fixed(value, places).rstrip("0").rstrip(".").replace("-", "−")


def fraction(value: Fraction) -> str:
    return str(value).replace("-", "−")


def exact(value: Fraction) -> str:
    return decimal(value) or fraction(value)


def is_tidy(value: Fraction) -> bool:
    """Is the decimal easier to work with than the fraction? 0.8 is; 0.84375 (27/32) is not."""
    text = decimal(value)
    return text is not None and len(text) <= max(PLACES + 2, len(fraction(value)))


def brief(value: Fraction, places: int = PLACES) -> str:
    """Exact if it ends within `places`, otherwise rounded to them."""
    return exact(value) if ends_within(value, places) else fixed(value, places).replace("-", "−")


def sign(value: Fraction) -> str:
    return "=" if ends_within(value, PLACES) else "≈"


def percent(value: Fraction) -> str:
    return brief(value * 100, PLACES - 2) + "%"
