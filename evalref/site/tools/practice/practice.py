"""The frame of the Practice page, which practice.js fills."""

from evalref.maths.markup import tag
from evalref.site.ui.links import first, needs


def practice() -> str:
    topics = {"": "All topics", "due": "Due today", "missed": "Questions I missed"}
    menus = tag("div", _menu("Topic", topics), _menu("Level", {}), class_="menus no-print")
    tool = tag(
        "div", menus, tag("div", class_="stage"), class_="practice needs-js", aria_busy="true"
    )
    styles = (
        "tools/shared.css",
        "ui/answer.css",
        "ui/question/posed.css",
        "tools/practice/practice.css",
    )
    files = needs(*styles, "tools/practice/due.css", "tools/practice/practice.js")
    return files + first("tools/practice/first.js") + tool


def _menu(name: str, options: dict[str, str]) -> str:
    choices = (tag("option", text, value=value) for value, text in options.items())
    return tag(
        "div",
        tag("label", name, for_=name.lower()),
        tag("select", *choices, id=name.lower(), class_="field"),
    )
