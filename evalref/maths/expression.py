"""Read, evaluate and write school arithmetic such as `tp / (tp + fp)`.

A tree is an atom (a quantity's id, or a number as it was spelled) or a tuple of an
operator and its operands. Brackets stay in the tree, so text survives a round trip.
"""

import operator
import re
from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from typing import Any, TypeAlias

from evalref.errors import EvalrefError
from evalref.maths.quantities import LABELS

Tree: TypeAlias = str | tuple[Any, ...]

OPERATORS = {"+": operator.add, "−": operator.sub, "×": operator.mul, "/": operator.truediv}
SPELLINGS = str.maketrans("-–*÷", "−−×/")
BRACKETS = {"(": ")", "|": "|"}
# A fraction written without spaces is one number, so 12/13 × 6/7 multiplies two fractions.
NUMBER = r"[0-9]+/[0-9]+(?![0-9.%])|[0-9]*\.?[0-9]+%?"
NAME = r"[a-z][a-z0-9_]*"


def parse(text: str) -> Tree:
    tokens = re.findall(rf"{NUMBER}|{NAME}|\S", text.translate(SPELLINGS))[::-1]
    try:
        tree = _sum(tokens)
        if not tokens:
            return tree
    except (IndexError, SyntaxError, RecursionError):
        pass
    raise EvalrefError(f"{text!r} is not a complete calculation. Check its signs and brackets.")


def _sum(tokens: list[str]) -> Tree:
    tree = _product(tokens)
    while tokens and tokens[-1] in ("+", "−"):
        tree = (tokens.pop(), tree, _product(tokens))
    return tree


def _product(tokens: list[str]) -> Tree:
    tree = _factor(tokens)
    while tokens and tokens[-1] in ("×", "/"):
        tree = (tokens.pop(), tree, _factor(tokens))
    return tree


def _factor(tokens: list[str]) -> Tree:
    token = tokens.pop()
    if token == "−":
        return ("minus", _factor(tokens))
    if token in BRACKETS:
        inside = _sum(tokens)
        if tokens.pop() == BRACKETS[token]:
            return (token, inside)
    elif re.fullmatch(f"{NUMBER}|{NAME}", token):
        return token
    raise SyntaxError


def is_name(atom: str) -> bool:
    return atom[0].isalpha()


def atoms(tree: Tree) -> list[str]:
    return [tree] if isinstance(tree, str) else [a for part in tree[1:] for a in atoms(part)]


def names(tree: Tree) -> list[str]:
    return list(dict.fromkeys(filter(is_name, atoms(tree))))


def evaluate(tree: Tree, values: Mapping[str, Fraction | int]) -> Fraction:
    """The exact value. Division by zero raises ZeroDivisionError."""
    if isinstance(tree, str):
        return Fraction(values[tree]) if is_name(tree) else _number(tree)
    kind, first = tree[0], evaluate(tree[1], values)
    if kind in OPERATORS:
        result: Fraction = OPERATORS[kind](first, evaluate(tree[2], values))
        return result
    return -first if kind == "minus" else abs(first) if kind == "|" else first


@lru_cache(maxsize=1024)  # A Fraction is slow to read from text.
def _number(atom: str) -> Fraction:
    return Fraction(atom[:-1]) / 100 if atom.endswith("%") else Fraction(atom)


def write(tree: Tree) -> str:
    """As a reader sees it, with each quantity under its label."""
    if isinstance(tree, str):
        return LABELS[tree] if is_name(tree) else tree
    kind, first = tree[0], write(tree[1])
    if kind in OPERATORS:
        return f"{first} {kind} {write(tree[2])}"
    return f"−{first}" if kind == "minus" else f"{kind}{first}{BRACKETS[kind]}"
