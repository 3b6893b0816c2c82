"""A tie says what a line's numbers are, in order: `<!-- is: tp + fp, clinic.recall, 1970 -->`."""

import ast
import re
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from numbers import Real

from evalref import ConfusionMatrix, Score
from evalref.maths.expression import OPERATORS
from evalref.maths.inputs import GROUPED
from evalref.maths.quantities import CELLS
from evalref.site.check.facts import Facts, derived
from evalref.site.check.ledger import Ledger, spell
from evalref.site.check.text import terms
from evalref.site.check.text.prose import DIGITS
from evalref.site.check.text.terms import Term
from evalref.site.pages.blocks import PageError, Section, Tie
from evalref.site.pages.examples import Examples

_SIGNS = {ast.Add: "+", ast.Sub: "−", ast.Mult: "×", ast.Div: "/"}


@dataclass(frozen=True)
class Link:
    """One item of a tie, and the number that it is for."""

    source: str
    number: Term


def number_of(thing: object) -> Fraction | None:
    if isinstance(thing, Score):
        return thing.value
    return Fraction(str(thing)) if isinstance(thing, Real) and not isinstance(thing, bool) else None


def quantities_of(matrix: ConfusionMatrix) -> dict[str, Fraction]:
    return derived({cell: getattr(matrix, cell) for cell in CELLS})


class Ties:
    def __init__(self, ledger: Ledger, section: Section, examples: Examples) -> None:
        self._ledger, self._section, self._examples = ledger, section, examples
        self.links: list[Link] = []
        self.problems: list[PageError] = []
        for tie in section.ties:
            try:
                self._apply(tie)
            except PageError as error:
                self.problems.append(error)

    def _python(self, text: str, line: int) -> object:
        return self._examples.arguments(text, self._section, line)[0][0]

    def _apply(self, tie: Tie) -> None:
        ledger = self._ledger
        items = [(source, self._values(source, tie.line)) for source in _items(tie)]
        found = ledger.within(*ledger.prose.lines(tie.first, tie.last))
        numbers = [number for mention in found for number in mention.numbers]
        numbers = [x for x in numbers if x not in (link.number for link in self.links)]
        doubted = {number.start for fault in ledger.faults for number in fault.numbers}
        unproved = [x for x in numbers if x.start in doubted or x.start not in ledger.proved]
        results = [x for x in numbers if x in unproved or x.start not in ledger.operands]
        in_digits = [x for x in unproved if not x.is_spelt]
        # A number that is proved already must not stand in for one that has been changed.
        for targets in (in_digits, unproved, results, *[numbers] * (not in_digits)):
            links = self._matched(items, targets)
            if len(links) == len(items):
                break
        self.links += links
        for mention in found:
            is_sound = not any(number.start in doubted for number in mention.numbers[:-1])
            if is_sound and any(link.number in mention.terms for link in links):
                self.links += [
                    Link("", x) for term in mention.terms if term.is_number for x in term.numbers
                ]
        if len(links) < len(items):
            source, values = items[len(links)]
            rest = [x for x in unproved if not links or x.start > links[-1].number.start]
            self.links += [Link("", x) for x in rest]  # One message is enough.
            raise PageError(tie.line, _mismatch(source, values, rest))

    def _matched(
        self, items: list[tuple[str, set[Fraction]]], targets: Sequence[Term]
    ) -> list[Link]:
        links, rest = [], iter(targets)
        for source, values in items:
            if not (number := next((x for x in rest if _fits(x, source, values)), None)):
                break
            links.append(Link(source, number))
        return links

    def _values(self, source: str, line: int) -> set[Fraction]:
        """A bare name such as `recall` has a value for each matrix under the heading."""

        if quoted := re.fullmatch(rf"example\(({terms.NUMBER})\)", source):
            # It has no name, but must stay among the numbers that the example uses or prints.
            [number] = terms.find(quoted[1])
            if found := set(filter(number.quotes, self._ledger.printed)):
                return found

        def value(node: ast.expr) -> set[Fraction]:
            if isinstance(node, ast.BinOp) and type(node.op) in _SIGNS:
                pairs = product(value(node.left), value(node.right))
                return {
                    OPERATORS[_SIGNS[type(node.op)]](a, b)
                    for a, b in pairs
                    if b or not isinstance(node.op, ast.Div)
                }
            if isinstance(node, ast.Name) and (known := of_name(node.id, self._ledger.facts)):
                return known
            if isinstance(node, ast.Attribute):
                owner = self._python(ast.unparse(node.value), line)
                own = quantities_of(owner) if isinstance(owner, ConfusionMatrix) else {}
                if node.attr in own:
                    return {own[node.attr]}
            try:
                found = number_of(self._python(ast.unparse(node), line))
            except PageError:
                found = None
            return set() if found is None else {found}

        python = re.sub(
            r"([\d.]+)%", r"(\1 / 100)", re.sub(GROUPED, lambda x: x[0].replace(",", ""), source)
        )
        try:
            values = value(ast.parse(python.replace("−", "-").replace("×", "*"), mode="eval").body)
        except SyntaxError:
            values = set()
        if not values:
            message = f"In this tie, “{source}” has no value under this heading."
            raise PageError(
                line, f"{message} Write a name such as fp or clinic.recall, or the number itself."
            )
        return values


def _fits(number: Term, source: str, values: set[Fraction]) -> bool:
    return number.text == f"{source}%" or any(map(number.quotes, values))


def of_name(name: str, facts: Facts) -> set[Fraction]:
    """An example's own variable comes before the quantity of that name."""
    own = number_of(facts.variables.get(name))
    return set(facts.named.get(name, ())) if own is None else {own}


def _items(tie: Tie) -> list[str]:
    """A comma parts them, unless it is inside brackets or a number."""
    found = re.findall(
        rf"(?:{GROUPED}(?!\d)|\([^()]*\)|\[[^][]*\]|[^,])+", tie.text.translate(DIGITS)
    )
    return [item.strip() for item in found if item.strip()]


def _mismatch(source: str, values: set[Fraction], rest: list[Term]) -> str:
    shown = next((x for x in rest if not x.is_spelt), None)
    value = " or ".join(spell(x, shown) for x in sorted(values))
    said = source if source == value else f"{source}, which is {value}"
    found = f"but the line has {shown.text} there" if shown else "but no number is left for it"
    return (
        f"The tie has {said}, {found}. If the number is wrong, correct it. If it is right, "
        "change the tie, which lists the line's numbers in order."
    )
