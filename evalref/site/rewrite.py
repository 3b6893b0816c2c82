"""Mend stale output and tie unproved numbers: `python -m evalref.site.rewrite [PAGE.md ...]`."""

import codecs
import sys
from pathlib import Path

from evalref.site import check
from evalref.site.pages import blocks
from evalref.site.pages.page import Page


def refreshed(text: str) -> str:
    lines = text.split("\n")
    for block, example in reversed(Page(text).examples.items()):
        for step in reversed(example.statements):
            start = step.line - 1 + step.source.count("\n")
            end = start + step.expected.count("\n")
            lines[start:end] = [block.indent + line for line in step.printed]
    return "\n".join(lines)


def tied(text: str) -> str:
    """A tie is only a guess from the value, so each is printed for the author to read."""
    lines, report = text.split("\n"), check.report(text)
    prose = {
        n
        for section in blocks.sections(text)
        for block in section.blocks
        if block.is_prose
        for n in range(block.line, block.line + block.text.count("\n") + 1)
    }
    for n in sorted(report.ties.keys() & prose - {problem.line for problem in report.problems}):
        lines[n - 1] = _with_tie(blocks.without_ties(lines[n - 1]), report.ties[n])
        print(f"Read line {n}: {lines[n - 1].strip()}")
    return "\n".join(lines)


def _with_tie(line: str, tie: str) -> str:
    """Inside a table's last cell, and before the spaces that make a line break."""
    words = line.rstrip()
    words = words.removesuffix("|").rstrip() if words.lstrip().startswith("|") else words
    return f"{words} <!-- is: {tie} -->{line[len(words) :]}"


def rewrite(path: Path) -> bool:
    """Keep the file's own line endings and byte-order mark, so that the diff shows only numbers."""
    saved, text = path.read_bytes(), path.read_text("utf-8-sig")
    if (fresh := tied(refreshed(text))) == text:
        return False
    encoding = "utf-8-sig" if saved.startswith(codecs.BOM_UTF8) else "utf-8"
    path.write_text(fresh, encoding, newline="\r\n" if b"\r\n" in saved else "\n")
    return True


def main(names: list[str]) -> int:
    failed = False
    for path in map(Path, names) if names else sorted(Path("docs").rglob("*.md")):
        try:
            if rewrite(path):
                print(f"Rewrote {path}")
        except (blocks.PageError, OSError, UnicodeDecodeError) as error:
            print(f"{path}: {error}", file=sys.stderr)
            failed = True
    return int(failed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
