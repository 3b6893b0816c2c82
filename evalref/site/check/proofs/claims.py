"""A number beside a name is that quantity's value."""

import re
from fractions import Fraction

from evalref.maths.expression import Tree, evaluate, is_name
from evalref.maths.quantities import CELLS, label_of
from evalref.site.check import names, wording
from evalref.site.check.ledger import Ledger, say
from evalref.site.check.proofs.arithmetic import ROUNDED
from evalref.site.check.text.mentions import Mention, is_scaled
from evalref.site.check.wording import Claim

# What a section may state with no example, in the order in which the rest follows from it.
_STARTS = (
    CELLS,
    ("rows", "test_share", "train_share"),
    ("actual_positives", "actual_negatives", "predicted_positives", "predicted_negatives"),
    ("precision", "recall"),
)
WHAT_IF = "{} is a limit or a what-if, so nothing checks it."
_STATED = "{} is stated here and worked out nowhere, so nothing checks it."


def check(ledger: Ledger) -> None:
    claims = wording.find(ledger)
    stated = [claim for quantities in _STARTS for claim in _assume(ledger, claims, quantities)]
    for claim in claims:
        ledger.meant |= {number.start: claim.quantities for number in claim.mention.numbers}
        if claim not in stated and not claim.is_what_if:
            judge(ledger, claim)
    for mention in ledger.mentions:
        # A number as exact as 81.84% was worked out, and must show where.
        plain = [number for number in mention.numbers if number.places <= 2]
        if plain and wording.is_supposed(ledger, mention):
            ledger.trusted = {x.start: WHAT_IF.format(x.text) for x in plain} | ledger.trusted


def _assume(ledger: Ledger, claims: list[Claim], quantities: tuple[str, ...]) -> list[Claim]:
    """Take as true what no example gives. A quantity that comes again belongs to another model."""
    facts, stated = ledger.facts, []
    known = {name: min(values) for name, values in facts.named.items() if len(values) == 1}
    models: list[dict[str, Fraction]] = [{}]
    for claim in claims:
        said = [x for x in claim.quantities if x in quantities]
        is_plain = len(said) == 1 and (claim.is_by_name or len(claim.quantities) == 1)
        if not is_plain or claim.is_what_if or claim.partner or facts.of(claim.quantities):
            continue
        first = claim.mention.values[0]
        if first.is_spelt or (value := first.value()) is None:
            continue
        value /= 100 if is_scaled(first) else 1
        if not _fits(ledger, claim.mention, {models[-1].get(said[0], value)}):
            models.append({})
        models[-1].setdefault(said[0], value)
        stated.append(claim)
        ledger.trusted = {
            x.start: _STATED.format(x.text) for x in claim.mention.numbers
        } | ledger.trusted
    for model in filter(None, models):
        facts.add(known | model if len(models) == 1 else model)
    return stated


def judge(ledger: Ledger, claim: Claim) -> None:
    mention, known = claim.mention, ledger.facts.of(claim.quantities)
    last = mention.values[-1]
    if not known or (last.is_spelt and (not claim.is_by_name or last.value() == 1)):
        return
    if _fits(ledger, mention, known):
        if len(known) == 1 and not claim.partner:
            ledger.prove(x for x in mention.numbers if x.start not in ledger.trusted)
        if mention.signs == ["="] and last.is_number and last.value() not in known:
            ledger.proved.discard(last.start)
            ledger.trust([last], f"{mention.terms[0].text} is not exactly {last.text}. {ROUNDED}")
    elif _is_rough(ledger, mention, known):
        ledger.trust(mention.numbers, f"{last.text} is only roughly right.")
    elif not (claim.partner and _fits(ledger, claim.partner, known)):
        ledger.doubt(last.numbers, _message(ledger, claim), claim.quantities * claim.is_by_name)


def _fits(ledger: Ledger, mention: Mention, known: set[Fraction]) -> bool:
    for term in mention.values:
        worked = _with_exact_inputs(ledger, term.tree) if len(term.numbers) > 2 else term.value()
        if worked is not None and (worked / 100 if is_scaled(term) else worked) in known:
            return True
    # Working that is not the quantity's may still round to it.
    plain = [term for term in mention.values if term.is_number or len(term.numbers) <= 2]
    return any(ledger.facts.covers(term, known) for term in plain)


