"""The builder's frame. builder.js fills it with the paper that the address holds."""

from evalref.maths.markup import tag
from evalref.questions.exam import SHAPES
from evalref.site.ui.links import ROOT, first, needs

_NO_SCRIPT = tag("noscript", tag("p", tag("b", "Turn on JavaScript to build a paper.")))
_NOT_THE_PAPER = tag(
    "p",
    "This page is for editing. To print the paper and its marking scheme, go back to it and tap ",
    tag("b", "Print"),
    ", under the pupils’ link.",
    class_="to-print",
)
# Such a form goes nowhere. Any other could be sent before the script arrives, and lose the paper.
_STAY = "dialog"


def builder() -> str:
    bar = tag(
        "div",
        tag("p", tag("b"), tag("small"), role="status"),
        _button("undo", "Undo", disabled=True),
        _button("finish", "Hand out"),
        class_="tally-bar pinned",
    )
    tool = tag(
        "div",
        _NOT_THE_PAPER,
        _wish(),
        _outputs(),
        bar,
        _search(),
        tag("div", class_="draft"),
        id="builder",
        class_="needs-js",
        aria_busy="true",
        data_search_exclude=True,
    )
    traits = tag("script", data_carry=f"{ROOT}data/builder.json", id="builder-traits")
    styles = ("tools/shared.css", "ui/question/posed.css", "tools/builder/builder.css")
    files = needs(*styles, "tools/builder/builder.js")
    return _NO_SCRIPT + tool + files + traits + first("tools/builder/first.js")


def _button(name: str, text: str, look: str = "", disabled: bool = False) -> str:
    return tag("button", text, type="button", name=name, class_=f"button {look}", disabled=disabled)


def _wish() -> str:
    lessons = tag(
        "details",
        tag("summary", tag("span", "Lessons: all")),
        tag("div", role="group", aria_label="Lessons", class_="lessons"),
        tag("p", _button("all", "Tick all"), _button("none", "Clear"), class_="actions"),
    )
    radios = {n: tag("input", type="radio", name="total", value=str(n)) for n in SHAPES}
    totals = (tag("label", radio, f"{n} marks", class_="tickable") for n, radio in radios.items())
    choice = tag("input", type="checkbox", name="choice", checked=True)
    return tag(
        "form",
        lessons,
        tag("div", *totals, role="radiogroup", aria_label="Marks", class_="totals"),
        tag("label", choice, "Give a choice, as the board does", class_="tickable"),
        tag("p", role="alert", class_="fault"),
        tag("p", _button("again", "New questions"), class_="actions"),
        method=_STAY,
        autocomplete="off",
        class_="card wish choices",
    )


def _outputs() -> str:
    title = tag("input", name="title", class_="field", autocomplete="off", placeholder="Optional")
    address = tag("input", name="link", class_="field", readonly=True)
    views = (
        tag("a", text, class_="button", data_view=f"teachers/{view}/")
        for view, text in (("worksheets", "Print"), ("present", "Project"))
    )
    results = tag("a", "Class results", data_view="teachers/results/")
    return tag(
        "div",
        tag("label", tag("b", "Title"), title),
        tag(
            "div",
            tag("label", tag("b", "Pupils’ link"), address),
            tag("p", _button("send", "Send link", "primary"), *views, class_="actions"),
            tag("p", "Paste the pupils’ replies into ", results, ".", class_="aside"),
            class_="ways",
        ),
        tag("details", tag("summary", "Your earlier papers"), tag("div", class_="earlier")),
        class_="card outputs",
    )


def _search() -> str:
    words = tag("input", type="search", name="words", class_="field", aria_label="Words to find")
    form = tag(
        "form", words, tag("button", "Search", class_="button"), class_="actions", method=_STAY
    )
    return tag(
        "div",
        tag(
            "details",
            tag("summary", "Find a question to add"),
            form,
            tag(
                "p",
                "Try a topic or a story: overfitting, recall TB.",
                role="status",
                class_="aside",
            ),
            tag("div", class_="matches"),
        ),
        class_="adding",
    )
