"""Join a Hindi twin with its English page, which holds the examples, pictures and questions."""

import hashlib
import posixpath
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from evalref.site.pages import blocks, page
from evalref.site.pages.blocks import Block, PageError, Section

DOCS = Path(__file__).parents[4] / "docs"
SAME = "<!-- same -->"
_NOTICE = """
> **यह हिस्सा अभी अंग्रेज़ी में है।** अंग्रेज़ी पाठ बदला है, और उसकी हिंदी अभी बाकी है।
> { data-search-exclude="" }

<!-- -->"""
LINK = re.compile(r"(?<=\]\()([\w./-]+\.\w+)?(?=[?#)])([^()\s]*)")
_TWIN = re.compile(r"(?m)^<!-- twin: (\S+) -->$")
_STAMP = re.compile(r"<!-- english: (\w*) -->")
_FOR_THE_EXAM = "> **Write this in the exam."


class Line(NamedTuple):
    text: str
    own: int | None = None  # Its number in the Hindi file, if it comes from there.


class Stale(NamedTuple):
    """A section that is shown in English. `line` is where its Hindi is, or would go."""

    anchor: str
    line: int
    stamp: str

    @property
    def advice(self) -> str:
        return (
            f"The English of #{self.anchor} has changed, so readers see that. Once the Hindi "
            f"says the same, put <!-- english: {self.stamp} --> under its heading."
        )


@dataclass
class Twin:
    name: str  # The English file, from docs/.
    lines: list[Line] = field(default_factory=list)
    stale: list[Stale] = field(default_factory=list)
    pairs: list[tuple[Section, Section]] = field(default_factory=list)  # Hindi, then English.

    @property
    def text(self) -> str:
        return "\n".join(line.text for line in self.lines)


def read(text: str) -> Twin | None:
    """Nothing, for a page that is no twin."""
    if not (named := _TWIN.search(text)):
        return None
    sections, lines = blocks.sections(text), text.split("\n")
    if not any(block.type == "comment" and named[0] == block.text for block in sections[0].blocks):
        return None
    if not (DOCS / named[1]).is_file():
        message = f"There is no docs/{named[1]}. If it has moved, move this twin, and name it here."
        raise PageError(text.count("\n", 0, named.start()) + 1, message)
    with page.in_file(DOCS / named[1], (DOCS / named[1]).read_text("utf-8-sig")) as english:
        questions = english.questions
    hindi = {section.anchor: section for section in sections}
    twin = Twin(named[1], list(_own(sections[0], lines, [])))
    for section in (section for section in english.sections if section.title):
        if section in questions:
            twin.lines += _borrowed(section.blocks, twin.name)
            continue
        own, stamp = hindi.get(section.anchor), stamp_of(section, english)
        if own and any(_STAMP.fullmatch(b.text) and stamp in b.text for b in own.blocks):
            twin.lines += _hindi(own, lines, section, twin.name)
            twin.pairs.append((own, section))
        else:
            heading, *rest = section.blocks
            notice = map(Line, _NOTICE.split("\n"))
            twin.lines += [*_borrowed([heading], twin.name), *notice, *_borrowed(rest, twin.name)]
            twin.stale.append(Stale(section.anchor, own.blocks[0].line if own else 1, stamp))
    return twin


def stamp_of(section: Section, english: page.Page) -> str:
    """It changes with the section, or with an example elsewhere whose names the section uses."""
    texts = [block.text for block in section.blocks] + [tie.text for tie in section.ties]
    code = [block.text for block in section.blocks if not block.is_prose]
    used = set(re.findall(r"\w+", " ".join(code + [tie.text for tie in section.ties])))
    texts += (
        statement.source
        for example in english.examples.values()
        for statement in example.statements
        if used & set(re.findall(r"\w+", statement.source.partition(" = ")[0]))
        and " = " in statement.source
    )
    return stamp_of_words(" ".join(texts))


def stamp_of_words(english: str) -> str:
    return hashlib.sha256(" ".join(english.split()).encode()).hexdigest()[:6]


def is_shared(block: Block) -> bool:
    """Written once, in English. The Hindi only says where it goes."""
    is_shown = block.type in ("example", "fence") or block.directive[0] == "show"
    return is_shown or block.text.startswith(_FOR_THE_EXAM)


def _hindi(own: Section, lines: list[str], english: Section, name: str) -> Iterator[Line]:
    shared = [block for block in english.blocks if is_shared(block)]
    places = sum(block.text.strip() == SAME for block in own.blocks)
    if places != len(shared):
        message = (
            f"The English section has {len(shared)} examples, pictures and exam sentences. "
            f"Write {SAME} for each, on a line of its own. There are {places} here."
        )
        raise PageError(own.blocks[0].line, message)
    heading, *rest = _own(own, lines, [_borrowed([block], name) for block in shared])
    # Comments such as `from` and `fold` hold for both.
    comments = [b for b in english.blocks if b.type == "comment" and not is_shared(b)]
    kept = [b for b in comments if b.directive != ("given", "") and "is:" not in b.text]
    yield from [heading, *_borrowed(kept, name), *rest, Line("")]


def _own(section: Section, lines: list[str], shared: list[list[Line]]) -> Iterator[Line]:
    last = section.blocks[-1]
    for number in range(section.blocks[0].line, last.line + last.text.count("\n") + 1):
        if lines[number - 1].strip() == SAME and shared:
            yield from shared.pop(0)
        else:
            yield Line(lines[number - 1], number)


def _borrowed(passage: list[Block], name: str) -> list[Line]:
    texts = (relinked(block.text, name) if block.is_prose else block.text for block in passage)
    return [Line(line) for text in texts for line in text.split("\n")]


def relinked(text: str, name: str) -> str:
    """An English page's links as its twin needs them: to a twin where there is one."""

    def link(match: re.Match[str]) -> str:
        target = posixpath.normpath(f"{posixpath.dirname(name)}/./{match[1]}".lstrip("/"))
        if not match[1] or (DOCS / "hi" / target).is_file():
            return match[0]
        return posixpath.relpath(f"/{target}", posixpath.dirname(f"/hi/{name}")) + match[2]

    return LINK.sub(link, text)
