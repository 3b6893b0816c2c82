"""The script of the night-before page, which shows its steps one at a time."""

from evalref.maths.markup import tag
from evalref.site.ui.links import needs, question_index


def tonight() -> str:
    styles = (
        "tools/shared.css",
        "ui/answer.css",
        "ui/question/posed.css",
        "tools/tonight/tonight.css",
    )
    busy = tag("div", class_="tonight needs-js no-print", aria_busy="true")
    return needs(*styles, "tools/tonight/tonight.js") + question_index() + busy
