"""The mock test's cover, for the exam's usual shape. mock-test.js fits it to the paper in hand."""

import json
from dataclasses import asdict

from evalref.maths.markup import tag
from evalref.questions.exam import MINUTES, SECTIONS
from evalref.site.ui.links import first, needs

_GUIDE = (
    "The questions are our own. The sample paper’s blueprint is a guide, and your exam may differ. "
    "Where you see OR, answer one: if you try both, the better one counts."
)


def mock_test() -> str:
    exam = json.dumps({"sections": [asdict(s) for s in SECTIONS], "minutes": MINUTES})
    tool = tag(
        "div",
        _cover(),
        tag("div", class_="stage"),
        class_="mock-test",
        data_exam=exam,
        aria_busy="true",
    )
    files = needs(
        "tools/shared.css",
        "ui/answer.css",
        "ui/question/posed.css",
        "tools/practice/practice.css",
        "tools/paper/mock-test.css",
        "tools/paper/mock-test.js",
    )
    return files + first("tools/paper/mock-test-first.js") + tool


def _cover() -> str:
    rows = [(s.title, s.places, s.marks * s.places) for s in SECTIONS]
    rows.append(("In all", sum(row[1] for row in rows), sum(row[2] for row in rows)))
    table = tag(
        "table",
        tag("tr", *(tag("th", name, scope="col") for name in ("Part", "Questions", "Marks"))),
        *(tag("tr", *(tag("td", str(cell)) for cell in row)) for row in rows),
        class_="results",
    )
    timer = tag("input", type="checkbox") + tag("span", "Use a timer")
    start = tag("button", "Start", type="button", class_="button primary next")
    return tag(
        "div",
        tag("h2", "Paper"),
        table,
        tag("p", _GUIDE, class_="aside"),
        tag("label", timer, class_="timed tickable needs-js no-print"),
        tag("p", start, class_="actions needs-js no-print"),
        class_="card cover",
    )
