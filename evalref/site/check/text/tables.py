"""Read the tables in plain prose."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from evalref.site.check.text.prose import BARRIER

_ROW = re.compile(rf"(?m)^{BARRIER}(?:[^{BARRIER}\n]*{BARRIER}){{2,}}$")
_CELL = re.compile(rf"(?<={BARRIER})[^{BARRIER}]*(?={BARRIER})")


class Cell(NamedTuple):
    text: str
    start: int
    end: int


@dataclass(frozen=True)
class Table:
    head: list[Cell]
    rows: list[list[Cell]]  # Each as long as the head.

    @property
    def row_numbers(self) -> list[Cell]:
        return [row[0] for n, row in enumerate(self.rows, 1) if row[0].text.rstrip(".") == str(n)]

    @property
    def transposed(self) -> "Table":
        head, *rows = map(list, zip(self.head, *self.rows, strict=True))
        return Table(head, rows)


def find(text: str) -> Iterator[Table]:
    rows = enumerate(_ROW.finditer(text))
    for _, group in groupby(rows, lambda row: text.count("\n", 0, row[1].start()) - row[0]):
        head, *body = [_cells(row) for _, row in group if re.search(r"\w", row[0])] or [[]]
        if body := [row[: len(head)] for row in body if len(row) >= len(head)]:
            yield Table(head, body)


def _cells(row: re.Match[str]) -> list[Cell]:
    found = _CELL.finditer(row.string, row.start(), row.end())
    return [Cell(cell[0].strip(), *cell.span()) for cell in found]
