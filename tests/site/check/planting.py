"""Plant wrong numbers in a real page, one at a time."""

import re

from evalref.site.pages import blocks

# Marks are no result. Addresses and anchors are the link checker's business.
NOT_WORKED = (
    r"(?i)^ *(>>>|\.\.\.) .*|\d+ marks?|\]\(.*?\)|\{#.*?\}|<!--.*?-->"
    r"|^ *\d+\. |^#+ \d+\.|\b(?:step|unit|class|type) \d+"
)
NUMBER = r"(?<![\w.])\d+(?:,\d{2,3})*(?:\.\d+)?"


def places(text):
    """(line, start, end) of each number in the prose and in the examples' output."""
    for section in blocks.sections(text):
        for block in section.blocks:
            if block.is_prose or block.type == "example":
                for line, content in enumerate(block.text.split("\n"), block.line):
                    hidden = re.sub(NOT_WORKED, lambda match: " " * len(match[0]), content)
                    yield from ((line, *match.span()) for match in re.finditer(NUMBER, hidden))


def plant(text, place, step=3):
    """Change the number's last digit, the smallest slip there is."""
    line, _, end = place
    lines = text.split("\n")
    old = lines[line - 1]
    lines[line - 1] = f"{old[: end - 1]}{(int(old[end - 1]) + step) % 10}{old[end:]}"
    return "\n".join(lines)
