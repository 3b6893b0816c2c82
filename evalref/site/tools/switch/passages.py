"""Say which passages of a Hindi page are in which language, for screen readers and for type."""

import re

from bs4 import BeautifulSoup, Tag

_HINDI = re.compile("[\u0900-\u097f]")
_ENGLISH = re.compile("[A-Za-z]")
_UNREAD = ("script", "style", "link", "br")


def mark(page: BeautifulSoup) -> None:
    page.select("html")[0]["lang"] = "hi"
    # The frame is English, and so is whatever a script adds to it.
    page.select("body")[0]["lang"] = "en"
    for part in page.select("article, .md-ellipsis"):
        _mark(part, "en")


def _mark(element: Tag, around: str) -> None:
    text = element.get_text()
    language = str(element.get("lang") or _language(element, text) or around)
    if language != around:
        element["lang"] = language
    # An explorable marks its own, as a script swaps what is in it.
    if _HINDI.search(text) and not element.has_attr("data-explorable"):
        for child in element.find_all(recursive=False):
            if child.name not in _UNREAD:
                _mark(child, language)


def _language(element: Tag, text: str) -> str | None:
    """Its own words decide, before its children's. A bare number is read in the language around."""
    own = "".join(child.get_text() for child in element.children if not isinstance(child, Tag))
    for words in (own, text):
        if _HINDI.search(words):
            return "hi"
        if _ENGLISH.search(words):
            return "en"
    return None if text.strip() else "en"  # An empty place is for a tool, and tools are English.
