"""A section's numbers, and what has been found out about each."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

from evalref.maths import rounding
from evalref.site.check import names
from evalref.site.check.facts import Facts
from evalref.site.check.text import mentions, prose, tables
from evalref.site.check.text.mentions import Mention
from evalref.site.check.text.terms import Term
from evalref.site.pages.blocks import Section

# Numbers that name a thing and are no result.
_LABEL = re.compile(
    r"\b(?:step|unit|class|type|question|lesson|period|row|part|level|version|subject"
    # Only with a capital, since "we show the model 200 photos" gives a count.
    r"|MCQ|item|reflection|case study|activity|(?-i:Model|Chapter|Day|Week|Case|House|Example))s?"
    r" \d+\b(?![.,]\d|%)"
    r"|\b\d+[- ]marks?\b|\b(\d) ?[×x] ?\1(?= (?:confusion|matrix|table|grid))|\bPython 3\.\d+"
    r"|\b4 (?:cells|boxes|outcomes)|\b2 (?:classes|rows|columns)|\b\d (?:decimal )?places",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Finding:
    position: int
    message: str
    # Where the fault rests on our reading of the words, a tie on these numbers overrules it,
    numbers: tuple[Term, ...] = ()
    # unless the tie and the name beside the number plainly disagree.
    named: tuple[str, ...] = ()


class Ledger:
    """A number is known by where it starts in the section's prose."""

    def __init__(self, section: Section, facts: Facts) -> None:
        self.prose, self.facts = prose.of_section(section), facts
        self.text = self.prose.text
        self.tables = list(tables.find(self.text))
        labels = [match.span() for match in _LABEL.finditer(self.text)]
        labels += [(x.start, x.end) for table in self.tables for x in table.row_numbers]
        self.mentions = [
            mention
            for mention in mentions.find(self.text)
            if mention.signs or not any(a <= mention.start and mention.end <= b for a, b in labels)
        ]
        numbers = [x for mention in self.mentions for x in mention.numbers if not x.is_spelt]
        self.written = {number.value(): number for number in numbers}
        # As the examples give them, before the prose adds what it states.
        self.computed = {name: set(values) for name, values in facts.named.items()}
        self.printed = set(facts.values)
        self.faults: list[Finding] = []
        self.proved: set[int] = set()
        self.operands: set[int] = set()
        self.worked: set[Fraction] = set()  # The values in calculations that hold.
        self.meant: dict[int, tuple[str, ...]] = {}  # What the words say that a number may be.
        self.trusted: dict[int, str] = {}  # Why a number may be new to the section.
        self._given_lines = prose.given_lines(section)

    def is_given(self, number: Term) -> bool:
        is_listed = number.value() in self.facts.given
        return is_listed or self.prose.line(number.start) in self._given_lines

    def is_exempt(self, mention: Mention) -> bool:
        """Is it wrong on purpose, or declared to be no result?"""
        numbers = mention.numbers
        return self.prose.is_struck(mention.start) or bool(
            numbers and all(map(self.is_given, numbers))
        )

    def within(self, start: int, end: int) -> list[Mention]:
        return [mention for mention in self.mentions if start <= mention.start < end]

    def only_value_in(self, cell: tables.Cell) -> Mention | None:
        """For 40, TP = 40, 40 (TP) or 40 days, but not for a sentence."""
        found = [mention for mention in self.within(cell.start, cell.end) if mention.values]
        if len(found) != 1 or found[0].values[-1].is_spelt or found[0].value is None:
            return None
        before = re.sub(names.NAME, "", self.text[cell.start : found[0].start], flags=re.IGNORECASE)
        is_first = re.fullmatch(rf"(?i)[ :≈(]*{names.pattern(names.ROUGHLY)}? *", before)
        return found[0] if is_first else None

    def prove(self, numbers: Iterable[Term]) -> None:
        self.proved.update(number.start for number in numbers)

    def trust(self, numbers: Iterable[Term], why: str) -> None:
        self.trusted.update((number.start, why) for number in numbers)

    def doubt(self, numbers: Iterable[Term], message: str, named: tuple[str, ...] = ()) -> None:
        """A fault that a tie can overrule."""
        found = tuple(numbers)
        self.faults.append(Finding(found[-1].start, message, found, named))


def say(value: Fraction, like: Term | None = None) -> str:
    """The right value, in the form that the author was writing."""
    return f"{rounding.sign(value)} {spell(value, like)}"


def spell(value: Fraction, like: Term | None = None) -> str:
    return rounding.percent(value) if like and like.text.endswith("%") else rounding.brief(value)
