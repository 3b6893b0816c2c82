"""A worked example on the page: typeset working first, Python a tap away."""

import ast
import re

from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers.python import PythonLexer

from evalref import ConfusionMatrix
from evalref.matrix import CELLS
from evalref.site import runtime
from evalref.site.markup import needs, solver_link, tag
from evalref.site.session import Run
from evalref.typeset import typeset


def render(run: Run) -> str:
    result = typeset(run.output.replace("evalref.errors.", ""))
    if _only_formulas(run):
        # Later examples on the page may use the names that this one sets.
        return tag("div", result, class_="formula", data_python=run.source)
    matrices = _matrices(run)
    distinct = list(dict.fromkeys(matrices.values()))
    link = solver_link(distinct[0]) if len(distinct) == 1 else ""
    python = _python(_borrowed(matrices, run) + run.source)
    return tag("div", tag("div", result, class_="example-result"), link, python, class_="example")


def code(source: str) -> str:
    coloured = highlight(source, PythonLexer(), HtmlFormatter(nowrap=True))
    return tag("pre", tag("code", coloured), class_="highlight")


def _python(source: str) -> str:
    hint = f"Change a number, then run it. The first run downloads about {runtime.DOWNLOAD}."
    controls = tag(
        "div",
        tag("button", "Run", type="button", class_="button primary", data_run=True),
        tag("small", hint),
        class_="run-controls needs-js",
    )
    return tag(
        "details",
        tag("summary", "Python"),
        tag("div", code(source), class_="editor", data_python=True),
        controls,
        tag("div", data_output=True, aria_live="polite"),
        needs("run.css", "run.js"),
        class_="python no-print",
        data_search_exclude=True,
    )


def _only_formulas(run: Run) -> bool:
    printing = [step.source.strip() for step in run.steps if step.output]
    return bool(printing) and all(re.fullmatch(r"print\(formulas\.\w+\)", x) for x in printing)


def _matrices(run: Run) -> dict[str, ConfusionMatrix]:
    used = {word: run.names.get(word) for word in re.findall(r"\w+", run.source)}
    return {name: value for name, value in used.items() if isinstance(value, ConfusionMatrix)}


def _borrowed(matrices: dict[str, ConfusionMatrix], run: Run) -> str:
    """Write out the matrices that come from earlier examples, so there are numbers to change."""
    if "ConfusionMatrix" in run.source or "ConfusionMatrix" not in run.names:
        return ""
    nodes = [node for node in ast.walk(ast.parse(run.source)) if isinstance(node, ast.Name)]
    assigned = {node.id for node in nodes if not isinstance(node.ctx, ast.Load)}
    earlier = {node.id for node in nodes} - assigned
    return "".join(
        f"{name} = {_call(matrix)}\n"
        for name, matrix in matrices.items()
        if name in earlier and not matrix.dropped
    )


def _call(matrix: ConfusionMatrix) -> str:
    arguments = [f"{cell}={getattr(matrix, cell)}" for cell in CELLS]
    if (matrix.positive, matrix.negative) != ("Yes", "No"):
        arguments += [f"positive={matrix.positive!r}", f"negative={matrix.negative!r}"]
    return f"ConfusionMatrix({', '.join(arguments)})"
