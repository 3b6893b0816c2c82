"""Every piece of Python on a page is a doctest that sybil runs, and its output is current."""

import re
from collections.abc import Iterator
from itertools import zip_longest

from evalref.site.pages.blocks import Block, PageError
from evalref.site.pages.examples import Example, Examples

_SAMPLES = ("markdown", "md")


def problems(block: Block, examples: Examples) -> Iterator[PageError]:
    if block.type == "example":
        yield from _example(block, examples[block])
    elif _is_python(block):
        message = (
            "Nothing tests this Python. Open its fence with exactly ```python, outside quotes."
        )
        yield PageError(block.line, message)


def _is_python(block: Block) -> bool:
    if block.type == "comment" or block.language in _SAMPLES:
        return False
    return bool(
        re.search(r"(?i)\bi?py", block.language) or re.search(r"(?m)^[ >]*>>> \w", block.text)
    )


def _example(block: Block, example: Example) -> Iterator[PageError]:
    if not block.content.startswith(">>>"):
        yield PageError(
            block.line + 1, "Start the first line with >>> so that its output is tested."
        )
        return
    covered: set[int] = set()
    for step in example.statements:
        first = step.line + step.source.count("\n")
        covered.update(range(step.line, first + step.expected.count("\n")))
        real = step.printed
        pairs = enumerate(zip_longest(step.expected.splitlines(), real), first)
        if stale := [line for line, (shown, right) in pairs if shown != right]:
            right = "\n".join(real) or "(nothing)"
            advice = "If the numbers after >>> are right, replace all that this prints with:"
            yield PageError(stale[0], f"This is not what Python prints. {advice}\n{right}")
        if "doctest:" in step.source:
            yield PageError(
                step.line, "Remove the doctest option: every output is checked exactly."
            )
    for line, text in enumerate(block.content.splitlines(), block.line + 1):
        if line not in covered and text.strip() and not re.fullmatch(r">>> *(#.*)?", text):
            yield PageError(line, "Nothing tests this line. Remove it, or the empty line above it.")