def _with_exact_inputs(ledger: Ledger, tree: Tree) -> Fraction | None:
    """Working may start from a rounded precision and recall."""

    def exact(part: Tree) -> Tree:
        if not isinstance(part, str):
            return (part[0], *map(exact, part[1:]))
        if is_name(part) or not re.search(r"\.\d\d|%", part):
            return part
        near = (
            x
            for x in ledger.facts.of(("precision", "recall"))
            if abs(x - evaluate(part, {})) <= 0.005
        )
        return next((f"{x.numerator}/{x.denominator}" for x in near), part)

    try:
        return evaluate(exact(tree), {})
    except ZeroDivisionError:
        return None


def _is_rough(ledger: Ledger, mention: Mention, known: set[Fraction]) -> bool:
    """ "About 70%" for two thirds."""
    before = ledger.text[: mention.start].split()[-1:]
    last, value = mention.values[-1], mention.value or 0
    is_round = last.is_out_of or (value * 20) % 1 == 0
    is_near = any(abs(fact - value) <= Fraction(1, 20) for fact in known)
    return mention.is_share and is_round and is_near and names.has(names.ROUGHLY, "".join(before))


def _message(ledger: Ledger, claim: Claim) -> str:
    last, value = claim.mention.values[-1], claim.mention.value or 0
    nearest = {
        name: min(values, key=lambda fact: abs(fact - value))
        for name in claim.quantities
        if (values := ledger.facts.named.get(name))
    }
    truth = ", and ".join(f"{label_of(name)} {say(fact, last)}" for name, fact in nearest.items())
    said = " or ".join(map(label_of, nearest))
    return f"{said} is given as {last.text}. Under this heading, {truth}."


def check_ratios(ledger: Ledger) -> None:
    """ "x out of y" is a part of a whole, and 80:20 is the two sides of a split."""
    for mention in ledger.mentions:
        first = mention.terms[0]
        if first.is_out_of and not ledger.is_exempt(mention):
            _check_out_of(ledger, mention)
    for left, right in zip(ledger.mentions, ledger.mentions[1:], strict=False):
        ratio = ledger.text[left.start : right.end]
        sentence = ledger.text[slice(*ledger.prose.sentence(left.start))]
        is_split = re.fullmatch(r"\d+:\d+", ratio) and re.search("(?i)split|train", sentence)
        if is_split and not ledger.is_exempt(left):
            _check_split(ledger, left, right, ratio)


def _check_out_of(ledger: Ledger, mention: Mention) -> None:
    term, shares = (
        mention.terms[0],
        ledger.facts.of(tuple(filter(names.is_share, ledger.facts.named))),
    )
    value = term.value() or Fraction(0)
    if value > 1 and "out of" in term.text:
        ledger.doubt(term.numbers, f"In {term.text}, the part is larger than the whole.")
    elif (
        not any(x.is_spelt for x in term.numbers)
        or not shares
        or wording.is_what_if(ledger, mention)
    ):
        return
    elif value not in shares | ledger.worked and not _is_rough(ledger, mention, shares):
        ledger.doubt(
            term.numbers, f"{term.text} {say(value)}, and no score under this heading is that."
        )


def _check_split(ledger: Ledger, left: Mention, right: Mention, ratio: str) -> None:
    numbers, whole = [*left.numbers, *right.numbers], (left.value or 0) + (right.value or 0)
    known, share = ledger.facts.named["test_share"], Fraction(right.value or 0) / (whole or 1)
    if whole != 100 and [len(number.text) for number in numbers] == [2, 2] and share not in known:
        ledger.doubt(numbers, f"The two sides of {ratio} do not add up to 100.")
    elif known and share not in known and not wording.is_what_if(ledger, left):
        ledger.doubt(numbers, f"The split under this heading is not {ratio}.")
    elif known or whole == 100:
        ledger.prove(numbers)
        ledger.worked |= {share, 1 - share, 100 * share, 100 - 100 * share}
