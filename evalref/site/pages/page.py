"""One reading of a page: its sections, what its examples did, and its questions."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property, lru_cache
from pathlib import Path

from mkdocs.utils.meta import get_data

from evalref.site.pages import blocks, faults, questions
from evalref.site.pages.blocks import Section
from evalref.site.pages.examples import Examples
from evalref.site.pages.questions import Authored


class Page:
    def __init__(self, text: str) -> None:
        self.sections = blocks.sections(text)
        self.examples = Examples(self.sections)

    @property
    def title(self) -> str:
        return next((section.title for section in self.sections if section.title), "")

    @cached_property
    def questions(self) -> dict[Section, Authored]:
        found = ((section, questions.read(section, self.examples)) for section in self.sections)
        return {section: question for section, question in found if question}


def read(body: str) -> Page:
    """For a build, which meets a page twice: as a file, and as the builder tidies it."""
    lines = body.expandtabs(4).strip("\n").split("\n")
    return _read("\n".join(line if line.strip() else "" for line in lines).strip("\n"))


@contextmanager
def in_file(path: Path, text: str) -> Iterator[Page]:
    """The very reading that the builder gets. A fault in it names the file and its true line."""
    body, _ = get_data(text)
    with faults.inside(path, above=text.count("\n", 0, text.rindex(body.lstrip("\n")))):
        yield read(body)


_read = lru_cache(maxsize=1024)(Page)
