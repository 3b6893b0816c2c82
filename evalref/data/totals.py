"""Rows that are no case: totals, averages and notes. Their cells fit none of the other rows."""

import re
from collections import Counter
from collections.abc import Hashable, Iterator
from typing import Any

from evalref.data import doubts, labels
from evalref.data.doubts import Pair, Pairs

# What a row of totals or a note begins with. TOTAL leaves no doubt, and RATING is often a class.
TOTAL = "totals?|sum|कुल|योग"
RATING = "average|mean|औसत"
SUMMARY = f"{TOTAL}|{RATING}|avg|median|count|overall|accuracy|precision|recall|सटीकता"
_NOTE = re.compile(
    rf"(?:grand |sub.?)?(?:(?P<total>{TOTAL}|overall)|{SUMMARY}|notes?|remarks?|source|date"
    r"|\w+ed by|actual|नोट|टिप्पणी)(?:[ :].*)?|.* total|.*:|[#*] .*"
)
_FEW_ROWS = 3  # Fewer rows than this are too few to show what a case looks like.


def may_be_note(key: Hashable) -> bool:
    return isinstance(key, str) and bool(_NOTE.fullmatch(key))


def no_case(pairs: Pairs) -> Pair | None:
    """The first row, if any, that seems to be a total or a note."""
    rules = (_notes, _headings, _figures, _sums)
    return next((pair for rule in rules for pair in rule(pairs)), None)


def _notes(pairs: Pairs) -> Iterator[Pair]:
    """A word such as Total in one column, beside a number or something else that is no class."""
    notes = set(filter(may_be_note, {p[0] for p in pairs} ^ {p[1] for p in pairs}))
    classes = {key for pair in pairs if notes.isdisjoint(pair) for key in pair}
    for pair in pairs:
        if classes and not notes.isdisjoint(pair):
            is_rating = any(re.search(RATING, str(key)) for key in pair)
            if any(map(labels.is_number, pair)) or not (is_rating or classes & {*pair}):
                yield pair


def _headings(pairs: Pairs) -> Iterator[Pair]:
    """Total in both columns. Beside Partial it is a class, such as a kind of eclipse."""
    for word, other in pairs:
        note = word == other and isinstance(word, str) and _NOTE.fullmatch(word)
        is_total = note and note["total"] and not any("partial" in str(pair) for pair in pairs)
        if is_total and not doubts.acts_as_class(word, pairs):
            yield word, other


def _figures(pairs: Pairs) -> Iterator[Pair]:
    """A few rows of figures, where the classes are words, or are 0 and 1."""
    keys = {key for pair in pairs for key in pair}
    numbers = set(filter(labels.is_number, keys))
    odd = numbers - {-1, 0, 1, 2} if numbers == keys else numbers
    figures = {pair: count for pair, count in pairs.items() if not odd.isdisjoint(pair)}
    if not figures or max(figures.values()) > 2:
        return
    cases = [pair for pair in pairs if pair not in figures]
    classes, rows = {key for pair in cases for key in pair}, sum(pairs[pair] for pair in cases)
    if numbers == keys:
        stand_out = classes <= {0, 1} and rows >= _FEW_ROWS
    else:  # A digit can be a class among letters.
        are_letters = len(classes) > 2 and any(len(str(key)) == 1 for key in classes)
        stand_out = len(cases) > 1 and not are_letters and all(map(classes.isdisjoint, figures))
    if stand_out and sum(figures.values()) <= max(1, rows / 4):
        yield from figures


def _sums(pairs: Pairs) -> Iterator[Pair]:
    """Among numbers, a row with a new one that is the sum, the count or the mean of the others."""
    rows, cells = sum(pairs.values()) - 1, list[Any](pairs)
    uses = Counter(key for pair in cells for key in set(pair))
    lone = [pair for pair in cells if pairs[pair] == 1 and 1 in map(uses.get, pair)]
    if not lone or rows < _FEW_ROWS or not all(map(labels.is_number, uses)):
        return
    sums = [sum(pair[c] * pairs[pair] for pair in cells) for c in (0, 1)]
    for pair in lone:
        rest = [total - figure for total, figure in zip(sums, pair, strict=True)]
        is_mean = any(map(labels.is_fraction, pair)) and all(
            abs(mean * rows - total) * 20 <= rows for mean, total in zip(pair, rest, strict=True)
        )
        is_sum = list(pair) in (rest, [rows, rows]) and max(pair) == max(uses) > 1
        is_next = pair[0] == pair[1] > 2 and pair[0] - 1 in uses  # As 3 is, after 0, 1 and 2.
        if is_mean or (is_sum and not is_next):
            yield pair
