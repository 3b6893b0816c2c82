"""Find what the words round a number say that it is: "recall is 85.71%", "it missed 20"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from evalref import ConfusionMatrix
from evalref.site.check import names
from evalref.site.check.ledger import Ledger
from evalref.site.check.names import pattern
from evalref.site.check.text.mentions import Mention
from evalref.site.check.text.tables import Table

_IS = pattern(names.IS)
_BREAK = r"[,;]|\b(?:and|but|while|so|because|where|whereas|yet|than|though|although)\b"
# What stands between a name and its value, on either side.
_BESIDE = rf"(?: *\([^()#§]*\))?(?:\s+{_IS})*\s*[:(]?\s*≈?\s*"
_FURTHER = (
    rf"(?:(?!{_BREAK}|\b(?:that|how|why|when|means?|not|from)\b)[^#§]|, [^,#§]+,|, which)*?"
    rf"(?:\s{_IS}|\sof|[:(=≈])\s*"
)
_AFTER = r" *\(|,? (?:is |was |are |were |which is |as )(?:the |its |our )?|, (?:the|its) "


@dataclass(frozen=True)
class Claim:
    quantities: tuple[str, ...]
    mention: Mention
    is_by_name: bool = True
    is_what_if: bool = False
    partner: Mention | None = None  # In "10 of the 30 mistakes", the words may be said of either.


def find(ledger: Ledger) -> list[Claim]:
    found = {c.mention: c for table in ledger.tables for c in _in_table(ledger, table)}
    for mention in ledger.mentions:
        is_ratio = re.search(r"\d:\d", ledger.text[max(mention.start - 2, 0) : mention.end + 2])
        if mention.value is not None and mention not in found and not is_ratio:
            found |= {claim.mention: claim for claim in _in_sentence(ledger, mention)}
    return [claim for claim in found.values() if not ledger.is_exempt(claim.mention)]


def name_in(text: str) -> tuple[str, ...]:
    """What a heading names, if it names one thing."""
    found = {names.quantities(name) for name in re.findall(names.NAME, text, re.IGNORECASE)}
    is_plain = not re.search(r"(?i)[+/×−]|\b(?:gap|difference|change)\b", text)
    return found.pop() if len(found) == 1 and is_plain else ()


def of_type(quantities: tuple[str, ...], mention: Mention) -> tuple[str, ...]:
    def suits(quantity: str) -> bool:
        if names.is_share(quantity):
            return mention.is_share
        return mention.is_count or (quantity == "row_error" and "%" not in mention.values[-1].text)

    return tuple(filter(suits, quantities))


def _in_table(ledger: Ledger, table: Table) -> Iterator[Claim]:
    """Both ways round, so that each model's numbers stay together."""
    for side in (table, table.transposed):
        for row in side.rows:
            for heading, cell in zip(side.head, row, strict=True):
                mention = ledger.only_value_in(cell)
                # Such headings are the sides of a matrix, and name no one cell.
                is_side = all(
                    re.match("actual|predicted", "".join(name_in(x.text)))
                    for x in (heading, row[0])
                )
                if mention and not is_side and (named := of_type(name_in(heading.text), mention)):
                    is_what_if = names.has(names.ELSEWHERE, f"{heading.text} {row[0].text}")
                    yield Claim(named, mention, is_what_if=is_what_if)


def is_what_if(ledger: Ledger, mention: Mention) -> bool:
    """May it be about something other than the example?"""
    is_change = re.match(rf"(?i)\s+{pattern(names.AFTER_A_CHANGE)}", ledger.text[mention.end :])
    return bool(is_change) or _is_amid(ledger, mention, names.ELSEWHERE, names.BEFORE_A_CHANGE)


def is_supposed(ledger: Ledger, mention: Mention) -> bool:
    return _is_amid(ledger, mention, names.WHAT_IF, names.LIMIT)


def _is_amid(ledger: Ledger, mention: Mention, anywhere: str, just_before: str) -> bool:
    start, end = ledger.prose.sentence(mention.start)
    before, after = ledger.text[start : mention.start], ledger.text[mention.end : end]
    is_next = re.search(rf"(?i){pattern(just_before)}\s+(?:{_IS}\s+)?$", before[-40:])
    return bool(is_next) or names.has(anywhere, f"{before} {after}")


def _in_sentence(ledger: Ledger, mention: Mention) -> Iterator[Claim]:
    what_if, first = is_what_if(ledger, mention), mention.terms[0]
    if named := of_type(first.quantities or _named(ledger, mention), mention):
        yield Claim(named, mention, True, what_if)
    elif not (first.is_out_of or first.names):
        phrased = of_type(_phrased(ledger, mention.start, mention.end), mention)
        yield from [Claim(phrased, mention, False, what_if)] * bool(phrased)
    if first.is_out_of:
        part, whole = (Mention([number]) for number in first.numbers)
        said = _phrased(ledger, first.start, first.end) or _named(ledger, Mention([first]))
        if quantities := of_type(said, part):
            yield Claim(quantities, part, False, what_if, partner=whole)
        counted = _named(ledger, whole, only_after=True) or _of_class(ledger, whole)
        if quantities := of_type(counted, whole):
            yield Claim(quantities, whole, False, what_if, partner=part)


