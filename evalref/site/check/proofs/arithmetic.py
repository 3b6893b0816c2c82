"""Does `left = right`, or `left ≈ right`, hold?"""

import re
from collections.abc import Mapping
from fractions import Fraction
from itertools import islice, pairwise, product

from evalref.site.check.facts import derived
from evalref.site.check.ledger import Finding, Ledger, say
from evalref.site.check.text.mentions import ASIDE, Mention, is_scaled
from evalref.site.check.text.prose import BARRIER
from evalref.site.check.text.terms import Term

# No two wrong formulas agree by luck on values like these.
_PROBE = derived(
    {"tp": 1009, "fn": 211, "fp": 47, "tn": 7919, "rows": 1300, "test_share": Fraction(3, 13)}
)
_SAYS = ("is", ", which is", "is given by", ":", BARRIER)
_SCALES = {"thousand": 10**3, "lakh": 10**5, "crore": 10**7}
ROUNDED = "It is rounded, so write ≈ in place of =."


def check_sums(ledger: Ledger) -> None:
    for mention in ledger.mentions:
        steps = [(a, sign, b) for a, sign, b in _steps(mention) if not (a.names or b.names)]
        if not steps or ledger.prose.is_struck(mention.start):
            continue
        for left, sign, right in steps:
            problem = fault(left, sign, right)
            if problem == ROUNDED and right.places >= 2 and _are_sourced(ledger, left):
                ledger.trust(right.numbers, f"{left.text} is not exactly {right.text}. {ROUNDED}")
            elif problem:
                _fail(ledger, left, sign, right, problem)
                ledger.prove(mention.numbers)  # One message is enough.
            elif not (left.is_number and right.is_number):
                ledger.prove([*left.numbers, *right.numbers])
            elif left.start in ledger.proved:
                ledger.prove([right])
            _record(ledger, left, sign, right)


def check_formulas(ledger: Ledger) -> None:
    for mention in ledger.mentions:
        for left, sign, right in _steps(mention):
            is_claim = left.quantities and (right.quantities or not right.names)
            if is_claim or not (left.names or right.names) or ledger.prose.is_struck(left.start):
                continue
            _check_formula(ledger, left, sign, right)
    # "Recall is TP / (TP + FN)", or the same in two cells of a table.
    for name, mention in pairwise(ledger.mentions):
        left, right = name.terms[0], mention.terms[0]
        is_formula = len(right.names) > 1 and right.tree[0] in "/×" and right.is_whole
        is_said = ledger.text[left.end : right.start].strip() in _SAYS
        if name.is_name and is_formula and is_said and not ledger.prose.is_struck(right.start):
            _check_formula(ledger, left, "=", right)


def _steps(mention: Mention) -> list[tuple[Term, str, Term]]:
    pairs = zip(pairwise(mention.terms), mention.signs, strict=True)
    return [(left, sign, right) for (left, right), sign in pairs]


def _fail(ledger: Ledger, left: Term, sign: str, right: Term, problem: str) -> None:
    said = f"is not {right.text}" if sign == ASIDE else f"{sign} {right.text} is wrong"
    message = f"{left.text} {said}. {problem}"
    if sign == ASIDE:
        ledger.doubt([*left.numbers, *right.numbers], message)
    else:
        advice = "If it is wrong on purpose, put ~~two tildes~~ round it."
        ledger.faults.append(Finding(right.start, f"{message} {advice}"))


def _are_sourced(ledger: Ledger, term: Term) -> bool:
    """Otherwise "rounding" may hide a slip, as in 231 / 250 = 92%."""
    others = {
        x.value() for mention in ledger.mentions for x in mention.numbers if x not in term.numbers
    }
    return not term.is_number and all(
        x.value() in others | {1, 2, 100} or ledger.facts.covers(x, ledger.facts.values)
        for x in term.numbers
    )


def _record(ledger: Ledger, left: Term, sign: str, right: Term) -> None:
    if left.is_number and right.is_number and left.start not in ledger.proved:
        return
    for side in (left, right):
        values = {v for term in (side, *side.numbers) if (v := term.value()) is not None}
        if sign != "=" and side.is_number:
            ledger.facts.rounded |= values - ledger.facts.values - ledger.worked
        if not side.is_number:
            ledger.operands.update(number.start for number in side.numbers)
        ledger.worked |= values


def fault(left: Term, sign: str, right: Term, values: Mapping[str, Fraction] | None = None) -> str:
    """What is wrong with the calculation, or nothing."""
    a, b = left.value(values), right.value(values)
    if a is None or b is None:
        return "" if a is b else "It divides by 0, so it is undefined."
    if is_scaled(left) and (right.text.endswith("%") or right.quantities):
        a /= 100
    elif is_scaled(right) and not is_scaled(left) and (left.names or left.text.endswith("%")):
        b /= 100
    if b in (a, *(a * scale for word, scale in _SCALES.items() if word in left.text)):
        return ""
    if right.rounds(a) or (left.rounds(b) and not right.is_number):
        return ROUNDED if sign == "=" else ""
    if sign == "≈" and not (left.is_number or right.is_number) and abs(a - b) <= abs(a) / 100:
        return ""
    return f"{left.text} {say(a, right)}."


def _check_formula(ledger: Ledger, left: Term, sign: str, right: Term) -> None:
    numbers = [*left.numbers, *right.numbers]
    used = list(dict.fromkeys(left.names + right.names))
    if not set(used) <= _PROBE.keys():
        return
    if not fault(left, sign, right, _PROBE):
        return ledger.prove(numbers)
    # A step may have numbers put in, as 50 − TP has. A formula has only its constants.
    is_formula = len(right.names) > 1 or all(x.value() in (1, 2, 100) for x in right.numbers)
    if (
        left.quantities
        and is_formula
        and not re.search(r"(?i)\b(when|if)\b", _before(ledger, left))
    ):
        ledger.prove(numbers)
        return _fail(ledger, left, sign, right, f"That is not the formula for {left.text}.")
    choices = list(islice(product(*(ledger.facts.named[name] for name in used)), 5000))
    faults = [fault(left, sign, right, dict(zip(used, pick, strict=True))) for pick in choices]
    if numbers and faults and all(faults):
        ledger.doubt(numbers, f"{left.text} {sign} {right.text} is wrong. {min(faults, key=len)}")
    elif len(faults) == 1:
        ledger.prove(numbers)
        ledger.worked.update(value for x in numbers if (value := x.value()) is not None)
    return None


def _before(ledger: Ledger, term: Term) -> str:
    return ledger.text[ledger.prose.sentence(term.start)[0] : term.start]
