"""Read the Hindi meanings in docs/revise/glossary.md. Each is a comment under its English."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from evalref.site.pages import blocks, faults
from evalref.site.pages.blocks import Block, Section
from evalref.site.pages.hindi.twin import stamp_of_words
from evalref.site.tools.cards import sheet
from evalref.site.ui.data import compact_json, module

PATH = sheet.PATH.with_name("glossary.md")
_COMMANDS = "command-words"
_FIELD = re.compile(r"\b(hindi|also|english):(.*?)(?=\b(?:also|english):|-->)", re.DOTALL)
_DEFINITION = re.compile(r"""definition\(["']([\w-]+)""")


@dataclass(frozen=True)
class Entry:
    forms: list[str]  # Its title, then its other spellings.
    is_command: bool
    definition: str  # Its anchor in definitions.md, if it has one.
    line: int
    stamp: str  # Of the English as it is now.
    hindi: str  # Empty if there is none, or if it was written for other English.

    @property
    def advice(self) -> str:
        return (
            f'"{self.forms[0]}" has no Hindi meaning for its present English, so readers see none. '
            f"Write or correct its comment: <!-- hindi: MEANING english: {self.stamp} -->"
        )


def entries() -> list[Entry]:
    return read(PATH.read_text("utf-8-sig"), sheet.PATH.read_text("utf-8-sig"))


def meaning_of(definition: str) -> str:
    return next((entry.hindi for entry in entries() if entry.definition == definition), "")


def modules() -> dict[str, str]:
    rows = [
        {"forms": x.forms, "isCommand": x.is_command, "hasMeaning": bool(x.hindi)}
        for x in entries()
    ]
    return {"js/tools/meanings/entries.js": module(ENTRIES=rows)}


def files() -> dict[str, str]:
    """The meanings wait for the first tap, as a lesson has no bytes to spare."""
    return {"data/hi/meanings.json": compact_json({x.forms[0]: x.hindi for x in entries()})}


@lru_cache(maxsize=1)
def read(glossary: str, definitions: str) -> list[Entry]:
    with faults.inside(PATH):
        sections = blocks.sections(glossary)
    return [
        _entry(title, passage, section.anchor == _COMMANDS, sheet.read(definitions))
        for section in sections
        for title, passage in _passages(section)
    ]


def _passages(section: Section) -> Iterator[tuple[str, list[Block]]]:
    """A term has a section to itself. A command word has a paragraph, which it starts in bold."""
    if section.anchor == _COMMANDS:
        starts = [i for i, block in enumerate(section.blocks) if block.text.startswith("**")]
        for start, end in zip(starts, [*starts[1:], None], strict=False):
            yield section.blocks[start].text.split("**")[1], section.blocks[start:end]
    elif section.blocks[0].text.startswith("## "):
        yield section.title, section.blocks


def _entry(
    title: str, passage: list[Block], is_command: bool, definitions: dict[str, sheet.Definition]
) -> Entry:
    comments = [b for b in passage if b.type == "comment" and "hindi:" in b.text]
    found = _FIELD.findall(comments[0].text) if comments else []
    fields = {name: " ".join(value.split()) for name, value in found}
    # Where a link leads is no part of the meaning.
    english = re.sub(r"\]\(.*?\)", "]", " ".join(b.text for b in passage if b not in comments))
    anchor = shown[1] if (shown := _DEFINITION.search(english)) else ""
    if definition := definitions.get(anchor):
        english += f" {definition.sentence} {definition.plain}"
    stamp = stamp_of_words(english)
    forms = [title, *filter(None, map(str.strip, fields.get("also", "").split(",")))]
    hindi = fields.get("hindi", "") if fields.get("english") == stamp else ""
    return Entry(forms, is_command, anchor, passage[0].line, stamp, hindi)
