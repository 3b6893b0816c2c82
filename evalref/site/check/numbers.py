"""The rule for numbers: each is proved, or unproved and noted, or wrong."""

import re
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import groupby

from evalref.maths.quantities import CELLS
from evalref.questions.question import Question
from evalref.site.check import advice, matches
from evalref.site.check.facts import Facts
from evalref.site.check.ledger import Finding, Ledger
from evalref.site.check.proofs import (
    arithmetic,
    claims,
    comparisons,
    labels,
    matrices,
    questions,
    rows,
)
from evalref.site.check.text.mentions import Mention
from evalref.site.check.text.terms import Term
from evalref.site.check.ties import Ties
from evalref.site.pages.blocks import PageError, Passage, Section
from evalref.site.pages.examples import Examples

# These need no source, so they never fail for the lack of one. Nor does a year.
_CONSTANTS = (0, 1, 2, 100)


@dataclass
class Report:
    problems: list[PageError] = field(default_factory=list)
    notes: list[PageError] = field(default_factory=list)
    # For each line with a number that nothing holds, the tie that would hold them all.
    ties: dict[int, str] = field(default_factory=dict)

    def __add__(self, other: "Report") -> "Report":
        problems = sorted(self.problems + other.problems, key=lambda problem: problem.line)
        return Report(problems, self.notes + other.notes, self.ties | other.ties)


def check(
    section: Section, examples: Examples, question: Question[Passage] | None = None
) -> Report:
    ledger = Ledger(section, Facts(section, examples))
    arithmetic.check_sums(ledger)
    matrices.check(ledger)
    rows.check(ledger)
    claims.check(ledger)
    claims.check_ratios(ledger)
    arithmetic.check_formulas(ledger)
    comparisons.check(ledger)
    labels.check(ledger, section)
    if question:
        questions.check(ledger, question, examples)
    return _report(ledger, Ties(ledger, section, examples))


def _report(ledger: Ledger, ties: Ties) -> Report:
    report, line_of = Report(list(ties.problems)), ledger.prose.line
    tied = {link.number.start: link.source for link in reversed(ties.links)}
    faults = {
        fault.position: fault for fault in reversed(ledger.faults) if not _is_overruled(fault, tied)
    }
    report.problems += [
        PageError(line_of(at), advice.for_fault(fault)) for at, fault in faults.items()
    ]
    settled = (
        ledger.proved | tied.keys() | {x.start for fault in ledger.faults for x in fault.numbers}
    )
    struck = {x.value or Fraction(0) for x in ledger.mentions if ledger.prose.is_struck(x.start)}
    known, unproved = ledger.facts.values | ledger.worked | struck, []
    for mention in ledger.mentions:
        for number in mention.numbers:
            if number.start in settled or number.is_spelt or ledger.is_given(number):
                continue
            if _may_stand(ledger, number, mention, known):
                unproved.append(number)
            else:
                report.problems.append(
                    PageError(line_of(number.start), advice.for_unknown(ledger, number))
                )
    for line, group in groupby(unproved, lambda number: line_of(number.start)):
        numbers = list(group)
        old = [link for link in ties.links if link.source and line_of(link.number.start) == line]
        tie = report.ties[line] = advice.tie_for(ledger, numbers, old)
        if meant := [number for number in numbers if not ledger.prose.is_struck(number.start)]:
            report.notes.append(PageError(line, advice.for_unproved(ledger, meant, tie, bool(old))))
    return report


def _is_overruled(fault: Finding, tied: dict[int, str]) -> bool:
    if not (fault.numbers and all(number.start in tied for number in fault.numbers)):
        return False
    said = tied[fault.position].rpartition(".")[2]
    return not (fault.named and said in (*CELLS, "precision", "recall") and said not in fault.named)


def _may_stand(ledger: Ledger, number: Term, mention: Mention, known: set[Fraction]) -> bool:
    return bool(
        number.start in ledger.trusted
        or ledger.prose.is_struck(number.start)
        or number.value() in _CONSTANTS
        or (not ledger.facts.given and re.fullmatch(r"(?!2000)(?:19|20)\d\d", number.text))
        or ledger.facts.covers(number, known)
        or (number.text.endswith("%") and 100 * (number.value() or 0) in ledger.worked)
        or any(
            x.value() in known - {0, 1}
            for x in mention.values
            if x.is_number or "/" in x.text or x.is_out_of
        )
        or matches.as_sum(ledger, number)
    )
