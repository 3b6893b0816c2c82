"""Read a table of text: CSV, TSV and their relatives."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import TextIO

from evalref.columns import Batch
from evalref.errors import EvalrefError
from evalref.tables import header
from evalref.tables.header import Header

SEPARATORS = ",;\t|"
BLOCK = 2**17  # Characters.
LONGEST_LINE = 10**6


def read(stream: TextIO, names: Sequence[str]) -> Iterator[Batch]:
    top = list(islice(_lines(stream), header.TOP_ROWS))
    separator, head = _find_header(top, names)
    stream.seek(0)
    _rows(_lines(stream), separator, head.height, 1, strict=False)
    number = head.height + 1
    while block := stream.read(BLOCK) + next(_lines(stream), ""):
        size = block.count("\n") + (not block.endswith("\n"))
        is_last = len(block) < BLOCK
        if not is_last and (columns := _split(block, size, separator, head)):
            yield Batch(columns, range(number, number + size))
        else:
            # A quoted cell can hold a line break, so the rows may run on past the block.
            rows = _rows(chain(io.StringIO(block), _lines(stream)), separator, size, number)
            yield head.batch(rows, number, is_last=is_last)
        number += size


def _find_header(top: list[str], names: Sequence[str]) -> tuple[str, Header]:
    """No guess is needed: the right separator is the one that brings the names to light."""
    tables = [_rows(top, separator, len(top), 1, strict=False) for separator in SEPARATORS]
    for separator, rows in zip(SEPARATORS, tables, strict=True):
        if head := header.find(rows, names):
            return separator, head
    raise header.not_found(tables, names)


def _split(block: str, size: int, separator: str, head: Header) -> list[list[str]] | None:
    """Cut a block with no quotes into columns in one go, if every line is a full row of data."""
    if '"' in block:
        return None
    step = len(head.cells) + 1  # Each line break becomes a cell, which must then stand in line.
    cells = block.replace("\n", f"{separator}\n{separator}").split(separator)
    if len(cells) != size * step + 1 or cells[step - 1 :: step].count("\n") != size:
        return None
    columns = [cells[place:-1:step] for place in head.places]
    return columns if head.all_data(columns) else None


def _rows(
    lines: Iterable[str], separator: str, most: int, first: int, strict: bool = True
) -> list[list[str]]:
    """`strict` stops one stray quotation mark from swallowing the rows after it."""
    rows: list[list[str]] = []
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)
    try:
        rows.extend(islice(reader, most))
    except csv.Error as error:
        raise EvalrefError(
            f"Row {first + len(rows)} cannot be read ({error}). Look for a stray quote."
        ) from None
    return rows


def _lines(stream: TextIO) -> Iterator[str]:
    while line := stream.readline(LONGEST_LINE):
        if len(line) == LONGEST_LINE:
            raise EvalrefError(
                f"A line is over the limit of {LONGEST_LINE:,} characters. Is this file a table?"
            )
        yield line
