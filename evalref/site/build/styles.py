"""A page's CSS, less the rules that it cannot use."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

import tinycss2

# Material's selectors for what this site never has: right-to-left text, sorted tables,
# line numbers, previews, and coloured notes made from <details>.
_NEVER = re.compile(
    r"\[(dir=rtl|role=columnheader|data-(linenos|preview|md-scrolllock|md-copying)|id=__comments)\]"
    r"|-(light|dark)(-mode-only)?\"\]|details\.(question|example)|\.(question|example)>summary"
    r"|summary:before"
)
# Only an author or a tool adds these, so they count as classes do.
RARE_TAGS = frozenset(
    ["abbr", "dd", "dl", "figure", "h5", "h6", "hr", "iframe", "img", "kbd", "sub", "sup", "video"]
)
# Any quoted word in the source of these may be a class that no built page has yet.
ADDED_BY_SCRIPT = {"js"} | {
    word
    for script in ("ui/frame.js", "figures/explorable.js")
    for word in re.findall(r'"([\w-]+)"', (Path(__file__).parents[1] / script).read_text("utf-8"))
}


class Declaration(NamedTuple):
    name: str
    text: str
    asks: list[str]  # The names in its value, among them its variables and its animation.


class Rule(NamedTuple):
    """A rule, or a group such as `@media`, or an animation."""

    heads: list[tuple[str, frozenset[str]]]  # Each selector, and the classes that it needs.
    declarations: list[Declaration]
    inner: list["Rule"]
    animation: str = ""


Sheet: TypeAlias = list[Rule]


@cache
def parse(css: str) -> Sheet:
    css = css.replace(".focus-visible", ":focus-visible")  # Material's script would set the class.
    return list(_rules(tinycss2.parse_stylesheet(css, skip_comments=True, skip_whitespace=True)))


def _rules(nodes: Iterable[Any]) -> Iterator[Rule]:
    for node in nodes:
        head = _text(node.prelude)
        parts = (
            tinycss2.parse_blocks_contents(node.content, skip_comments=True, skip_whitespace=True)
            if node.content
            else []
        )
        declarations = [_declaration(x) for x in parts if x.type == "declaration"]
        inner = list(_rules(x for x in parts if x.type != "declaration"))
        if node.type == "qualified-rule":
            yield Rule([*_selectors(node.prelude)], declarations, inner)
        else:
            heads = [(f"@{node.at_keyword} {head}", frozenset[str]())]
            yield Rule(heads, declarations, inner, head * (node.lower_at_keyword == "keyframes"))


def _declaration(node: Any) -> Declaration:
    text = f"{node.name}:{_text(node.value)}{'!important' * node.important}"
    return Declaration(node.name, text, _names(node.value))


def _selectors(prelude: list[Any]) -> Iterator[tuple[str, frozenset[str]]]:
    for is_comma, group in groupby(prelude, lambda node: node == ","):
        nodes = list(group)
        if not (is_comma or _NEVER.search(text := _text(nodes))):
            yield text, _classes(nodes)


def _text(nodes: list[Any]) -> str:
    return " ".join(line.strip() for line in tinycss2.serialize(nodes).strip().split("\n"))


def _classes(selector: list[Any]) -> frozenset[str]:
    """Not those in brackets, which may be one choice among several."""
    words = (
        (before, x.value)
        for before, x in zip(["", *selector], selector, strict=False)
        if x.type == "ident"
    )
    return frozenset(word for before, word in words if before == "." or word in RARE_TAGS)


def _names(value: list[Any]) -> list[str]:
    inner = (name for x in value if x.type == "function" for name in _names(x.arguments))
    return [*(x.value for x in value if x.type == "ident"), *inner]


def matching(sheet: Sheet, classes: set[str]) -> Sheet:
    """The rules that a page with these classes can match."""
    return [
        Rule(heads, rule.declarations, matching(rule.inner, classes), rule.animation)
        for rule in sheet
        if (heads := [head for head in rule.heads if head[1] <= classes])
    ]


def names_used(sheet: Sheet) -> Iterator[str]:
    for rule in sheet:
        yield from (name for x in rule.declarations for name in x.asks)
        yield from names_used(rule.inner)


def write(sheet: Sheet, used: set[str]) -> str:
    """Leave out Material's variables and the animations that nothing asks for."""
    css = []
    for heads, declarations, inner, animation in sheet:
        kept = [x.text for x in declarations if x.name in used or not x.name.startswith("--md-")]
        body = ";".join([*kept, *filter(None, [write(inner, used)])])
        if heads and body and (not animation or animation in used):
            css.append(f"{','.join(head for head, _ in heads)}{{{body}}}")
    return "".join(css)
