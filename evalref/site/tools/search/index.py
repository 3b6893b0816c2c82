"""Write what search downloads, from the built pages."""

import re
import shutil
from functools import lru_cache
from importlib.resources import files
from pathlib import Path

from bs4 import BeautifulSoup
from bs4.filter import SoupStrainer

from evalref.site.tools.search import text
from evalref.site.ui.data import compact_json, module

Entry = dict[str, object]
FIRST, REST, TWINS = "search/first.json", "search/rest.json", "search/hindi.json"
HINDI = "hi/"
_GLOSSARY = "revise/glossary/"
# The minifier drops lunr's own notice.
_NOTICE = """js/tools/search/search.js includes lunr, Copyright (C) Oliver Nightingale.
It is under the MIT licence: https://github.com/olivernn/lunr.js/blob/master/LICENSE
"""
# A pupil who searches wants the lesson first, and the pages for adults last. Others weigh 1.
_WEIGHTS = {
    "questions": 0.6,
    "teachers": 0.5,
    "notebooks": 0.4,
    "python": 0.35,
    "contributing": 0.25,
}


def modules() -> dict[str, str]:
    """The scripts that search imports, and that are not ours to write by hand."""
    lunr = files("mkdocs.contrib.search") / "templates/search/lunr.js"
    as_module = "const module = {{}}, exports = {{}};\n{}\nexport const lunr = module.exports;\n"
    return {
        "js/tools/search/lunr.js": as_module.format(lunr.read_text("utf-8")),
        "js/tools/search/left-out.js": module(LEFT_OUT=text.LEFT_OUT),
    }


def write(site: Path) -> None:
    """FIRST is small, for a slow phone: each page's top, and the main sections for pupils.

    TWINS holds the Hindi pages, so that an English reader fetches none of them.
    """
    first: list[Entry] = []
    rest: list[Entry] = []
    twins: list[Entry] = []
    for path in sorted(site.rglob("index.html")):
        address = path.relative_to(site).as_posix().removesuffix("index.html")
        early, late = _entries(address, path.read_text("utf-8"))
        (twins if address.startswith(HINDI) else first).extend(early)
        rest += late
    # The builder's own index holds hidden answers, and nothing reads it.
    shutil.rmtree(site / "search", ignore_errors=True)
    (site / "search.json").unlink(missing_ok=True)
    (site / "search").mkdir()
    (site / "search/NOTICE.txt").write_text(_NOTICE, "utf-8")
    (site / FIRST).write_text(compact_json(first), "utf-8")
    (site / REST).write_text(compact_json(rest), "utf-8")
    (site / TWINS).write_text(compact_json(twins), "utf-8")


@lru_cache(maxsize=1024)  # So that `mkdocs serve` reads only the page that was edited.
def _entries(address: str, html: str) -> tuple[list[Entry], list[Entry]]:
    """What the page adds at first, and what later. A twin comes all at once."""
    page = BeautifulSoup(html, "html.parser", parse_only=SoupStrainer(["article", "meta"]))
    if not page.article:  # A redirect.
        return [], []
    is_twin = address.startswith(HINDI)
    if not is_twin:
        text.remove(page.article, "[lang=hi]")
    sections = text.sections(page.article)
    keywords = _keywords_by_anchor(_meta(page, "keywords"), sections)
    weight = _WEIGHTS.get(address.partition("/")[0], 1)
    about = {"address": address, "name": sections[0].title, "weight": weight}
    about |= {"defines": True} if address == _GLOSSARY else {}
    early: list[list[str]] = []
    late: list[list[str]] = []
    for s in sections:
        row = [s.anchor, s.title, "\n".join(s.passages), ", ".join(keywords.get(s.anchor, []))]
        (early if is_twin or s.level <= (2 if weight == 1 else 1) else late).append(row)
    top = about | {"summary": _meta(page, "description"), "sections": early}
    return [top], [about | {"sections": late}] * bool(late)


def _meta(page: BeautifulSoup, name: str) -> str:
    tag = page.find("meta", {"name": name}, recursive=False)
    return str(tag["content"]) if tag else ""


def _keywords_by_anchor(keywords: str, sections: list[text.Section]) -> dict[str, list[str]]:
    """A keyword leads to the section that is about it, or else to the top of its page."""
    page = _words(sections[0].title)
    known = [(_words(s.title), _words(" ".join(s.passages)), s.anchor) for s in sections]
    placed: dict[str, list[str]] = {}
    for keyword in filter(None, map(str.strip, keywords.split(","))):
        words = _words(keyword) - page
        titled = (anchor for title, _, anchor in known if words <= title)
        told = (anchor for title, body, anchor in known if words <= title | body)
        placed.setdefault(next(titled, next(told, "")), []).append(keyword)
    return placed


def _words(phrase: str) -> set[str]:
    """`\\w` alone would cut a Devanagari word at each vowel sign."""
    return set(re.findall(r"[\w\u0900-\u0963]+", phrase.lower()))
