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
_BETWEEN = re.compile(rf"(?:\s+(?:{_LINKING}))*\s*[:=≈]?\s*", re.IGNORECASE)


@dataclass(frozen=True)
class Claim:
    name: str
    term: Term
    is_exact: bool = False


def find(text: str, terms: list[Term]) -> Iterator[Claim]:
    for left, right in pairwise(terms):
        between = text[left.end : right.start]
        if left.name and left.is_whole and not right.names and _BETWEEN.fullmatch(between):
            if right.is_whole:
                yield Claim(left.name, right, is_exact=between.strip() == "=")
        elif right.name and left.is_number and between == " " and not _is_labelled(left, text):
            yield Claim(right.name, left)
    for table in tables.find(text):
        for cell in table:
            inside = [term for term in terms if cell.start <= term.start < cell.end]
            name = name_in(cell.column) or name_in(cell.row)
            if (
                name
                and inside
                and not inside[0].names
                and cell.text.lstrip("≈ ").startswith(inside[0].text)
            ):
                yield Claim(name, inside[0])


def _is_labelled(number: Term, text: str) -> bool:
    """In "TP 40 FP 10" the 40 belongs to the word before it."""
    return bool(name_in(text[: number.start].rstrip(" =").rpartition(" ")[2]))
