"""A question in its page. Options and answers are `<details>`, so they need no script."""

from collections.abc import Callable, Iterator, Sequence
from string import ascii_lowercase

from markupsafe import Markup, escape

from evalref.maths.markup import tag
from evalref.questions.question import Option, Part, Point
from evalref.site.pages.blocks import Passage
from evalref.site.pages.questions import Authored
from evalref.site.ui.answer_box import answer_box
from evalref.site.ui.data import compact_json

# Gives the Markdown for a passage, or the placeholder for finished HTML.
Write = Callable[[Passage | Markup], str]


def files(authored: Authored) -> list[str]:
    """The scripts and styles that it needs."""
    has_boxes = any(part.boxes for part in authored.question.parts)
    return [
        "ui/question/in-page.js",
        *["ui/answer.css", "ui/question/in-page-boxes.js"] * has_boxes,
    ]


def markdown(anchor: str, authored: Authored, write: Write) -> str:
    """Markdown inside HTML, so that the site's builder still resolves and checks its links."""
    question = authored.question
    options = [option for part in question.parts for option in part.options]
    lines = [
        f'<div class="question" data-question="{anchor}" data-marks="{question.marks:g}"'
        f' data-lesson="{question.lesson}"{" data-choice" * bool(options)} markdown="1">',
        f'<p class="question-marks">{_marks(question.marks)}</p>',
        '<div class="question-stem" markdown="1">',
        write(question.stem),
        *(write(part.prompt) + _boxes(part, write) for part in question.parts),
        "</div>",
        *(_options(options, write) if options else [_written(question.parts, write)]),
        '<details class="answer" data-search-exclude markdown="1">',
        "<summary>Show the answer</summary>",
        *(f"\n{line}\n" for line in _answer(authored, options, write)),
        "</details>",
        "</div>",
    ]
    return "\n".join(lines) + "\n"


def _marks(amount: float) -> str:
    number = f"{int(amount) or ''}{'½' if amount % 1 else ''}"
    return f"{number} mark{'s' if amount > 1 else ''}"


def _boxes(part: Part[Passage], write: Write) -> str:
    boxes = [answer_box(box.label, box.spec) for box in part.boxes]
    html = tag("div", *boxes, class_="boxes needs-js no-print", data_search_exclude=True)
    return write(html) if boxes else ""


def _written(parts: Sequence[Part[Passage]], write: Write) -> str:
    """One box for all that is answered in words. It comes last, since Check opens the answer."""
    own = {x: part for x, part in zip(ascii_lowercase, parts, strict=False) if not part.boxes}
    if not own:
        return ""
    letters = " and ".join(f"({letter})" for letter, part in own.items() if part.prompt)
    rows = int(2 * sum(part.marks for part in own.values())) + 1
    area = tag("textarea", "", class_="field", rows=rows, spellcheck="false")
    label = tag(
        "label", f"Type your answer{letters and f' to {letters}'}, or write it on paper.", area
    )
    check = tag("button", "Check my answer", type="button", class_="button", data_check=True)
    return write(
        tag("div", label, check, class_="written needs-js no-print", data_search_exclude=True)
    )


def _options(options: Sequence[Option[Passage]], write: Write) -> Iterator[str]:
    yield '<div class="options" data-search-exclude markdown="1">'
    for letter, option in zip(ascii_lowercase, options, strict=False):
        verdict, reply = ("right", "Right.") if option.right else ("wrong", "Not this one.")
        yield f'<details class="option" data-option="{verdict}" markdown="1">'
        yield (
            f'<summary markdown="span"><b class="option-letter">{letter}</b> '
            f"<span>{write(option.text)}</span></summary>"
        )
        yield f"**{reply}** {write(option.why)}\n</details>"
    yield "</div>"


def _answer(authored: Authored, options: Sequence[Option[Passage]], write: Write) -> Iterator[str]:
    parts = authored.question.parts
    for letter, option in zip(ascii_lowercase, options, strict=False):
        if option.right:
            yield f"<b>({letter}) {write(option.text)}</b><br>{write(option.why)}"
    yield from (write(part.working) for part in parts)
    if not options:
        yield "\n".join(_points([point for part in parts for point in part.points], write))
    if samples := parts[-1].samples:
        yield '<details class="folded" markdown="1">\n<summary>What earns each mark?</summary>'
        yield from (write(samples), "</details>")
    if authored.lesson_link:
        yield f'Revise: {authored.lesson_link}\n{{: class="revise no-print" }}'


def _points(points: Sequence[Point[Passage]], write: Write) -> Iterator[str]:
    yield '<div class="points" markdown="1">'
    yield '**Marking points** <span class="no-print">Tick each one that your answer has.</span>\n'
    for point in points:
        terms = f' data-terms="{escape(compact_json(point.terms))}"' if point.terms else ""
        yield (
            f'- <label class="tickable"{terms}><input type="checkbox" value="{point.marks:g}">'
            f" <span>{write(point.text)}</span> <small>{_marks(point.marks)}</small></label>"
        )
    yield (
        '\n<p class="points-total needs-js no-print"><span role="status"></span>'
        '<button type="button" class="button">None of these</button></p>\n</div>'
    )
