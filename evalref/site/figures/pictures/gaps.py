"""Actual against predicted, with each error as the gap between two bars."""

from fractions import Fraction

from evalref.maths.markup import tag
from evalref.maths.rounding import exact
from evalref.metrics.numeric import NumericErrors, NumericRow
from evalref.site.figures.drawing.marks import picture, style
from evalref.site.figures.drawing.words import lang


def gaps(errors: NumericErrors) -> str:
    amounts = [Fraction(0), *(x for row in errors.rows for x in (row.actual, row.predicted))]
    low, high = min(amounts), max(amounts)
    digits = style(digits=max(len(exact(amount)) for amount in amounts))
    pairs = (_pair(row, low, high - low or Fraction(1)) for row in errors.rows)
    return picture("gaps", *(tag("div", *pair, style=digits, lang=lang("en")) for pair in pairs))


def _pair(row: NumericRow, low: Fraction, span: Fraction) -> list[str]:
    error = row.error.value or Fraction(0)
    shorter = min(row.actual, row.predicted)

    def line(name: str, amount: Fraction) -> str:
        gap = tag("i", class_="gap", style=style(share=error / span))
        length = tag("i", class_=name.lower(), style=style(share=(amount - low) / span))
        drawn = tag("div", length, gap if error and amount == shorter else "")
        return tag("span", name) + tag("b", exact(amount)) + drawn

    middle = style(at=(shorter - low + error / 2) / span)
    label = tag("p", tag("b", f"Error {exact(error)}", style=middle))
    return [line("Actual", row.actual), line("Predicted", row.predicted), label]
