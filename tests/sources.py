"""The files that contributors edit, so that a test can put a fault at its line."""

import re
from functools import cache
from pathlib import Path

from evalref.site.pages import blocks, notebook, reference
from evalref.site.pages.faults import Fault, inside
from evalref.site.pages.hindi import twin

PROJECT = Path(__file__).parents[1]
DOCS = PROJECT / "docs"


def pages(docs):
    """Each page's file, by its address."""
    return {
        f"{path.relative_to(docs).with_suffix('').as_posix()}/".removesuffix("index/"): path
        for path in sorted(docs.rglob("*"))
        if path.suffix in (".md", ".ipynb") and ".ipynb_checkpoints" not in path.parts
    }


PAGES = pages(DOCS)


def joined(text):
    """A Hindi twin with its English page's parts, or any other page as it is."""
    return found.text if (found := twin.read(text)) else text


@cache
def headings(path):
    """Each heading's line and words, by its anchor."""
    text = path.read_text("utf-8-sig")
    lines = None
    if path.suffix == ".ipynb":
        cells = [cell for cell in notebook.read(text) if not cell.is_code]
        text = "\n\n".join(cell.source for cell in cells)
        lines = [line for cell in cells for line in (*cell.lines, 0)]
    with inside(path):
        found = [s for s in blocks.sections(joined(reference.expand(text))) if s.title]
    return {
        s.anchor: (lines[s.blocks[0].line - 1] if lines else s.blocks[0].line, s.title)
        for s in found
    }


def at(place, message):
    """At the heading of a place such as notes/recall/#the-formula, or at its page's title."""
    address, _, anchor = place.partition("#")
    found = headings(PAGES[address])
    if anchor not in found:
        anchor = re.sub(r"-example(-\d+)?$", "", anchor)
    line, _ = found.get(anchor) or next(iter(found.values()), (1, ""))
    return Fault(PAGES[address], line, message)


def near(address, words, message):
    """At the first line of a page that holds these words."""
    return Fault.near(PAGES[address], words, message)
