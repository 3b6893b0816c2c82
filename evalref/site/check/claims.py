"""Find where prose gives a value to a name: "recall is 85.71%", "60 true positives"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from evalref.site.check import tables
from evalref.site.check.terms import Term, name_in

_LINKING = (
    "is|was|are|of|be|will|would|becomes?|equals|stays|remains|comes|falls|rises|drops|climbs|to|at"
    "|only|just|about|nearly|roughly|exactly|still|now|then|also|here|again|therefore|out"
)
_WHOSE = r"(?:\s+(?:of|for|on|in)(?:\s+[a-z']+){1,3}(?=\s+(?:is|was)\b))?"
_BETWEEN = re.compile(rf"{_WHOSE}(?:\s+(?:{_LINKING}))*\s*[:=≈(]?\s*", re.IGNORECASE)
# "0.8, or 80%" and "0.8 (80%)" say one value twice.
_AGAIN = re.compile(r",?\s+(?:or|that is|which is)(?:\s+about)?\s+|\s+\(")


@dataclass(frozen=True)
class Claim:
    name: str
    term: Term
    is_exact: bool = False


def find(text: str, terms: list[Term]) -> Iterator[Claim]:
    claim = None
    for left, right in pairwise(terms):
        if claim := _in_sentence(text, left, right, claim):
            yield claim
    for table in tables.find(text):
        yield from filter(None, (_in_cell(cell, terms) for cell in table))


def _in_sentence(text: str, left: Term, right: Term, last: Claim | None) -> Claim | None:
    between = text[left.end : right.start]
    is_value = right.is_whole and not right.names
    if left.name and left.is_whole and is_value and _BETWEEN.fullmatch(between):
        return Claim(left.name, right, is_exact=between.strip() == "=")
    if right.name and left.is_number and between == " " and not _is_labelled(left, text):
        return Claim(right.name, left)
    is_again = last and last.term is left and left.places >= 1 and right.text.endswith("%")
    return Claim(last.name, right) if last and is_again and _AGAIN.fullmatch(between) else None


def _in_cell(cell: tables.Cell, terms: list[Term]) -> Claim | None:
    name = name_in(cell.column) or name_in(cell.row)
    first = next((term for term in terms if cell.start <= term.start < cell.end), None)
    if name and first and not first.names and cell.text.lstrip("≈ ").startswith(first.text):
        return Claim(name, first)
    return None


def _is_labelled(number: Term, text: str) -> bool:
    """In "TP 40 FP 10" the 40 belongs to the word before it."""
    return bool(name_in(text[: number.start].rstrip(" =").rpartition(" ")[2]))
