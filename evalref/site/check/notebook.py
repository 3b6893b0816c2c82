"""The guarantee for a notebook: its code cells stand where a page has examples."""

import ast
import re
import warnings
from contextlib import chdir
from pathlib import Path

from matplotlib import pyplot

from evalref.maths.worked import Worked
from evalref.maths.working import Working
from evalref.site.check import fences, numbers
from evalref.site.check.numbers import Report
from evalref.site.pages import blocks, notebook
from evalref.site.pages.blocks import Block, PageError, Section
from evalref.site.pages.examples import Examples, Statement

_FENCE = "`" * 9  # Marks a code cell: an author's own fences are shorter.


def report(path: Path) -> Report:
    """Each line that it names is a line of the .ipynb file."""
    pairs = [pair for cell in notebook.read(path.read_text("utf-8")) for pair in _as_markdown(cell)]
    try:
        sections = blocks.sections("\n".join(text for text, _ in pairs))
        with chdir(path.parent), pyplot.ioff(), warnings.catch_warnings(action="ignore"):
            pyplot.switch_backend("agg")
            examples = _Cells(sections)
            pyplot.close("all")
        found = sum((_section(section, examples) for section in sections), Report())
    except PageError as error:
        found = Report([error])
    problems, notes = (
        [PageError(pairs[each.line - 1][1], each.message) for each in listed]
        for listed in (found.problems, found.notes)
    )
    return Report(problems, notes)


def _as_markdown(cell: notebook.Cell) -> list[tuple[str, int]]:
    """Lines of Markdown, each with its line in the file. Comments in code count as prose."""
    lines, first = list(zip(cell.source.split("\n"), cell.lines, strict=True)), cell.lines[0]
    if cell.is_code:
        comments = [(m[1], at) for text, at in lines if (m := re.search(r"(?:^| )# (.*)", text))]
        lines = [(f"{_FENCE}python", first), *lines, (_FENCE, first), *comments]
    return [*lines, ("", first)]


def _section(section: Section, examples: Examples) -> Report:
    found = numbers.check(section, examples)
    for block in section.blocks:
        if not block.text.startswith(_FENCE):
            found.problems += fences.problems(block, examples)
    return found


class _Cells(Examples):
    """The cells run here, and not in a kernel, so that `from:` comments can use their names."""

    def _statements(self, block: Block) -> list[Statement]:
        if not block.text.startswith(_FENCE):
            return super()._statements(block)
        try:
            output = self._cell(ast.parse(block.content).body)
        except Exception as error:
            raise PageError(block.line, f"The cell failed. {error!r}") from None
        return [Statement(block.line + 1, block.content, "", output)]

    def _cell(self, body: list[ast.stmt]) -> Working:
        """Jupyter shows only a cell's last value, and shows a result with its working."""
        last = body[-1] if body else None
        if isinstance(last, ast.Expr):
            body[-1] = ast.copy_location(ast.Assign([ast.Name("_", ast.Store())], last.value), last)
        printed = self._execute(body, mode="exec")
        value = self._names.pop("_", None) if isinstance(last, ast.Expr) else None
        shown = value.working if isinstance(value, Worked) else "" if value is None else repr(value)
        return Working(printed, shown)
