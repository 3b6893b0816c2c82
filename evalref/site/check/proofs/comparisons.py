"""Higher and lower, between two values that the sentence names."""

import re
from fractions import Fraction

from evalref.site.check import names
from evalref.site.check.ledger import Finding, Ledger, spell
from evalref.site.check.names import pattern
from evalref.site.check.text.mentions import Mention

_WAY = rf"(?P<way>{pattern(f'{names.HIGHER}, {names.LOWER}')})"
# "is higher than", or "more false alarms than".
_COMPARISON = re.compile(rf"{_WAY}(?: +(?P<name>{names.NAME}))? +than\b| (?P<sign>[<>]) ", re.I)
_FILLERS = "which|much|far|slightly|a little|even"
_BEFORE = rf"(?:[\s,()]|{_FILLERS}|of [^\W\d]+(?: [^\W\d]+)?|{pattern(names.IS)})*"
_AFTER = r"\s*(?:(?:the|its|their|our|that of|model \w|\w+['’]s)(?:['’]s)?\s+)*\(?"
_GENERAL = f"{names.ELSEWHERE}, {names.NOT}, when, whenever, can, may, always, often, usually, ?"


def check(ledger: Ledger) -> None:
    for match in _COMPARISON.finditer(ledger.text):
        start, end = ledger.prose.sentence(match.start())
        if names.has(_GENERAL, ledger.text[start:end]) or ledger.prose.is_struck(match.start()):
            continue
        before, after = ledger.within(start, match.end()), ledger.within(match.end(), end)
        if not (
            before
            and after
            and re.fullmatch(_AFTER, ledger.text[match.end() : after[0].start], re.I)
        ):
            continue
        if not (
            match["name"]
            or re.fullmatch(_BEFORE, ledger.text[before[-1].end : match.start()], re.I)
        ):
            continue
        left, right = _value(ledger, before[-1:]), _value(ledger, after[:2])
        if left is None or right is None or (left <= 1) != (right <= 1):
            continue
        is_higher = match["sign"] == ">" or names.has(names.HIGHER, match["way"] or "")
        if left == right or (left > right) != is_higher:
            truth = "equal to" if left == right else "higher than" if left > right else "lower than"
            message = (
                f"This says “{match[0].strip()}”, but {spell(left)} is {truth} {spell(right)}."
            )
            advice = "Correct the word or the names. If they mean other values, give those values."
            ledger.faults.append(Finding(match.start(), f"{message} {advice}"))


def _value(ledger: Ledger, side: list[Mention]) -> Fraction | None:
    """The value that one side gives, or else its name's only value."""
    first, last = side[0], side[-1]
    if first.values:
        return None if first.values[-1].is_spelt else first.value
    if last.values and len(ledger.text[first.end : last.start].split()) <= 3:
        return last.value
    known = ledger.facts.of(first.terms[0].quantities) if first.is_name else set()
    # "The recall of the other model" is not ours.
    is_ours = not re.match(r" (?:of|for|in|on)\b", ledger.text[first.end :])
    return min(known) if len(known) == 1 and is_ours else None
