"""Read named columns from a CSV, TSV or Excel file, as people really save them."""

import io
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from os import PathLike
from pathlib import Path
from typing import IO, Any, TypeAlias

from evalref.data import labels
from evalref.data.columns import Batch
from evalref.data.tables import text
from evalref.errors import EvalrefError

File: TypeAlias = str | PathLike[str] | IO[Any]

MB = 10**6
MAX_BYTES = 1000 * MB
# What Excel, Notepad and Python write. Offering every encoding would invite wrong guesses.
ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")


def read(
    file: File,
    wanted: Sequence[str | None],
    sheet: str | None = None,
    progress: Callable[[int, int], None] = lambda done, size: None,
) -> Iterator[Batch]:
    """The named columns, a batch at a time. `progress` is told how many bytes are done."""
    names = [str(name) for name in wanted if name is not None]
    with _opened(file) as source:
        size = source.seek(0, io.SEEK_END)
        if size > MAX_BYTES:
            raise EvalrefError(f"The file is over the limit of {MAX_BYTES // MB:,} MB. Split it.")
        progress(0, size)
        source.seek(0)
        encoding = "utf-8-sig" if isinstance(file, io.TextIOBase) else _encoding(source)
        if encoding is None:
            from evalref.data.tables import workbook

            yield from workbook.read(source, names, sheet, lambda x: progress(int(x * size), size))
            return
        if sheet is not None:
            raise EvalrefError("Only a workbook has sheets, and this file is text. Name no sheet.")
        # A stray byte is shown as an escape, so that two different labels never become one.
        with io.TextIOWrapper(source, encoding, errors="backslashreplace") as stream:
            for batch in text.read(stream, names):
                yield batch
                progress(source.tell(), size)


def _encoding(source: IO[bytes]) -> str | None:
    """None if the file is not text."""
    import chardet  # The browser's Python lacks it, and can still score text that is in memory.

    found = chardet.detect(source.read(MB), include_encodings=ENCODINGS)["encoding"]
    source.seek(0)
    return "utf-8" if found == "ascii" else found  # Hindi may come further down.


@contextmanager
def _opened(file: File) -> Iterator[IO[bytes]]:
    if not isinstance(file, str | PathLike):
        with _copied(file) as copy:
            yield copy
        return
    try:
        source = Path(file).expanduser().open("rb")
    except OSError as error:
        raise EvalrefError(
            f'Cannot open "{labels.name(file)}": {error.strerror}. Check its name and its folder.'
        ) from None
    with source, source if source.seekable() else _copied(source) as seekable:
        yield seekable


@contextmanager
def _copied(stream: IO[Any]) -> Iterator[IO[bytes]]:
    """A pipe can be read only once, and finding the header needs a second look."""
    if not hasattr(stream, "read"):
        raise EvalrefError("Give a file or its name. For columns in memory, use from_labels.")
    with tempfile.SpooledTemporaryFile(MB) as copy:
        while copy.tell() <= MAX_BYTES and (block := stream.read(MB)):
            copy.write(block.encode() if isinstance(block, str) else block)
        yield copy
