"""The projector's first page. With a paper or a lesson in its address, present.js covers it."""

from pathlib import Path

from evalref.maths.markup import tag
from evalref.site.ui.links import first, needs

# A figure cannot be measured before its styles have come, so they come with the page.
_FIGURE_STYLES = sorted(Path(__file__).parents[2].glob("figures/*.css"))


def present() -> str:
    box = tag("input", id="paper-link", class_="field", inputmode="url", autocomplete="off")
    form = tag(
        "form",
        tag("label", "Paste a paper’s link", for_="paper-link"),
        box,
        tag("button", "Project", class_="button primary"),
        tag("p", role="status", class_="fault"),
        class_="finder",
    )
    tool = tag(
        "div",
        form,
        tag("div", class_="her-papers"),
        class_="present card needs-js no-print",
        aria_busy="true",
        data_search_exclude=True,
    )
    files = needs(
        "tools/shared.css",
        *(f"figures/{sheet.name}" for sheet in _FIGURE_STYLES),
        "tools/present/present.css",
        "tools/present/question-slide.css",
        "tools/present/present.js",
    )
    return files + first("tools/present/present-first.js") + tool
