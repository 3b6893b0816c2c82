"""Put ten cases into the four cells. Then flip the layout, and see each keep its name."""

from typing import NamedTuple

from evalref.maths import typeset
from evalref.maths.markup import tag
from evalref.maths.quantities import CELLS
from evalref.maths.working import Cell
from evalref.metrics.matrix import CELL_OF, ConfusionMatrix, laid_out
from evalref.site.figures.drawing import cells
from evalref.site.figures.drawing.controls import Control
from evalref.site.figures.drawing.explorable import Explorable, Frame
from evalref.site.figures.drawing.marks import style
from evalref.site.figures.drawing.words import lang, said


class Turn(NamedTuple):
    done: int  # How many emails are sorted.
    slip: str = ""  # The wrong cell that was just tried.


# Each email's subject, whether it is spam, and whether the filter said so.
EMAILS = (
    ("You have won a new phone!", True, True),
    ("Maths homework for Monday", False, False),
    ("Your parcel needs a small fee", True, False),
    ("Free seats at the school play", False, True),
    ("Photos from Nani’s birthday", False, False),
    ("Double your money today", True, True),
    ("Hello, please share your PIN", True, False),
    ("Cricket practice is at the park", False, False),
    ("Claim your lottery prize", True, True),
    ("Your library book is due", False, False),
)
HOMES = [CELL_OF[email[1:]] for email in EMAILS]
TURNS = (
    *(Turn(n, cell * (cell != home)) for n, home in enumerate(HOMES) for cell in CELLS),
    Turn(len(EMAILS)),
)
WORD = {True: "Yes", False: "No"}
CLASS = {True: "spam", False: "normal"}
MEANING = {cell: f"actual {WORD[a]}, predicted {WORD[p]}" for (a, p), cell in CELL_OF.items()}
ROOM = max(map(HOMES.count, CELLS))  # Places in a cell.


def sort_cases() -> str:
    return EXPLORABLE.html()


def _matrix(done: int) -> ConfusionMatrix:
    tp, fn, fp, tn = map(HOMES[:done].count, CELLS)
    return ConfusionMatrix(tp=tp, fn=fn, fp=fp, tn=tn)


def _draw(turn: Control[Turn], way: Control[str]) -> Frame:
    done, (rows, first) = turn.value.done, cells.LAYOUTS[way.value]
    matrix = _matrix(done)
    grid = laid_out(matrix, rows, first)
    places = {c.quantity: (x, y) for y, row in enumerate(grid.rows) for x, c in enumerate(row)}
    side, top = typeset.headings(grid)
    headings = (tag("b", heading) for heading in (*top, *side))
    title, facts = _card(done)
    buttons = way.button(said("Flip the layout"), way.next) + turn.button(
        said("Start again"), Turn(0)
    )
    return Frame(
        parts=[
            _list(done),
            tag("div", tag("b", title), tag("span", facts), class_="case"),
            tag("div", *headings, class_="board", lang=lang("en")),
            tag(
                "div",
                *(_cell(turn, matrix, c, *places[c]) for c in CELLS),
                class_="targets",
                lang=lang("en"),
            ),
            tag("div", *_tokens(done, places), class_="tokens", aria_hidden="true"),
            tag("div", buttons, class_="buttons"),
        ],
        caption=_caption(turn.value, way.value),
        spoken=f"{cells.spoken(matrix)} {said(way.value)}. {title} {facts}",
        reached=[done == len(EMAILS), bool(done and way.position)],
    )


def _list(done: int) -> str:
    def row(name: str, column: int) -> str:
        answers = (
            tag("td", WORD[bool(email[column])], class_="now" if n == done else None)
            for n, email in enumerate(EMAILS)
        )
        return tag("tr", tag("th", name, scope="row"), *answers)

    return tag("table", row("Actual", 1), row("Predicted", 2), class_="case-list", lang=lang("en"))


def _card(done: int) -> tuple[str, str]:
    if done == len(EMAILS):
        return said("All sorted."), said("Every email is in its cell.")
    subject, actual, predicted = EMAILS[done]
    facts = said(
        "It is {actual}. The filter said {predicted}.",
        actual=CLASS[actual],
        predicted=CLASS[predicted],
    )
    return f"{done + 1}. “{said(subject)}”", facts


def _cell(turn: Control[Turn], matrix: ConfusionMatrix, cell: str, x: int, y: int) -> str:
    done, slip = turn.value
    after = turn.value
    if done < len(EMAILS):
        after = Turn(done + 1) if cell == HOMES[done] else Turn(done, cell)
    count = tag(
        "span", typeset.count(Cell(str(getattr(matrix, cell)), quantity=cell)), class_="count"
    )
    label = count + tag("span", f" {MEANING[cell]}", class_="sr-only")
    return turn.button(label, after, class_=cell + " slip" * (cell == slip), style=style(x=x, y=y))


def _tokens(done: int, places: dict[str, tuple[int, int]]) -> list[str]:
    tokens: list[str] = []
    for n, home in enumerate(HOMES):
        if n < done:
            x, y = places[home]
            kind, place = home, style(x=(x + (HOMES[:n].count(home) + 0.7) / (ROOM + 0.4)) / 2, y=y)
        else:
            kind, place = "now" if n == done else "waiting", style(x=(n + 0.5) / len(HOMES))
        tokens.append(tag("b", str(n + 1), class_=kind, style=place))
    return tokens


def _caption(turn: Turn, way: str) -> str:
    if turn.slip:
        return said(
            "Not there. {cell} means {meaning}.", cell=turn.slip.upper(), meaning=MEANING[turn.slip]
        )
    if turn.done == len(EMAILS):
        return said("{layout}. Look where each email is.", layout=said(way))
    if turn.done:
        return said("Right. That was a {cell}.", cell=cells.NAMES[HOMES[turn.done - 1]].lower())
    return said("Choose the cell where this email belongs.")


EXPLORABLE = Explorable(
    name="sort-cases",
    setting="Put each email in its cell. Yes means spam.",
    question="If you flip the layout, does an email get a new name?",
    goals=["Sort all ten emails.", "Flip the layout."],
    answer=said(
        "No. The cells move, but each email keeps its name. So read the labels, never the "
        "position. The counts stay {counts}",
        counts=cells.spoken(_matrix(len(EMAILS))),
    ),
    options={"turn": TURNS, "way": tuple(cells.LAYOUTS)},
    start={"turn": Turn(0), "way": next(iter(cells.LAYOUTS))},
    draw=_draw,
)
