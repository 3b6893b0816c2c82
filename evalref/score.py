"""An exact result that can show how it was reached."""

from fractions import Fraction

from evalref import inputs, spelling
from evalref.display import Worked
from evalref.errors import EvalrefError
from evalref.formula import Formula, Values

UNDEFINED = "undefined"


class Score(Worked):
    """An exact result, with its working. Every metric gives one.

    >>> from evalref import recall
    >>> found = recall(tp=5, fn=3)
    >>> found.value
    Fraction(5, 8)
    >>> found.decimal(2), found.percent(1)
    ('0.63', '62.5%')
    """

    __slots__ = ("_formula", "_note", "_value", "_values")

    def __init__(self, formula: Formula, values: Values, note: str = "") -> None:
        self._formula, self._values, self._note = formula, values, note
        self._value = formula.value(values)

    @property
    def name(self) -> str:
        """The metric's name, such as `'Recall'`."""
        return self._formula.name

    @property
    def value(self) -> Fraction | None:
        """The exact `Fraction`, or `None` when the score is undefined."""
        return self._value

    @property
    def working(self) -> str:
        """Every step, as you would write it in an exam."""
        steps = self._formula.steps(self._values)
        if self.value is not None:
            steps.append(self._formula.result(self.value))
        text = f"{self.name} " + ("\n" + " " * (len(self.name) + 1)).join(steps)
        reason = repr(self) if self.value is None else ""
        return "\n".join(filter(None, [self._note, text, reason]))

    def decimal(self, places: int = 4) -> str:
        """The value rounded half up to `places` decimal places, or `'undefined'`."""
        places = inputs.places(places)
        return UNDEFINED if self.value is None else spelling.fixed(self.value, places)

    def percent(self, places: int = 2) -> str:
        """The percentage rounded half up to `places` decimal places, or `'undefined'`."""
        places = inputs.places(places)
        return UNDEFINED if self.value is None else spelling.fixed(self.value * 100, places) + "%"

    def __repr__(self) -> str:
        if self.value is None:
            return f"{self.name} is {UNDEFINED}: {self._formula.why_undefined}."
        return f"{self.name} {self._formula.result(self.value)}"

    def __float__(self) -> float:
        if self.value is None:
            raise EvalrefError(f"{self!r} Check for `.value is None` before you use it.")
        return float(self.value)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Score):
            return NotImplemented
        return (self.name, self.value) == (other.name, other.value)

    def __hash__(self) -> int:
        return hash((self.name, self.value))
