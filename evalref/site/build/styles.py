"""A page's CSS, less the rules that it cannot use."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

import tinycss2

# What a declaration can ask for: a variable or an animation.
_NAME = re.compile(r"(?:var\(|^animation(?:-name)?:)([\w-]+)")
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


class Rule(NamedTuple):
    """A rule, or a group such as `@media`, or an animation."""

    heads: list[tuple[str, frozenset[str]]]  # Each selector, and the classes that it needs.
    declarations: list[tuple[str, str]]  # Each property, and the whole declaration.
    inner: list["Rule"]
    animation: str = ""


Sheet: TypeAlias = list[Rule]


@cache
def added_by_script() -> set[str]:
    """Material's classes that our scripts name."""
    scripts = "".join(path.read_text("utf-8") for path in Path(__file__).parents[1].rglob("*.js"))
    return {"js", *re.findall(r"md-[\w-]+", scripts)}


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
        declarations = [
            (x.name, f"{x.name}:{_text(x.value)}{'!important' * x.important}")
            for x in parts
            if x.type == "declaration"
        ]
        inner = list(_rules(x for x in parts if x.type != "declaration"))
        if node.type == "qualified-rule":
            selectors = [s for s in _selectors(node.prelude) if not _NEVER.search(s)]
            yield Rule([(s, _classes(s)) for s in selectors], declarations, inner)
        else:
            heads = [(f"@{node.at_keyword} {head}", frozenset[str]())]
            yield Rule(heads, declarations, inner, head * (node.lower_at_keyword == "keyframes"))


def _selectors(prelude: list[Any]) -> Iterator[str]:
    for is_comma, nodes in groupby(prelude, lambda node: node == ","):
        if not is_comma:
            yield _text(list(nodes))


def _text(nodes: list[Any]) -> str:
    return " ".join(line.strip() for line in tinycss2.serialize(nodes).strip().split("\n"))


def _classes(selector: str) -> frozenset[str]:
    plain = re.sub(r"\(.*\)|\[.*?\]", "", selector)
    tags = RARE_TAGS.intersection(re.findall(r"(?<![^ >+~])\w+", plain))
    return tags.union(re.findall(r"\.([a-zA-Z][\w-]*)", plain))


def matching(sheet: Sheet, classes: set[str]) -> Sheet:
    """The rules that a page with these classes can match."""
    return [
        Rule(heads, rule.declarations, matching(rule.inner, classes), rule.animation)
        for rule in sheet
        if (heads := [head for head in rule.heads if head[1] <= classes])
    ]


def names_used(sheet: Sheet) -> Iterator[str]:
    for rule in sheet:
        yield from (name for _, text in rule.declarations for name in _names(text))
        yield from names_used(rule.inner)


_names = cache(_NAME.findall)


def write(sheet: Sheet, used: set[str]) -> str:
    """Leave out Material's variables and the animations that nothing asks for."""
    css = []
    for heads, declarations, inner, animation in sheet:
        kept = [text for name, text in declarations if name in used or not name.startswith("--md-")]
        body = ";".join([*kept, *filter(None, [write(inner, used)])])
        if heads and body and (not animation or animation in used):
            css.append(f"{','.join(head for head, _ in heads)}{{{body}}}")
    return "".join(css)
