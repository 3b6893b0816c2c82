"""Every question as JSON for the browser, in small files, and the index that lists them."""

import posixpath
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, TypeAlias

from markupsafe import escape

from evalref.maths.working import UNDEFINED
from evalref.questions.generated import bank
from evalref.questions.question import Part, Question, Text
from evalref.site.build.passages import Converter
from evalref.site.pages import page
from evalref.site.pages.blocks import Passage
from evalref.site.pages.questions import unlettered
from evalref.site.tools.builder import traits
from evalref.site.ui.data import compact_json

PIECE = 8  # Generated questions in one file.
Data: TypeAlias = dict[str, Any]
# Writes a text as HTML. True asks for words that can stand inside a line.
Html: TypeAlias = Callable[[Text, bool], str]


def files(config: Mapping[str, Any]) -> dict[str, str]:
    """`config` is mkdocs.yml, as loaded."""
    pages = _pages(Path(config["docs_dir"]), str(config["nav"]))
    lessons = {posixpath.basename(a): p.title for a, p in pages.items() if a.startswith("notes/")}
    converter = Converter.of(config)
    found = [one for address, p in pages.items() for one in _authored(address, p, converter)]
    listed = {name: question for name, question, _ in found if question.lesson in lessons}
    index = {"lessons": lessons, "levels": bank.LEVELS, "piece": PIECE, "kinds": _kinds()}
    index["authored"] = [[name, q.lesson, q.marks, q.form] for name, q in listed.items()]
    index["true_or_false"] = [name for name, q in listed.items() if len(q.parts[0].options) == 2]
    named = {"index": index} | {name: data for name, _, data in found} | traits.files(listed)
    return _generated() | {f"data/{name}.json": compact_json(data) for name, data in named.items()}


def _pages(docs: Path, nav: str) -> dict[str, page.Page]:
    """The lessons and the question pages, in the menu's order."""
    paths = [*docs.glob("notes/*.md"), *docs.glob("questions/*.md")]
    paths.sort(key=lambda path: nav.find(f"{path.parent.name}/{path.name}"))
    return {f"{path.parent.name}/{path.stem}": _read(path) for path in paths}


def _read(path: Path) -> page.Page:
    with page.in_file(path, path.read_text("utf-8-sig")) as found:
        found.questions  # noqa: B018 (a faulty question is reported here, with its file)
    return found


@lru_cache(maxsize=1024)  # So that `mkdocs serve` converts only the page that was edited.
def _authored(
    address: str, source: page.Page, converter: Converter
) -> list[tuple[str, Question[Passage], Data]]:
    """Each question's id, the question, and its JSON."""

    def html(section: Any) -> Html[Any]:
        return lambda passage, inline: converter.html(passage, inline, address, section, source)

    found = []
    for section, authored in source.questions.items():
        name, question = f"{address}/{section.anchor}", unlettered(authored.question)
        question = replace(question, lesson=question.lesson or posixpath.basename(address))
        found.append((name, question, _question(name, question, html(section))))
    return found


@cache
def _kinds() -> Data:
    def sample(kind: str, level: int) -> list[object]:
        questions = list(bank.questions(kind, level).values())
        traps = [number for number, question in enumerate(questions, 1) if _is_trap(question)]
        return [questions[0].marks, questions[0].form, *traps]

    return {
        key: {"name": kind.name, "lesson": kind.lesson, "count": kind.size}
        | {"levels": [sample(key, level) for level in bank.LEVEL_NUMBERS]}
        for key, kind in bank.KINDS.items()
    }


def _is_trap(question: Question[Text]) -> bool:
    """One of its answers is 0 / 0."""
    return any(box.answer == UNDEFINED for part in question.parts for box in part.boxes)


@cache
def _generated() -> dict[str, str]:
    pieces = {}
    for kind in bank.KINDS:
        for level in bank.LEVEL_NUMBERS:
            found = [
                _question(name, question, lambda text, _: escape(text))
                for name, question in bank.questions(kind, level).items()
            ]
            for start in range(0, len(found), PIECE):
                address = f"data/bank/{kind}-{level}-{start // PIECE + 1}.json"
                pieces[address] = compact_json(found[start : start + PIECE])
    return pieces


def _question(name: str, question: Question[Text], html: Html[Text]) -> Data:
    """engine/question.js declares this shape."""
    swapped = [_part(part, question.lesson, html) for part in question.swapped]
    return {
        "id": name,
        "title": question.title,
        "lesson": question.lesson,
        "marks": question.marks,
        "form": question.form,
        "stem": html(question.stem, False),
        "parts": [_part(part, question.lesson, html) for part in question.parts],
        **({"swapped": swapped} if swapped else {}),
    }


def _part(part: Part[Text], lesson: str, html: Html[Text]) -> Data:
    return {
        "prompt": html(part.prompt, True),
        "lesson": part.lesson or lesson,
        "marks": part.marks,
        "boxes": [{"label": b.label, "spec": b.spec.data, "answer": b.answer} for b in part.boxes],
        **({"classes": part.classes} if part.classes else {}),
        "options": [
            {"text": html(option.text, True), "why": html(option.why, True), "right": option.right}
            for option in part.options
        ],
        "hints": [html(hint, False) for hint in part.hints],
        "working": html(part.working, False),
        "points": [
            {"text": html(point.text, True), "marks": point.marks}
            | ({"terms": point.terms} if point.terms else {})
            for point in part.points
        ],
    } | ({"samples": html(part.samples, False)} if part.samples else {})
