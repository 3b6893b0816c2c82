"""What a section's examples and comments vouch for, and what follows from that."""

import ast
from collections import defaultdict
from contextlib import suppress
from fractions import Fraction

from evalref import ConfusionMatrix, MulticlassMatrix, formulas
from evalref.maths.expression import atoms, evaluate, is_name, names
from evalref.maths.formula import Formula
from evalref.maths.quantities import CELLS
from evalref.maths.worked import Worked
from evalref.maths.working import Block, Calculation, Sentence, Values, Working
from evalref.metrics.facts import rules
from evalref.site import show
from evalref.site.check.text import prose, terms
from evalref.site.check.text.terms import Term
from evalref.site.pages.blocks import Section
from evalref.site.pages.examples import Example, Examples

_FORMULAS = [
    *rules.STEPS,
    *(way for ways in rules.WAYS.values() for way in ways),
    *(formulas.TEST_ROWS, formulas.TRAINING_ROWS, formulas.NUMERIC_ERROR),
    *(formulas.NUMERIC_ERROR_RATE, formulas.NUMERIC_ACCURACY),
    Formula("total", "predictions"),
    Formula("train_share", "1 − test_share"),
    Formula("test_share", "1 − train_share"),
    Formula("specificity", "tn / actual_negatives"),
    Formula("false_positive_rate", "fp / actual_negatives"),
    Formula("false_negative_rate", "1 − recall"),
    Formula("false_discovery_rate", "1 − precision"),
    Formula("npv", "tn / predicted_negatives"),
    Formula("positive_share", "actual_positives / total"),
    Formula("negative_share", "actual_negatives / total"),
]
_NEEDS = [(formula, set(names(formula.tree))) for formula in _FORMULAS]


def derived(given: Values) -> dict[str, Fraction]:
    """These values, with all that the unit's formulas give from them."""
    known, size = {name: Fraction(value) for name, value in given.items()}, -1
    while size < (size := len(known)):
        for formula, needs in _NEEDS:
            if formula.quantity not in known and needs <= known.keys():
                value = formula.value(known)
                is_count = formula.quantity in (*rules.COUNTS, "test", "train")
                if value is not None and not (is_count and (value < 0 or value % 1)):
                    known[formula.quantity] = value
    return known


class Facts:
    def __init__(self, section: Section, examples: Examples) -> None:
        self.values: set[Fraction] = set()
        self.named: defaultdict[str, set[Fraction]] = defaultdict(set)
        # Rounding one of these again could give the wrong digit, so it is quoted only as printed.
        self.rounded: set[Fraction] = set()
        self.given: set[Fraction] = set()
        self.matrices: list[ConfusionMatrix | MulticlassMatrix] = []
        self.variables: dict[str, object] = {}
        for block in section.blocks:
            directive, text = block.directive
            if block.type == "example":
                self._add_example(examples[block])
                self._add_variables(examples[block].source, examples[block].names)
            elif directive == "given":
                self.given |= _values(text)
            elif directive in ("from", "ask"):
                self._add_object(examples.arguments(text, section, block.line))
                self._add_variables(f"f({text})", examples.names_for(section))
            elif directive == "show":
                self._add_object(show.arguments(block, section, examples))
                self._add_variables(text, examples.names_for(section))

    def of(self, quantities: tuple[str, ...]) -> set[Fraction]:
        return {value for quantity in quantities for value in self.named.get(quantity, ())}

    def covers(self, term: Term, values: set[Fraction]) -> bool:
        return term.value() in values or any(map(term.quotes, values - self.rounded))

    def add(self, given: Values) -> None:
        """Values that belong together, such as the cells of one matrix."""
        for quantity, value in derived(given).items():
            self._add({value})
            self.named[quantity].add(value)

    def add_matrix(self, matrix: ConfusionMatrix) -> None:
        self.matrices.append(matrix)
        self.add({cell: getattr(matrix, cell) for cell in CELLS})

    def _add_variables(self, code: str, known: dict[str, object]) -> None:
        used = (node.id for node in ast.walk(ast.parse(code)) if isinstance(node, ast.Name))
        self.variables |= {name: known[name] for name in used if name in known}

    def _add_example(self, example: Example) -> None:
        for statement in example.statements:
            code = ast.unparse(ast.parse(statement.source))
            self._add_words(code.replace(",", ";").replace("'", ""))
            self._add_working(statement.output)
        self._add_object(example.used, only_results=True)

    def _add_object(self, thing: object, only_results: bool = False) -> None:
        if isinstance(thing, MulticlassMatrix):
            self.matrices.append(thing)
            self._add_object([thing.for_class(label) for label in thing.labels])
        if isinstance(thing, ConfusionMatrix):
            self.add_matrix(thing)
        elif isinstance(thing, Worked):
            self._add_working(thing.working)
        elif isinstance(thing, list | tuple | dict):
            for item in thing.values() if isinstance(thing, dict) else thing:
                self._add_object(item, only_results)
        elif not only_results:
            self._add_words(str(thing))

    def _add_working(self, working: Working) -> None:
        for block in working.blocks:
            if isinstance(block, Calculation):
                self._add_calculation(block)
            elif not isinstance(block, Sentence):
                for text, value, quantity in (cell for row in block.rows for cell in row):
                    self._add_words(text) if value is None else self.add({quantity: value})
            elif block.states:
                self.add(block.states)
            else:
                self._add_words(block.text)

    def _add_calculation(self, calculation: Calculation) -> None:
        for sign, tree, _ in calculation.steps:
            numbers = [atom for atom in atoms(tree) if not is_name(atom)]
            parts = [*numbers, *(side for number in numbers for side in number.split("/"))]
            values = {evaluate(part, {}) for part in parts}
            with suppress(KeyError, ZeroDivisionError):
                values.add(evaluate(tree, {}))
            self._add(values, is_rounded=sign == "≈")
        result = {} if calculation.value is None else {calculation.quantity: calculation.value}
        self.add({**calculation.given, **result})

    def _add(self, values: set[Fraction], is_rounded: bool = False) -> None:
        self.rounded = self.rounded | values - self.values if is_rounded else self.rounded - values
        self.values |= values

    def _add_words(self, words: str) -> None:
        """The author's own code, or text that it printed."""
        text = prose.plain(words)
        for term in terms.find(text):
            self._add(_values(term.text), term.is_number and "≈" in text[: term.start])


def results(block: Block) -> list[Fraction | None]:
    """What a piece of an example's output gives as its answers. None is an undefined score."""
    if isinstance(block, Calculation):
        return [block.value] if block.is_result else []
    if not isinstance(block, Sentence):
        cells = (cell for row in block.rows for cell in row)
        return [Fraction(cell.value) for cell in cells if cell.value is not None]
    if {"undefined", "None"} & set(block.text.replace(":", " ").split()):
        return [None]
    return [term.value() for term in terms.find(block.text) if not (term.names or term.is_spelt)]


def _values(text: str) -> set[Fraction]:
    parts = [part for term in terms.find(text) for part in (term, *term.numbers)]
    return {value for term in parts if not term.is_spelt and (value := term.value()) is not None}
