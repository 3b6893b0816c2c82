"""Read a built page into sections of plain text that stays true when it is quoted."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from bs4 import Tag
from bs4.element import NavigableString, PageElement

# What gives an answer away. Material strips `data-search-exclude` from some of these.
ANSWERS = "details.answer, .options, .boxes, .explorable, .solver"
# What a reader does not see, and what means nothing without its layout.
_UNSEEN = "[data-search-exclude], [hidden], noscript, script, style, template, .sr-only"
_DRAWN = "pre, svg, select, .picture, .matrix, .example-result, .cell-output"
_FURNITURE = ".headerlink, .solver-link, .page-tools, .question-marks, .toast"
LEFT_OUT = ", ".join([ANSWERS, _UNSEEN, _DRAWN, _FURNITURE])

_HEADINGS = {"h1", "h2", "h3", "h4"}
_INLINE = {"a", "abbr", "b", "code", "em", "i", "kbd", "small", "span", "strong", "sub"}
_SPACED = set("+−-×=≈<>≤≥/")


@dataclass
class Section:
    anchor: str
    title: str
    level: int
    passages: list[str] = field(default_factory=list)


def sections(article: Tag) -> list[Section]:
    """The first is the top of the page, and has no anchor. This takes `article` apart."""
    remove(article, LEFT_OUT)
    found = [Section("", _tidy(_text(article.h1.extract())) if article.h1 else "", 1)]
    for heading in article.find_all(_HEADINGS, id=True):
        found.append(Section(str(heading["id"]), _tidy(_text(heading)), int(heading.name[1])))
        heading.replace_with("\f")
    for section, text in zip(found, _text(article).split("\f"), strict=True):
        section.passages = [line for line in map(_tidy, text.split("\n")) if line]
    return found


def remove(inside: Tag, selectors: str) -> None:
    """Take out what matches. Matching is slow, so only a tag that the selectors name is tried."""
    named, matches = set(re.findall(r"[\w-]+", selectors)), inside.css.compile(selectors).match

    def prune(parent: Tag) -> None:
        for part in _tags(parent):
            names = (part.name, *part.attrs, *part.get_attribute_list("class"))
            if not named.isdisjoint(names) and matches(part):
                part.extract()
            else:
                prune(part)

    prune(inside)


def _tidy(text: str) -> str:
    return " ".join(text.split())


def _text(node: PageElement) -> str:
    """Each block is on a line of its own."""
    if not isinstance(node, Tag):
        return node.replace("\n", " ") if type(node) is NavigableString else ""
    match node.name:
        case "del" | "s":  # Wrong on purpose, and plain text cannot strike it out.
            return "…"
        case "math":
            return _maths(node)
        case "tr":
            return "\n" + " · ".join(filter(None, (_tidy(_text(x)) for x in node.children))) + "\n"
    inner = "".join(map(_text, node.children))
    if node.name == "sup":
        return f"^{_grouped(inner)}"
    if "working" in node.get_attribute_list("class"):  # A name, and then its "= ..." lines.
        inner = _tidy(inner)
    return inner if node.name in _INLINE else f"\n{inner}\n"


def _maths(node: Tag) -> str:
    parts = [_maths(child) for child in _tags(node)]
    match node.name:
        case "mfrac":
            return " / ".join(map(_grouped, parts))
        case "msup":
            return "^".join(map(_grouped, parts))
        case "msqrt":
            return "√" + _grouped("".join(parts))
        case "mo" if node.text in _SPACED:
            return f" {node.text} "
        case "mi" | "mn" | "mo" | "mtext":
            return node.text
        case "math" | "mrow" | "mstyle" | "mpadded" | "mspace":
            return "".join(_in_a_row(node, parts))
    return " … "


def _in_a_row(row: Tag, parts: list[str]) -> Iterator[str]:
    """A fraction needs brackets after a number or a division, as in 2(1 / 2)."""
    before = ""
    for child, part in zip(_tags(row), parts, strict=True):
        is_clear = before.strip() in ("", "(", "=", "≈", "+", "−", "×")
        yield f"({part})" if child.name == "mfrac" and not is_clear else part
        before = part


def _tags(node: Tag) -> list[Tag]:
    return [child for child in node.children if isinstance(child, Tag)]


def _grouped(text: str) -> str:
    text = _tidy(text)
    return f"({text})" if _SPACED & set(text) else text
