"""A fault in a file that contributors edit. On a pull request, it becomes a note at its line."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple, Self

from evalref.site.pages.blocks import PageError


class Fault(NamedTuple):
    path: Path
    line: int
    message: str  # What is wrong, and how to mend it with only a browser.

    @classmethod
    def near(cls, path: Path, words: str, message: str) -> Self:
        """At the first line that holds these words, or else at the top."""
        text = path.read_text("utf-8-sig")
        return cls(path, text.count("\n", 0, max(text.find(words), 0)) + 1, message)

    @property
    def file(self) -> str:
        """From the project's folder, where every command is run."""
        path, here = self.path.resolve(), Path.cwd().resolve()
        return (path.relative_to(here) if path.is_relative_to(here) else path).as_posix()

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.message}"


class Faults(Exception):
    def __init__(self, *found: Fault) -> None:
        super().__init__("\n".join(map(str, found)))
        self.found = found


def refuse(faults: Iterable[Fault]) -> None:
    if found := list(dict.fromkeys(faults)):
        raise Faults(*found)


@contextmanager
def inside(path: Path, above: int = 0) -> Iterator[None]:
    """Say which file a PageError belongs to. Its count leaves out the lines `above`."""
    try:
        yield
    except PageError as error:
        raise Faults(Fault(path, above + error.line, error.message)) from None


def annotations(faults: Iterable[Fault], level: str = "error") -> Iterator[str]:
    """The lines that GitHub shows as notes. Anywhere else there are none."""
    if os.environ.get("GITHUB_ACTIONS"):
        # GitHub shows only ten, so each piece of advice is given once, with one of its cases.
        for fault in {(*x[:2], x.message.partition("\n")[0]): x for x in faults}.values():
            file = _escaped(fault.file).replace(":", "%3A").replace(",", "%2C")
            yield f"::{level} file={file},line={fault.line}::{_escaped(fault.message)}"


def _escaped(text: str) -> str:
    return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A")
