"""A worked example on the page: typeset working first, Python a tap away."""

import re

from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers.python import PythonLexer

from evalref import ConfusionMatrix
from evalref.site.markup import solver_link, tag
from evalref.site.session import Run
from evalref.typeset import typeset


def render(run: Run) -> str:
    result = typeset(run.output.replace("evalref.errors.", ""))
    if _only_formulas(run):
        return tag("div", result, class_="formula")
    code = highlight(run.source, PythonLexer(), HtmlFormatter(nowrap=True))
    python = tag(
        "details",
        tag("summary", "Python"),
        tag("pre", tag("code", code), class_="highlight"),
        class_="python no-print",
        data_search_exclude=True,
    )
    matrices = _matrices(run)
    link = solver_link(matrices[0]) if len(matrices) == 1 else ""
    return tag("div", tag("div", result, class_="example-result"), link, python, class_="example")


def _only_formulas(run: Run) -> bool:
    printing = [step.source.strip() for step in run.steps if step.output]
    return bool(printing) and all(re.fullmatch(r"print\(formulas\.\w+\)", x) for x in printing)


def _matrices(run: Run) -> list[ConfusionMatrix]:
    used = (run.names.get(word) for word in re.findall(r"\w+", run.source))
    return list(dict.fromkeys(value for value in used if isinstance(value, ConfusionMatrix)))
