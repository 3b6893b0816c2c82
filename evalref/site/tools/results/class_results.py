"""The teacher's page for results. class-results.js fills it from the codes on her device."""

from evalref.maths.markup import tag
from evalref.questions.lessons import Reading
from evalref.questions.marking.mistakes import MISTAKES, TITLES, TOO_EARLY
from evalref.questions.marking.replies import FORM_RULES, VALUE_RULES
from evalref.site.ui.data import compact_json
from evalref.site.ui.links import needs, question_index


def class_results() -> str:
    tool = tag(
        "div",
        _inbox(),
        tag("div", class_="stage"),
        class_="class-results needs-js",
        data_mistakes=compact_json(named_mistakes()),
        data_search_exclude=True,
        aria_busy="true",
    )
    files = needs(
        "tools/shared.css",
        "ui/question/posed.css",
        "tools/practice/practice.css",
        "tools/results/class-results.css",
        "tools/results/class-results.js",
    )
    return files + question_index() + tool


def named_mistakes() -> dict[str, list[object]]:
    """Each mistake's title by its name, and then its address, if one place explains it."""
    slips = [rule.slip._asdict() for rule in (*FORM_RULES, *VALUE_RULES) if rule.slip]
    slips += [TOO_EARLY, *(each._asdict() for found in MISTAKES.values() for each in found)]
    named: dict[str, list[object]] = {}
    for slip in slips:
        name = slip["name"]
        readings: set[Reading] = {other["lesson"] for other in slips if other["name"] == name}
        addresses = [reading.address for reading in readings if len(readings) == 1]
        named[name] = [TITLES.get(name, slip["title"]), *addresses]
    return named


def _inbox() -> str:
    name = tag(
        "input", class_="field", data_class=True, autocomplete="off", placeholder="Such as 10 A"
    )
    # With autocomplete off, a browser keeps no copy of the chat for Back or a reload.
    paste = tag(
        "textarea",
        class_="field",
        data_paste=True,
        rows="2",
        autocomplete="off",
        spellcheck="false",
        placeholder="Only the result codes are kept.",
    )
    return tag(
        "div",
        tag("div", class_="classes actions", role="group", aria_label="Class"),
        tag("label", tag("span", "Name the class"), name, class_="naming"),
        tag("label", tag("span", "Paste the chat", class_="into"), paste),
        tag(
            "p",
            tag("button", "Open an exported chat", type="button", class_="button open"),
            tag("input", type="file", hidden=True),
            class_="actions",
        ),
        tag("div", role="status", class_="news"),
        class_="card inbox no-print",
    )
