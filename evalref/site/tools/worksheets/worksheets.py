"""The teacher's form for printing worksheets or a paper. A field's name is its address's key."""

from collections.abc import Mapping

from evalref.maths.markup import tag
from evalref.questions.generated.bank import KINDS, LEVELS
from evalref.site.ui.links import ROOT, first, needs

# A printed code has room for no more sheets or questions than these.
MOST_SHEETS, MOST_QUESTIONS, MOST_ADDED = 40, 20, 10
_TOPICS = ("split", "accuracy", "story", "f1", "choose")
_USUAL = {"level": "2", "length": str(len(_TOPICS)), "sheets": "1", "set": "1"}
_VIEWS = {
    "test": "Questions only",
    "sheets": "With room to write",
    "key": "Marking scheme",
    "answers": "Answers only",
}
_SETS = {"AB": "A and B", "A": "A", "B": "B"}
_ADDED = {"choice": "Multiple choice", "written": "Written", "worked": "Worked problems"}
_NO_SCRIPT = tag("noscript", tag("p", tag("b", "Turn on JavaScript to make worksheets.")))
_FRANK = "The code is at the top of every page. It works for pupils too, so keep phones away."
_OF_SET = (
    "Print a different sheet for every pupil, with the same kinds of question for the same marks. "
    "Print on one side, so that no two pupils share a page."
)
_OF_PAPER = (
    "Give sets A and B to alternate pupils. They match question by question in marks, lesson and "
    "kind. To copy on both sides, print one set at a time."
)


def worksheets() -> str:
    about = tag("p", _OF_SET, class_="of-set") + tag("p", _OF_PAPER, class_="of-paper")
    controls = tag("div", _finder(), about, _choices(), class_="controls needs-js")
    sheets = tag("div", class_="sheets", id="key", aria_busy="true")
    tool = tag("div", controls, sheets, id="maker", data_search_exclude=True)
    own = ("form.css", "sheet.css", "worksheets.js")
    files = needs("tools/shared.css", *(f"tools/worksheets/{name}" for name in own))
    files += tag("script", data_carry=f"{ROOT}data/builder.json", id="builder-traits")
    files += first("tools/worksheets/first.js", topics=",".join(_TOPICS), **_USUAL)
    return _NO_SCRIPT + files + tool


def _choices() -> str:
    topics = (_tick("checkbox", "topics", k, kind.name, k in _TOPICS) for k, kind in KINDS.items())
    views = (_tick("radio", "view", k, label, k == "sheets") for k, label in _VIEWS.items())
    sets = (_tick("radio", "sets", k, label, k == "AB") for k, label in _SETS.items())
    levels = {str(n): name for n, name in enumerate(LEVELS, 1)} | {"mixed": "Easy to hard"}
    menus = (
        _menu("level", "Level", levels, _USUAL["level"]),
        _menu("length", "Questions", _up_to(MOST_QUESTIONS), _USUAL["length"]),
        _menu("sheets", "Sheets", _up_to(MOST_SHEETS), _USUAL["sheets"]),
        _menu("only", "Show sheet", {"": "All"} | _up_to(MOST_SHEETS), ""),
    )
    amounts = {"0": "None"} | _up_to(MOST_ADDED)
    added = (
        *(_menu(name, label, amounts, "0") for name, label in _ADDED.items()),
        _menu("lesson", "Lesson", {"": "Whole unit"}, ""),
    )
    add = tag("legend", "Add to every sheet, from the lessons")
    buttons = (
        tag("button", "Print", type="button", name="print", class_="button primary"),
        tag("button", "New questions", type="button", name="redraw", class_="button of-set"),
        tag("a", "Edit this paper", class_="button edit of-paper"),
    )
    return tag(
        "form",
        tag("fieldset", tag("legend", "Topics"), *topics, class_="of-set"),
        tag("div", *menus, class_="menus of-set"),
        tag("fieldset", add, *added, class_="added of-set"),
        tag("fieldset", tag("legend", "Sets"), *sets, class_="sets of-paper"),
        tag("fieldset", tag("legend", "Show and print"), *views, class_="views"),
        tag("input", type="hidden", name="set", value=_USUAL["set"]),
        tag("div", *buttons, class_="actions"),
        tag("p", role="status"),
        autocomplete="off",
        class_="choices",
    )


def _finder() -> str:
    box = tag(
        "input",
        id="maker-code",
        class_="field",
        placeholder="Key code on the sheet",
        autocapitalize="characters",
        spellcheck="false",
        list="maker-codes",
        enterkeyhint="go",
        required=True,
    )
    return tag(
        "form",
        tag("label", "Find a key", for_="maker-code"),
        box,
        tag("button", "Find", class_="button"),
        tag("datalist", id="maker-codes"),
        tag("p", role="alert", class_="fault"),
        tag("small", _FRANK),
        autocomplete="off",
        class_="finder card",
    )


def _tick(kind: str, name: str, value: str, label: str, checked: bool) -> str:
    box = tag("input", type=kind, name=name, value=value, checked=checked)
    return tag("label", box, label, class_="tickable")


def _menu(name: str, label: str, choices: Mapping[str, str], chosen: str) -> str:
    options = (tag("option", text, value=k, selected=k == chosen) for k, text in choices.items())
    menu = tag("select", *options, name=name, id=f"maker-{name}", class_="field")
    return tag("div", tag("label", label, for_=f"maker-{name}"), menu)


def _up_to(most: int) -> dict[str, str]:
    return {str(number): str(number) for number in range(1, most + 1)}
