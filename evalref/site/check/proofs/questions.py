"""A question works out what it asks, its key is that answer, and no other option is."""

import re
from collections.abc import Sequence
from fractions import Fraction

from evalref.maths import rounding
from evalref.maths.quantities import METRICS, word
from evalref.maths.rounding import PLACES
from evalref.maths.working import Block as Printed
from evalref.maths.working import Calculation
from evalref.questions.question import Option, Part, Question
from evalref.site.check import facts, names, wording
from evalref.site.check.ledger import Finding, Ledger, spell
from evalref.site.check.proofs import claims
from evalref.site.check.text.mentions import Mention
from evalref.site.check.text.terms import Term
from evalref.site.pages.blocks import Passage
from evalref.site.pages.examples import Examples

# An option with more words than this is a statement, not a number with its unit.
_MOST_WORDS = 5
_BETWEEN = rf"\s+(?:is|are|was|the|its|and|both|\w+['’]s|{names.NAME})|,"
_ASKS = rf"(?i){names.pattern(names.ASKS)}(?:{_BETWEEN})*\s+$"


def check(ledger: Ledger, question: Question[Passage], examples: Examples) -> None:
    for part in question.parts:
        printed = [
            x for block in part.working if block in examples for x in examples[block].output.blocks
        ]
        asked = _asked(ledger, part.prompt or question.stem)
        _check_working(ledger, part, asked, printed)
        if sum(not _answers(ledger, option) for option in part.options) * 2 < len(part.options):
            _check_key(ledger, part.options, _results(ledger, question, printed), asked)
        for option in part.options:
            _check_reason(ledger, option)


def _results(
    ledger: Ledger, question: Question[Passage], printed: list[Printed]
) -> list[Fraction | None]:
    """What the example prints, ending with the answer. A split prints both its sides."""
    *_, last = ["", *re.findall(r"[^.?]*\?", ledger.text[slice(*ledger.prose.span(question.stem))])]
    sides = [side for side in ("train", "test") if side in last.lower()]
    wanted = [x for x in printed if isinstance(x, Calculation) and [x.quantity] == sides]
    return [value for block in wanted or printed for value in facts.results(block)]


def _asked(ledger: Ledger, passage: Passage) -> list[Mention]:
    """The metrics that it asks for."""
    found = []
    for mention in ledger.within(*ledger.prose.span(passage)):
        before = ledger.text[ledger.prose.sentence(mention.start)[0] : mention.start]
        if (
            mention.is_name
            and mention.terms[0].quantities[0] in METRICS
            and re.search(_ASKS, before)
        ):
            found.append(mention)
    return found


def _check_working(
    ledger: Ledger, part: Part[Passage], asked: list[Mention], printed: list[Printed]
) -> None:
    worked = [x.quantity for x in printed if isinstance(x, Calculation) and x.is_result]
    worked += [
        mention.terms[0].quantities[0]
        for mention in ledger.within(*ledger.prose.span(part.working))
        if mention.terms[0].quantities and (mention.values or not worked)
    ]
    others = [name for name in dict.fromkeys(worked) if name in METRICS]
    for mention in asked:
        name = mention.terms[0]
        if others and not set(name.quantities) & set(worked):
            message = (
                f"This asks for the {name.text}, but its answer works out the {word(others[-1])}."
            )
            ledger.faults.append(
                Finding(name.start, f"{message} Change the question or the answer.")
            )


def _own(ledger: Ledger, option: Option[Passage]) -> list[Mention]:
    return ledger.within(*ledger.prose.span(option.text))


def _answers(ledger: Ledger, option: Option[Passage]) -> list[Term | None]:
    """The numbers in an option, in order. None stands for "undefined"."""
    text = ledger.text[slice(*ledger.prose.span(option.text))]
    if len(re.findall(r"[^\W\d]{2,}", text)) > _MOST_WORDS:
        return []
    if re.search(r"\bundefined\b", text, re.IGNORECASE):
        return [None]
    return [x.values[-1] for x in _own(ledger, option) if x.values and not x.values[-1].is_spelt]


def _check_key(
    ledger: Ledger,
    options: Sequence[Option[Passage]],
    results: list[Fraction | None],
    asked: list[Mention],
) -> None:
    for option in options:
        answers, [words] = _answers(ledger, option), option.text
        last = results[-len(answers) :] if answers else []
        is_right = len(last) == len(answers) > 0 and all(map(_agrees, answers, last))
        start = ledger.prose.span(option.text)[0]
        if is_right and not option.right:
            ledger.faults.append(
                Finding(start, f"{words.text} is right too, but is not marked [x]. Change it.")
            )
        if not (option.right and answers):
            continue
        if results:
            ledger.prove(x for mention in _own(ledger, option) for x in mention.numbers)
        if results and not is_right:
            right = ", ".join("undefined" if x is None else spell(x, answers[0]) for x in last)
            message = f"The key is {words.text}, but the example ends with {right}."
            ledger.faults.append(
                Finding(
                    start, f"{message} Move the [x], or make the example print the answer last."
                )
            )
        elif len(asked) == len(answers) == 1 and answers[0]:
            claims.judge(ledger, wording.Claim(asked[0].terms[0].quantities, Mention([answers[0]])))


def _agrees(answer: Term | None, result: Fraction | None) -> bool:
    if answer is None or result is None:
        return result is None and (answer is None or answer.value() is None)
    value = answer.value()  # The example may print only 0.8571 for an option of 6/7.
    return answer.quotes(result) or (
        value is not None and rounding.rounded(value, PLACES) == result
    )


def _check_reason(ledger: Ledger, option: Option[Passage]) -> None:
    """A reason that opens "That is 9 / 45 = 20%" is about its own option."""
    own, line = _own(ledger, option), option.text[0].line + 1
    start, end = ledger.prose.lines(line, line)
    first = next(iter(ledger.within(start, end)), None)
    if not (first and first.values[1:] and len(own) == 1 and own[0].terms[0].is_number):
        return
    if not re.fullmatch(r"\W*(?:That|This) is (?:[^.\d]+: )?", ledger.text[start : first.start]):
        return
    [number, *_] = own[0].terms
    if any(number.quotes(value) for term in first.values if (value := term.value()) is not None):
        ledger.prove([number])
    else:
        ledger.doubt(
            [number],
            f"This option is {number.text}, but its reason works out {first.values[-1].text}.",
        )
