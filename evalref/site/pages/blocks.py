"""Cut a page into sections and blocks that remember their lines, from markdown-it's tokens."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import dropwhile, pairwise, takewhile
from typing import Literal, NamedTuple, TypeAlias

from markdown.extensions.toc import slugify
from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, html_block
from markdown_it.token import Token
from mdit_py_plugins.front_matter import front_matter_plugin

_OWN_ANCHOR = re.compile(r" *\{:? *#([\w-]+) *\} *$")
# In backticks, a tie is only being talked about.
_TIE = re.compile(r"(`[^`\n]*`)| *<!-- *is:(.*?)-->")
_DIRECTIVE = re.compile(r" *<!-- *(show|from|given|ask)\b:?(.*?)--> *", re.DOTALL)


class PageError(Exception):
    """A fault at one line of a page."""

    def __init__(self, line: int, message: str) -> None:
        super().__init__(f"line {line}: {message}")
        self.line, self.message = line, message


@dataclass(eq=False)
class Block:
    """One line of text, or the whole of anything else. An item is one bullet of a list."""

    type: Literal["text", "item", "heading", "fence", "example", "comment", "front matter"]
    line: int  # Counts from 1.
    text: str
    content: str = ""  # A fence's code, or a heading's words.
    language: str = ""

    @property
    def is_prose(self) -> bool:
        return self.type in ("text", "item", "heading")

    @property
    def indent(self) -> str:
        return self.text[: len(self.text) - len(self.text.lstrip(" "))]

    @property
    def directive(self) -> tuple[str, str]:
        """("show", "dots(clinic)") for `<!-- show: dots(clinic) -->`."""
        match = _DIRECTIVE.fullmatch(self.text) if self.type == "comment" else None
        return (match[1], match[2].strip()) if match else ("", "")


Passage: TypeAlias = Sequence[Block]


class Tie(NamedTuple):
    """What `<!-- is: ... -->` says of the numbers in the lines from `first` to `last`."""

    text: str
    line: int
    first: int
    last: int


@dataclass(eq=False)
class Section:
    """A heading and what follows it, up to the next heading of any level."""

    blocks: list[Block]
    title: str = ""
    anchor: str = "top"
    ties: list[Tie] = field(default_factory=list)


def _comment(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Other HTML is left as text, because the site's builder reads Markdown inside it."""
    line = state.src[state.bMarks[start] + state.tShift[start] : state.eMarks[start]]
    is_alone = line.startswith("<!--") and not re.search(r"-->\s*\S", line)
    return is_alone and html_block(state, start, end, silent)


_PARSER = MarkdownIt().enable("table").disable("inline").use(front_matter_plugin)
_PARSER.block.ruler.at("html_block", _comment, {"alt": ["paragraph", "reference", "blockquote"]})
_INLINE = MarkdownIt()


def sections(text: str) -> list[Section]:
    found = [Section([])]
    for block in _blocks(text):
        if block.type == "heading":
            found.append(Section([], *_title_and_anchor(without_ties(block.content))))
        found[-1].ties += _take_ties(block, found[-1].blocks)
        found[-1].blocks.append(block)
    return [section for section in found if section.blocks]


def _take_ties(block: Block, before: list[Block]) -> list[Tie]:
    """A tie is for its own line. On a line by itself, it is for the paragraph above."""
    if block.type == "comment" and (alone := _TIE.fullmatch(block.text.rstrip())):
        above = dropwhile(lambda other: not other.text.strip(), reversed(before))
        starts = [other.line for other in takewhile(lambda other: other.text.strip(), above)]
        return [Tie(alone[2], block.line, min(starts, default=block.line), block.line)]
    if not block.is_prose:
        return []
    lines = list(enumerate(block.text.split("\n"), block.line))
    block.text = without_ties(block.text)
    return [Tie(found, n, n, n) for n, text in lines for _, found in _TIE.findall(text) if found]


def without_ties(text: str) -> str:
    return _TIE.sub(r"\1", text)


def words(markdown: str) -> str:
    """Without emphasis, tags or the addresses of links."""
    tokens = _INLINE.parseInline(markdown)[0].children or []
    return "".join(token.content for token in tokens if token.type in ("text", "code_inline"))


def _title_and_anchor(heading: str) -> tuple[str, str]:
    title = words(_OWN_ANCHOR.sub("", heading))
    own = _OWN_ANCHOR.search(heading)
    return title, own[1] if own else slugify(title, "-")


def _blocks(text: str) -> Iterator[Block]:
    lines = text.split("\n")
    starts = {block.line: block for block in _whole_blocks(_PARSER.parse(text), lines)}
    number = 1
    while number <= len(lines):
        block = starts.get(number) or Block("text", number, lines[number - 1])
        yield block
        number += block.text.count("\n") + 1


def _whole_blocks(tokens: list[Token], lines: list[str]) -> Iterator[Block]:
    breaks = {
        token.map[0] for token in tokens if token.map and token.type in ("fence", "html_block")
    }
    for token, following in pairwise([*tokens, Token("end", "", 0)]):
        start, end = token.map or (0, 0)
        text = "\n".join(lines[start:end])
        if token.type == "fence":
            yield _fence(token, Block("fence", start + 1, text, token.content, token.info))
        elif token.type == "html_block":
            yield _closed(Block("comment", start + 1, text), "-->" in text)
        elif token.type == "front_matter":
            yield Block("front matter", start + 1, text)
        elif token.type == "heading_open" and token.level == 0:
            yield Block("heading", start + 1, text, following.content)
        elif token.type == "list_item_open" and token.level == 1 and token.markup in "-*+":
            # It ends at a fence or a comment inside it, and at a line that is not indented.
            ends = (n for n in range(start + 1, end) if n in breaks or lines[n][:1].strip())
            yield Block("item", start + 1, "\n".join(lines[start : next(ends, end)]).rstrip())


def _fence(token: Token, block: Block) -> Block:
    # Sybil runs only this spelling, and nothing inside a quotation.
    if token.info == "python" and block.text.lstrip(" ").startswith(token.markup):
        block.type = "example"
    _, _, last = block.text.rpartition("\n")
    return _closed(block, "\n" in block.text and last.strip(" >").startswith(token.markup))


def _closed(block: Block, is_closed: bool) -> Block:
    if not is_closed:
        opening = block.text.partition("\n")[0].strip()
        raise PageError(block.line, f"{opening} opens here and is never closed.")
    return block
