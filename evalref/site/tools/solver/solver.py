"""The solver's parts. Four are already worked for their default numbers, and the rest are folded.

solver.js fills the same HTML again as the pupil types.
A field's name is its key in the address.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from markupsafe import Markup

from evalref import ConfusionMatrix, numeric_errors, split_sizes
from evalref.errors import EvalrefError
from evalref.maths.markup import tag
from evalref.maths.quantities import LABELS, METRICS
from evalref.maths.typeset import matrix, typeset
from evalref.maths.working import Cell
from evalref.metrics.matrix import laid_out
from evalref.questions.marking import specs
from evalref.site.ui.answer_box import answer_box
from evalref.site.ui.links import needs

MATRIX = ConfusionMatrix(tp=60, fn=10, fp=5, tn=25)
ROWS, TEST_PERCENT = 1000, 20
ACTUAL, PREDICTED = (80, 60, 50), (75, 70, 48)

LAYOUTS = {
    "actual": ("Actual on rows", "the CBSE handbook"),
    "predicted": ("Predicted on rows", "many exam papers"),
    "negative": ("Negative class first", "scikit-learn"),
}
# Each has a script of its name in homework/, which fills it in when it is opened.
FOLDED = {
    "totals": "Type what you are given",
    "f1": "Type precision and recall",
    "labels": "Type or paste the rows",
    "classes": "Type the matrix",
}
# A link's numbers are not the default ones, so nothing shows until they are in place.
_WAIT = Markup(
    '<script data-may-be-busy>document.currentScript.parentNode.setAttribute("aria-busy", "true");'
    'if (location.search) document.body.classList.add("solver-asleep")</script>'
)
_NO_SCRIPT = Markup(
    "<noscript><style>.solver .no-print { display: none }</style>"
    "<p><b>Turn on JavaScript to solve your own numbers.</b></p></noscript>"
)


def solver(part: str) -> str:
    parts: dict[str, Callable[[], list[str]]]
    parts = {"matrix": _matrix, "check": _check, "split": _split, "numbers": _numbers}
    parts |= {name: partial(_folded, summary) for name, summary in FOLDED.items()}
    if part not in parts:
        raise EvalrefError(f"The solver has no part {part!r}. Choose from {', '.join(parts)}.")
    loads = needs("ui/answer.css", "tools/solver/solver.css", "tools/solver/solver.js")
    body = tag("div", *parts[part](), class_="solver", data_solver=part, data_search_exclude=True)
    return body + loads


def _field(name: str, value: object, **attributes: object) -> str:
    """A field, and the place beside it for what is wrong with it."""
    settings = {"inputmode": "decimal", "enterkeyhint": "next", "autocomplete": "off", **attributes}
    field = tag("input", name=name, value=value, class_="field", **settings)
    return field + tag("span", class_="fault", aria_live="polite")


def _labelled(label: str, name: str, value: object, **attributes: object) -> str:
    id_ = f"solver-{name}"
    return tag("div", tag("label", label, for_=id_), _field(name, value, id=id_, **attributes))


def _result(name: str, label: str, value: object) -> str:
    return tag("div", tag("span", label), " ", tag("b", str(value), data_result=name), " ")


def _button(label: str, action: str) -> str:
    return tag("button", label, type="button", class_="button", data_action=action)


def _folded(summary: str) -> list[str]:
    return [tag("details", tag("summary", summary), tag("div"), class_="no-print")]


def _matrix() -> list[str]:
    scores = {name: getattr(MATRIX, name) for name in METRICS}
    results = [_result(name, score.name, score.cell.text) for name, score in scores.items()]
    results.insert(2, _result("total", "Total", MATRIX.total))
    workings = (
        tag("div", typeset(s.working), class_="framed", data_working=name)
        for name, s in scores.items()
    )
    buttons = _button("Hide the working", "hide"), _button("Swap positive class", "swap")
    return [
        _WAIT + _NO_SCRIPT,
        tag(
            "div",
            _grid(),
            tag("div", *results, class_="scores", role="status"),
            class_="solver-top",
        ),
        tag("div", *buttons, class_="pair no-print"),
        _options(),
        tag("div", *workings, class_="workings"),
    ]


def _grid() -> str:
    def td(cell: Cell) -> Markup:
        name = cell.quantity
        label = tag("label", LABELS[name], for_=f"solver-{name}", class_=f"cell {name}")
        field = _field(name, cell.text, id=f"solver-{name}", inputmode="numeric")
        return tag("td", label, field, class_=name)

    caption = tag("span", "Positive class: ", tag("b", MATRIX.positive), aria_live="polite")
    classes = [tag("span", name) for name in (MATRIX.positive, MATRIX.negative)]
    return matrix(replace(laid_out(MATRIX), classes=classes, caption=caption), td)


def _options() -> str:
    choices = (
        tag(
            "label",
            tag("input", type="radio", name="layout", value=name, checked=name == "actual"),
            tag("span", title, " ", tag("small", f"as in {source}")),
            class_="tickable",
        )
        for name, (title, source) in LAYOUTS.items()
    )
    names = (
        _labelled(f"{side.title()} class", side, getattr(MATRIX, side), inputmode="text")
        for side in ("positive", "negative")
    )
    return tag(
        "details",
        tag("summary", "Layout and class names"),
        tag("div", *names, class_="pair"),
        tag("fieldset", tag("legend", "Layout"), *choices),
        class_="no-print",
    )


def _check() -> list[str]:
    note = tag("p", "A box is off until the matrix has the counts that it needs.", hidden=True)
    boxes = (answer_box(getattr(MATRIX, m).name, specs.of_matrix(m, MATRIX)) for m in METRICS)
    return [note, *boxes]


def _split() -> list[str]:
    sizes = split_sizes(ROWS, test=f"{TEST_PERCENT}%")
    fields = (
        _labelled("All rows", "rows", ROWS, inputmode="numeric"),
        _labelled("Test share (%)", "test", TEST_PERCENT),
    )
    results = map(_result, ("train", "test"), ("Training rows", "Test rows"), sizes)
    return [
        tag("div", *fields, class_="pair"),
        tag("div", *results, class_="scores", role="status"),
        tag("div", typeset(sizes.working), class_="card", data_working="split"),
    ]


def _numbers() -> list[str]:
    def row(number: int, actual: object, predicted: object) -> str:
        cells = (
            tag("td", _field(name, value, aria_label=f"{name.title()}, row {number}"))
            for name, value in (("actual", actual), ("predicted", predicted))
        )
        return tag("tr", tag("th", str(number), scope="row"), *cells)

    errors = numeric_errors(actual=ACTUAL, predicted=PREDICTED)
    head = tag("tr", *(tag("th", name, scope="col") for name in ("Row", "Actual", "Predicted")))
    rows = map(row, range(1, len(ACTUAL) + 2), (*ACTUAL, ""), (*PREDICTED, ""))
    steps = (
        tag("p", f"Row {number}", class_="row-name") + typeset(each.working)
        for number, each in enumerate(errors.rows, 1)
    )
    mean = _result("mean", errors.accuracy.name, errors.accuracy.cell.text)
    each_row = tag("summary", "Each row, step by step"), tag("div", *steps, data_working="rows")
    return [
        tag("table", tag("thead", head), tag("tbody", *rows), class_="entry"),
        tag("div", mean, class_="scores", role="status"),
        tag(
            "div",
            tag("div", typeset(errors.working), data_working="numbers"),
            tag("details", *each_row, class_="no-print"),
            class_="card",
        ),
    ]
