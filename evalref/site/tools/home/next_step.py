"""A returning pupil's "Continue" and what is due, which first.js draws."""

from evalref.site.ui.links import first, needs


def next_step() -> str:
    return needs("home.css", "tools/practice/due.css") + first("tools/home/first.js")
