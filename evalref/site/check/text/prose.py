"""Strip a section's Markdown and LaTeX down to the words and numbers that a reader sees.

Every step keeps the line breaks, so a place in the result is a line in the file.
"""

import html
import re
from bisect import bisect_left
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from evalref.site.pages.blocks import Block, Passage, Section
from evalref.site.pages.maths import LATEX

# Nothing reads across a barrier: it ends a paragraph, a list item or a table cell.
BARRIER = "¦"
_STOP = rf"(?<!\bi\.e)(?<!\be\.g)[.?!।][\"”]?(?=\s|$)|{BARRIER}"
DIGITS = str.maketrans("०१२३४५६७८९", "0123456789")
_STRUCK = r"(?s)~~.+?~~"
_WRONG_OPTION = r"(?m)^[-*] \[ \] (.+)"
_SHOWN_AS_TEXT = ("", "text", "math")
_LATEX = [
    (r"\\(?:text|mathrm|mathbf|textbf|operatorname|boxed)\{([^{}]*)\}", r"\1"),
    (r"\{,\}", ","),
    (r"F_\{?1\}?", "F1"),
    (r"\\[dt]?frac(\d)(\d)", r"(\1 / \2)"),
    (r"\\[dt]?frac *\{([^{}]*)\} *\{([^{}]*)\}", r"((\1) / (\2))"),
    (r"\\(?:times|cdot)", " × "),
    (r"\\div", " / "),
    (r"\\approx", " ≈ "),
    (r"\\%", "%"),
    (r"\\(?:begin|end)\{\w+\*?\}|\\(?:left|right|q?quad|[,;:! \\])|&", " "),
]
_MARKDOWN: list[tuple[str, str | Callable[[re.Match[str]], str]]] = [
    (r"<!--.*?-->|\{:? *[#.][^{}\n]*\}", ""),
    (r"\]\([^()\s]*\)", "]"),
    (r"<https?:\S+>|https?://\S+|\bdoi:\S+|(?m:^\[[^\]\n]+\]: .*)", BARRIER),
    (r"</?(?:b|i|em|strong|span|mark)\b[^<>\n]*>", ""),
    (r"</?[a-zA-Z][^<>\n]*>", BARRIER),
    # Code that is more than arithmetic is a name or a command, not a claim.
    (r"`[^`\n]*`", lambda code: BARRIER if re.search("[A-Za-z_]", code[0]) else code[0]),
    (r"(?m)^(?: *>)+", ""),
    (r"(?m)^ *(?:(?:[-*+]|\d+[.)])(?: \[[ xX]\])? |$)", BARRIER),
    (r"(?m)^#+ (?:\d+\. )?(.*)", rf"{BARRIER}\1{BARRIER}"),
    (r"(?<=[\d)])\*(?=[\d(])", "×"),
    (r"(?<! )[*_]+|[*_]+(?! )|[`\[\]]|\\(?=[%*$])", ""),
    (r"\b2 ?(?=(?:TP|PR)\b)", "2 × "),
    (r"\bPR(?=\)? ?/)", "P × R"),
    (r"\bP ?([×+*]) ?R\b", r"precision \1 recall"),
    (r"(?:₹|\bRs\.?) ?(?=\d)", ""),
    (r"(?<=\d) (?:%|per ?cent\b|प्रतिशत)", "%"),
]


@dataclass(frozen=True)
class Prose:
    text: str
    first_line: int = 1

    def line(self, position: int) -> int:
        return self.first_line + bisect_left(self._breaks, position)

    @cached_property
    def _breaks(self) -> list[int]:
        return [match.start() for match in re.finditer("\n", self.text)]

    @cached_property
    def _stops(self) -> list[int]:
        return [match.end() - 1 for match in re.finditer(_STOP, self.text)]

    def lines(self, first: int, last: int) -> tuple[int, int]:
        """Where the first line starts and the last one ends."""
        edges = [-1, *self._breaks, len(self.text)]
        return edges[first - self.first_line] + 1, edges[
            min(last - self.first_line + 1, len(edges) - 1)
        ]

    def span(self, passage: Passage) -> tuple[int, int]:
        if not passage:
            return 0, 0
        first, last = (f(passage, key=lambda block: block.line) for f in (min, max))
        return self.lines(first.line, last.line + last.text.count("\n"))

    def sentence(self, position: int) -> tuple[int, int]:
        edges, i = [-1, *self._stops, len(self.text)], bisect_left(self._stops, position)
        return edges[i] + 1, edges[i + 1] + 1

    def is_struck(self, position: int) -> bool:
        """Is this deliberately wrong work?"""
        return any(m.start() <= position < m.end() for m in re.finditer(_STRUCK, self.text))


def of_section(section: Section) -> Prose:
    return Prose(plain("\n".join(map(_visible, section.blocks))), section.blocks[0].line)


def given_lines(section: Section) -> set[int]:
    """The lines of each paragraph, list or table that follows a bare `<!-- given -->`."""
    lines: set[int] = set()
    marked = started = False
    for block in section.blocks:
        if block.directive == ("given", ""):
            marked, started = True, False
        elif marked and block.text.strip():
            lines.update(range(block.line, block.line + block.text.count("\n") + 1))
            started = True
        elif started:
            marked = False
    return lines


def _visible(block: Block) -> str:
    if block.is_prose:
        return block.text
    if block.type == "fence" and block.language in _SHOWN_AS_TEXT:
        return f"\n{_latex(block.content) if block.language == 'math' else block.content}"
    keep = {"example": r"(?:>>>|\.\.\.) .*  # (.*)", "front matter": r"description: (.*)"}
    found = (re.search(keep.get(block.type, "(?!)"), line) for line in block.text.split("\n"))
    return "\n".join(f"{match[1]}{BARRIER}" if match else "" for match in found)


def plain(markdown: str) -> str:
    text = re.sub(_WRONG_OPTION, r"- ~~\1~~", markdown.translate(DIGITS))
    text = re.sub(r"(?m)^.*(?: \| |\|-|^\|).*$", _table_row, text)
    text = re.sub(LATEX, lambda match: _latex(match[1] or match[2]), text)
    for pattern, replacement in _MARKDOWN:
        text = re.sub(pattern, replacement, text)
    return re.sub(r"[^\S\n]", " ", html.unescape(text))


def _table_row(match: re.Match[str]) -> str:
    if not re.search(r"\| |\|-|\|$", match[0]) or re.fullmatch(
        r"[^|]*\|\S[^|]*\S\|[^|]*", match[0]
    ):
        return match[0]  # The bars of |actual − predicted|.
    cells = re.split(r"(?<!\\)\|", re.sub(r"^ *\||(?<!\\)\| *$", "", match[0]))
    return BARRIER + BARRIER.join(cells).replace("\\|", "|") + BARRIER


def _latex(source: str) -> str:
    before = None
    while source != before:  # Fractions nest.
        before = source
        for pattern, replacement in _LATEX:
            source = re.sub(pattern, replacement, source)
    return source
