"""Print the built site to PDFs: `python -m evalref.site.build.pdf site`."""

import io
import json
import shutil
import sys
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from markupsafe import Markup
from playwright.sync_api import Page, sync_playwright
from pypdf import PdfReader, PdfWriter

from evalref.maths.markup import tag
from evalref.site.tools.offline.pdfs import FORMULAS, UNIT

_SECTIONS = {"notes": "Lessons", "revise": "Revise", "questions": "Questions"}
_CONTENTS_PAGES = 1
# On paper a link to this machine is of no use, and a reader needs the answers.
_PREPARE = """(css) => {
  document.querySelectorAll("a").forEach((link) => link.protocol === "file:" && link.removeAttribute("href"));
  document.querySelectorAll("article details:not(.option)").forEach((details) => (details.open = true));
  document.body.classList.add("with-answers");
  document.body.appendChild(document.createElement("style")).textContent = css;
}"""  # noqa: E501
# The contents borrow another page's styles, some of which stand in its article.
_REFILL = """(article, html) => {
  article.after(...article.querySelectorAll("style"));
  Object.assign(article, { innerHTML: html, className: "md-typeset" });
}"""
_CONTENTS_CSS = """
.md-typeset .contents p { display: flex; gap: 0.5em; margin: 0.45em 0 }
.contents p::before { content: ""; order: 1; flex: 1; height: 1.1em; border-bottom: 1px dotted }
.contents p > b { order: 2 }"""


class Chapter(NamedTuple):
    section: str
    title: str
    first_page: int


def _unit(page: Page, site: Path) -> Iterator[str]:
    """The unit's addresses, in the order of the menu."""
    page.goto((site / "index.html").as_uri())
    menu = page.locator(".md-nav--primary a.md-nav__link")
    for address in menu.evaluate_all("links => links.map((link) => link.getAttribute('href'))"):
        if address.partition("/")[0] in _SECTIONS:
            yield address


def _open(page: Page, site: Path, address: str) -> str:
    """Gives the page's title."""
    page.goto((site / address / "index.html").as_uri())
    return page.title().rpartition(" - ")[0]


def _printed(page: Page, css: str = "") -> bytes:
    page.evaluate(_PREPARE, css)
    return page.pdf(prefer_css_page_size=True, print_background=True)


def _footer(chapter: Chapter) -> str:
    """Each chapter is printed alone, so its first page counts on from the chapter before."""
    return f"""@page :first {{ counter-increment: page {chapter.first_page} }}
    @page {{
      font: 9pt sans-serif;
      @bottom-left {{ content: {json.dumps(chapter.title, ensure_ascii=False)} }}
      @bottom-right {{ content: counter(page) }}
    }}"""


def _contents(title: str, chapters: list[Chapter]) -> Markup:
    lines = []
    for section, some in groupby(chapters, lambda chapter: chapter.section):
        lines.append(tag("h2", section))
        lines += (tag("p", tag("span", x.title), tag("b", str(x.first_page))) for x in some)
    return tag("h1", title) + tag("p", "Contents") + tag("div", *lines, class_="contents")


def write(page: Page, site: Path) -> None:
    book, chapters = PdfWriter(), []
    for address in list(_unit(page, site)):
        section, title = _SECTIONS[address.partition("/")[0]], _open(page, site, address)
        chapters.append(Chapter(section, title, _CONTENTS_PAGES + len(book.pages) + 1))
        book.append(io.BytesIO(_printed(page, _footer(chapters[-1]))), outline_item=title)

    _open(page, site, "revise/formulas/")
    (site / FORMULAS).write_bytes(_printed(page))

    title = page.title().rpartition(" - ")[2]
    page.locator("article").evaluate(_REFILL, str(_contents(title, chapters)))
    contents = PdfReader(io.BytesIO(_printed(page, _CONTENTS_CSS)))
    if len(contents.pages) != _CONTENTS_PAGES:
        raise ValueError(f"The contents take {len(contents.pages)} pages. Change _CONTENTS_PAGES.")
    book.merge(0, contents)
    book.add_metadata({"/Title": title})
    book.write(site / UNIT)


def main(site: Path) -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        # Without script, each explorable prints as its still picture.
        write(browser.new_page(java_script_enabled=False), site.resolve())


if __name__ == "__main__":
    main(Path(sys.argv[1]))
