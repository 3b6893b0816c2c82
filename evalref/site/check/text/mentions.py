"""A mention says one value, perhaps in several ways: Recall = 40 / 60 ≈ 0.67, or 67%."""

import re
from dataclasses import dataclass, field
from fractions import Fraction

from evalref.site.check import names
from evalref.site.check.text import terms
from evalref.site.check.text.terms import Term

ASIDE = "~"  # The sign for "which is", where the second way may be rounded.
_AGAIN = (
    r"(?:,? +(?:or|that is|i\.e\.|which (?:is|gives|makes|equals))|\. +That is),? +"
    rf"(?:(?:only|just|{names.pattern(names.ROUGHLY)}) +)?"
)


@dataclass(eq=False)
class Mention:
    terms: list[Term]
    signs: list[str] = field(default_factory=list)

    @property
    def start(self) -> int:
        return self.terms[0].start

    @property
    def end(self) -> int:
        return self.terms[-1].end

    @property
    def values(self) -> list[Term]:
        """Its terms that are all numbers."""
        return [term for term in self.terms if not term.names and term.is_whole]

    @property
    def numbers(self) -> list[Term]:
        return [number for term in self.terms for number in term.numbers]

    @property
    def value(self) -> Fraction | None:
        return self.values[-1].value() if self.values else None

    @property
    def is_name(self) -> bool:
        return len(self.terms) == 1 and bool(self.terms[0].quantities)

    @property
    def is_count(self) -> bool:
        last = self.values[-1]
        return last.is_number and not last.places and not self.is_scaled

    @property
    def is_share(self) -> bool:
        return not self.is_count or (self.value in (0, 1) and not self.values[-1].is_spelt)

    @property
    def is_scaled(self) -> bool:
        return any(is_scaled(term) for term in self.terms)


def is_scaled(term: Term) -> bool:
    """Textbooks write 90 / 100 × 100 for 90%."""
    return bool(re.search(r"[×x*]\s*100$", term.text))


def find(text: str) -> list[Mention]:
    found: list[Mention] = []
    for term in terms.find(text):
        if len(found) > 1 and found[-1].is_name and (sign := _sign(text, found[-2], term)):
            found.pop()  # It was a unit: 10 false alarms + 20 misses = 30.
        else:
            sign = _sign(text, found[-1], term) if found else ""
        if sign:
            found[-1].terms.append(term)
            found[-1].signs.append(sign)
        else:
            found.append(Mention([term]))
    return found


def _sign(text: str, mention: Mention, right: Term) -> str:
    left = mention.terms[-1]
    if sign := terms.sign_between(text, left, right):
        return sign
    if left.names or right.names or not (left.is_whole and right.is_whole):
        return ""
    is_decimal = left.is_number and left.places and not left.text.endswith("%")
    is_ratio = not left.is_number and (left.value() or 0) <= 1
    if not ((is_decimal and right.text.endswith("%")) or (is_ratio and right.places)):
        return ""
    unit = r"(?: +[^\W\d]+){0,2}?" * left.is_out_of
    bracket = r"| +\((?:(?:or|about) +)*" * (text[right.end :][:1] == ")")
    gap = text[left.end : right.start].replace("\n", " ")
    return ASIDE if right.is_number and re.fullmatch(f"{unit}(?:{_AGAIN}{bracket})", gap) else ""
