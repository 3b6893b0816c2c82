"""What an unproved number happens to equal, in words for a note and as an item for a tie."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import combinations, permutations
from typing import NamedTuple

from evalref import ConfusionMatrix
from evalref.maths.quantities import CELLS, LABELS, METRICS, label_of, word
from evalref.metrics.facts.rules import COUNTS
from evalref.metrics.matrix import CELL_OF
from evalref.metrics.numeric import NumericErrors, NumericRow
from evalref.site.check import ties
from evalref.site.check.ledger import Ledger
from evalref.site.check.text.terms import Term

_LIKELIEST = ("", *COUNTS, *METRICS, "train", "test", "rows")
# Among more numbers than this, some three always make a sum.
_MOST_NUMBERS = 15


class Match(NamedTuple):
    source: str
    quantity: str
    words: str


def find(ledger: Ledger, number: Term) -> list[Match]:
    """The likeliest first: what its words suggest, then the example's names, then the rest."""
    meant = ledger.meant.get(number.start, ())
    found = {
        match.source: match
        for match, value in _candidates(ledger)
        # Most often 0, 1 and 100% are just themselves.
        if number.quotes(value) and (value not in (0, 1) or match.quantity in meant)
    }
    if (
        not found
        and number.value() not in (0, 1, 2, 100)
        and any(map(number.quotes, ledger.printed))
    ):
        return [Match(f"example({number.text})", "", "among the example's numbers")]
    order = {quantity: place for place, quantity in enumerate(_LIKELIEST)}
    return sorted(
        found.values(), key=lambda x: (x.quantity not in meant, order.get(x.quantity, len(order)))
    )


def as_sum(ledger: Ledger, number: Term) -> str:
    """A sum or a division that joins it to two other numbers of the section, if there is one."""
    if len(ledger.written) > _MOST_NUMBERS or number.value() in (0, 2):
        return ""
    own = number.value()
    others = [x for value, x in ledger.written.items() if value not in (0, 2, own)]
    for pair in combinations(others, 2):
        for a, b, c in permutations([number, *pair]):
            x, y = a.value() or Fraction(0), b.value() or Fraction(1)
            if x <= y and c.value() == x + y and len({bool(n.places) for n in (a, b, c)}) == 1:
                return f"{a.text} + {b.text} = {c.text}"
            if x < y and c.places and c.quotes(x / y) and not (a.places or b.places):
                return f"{a.text} / {b.text} ≈ {c.text}"
    return ""


def _candidates(ledger: Ledger) -> Iterator[tuple[Match, Fraction]]:
    facts = ledger.facts
    # What the prose only states must not vouch for itself.
    for quantity, values in ledger.computed.items():
        if len(values) == 1 and quantity and ties.of_name(quantity, facts) == values:
            owners = [x for x in facts.matrices if isinstance(x, ConfusionMatrix)]
            yield Match(quantity, quantity, _words(quantity, "here", *owners[:1])), min(values)
    for name, thing in facts.variables.items():
        yield from _inside(ledger, name, thing)


def _inside(ledger: Ledger, name: str, thing: object) -> Iterator[tuple[Match, Fraction]]:
    if (value := ties.number_of(thing)) is not None:
        yield Match(name, name if name in LABELS else "", f"{name} in the example"), value
    elif isinstance(thing, ConfusionMatrix):
        for quantity, value in ties.quantities_of(thing).items():
            if ties.of_name(quantity, ledger.facts) != {value}:
                yield (
                    Match(f"{name}.{quantity}", quantity, _words(quantity, f"in {name}", thing)),
                    value,
                )
    elif isinstance(thing, NumericErrors):
        for i, row in enumerate(thing.rows):
            yield from _inside(ledger, f"{name}.rows[{i}]", row)
    elif isinstance(thing, NumericRow):
        for part in ("actual", "predicted", "error", "error_rate", "accuracy"):
            yield from _inside(ledger, f"{name}.{part}", getattr(thing, part))


def _words(quantity: str, where: str, matrix: ConfusionMatrix | None = None) -> str:
    if quantity not in CELLS:
        return f"the {word(quantity)} {where}"
    classes = [matrix.negative, matrix.positive] if matrix else ["a negative", "a positive"]
    actual, predicted = next(sides for sides, cell in CELL_OF.items() if cell == quantity)
    return f"{label_of(quantity)} {where}: {classes[actual]} predicted as {classes[predicted]}"
