"""What a page must keep to, apart from its numbers."""

import re
from collections.abc import Iterator

from bs4 import BeautifulSoup
from markdown import markdown

from evalref.site import show
from evalref.site.pages import folds
from evalref.site.pages.blocks import Block, PageError, Section
from evalref.site.pages.page import Page
from evalref.site.pages.prose import Prose
from evalref.site.pages.questions import Authored

WORDS_FOR_MARKS = {1.0: (1, 19), 2.0: (20, 30), 4.0: (50, 80)}
_QUESTION_PAGES = ("mcq.md", "assertion-reason.md", "short-answer.md", "worked-problems.md")


def repeated_headings(sections: list[Section]) -> Iterator[PageError]:
    first: dict[str, Section] = {}
    for section in sections:
        if (other := first.setdefault(section.anchor, section)) is not section:
            yield PageError(
                section.blocks[0].line,
                f"The heading at line {other.blocks[0].line} has the same address, "
                f"#{section.anchor}. Reword this one.",
            )


def unbuildable(page: Page) -> Iterator[PageError]:
    """What would stop the build, or be refused in the built page, where it has no line."""
    try:
        list(folds.find(page.sections))
        for section in page.sections:
            for block in section.blocks:
                if block.directive[0] == "show":
                    show.render(block, section, page.examples)
                elif block.is_prose and re.search(r"\$|!\[|<img", block.text):
                    yield from _maths_and_images(block)
    except PageError as error:
        yield error


def _maths_and_images(block: Block) -> Iterator[PageError]:
    try:
        html = markdown(block.text.strip(), extensions=[Prose()])
    except Exception:  # The LaTeX library's errors have no common base.
        message = r"This formula cannot be read. Close each { with a }, as in $\frac{a}{b}$."
        raise PageError(block.line, message) from None
    for image in BeautifulSoup(html, "html.parser").find_all("img"):
        if not image.get("alt"):
            message = "Describe the picture for those who cannot see it: ![What it shows](a.png)."
            yield PageError(block.line, message)
        if "//" in str(image.get("src")):
            message = (
                "A picture from another site lets that site track pupils. Upload it to this "
                "page's folder (Add file, then Upload files), and write only its file name here."
            )
            yield PageError(block.line, message)


def problems(authored: Authored, page: str) -> Iterator[PageError]:
    question, line = authored.question, authored.line
    options = question.parts[0].options
    if page in _QUESTION_PAGES and not question.lesson:
        yield PageError(line, "Name its lesson, as in *1 mark · [Recall](../notes/recall.md)*.")
    if page in _QUESTION_PAGES and options:
        texts, reasons = [o.text[0].text for o in options], [o.why[0].text for o in options]
        if len(options) != 4 and texts != ["True", "False"]:
            yield PageError(line, f"Give four options, or True and False, not {len(options)}.")
        if len(set(texts)) < len(options) or len(set(reasons)) < len(options):
            yield PageError(line, "Two options have the same words or the same reason. Change one.")
    if page == "short-answer.md":
        yield from _length(authored)


def _length(authored: Authored) -> Iterator[PageError]:
    marks = authored.question.marks
    if marks not in WORDS_FOR_MARKS:
        yield PageError(authored.line, "A short answer has 1, 2 or 4 marks, as in the exam.")
        return
    answer = [block for part in authored.question.parts for block in part.working if block.is_prose]
    words = sum(bool(re.search(r"\w", word)) for block in answer for word in block.text.split())
    fewest, most = WORDS_FOR_MARKS[marks]
    if not fewest <= words <= most:
        line = next((block.line for block in answer if block.text.strip()), authored.line)
        message = f"This model answer has {words} words. For its marks, write {fewest}–{most}."
        yield PageError(line, message)
