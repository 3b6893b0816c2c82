"""Read the tables in plain prose: what each cell's headings say about it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from evalref.site.check.prose import BARRIER

_ROW = re.compile(rf"(?m)^{BARRIER}(?:[^{BARRIER}\n]*{BARRIER}){{2,}}$")
_AXIS = re.compile(r"(?:(actual(?:ly)?|reality)|predicted|prediction)\b[: ]*(.+)", re.IGNORECASE)


@dataclass(frozen=True)
class Cell:
    text: str
    start: int
    end: int
    column: str
    row: str
    is_row_number: bool

    @property
    def classes(self) -> tuple[str, str] | None:
        """(actual, predicted) for a cell of a confusion matrix."""
        axes = [match for label in (self.row, self.column) if (match := _AXIS.fullmatch(label))]
        sides = {bool(match[1]): match[2].casefold() for match in axes}
        return (sides[True], sides[False]) if len(sides) == 2 else None


def find(text: str) -> Iterator[list[Cell]]:
    """The cells below the header, a list for each table."""
    rows = enumerate(_ROW.finditer(text))
    for _, group in groupby(rows, lambda row: text.count("\n", 0, row[1].start()) - row[0]):
        head, *body = [_cells(row) for _, row in group if re.search(r"\w", row[0])] or [[]]
        yield [
            Cell(
                cell[0].strip(),
                cell.start(),
                cell.end(),
                column=heading[0].strip(),
                row=row[0][0].strip(),
                is_row_number=cell is row[0] and cell[0].strip() == str(number),
            )
            for number, row in enumerate(body, 1)
            for heading, cell in zip(head, row, strict=False)
        ]


def _cells(row: re.Match[str]) -> list[re.Match[str]]:
    cell = re.compile(rf"(?<={BARRIER})[^{BARRIER}]*(?={BARRIER})")
    return list(cell.finditer(row.string, row.start(), row.end()))