def _named(ledger: Ledger, mention: Mention, only_after: bool = False) -> tuple[str, ...]:
    start, end = ledger.prose.sentence(mention.start)
    others = ledger.within(start, end)
    if "respectively" in ledger.text[start:end]:
        named, values = [x for x in others if x.is_name], [x for x in others if x.values]
        is_paired = len(named) == len(values) and mention in values
        return named[values.index(mention)].terms[0].quantities if is_paired else ()
    before = [] if only_after else [x for x in others if x.end <= mention.start]
    after = [x for x in others if x.start >= mention.end]

    def gap(left: Mention, right: Mention) -> str:
        return ledger.text[left.end : right.start].replace("\n", " ")

    left, right = (x[0] if x and x[0].is_name else None for x in (before[::-1], after))
    if left and len(before) > 1 and before[-2].values and gap(before[-2], left) == " ":
        left = (
            left if before[:-2] and before[-3].is_name else None
        )  # It counts the number before it.
    if left and ":" in gap(left, mention) and mention.is_count and mention.signs:
        return ()  # "Take away the test rows: 700 − 210 = 490"
    if left and re.fullmatch(_BESIDE, gap(left, mention), re.IGNORECASE):
        return left.terms[0].quantities
    if right and _is_after(ledger.text[right.end : end], gap(mention, right)):
        return right.terms[0].quantities
    is_of_something = ledger.text[mention.end :].startswith(" of ")
    if left and not is_of_something and re.fullmatch(_FURTHER, gap(left, mention), re.IGNORECASE):
        return tuple(filter(names.is_share, left.terms[0].quantities))
    return ()


def _is_after(rest: str, gap: str) -> bool:
    """ "20 false alarms", "20 days were false alarms" or "60%, the recall"."""
    ends = re.match(r" *(?:[.,;:)]|and\b|$)", rest)
    return gap == " " or bool(ends and re.fullmatch(rf"(?: [^\W\d]+){{0,2}}?(?:{_AFTER})", gap))


def _clause(ledger: Ledger, start: int, end: int) -> tuple[str, str]:
    """The sentence and the clause, with # for this number and § for each other."""
    at, last = ledger.prose.sentence(start)
    spans = [
        (x.start, x.end, "§")
        for x in ledger.within(at, last)
        if x.values and not x.start <= start < x.end
    ]
    text = ""
    for a, b, sign in sorted([*spans, (start, end, "#")]):
        text, at = text + ledger.text[at:a] + sign, b
    text = re.sub(
        rf"(?i){pattern(f'{names.ROUGHLY}, only, just')} (?=#)", "", text + ledger.text[at:last]
    )
    return text, next(clause for clause in re.split(_BREAK, text) if "#" in clause)


def _classes(ledger: Ledger) -> tuple[str, str]:
    found = {
        (x.positive, x.negative) for x in ledger.facts.matrices if isinstance(x, ConfusionMatrix)
    }
    return found.pop() if len(found) == 1 else ("", "")


@cache
def _phrases(yes: str, no: str) -> list[tuple[int, str, re.Pattern[str], tuple[str, ...]]]:
    """Each form, with how many words it has."""
    sides = {"{yes}": names.of_class(yes, no), "{no}": names.of_class(no, yes)}
    return [
        (
            len(form.replace("…", "").split()),
            form,
            re.compile(re.sub("{yes}|{no}", lambda side: sides[side[0]], pattern(form)), re.I),
            tuple(ids.split()),
        )
        for ids, forms in names.PHRASES.items()
        for form in forms.split(", ")
        if yes or "{" not in form
    ]


def _phrased(ledger: Ledger, start: int, end: int) -> tuple[str, ...]:
    """The longest phrases that fit decide. Between them, it is what they agree on."""
    sentence, clause = _clause(ledger, start, end)
    if names.has(
        names.NOT, re.sub(names.of_class(*_classes(ledger)[::-1]), "", clause, flags=re.I)
    ):
        return ()
    found = [
        (size, ids)
        for size, form, phrase, ids in _phrases(*_classes(ledger))
        if phrase.search(sentence if form.startswith("when") else clause)
    ]
    longest = [ids for size, ids in found if size == max(found)[0]]
    either = tuple(dict.fromkeys(quantity for ids in longest for quantity in ids))
    return tuple(x for x in either if all(x in ids for ids in longest)) or either


def _of_class(ledger: Ledger, whole: Mention) -> tuple[str, ...]:
    """In "40 of the 60 rainy days", the 60 is all of one class."""
    yes, no = _classes(ledger)
    for name, other, side in ((yes, no, "positives"), (no, yes, "negatives")):
        if yes and re.match(rf"(?i) {names.of_class(name, other)}", ledger.text[whole.end :]):
            return f"actual_{side}", f"predicted_{side}"
    return ()
