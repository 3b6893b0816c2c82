"""Pick the cases from the rows below a header. Empty rows, more headers and totals are none."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import chain
from operator import itemgetter

from evalref.data import amounts, labels, totals
from evalref.data.columns import Batch
from evalref.data.tables import orange
from evalref.data.tables.cells import Cells, all_filled, cell, width
from evalref.data.tables.header import Header, loose
from evalref.errors import EvalrefError

_HINT = re.compile(totals.SUMMARY)
_MORE = r"(?:grand|sub|overall|class|correct|wrong|rows|cases|marks|amount|price|योग|अंक|of \S+)"
_TOTAL = re.compile(rf"(?:grand ?)?(?:{totals.TOTAL})(?: ?योग)?")
_SUMMARY = re.compile(
    rf"(?:{_MORE}[ -]?|महा)?(?:{totals.SUMMARY})(?: ?{_MORE}| ?[(:=].*)?"
    r"|\S+(?: \S+)? total|total \S+"
)
# In a column that has one of these, "Average" and "Total" describe a case.
_RATINGS = {
    *("good", "bad", "poor", "excellent", "fair", "high", "low", "weak", "strong", "partial"),
    *("above average", "below average", "अच्छा", "खराब"),
}
_NOT_LETTERS = bytes(code for code in range(128) if not chr(code).isalpha())


class Body:
    """It takes a table's rows in order, a batch at a time."""

    def __init__(self, head: Header) -> None:
        self._head = head
        self._names = [loose(head.cells[place]) for place in head.places[:2]]
        self._name_letters = [_letters(n) if isinstance(n, str) else "" for n in self._names]
        self._total: EvalrefError | None = None  # A row of totals, which must be the last row.
        self._after_header = 0  # The number of the row under the latest copy of the header.
        self._to_skip = 0  # How many of Orange's rows under that copy are still to come.

    @property
    def _waiting(self) -> bool:
        return bool(self._total or self._after_header or self._to_skip)

    def is_plain(self, text: str) -> bool:
        """A quick proof that the text has no row of totals and no copy of the header."""
        letters = _letters(text)
        has_names = all(name in letters for name in self._name_letters)
        return not (self._waiting or has_names or _HINT.search(letters))

    def batch(self, rows: Sequence[Cells], first: int, *, plain: bool = False) -> Batch:
        """The wanted columns of rows that are numbered from `first`."""
        head, numbers = self._head, range(first, first + len(rows))
        texts = set() if plain else {c for c in set(chain(*rows)) if isinstance(c, str)}
        names, marks = self._names_among(texts), self._marks(rows, texts)
        if not (names or marks or self._waiting) and set(map(len, rows)) == {len(head.cells)}:
            columns = [list(map(itemgetter(place), rows)) for place in head.places]
            if all_filled(columns[0]):
                return Batch(columns, numbers)
        kept: dict[int, Cells] = {}
        for number, row in zip(numbers, rows, strict=True):
            if number == self._after_header:
                # If the batch ends too soon, the first header's row of roles stands in.
                two = [*rows[number - first : number - first + 2], *head.extra[1:]][:2]
                self._to_skip = orange.extra_rows(head.cells, head.places, [*two, *head.sample])
                self._after_header = 0
            if self._to_skip:
                self._to_skip -= 1
                continue
            if row.count("") == len(row) or not "".join(map(str, row)).strip():
                continue
            if not names.isdisjoint(row) and self._is_header(row, number):
                continue
            words = [c for p, c in enumerate(row) if (p, c) in marks] if marks else []
            if words and self._is_totals(row, number, words[0]):
                continue
            if len(row) > len(head.cells) and width(row) > len(head.cells):
                raise self._too_wide(row, number)
            if self._total:
                raise self._total
            kept[number] = row
        columns = [[cell(row, place) for row in kept.values()] for place in head.places]
        return Batch(columns, list(kept))

    def _names_among(self, texts: set[str]) -> set[str]:
        """The cells that spell the name of the predicted column."""
        letters, name = self._name_letters[1], self._names[1]
        return {text for text in texts if letters in _letters(text) and loose(text) == name}

    def _marks(self, rows: Sequence[Cells], texts: set[str]) -> set[tuple[int, object]]:
        """The (place, word) of each word for totals that is not just a rating in its column."""
        words = {t for t in texts if _HINT.search(t.lower()) and _SUMMARY.fullmatch(_word(t))}
        if not words:
            return set()
        places = {p for row in rows if not words.isdisjoint(row) for p in _where(row, words)}
        marks: set[tuple[int, object]] = set()
        for place in places - set(self._head.places[:2]):
            column = Counter(cell(row, place) for row in self._head.sample)
            column |= Counter(cell(row, place) for row in rows)
            fellows = _RATINGS.intersection(map(_word, column))
            for text in words.intersection(column):
                if re.search(totals.RATING, _word(text)):
                    is_rating = bool(fellows) or (place > 0 and column[text] > 1)
                else:
                    is_rating = "partial" in fellows
                if not is_rating:
                    marks.add((place, text))
        return marks

    def _is_header(self, row: Cells, number: int) -> bool:
        if [loose(cell(row, place)) for place in self._head.places[:2]] == self._names:
            self._after_header = number + 1
            return True
        if set(self._names) <= set(map(loose, row)):
            raise EvalrefError(
                f"Row {number} is another header, with the columns in other places. "
                "Put the columns of every part in the same order."
            )
        return False

    def _is_totals(self, row: Cells, number: int, mark: object) -> bool:
        wanted = self._head.places[:2]
        figures = [cell(row, place) for place in wanted]
        # Totals are figures. With labels beside it, "Total" is just the name of a case.
        if not all(labels.key(f) is None or amounts.read(f) for f in figures):
            return False
        error = EvalrefError(
            f"Row {number} has {labels.quoted(mark)}, so it looks like a total or an average, "
            "not a case. Delete that row. If it is a case, reword that cell."
        )
        if _TOTAL.fullmatch(_word(mark)):
            self._total = self._total or error
        elif not self._total:
            if any(labels.key(figure) is None for figure in figures):
                return False  # It is refused or counted as a row with a missing value.
            raise error
        return True

    def _too_wide(self, row: Cells, number: int) -> EvalrefError:
        size, sample = len(self._head.cells), [r for r in self._head.sample if width(r)]
        problem = f"Row {number} has {width(row)} cells, but the header has {size}"
        if len(sample) > 1 and all(len(other) == size + 1 for other in sample):
            return EvalrefError(
                f"{problem}, and the other rows are alike, so a column has no heading. If it is "
                'the first, as with row names from R, begin the header with one such as "Row".'
            )
        return EvalrefError(
            f"{problem}. Look for a stray comma or other separator, and put such a cell in quotes."
        )


def _letters(text: str) -> str:
    """Only the letters, in lower case. Little is left of a table of numbers."""
    return text.encode(errors="replace").translate(None, _NOT_LETTERS).decode().casefold()


def _word(value: object) -> str:
    return labels.tidy(str(value)).casefold().strip(" :.*=>-")


def _where(row: Cells, cells: set[str]) -> list[int]:
    return [place for place, value in enumerate(row) if value in cells]
