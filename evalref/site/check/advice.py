"""What to tell an author about a number, and the tie that would prove it."""

from evalref.site.check import matches
from evalref.site.check.ledger import Finding, Ledger, spell
from evalref.site.check.text.terms import Term
from evalref.site.check.ties import Link


def for_fault(fault: Finding) -> str:
    items = (str(number.value()) if number.is_spelt else number.text for number in fault.numbers)
    advice = (
        " Correct it. If it is right, and means something else, "
        f"end the line with <!-- is: {', '.join(items)} -->."
    )
    return " ".join((fault.message + advice * bool(fault.numbers)).split())


def for_unknown(ledger: Ledger, number: Term) -> str:
    value, known = number.value() or 0, ledger.facts.values | ledger.worked
    nearest = min(known | ledger.facts.given, key=lambda fact: abs(fact - value), default=None)
    hint = "" if nearest is None else f"The nearest value there is {spell(nearest, number)}. "
    return (
        f"{number.text} comes from no example or calculation under this heading. {hint}"
        f"If it is wrong, correct it. If it is right, show its sum, "
        f"or end the line with <!-- is: {number.text} -->."
    )


def for_unproved(ledger: Ledger, numbers: list[Term], tie: str, has_tie: bool) -> str:
    """One note for all of a line's numbers."""
    said = dict.fromkeys(_note(ledger, number) for number in numbers)
    verb = "change its tie to" if has_tie else "end it with"
    return " ".join([*said, f"If the line is right, {verb} <!-- is: {tie} -->."])


def _note(ledger: Ledger, number: Term) -> str:
    reason = ledger.trusted.get(number.start)
    if (found := matches.find(ledger, number)) and not (reason and "≈" in reason):
        return f"{number.text} is {', and also '.join(match.words for match in found[:2])}."
    if number.value() in ledger.worked and not reason:
        return f"{number.text} is in a calculation under this heading, but nothing ties it to that."
    if not reason and (worked := matches.as_sum(ledger, number)):
        return f"{number.text} fits the sum {worked}, but the page does not show it."
    return reason or f"Nothing checks {number.text}."


def tie_for(ledger: Ledger, numbers: list[Term], old: list[Link]) -> str:
    """The line's whole tie."""
    line = ledger.prose.line(numbers[0].start)
    mentions = ledger.within(*ledger.prose.lines(line, line))
    again = [x for m in mentions for x in m.terms[1:] if m.terms[0] in numbers and x.is_number]
    sources = {link.number: link.source for link in old} | {
        number: next((match.source for match in matches.find(ledger, number)), number.text)
        for number in numbers
        if number not in again
    }
    # A proved number of the same value is listed too, or it could stand in for a changed one.
    by_value = {number.value(): source for number, source in sources.items()}
    return ", ".join(
        sources.get(x) or by_value[x.value()]
        for mention in mentions
        for x in mention.numbers
        if x in sources
        or (x.value() in by_value and x.start in ledger.proved - ledger.operands and not x.is_spelt)
    )
