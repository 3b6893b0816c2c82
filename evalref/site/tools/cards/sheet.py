"""Read docs/revise/definitions.md, where each definition is written once."""

import re
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from markdown import markdown
from markupsafe import Markup

from evalref.errors import EvalrefError
from evalref.maths.working import Working
from evalref.site.pages import terms
from evalref.site.pages.blocks import PageError, Section
from evalref.site.pages.page import Page, in_file

ADDRESS = "revise/definitions"
PATH = Path(__file__).parents[4] / "docs" / f"{ADDRESS}.md"
PLAIN = "In plain words:"
_SHAPE = re.compile(
    rf"(?P<sentence>.+?)\n\n+\*{PLAIN}\* (?P<plain>.+?)\n\n+"
    r"Lesson: \[[^]]+\]\(\.\./notes/(?P<lesson>[\w-]+)\.md[^)]*\)\n\{ \.lesson \}",
    re.DOTALL,
)


@dataclass(frozen=True)
class Definition:
    anchor: str
    title: str
    sentence: Markup  # Its key terms are in <strong>.
    plain: Markup
    formula: Working | None
    lesson: str
    terms: list[list[str]]  # For each key term in turn: itself, then its everyday variants.


def find(*anchors: str) -> list[Definition]:
    """The definitions with these anchors, or all of them."""
    known = read(PATH.read_text("utf-8-sig"))
    if unknown := [anchor for anchor in anchors if anchor not in known]:
        raise EvalrefError(f"{PATH.name} has no #{unknown[0]}. It has {', '.join(known)}.")
    return [known[anchor] for anchor in anchors or known]


@lru_cache(maxsize=1)
def read(text: str) -> dict[str, Definition]:
    with in_file(PATH, text) as page:
        sections = (s for s in page.sections if s.blocks[0].text.startswith("## "))
        return {section.anchor: _definition(section, page) for section in sections}


def _definition(section: Section, page: Page) -> Definition:
    heading, *blocks = section.blocks
    parts = _SHAPE.match("\n".join(block.text for block in blocks if block.is_prose).strip())
    if not parts:
        raise PageError(
            heading.line,
            f"{section.title} needs three paragraphs: the exam sentence, *{PLAIN}* and its "
            "meaning, then Lesson: and a link, with { .lesson } under it.",
        )
    bold = re.findall(r"\*\*(.+?)\*\*", " ".join(parts["sentence"].split()))
    variants = terms.parse("\n".join(block.text for block in blocks if block.type == "comment"))
    if not bold or len(bold) != len(variants):
        raise PageError(
            heading.line,
            f"{section.title} has {len(bold)} key terms in bold and {len(variants)} in its terms "
            "comment. Give the same terms in both, in the same order.",
        )
    return Definition(
        section.anchor,
        section.title,
        _inline(parts["sentence"]),
        _inline(parts["plain"]),
        next((page.examples[block].output for block in blocks if block.type == "example"), None),
        parts["lesson"],
        [list(dict.fromkeys([term, *others])) for term, others in zip(bold, variants, strict=True)],
    )


def _inline(text: str) -> Markup:
    return Markup(markdown(text, extensions=["smarty"]).removeprefix("<p>").removesuffix("</p>"))
