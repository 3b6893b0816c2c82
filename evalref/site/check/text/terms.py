"""Find the numbers, names and calculations in plain prose."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from evalref.errors import EvalrefError
from evalref.maths import rounding
from evalref.maths.expression import Tree, evaluate, parse
from evalref.maths.expression import names as names_in
from evalref.maths.inputs import GROUPED
from evalref.site.check import names

NUMBER = rf"(?:(?<![\w)%])[-−])?(?<![\w.])(?:(?:{GROUPED}|[0-9]+)(?:\.[0-9]+)?|\.[0-9]+)%?"
_SPELT = rf"(?<![\w-])(?:{'|'.join(names.NUMBERS)})(?![\w-])"
_TOKEN = re.compile(
    rf"(?P<number>{NUMBER})|(?P<name>{names.NAME})|(?P<spelt>{_SPELT})"
    r"|(?P<operator>[-–−+×*/÷])|(?P<bracket>[()|])|(?P<word>°?\w+|\S)",
    re.IGNORECASE,
)
# What joins two numbers in words. The first one may have its unit: 40 days out of 60.
_UNIT = r"(?:(?!(?:and|so|or|but|then|gives?|is|are|was|with|while|of|in|x)\b)°?[^\W\d]+ +){0,2}"
_OUT_OF = rf"{_UNIT}out of(?: (?:the|its|all|every|a))?|in(?: every| a)?"
_OF = r"of(?: (?:the|its|their|these|those|all|every))?"


class Token(NamedTuple):
    kind: str
    start: int
    end: int
    spelling: str  # As `parse` reads it.


@dataclass(frozen=True)
class Term:
    """A number, a name, or a longest stretch of arithmetic."""

    text: str
    start: int
    end: int
    tree: Tree
    # "correct / all × 100" ends in arithmetic, but that part alone means nothing.
    is_whole: bool = True
    parts: tuple["Term", ...] = ()

    @property
    def numbers(self) -> tuple["Term", ...]:
        return (self,) if self.is_number else self.parts

    @property
    def names(self) -> list[str]:
        return names_in(self.tree)

    @property
    def quantities(self) -> tuple[str, ...]:
        """What it can mean, if it is one name."""
        return names.quantities(self.text) if isinstance(self.tree, str) else ()

    @property
    def is_number(self) -> bool:
        return self.is_spelt or bool(re.fullmatch(NUMBER, self.text))

    @property
    def is_spelt(self) -> bool:
        return self.text.lower() in names.NUMBERS

    @property
    def is_out_of(self) -> bool:
        """Is it 40 of the 60, or three out of four?"""
        return len(self.parts) == 2 and self.tree[0] == "/" and not re.search("[/÷]", self.text)

    @property
    def places(self) -> int:
        """How many decimal places a single number shows: 2 for both 0.86 and 86%."""
        return len(self.text.rstrip("%").partition(".")[2]) + 2 * self.text.endswith("%")

    def value(self, values: Mapping[str, Fraction] | None = None) -> Fraction | None:
        try:
            return evaluate(self.tree, values or {})
        except (ZeroDivisionError, KeyError):
            return None

    def rounds(self, exact: Fraction) -> bool:
        return self.is_number and rounding.rounded(exact, self.places) == self.value()

    def quotes(self, exact: Fraction) -> bool:
        """Is this the value, or the value rounded to a whole percent or finer?"""
        return self.value() == exact or (self.places >= 2 and self.rounds(exact))


def find(text: str) -> list[Term]:
    tokens = _tokens(text)
    terms, first = [], 0
    while first < len(tokens):
        length, tree = _longest(tokens, first, text)
        if tree is not None:
            run = tokens[first : first + length]
            beside = tokens[max(first - 1, 0) : first] + tokens[first + length :][:1]
            is_whole = not any(_joins(token, text) for token in beside)
            parts = [
                Term(text[x.start : x.end], x.start, x.end, parse(x.spelling))
                for x in run
                if x.kind in ("number", "spelt")
            ]
            start, end = run[0].start, run[-1].end
            terms.append(Term(text[start:end], start, end, tree, is_whole, tuple(parts)))
        first += length
    return terms


def _tokens(text: str) -> list[Token]:
    tokens = [_token(match) for match in _TOKEN.finditer(text)]
    numbers = [token for token in tokens if token.kind in ("number", "spelt")]
    for left, right in pairwise(numbers):
        if joined := list(_between(text, left, right)):
            tokens[tokens.index(left) + 1 : tokens.index(right)] = joined
    return tokens


def _token(match: re.Match[str]) -> Token:
    word, kind = match[0].lower(), match.lastgroup or ""
    if kind == "name":
        word = names.quantities(word)[0]
    return Token(kind, *match.span(), str(names.NUMBERS.get(word, word)).replace(",", ""))


def _between(text: str, left: Token, right: Token) -> Iterator[Token]:
    """The sign that joins two numbers, where it is in words or follows a unit."""
    gap = text[left.end : right.start]
    words = " ".join(gap.lower().split())
    is_year = re.fullmatch(r"(?:19|20)\d\d", right.spelling)
    is_result = re.search(
        r"[\d)%] *[=≈] *$", text[: left.start][-9:]
    ) and not left.spelling.endswith("%")
    if (is_result or re.match(r" [+−] \d", text[right.end :])) and words.endswith(("of", "the")):
        return  # "250 − 20 = 230 out of 250"
    if left.kind == "number" and re.fullmatch(f"{_OF}|x", words):
        # 20% of 50 and 1/5 of 50 multiply; 10 of 50 divides.
        times = words == "x" or re.search(r"(%|[0-9]/[0-9]+)$", text[: left.end][-20:])
        yield Token("operator", left.end, right.start, "×" if times else "/")
    elif re.fullmatch(_OUT_OF, words) and not (is_year or left.spelling.endswith("%")):
        yield Token("operator", left.end, right.start, "/")
    elif signs := re.fullmatch(
        rf" *(?=\S*[^\W\d]){_UNIT}(?:°?[^\W\d]+)?([|)]* *[-−+×*/÷] [( ]*)", gap
    ):
        start = left.end + signs.start(1)
        yield from map(_token, _TOKEN.finditer(text, start, right.start))


def _joins(token: Token, text: str) -> bool:
    is_dash = token.spelling == "–" or (token.spelling == "-" and text[token.end :][:1].isalpha())
    return token.kind == "operator" and not is_dash


def _longest(tokens: list[Token], first: int, text: str) -> tuple[int, Tree | None]:
    if tokens[first].kind in ("word", "operator"):
        return 1, None
    ends = (i for i in range(first, len(tokens)) if tokens[i].kind == "word")
    for last in range(next(ends, len(tokens)), first, -1):
        run = tokens[first:last]
        if run[0].spelling == "(" and run[-1].spelling == ")" and _is_aside(run, text):
            continue
        if any(a.kind == b.kind == "name" for a, b in pairwise(run)):
            continue
        # 12/13 is one number only where it has no spaces.
        spelt = (x.spelling + " " * (x.kind != "number" or text[x.end :][:1] != "/") for x in run)
        try:
            return len(run), parse(re.sub(r"(?<=\d)/ (?=\d)", "/", "".join(spelt)))
        except EvalrefError:
            continue
    return 1, None


def _is_aside(run: list[Token], text: str) -> bool:
    """Is it all in one pair of brackets, as "(80%)" is, and no side of an equation?"""
    if {"=", "≈"} & {text[: run[0].start].rstrip()[-1:], text[run[-1].end :].lstrip()[:1]}:
        return len(run) == 3
    depth = 0
    for token in run[:-1]:
        depth += {"(": 1, ")": -1}.get(token.spelling, 0)
        if not depth:
            return False
    return True


def sign_between(text: str, left: Term, right: Term) -> str:
    """= or ≈, if that joins them. A sum with units may end in one: 50 kg − 45 kg = 5 kg."""
    has_units = len(left.parts) > 1 and not left.names and re.search(r"[^\W\dx]", left.text)
    unit = _UNIT if has_units else ""
    gap = re.fullmatch(rf" *{unit}([=≈]) *", text[left.end : right.start].replace("\n", " "))
    return gap[1] if gap and left.is_whole and right.is_whole else ""
