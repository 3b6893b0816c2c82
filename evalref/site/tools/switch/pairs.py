"""Tie each built page to its Hindi twin: the switch, the alternates, and the twin's menu."""

import posixpath
from functools import lru_cache
from pathlib import Path
from urllib.parse import urljoin, urlsplit

from bs4 import BeautifulSoup, Tag

from evalref.maths.markup import tag
from evalref.site.tools.switch import passages
from evalref.site.ui.data import module

_NAMES = {"en": "English", "hi": "हिंदी"}
# The switch stands just before this, in the header, so it is in reach from any part of the page.
_PALETTE = '<form class="md-header__option"'


def modules(docs: Path) -> dict[str, str]:
    """The addresses that have a twin, for ui/language/links.js."""
    names = (path.relative_to(docs / "hi").with_suffix("") for path in docs.glob("hi/**/*.md"))
    addresses = sorted(f"{name.as_posix()}/".removesuffix("index/") for name in names)
    return {"js/ui/language/twins.js": module(TWINS=addresses)}


def join(site: Path) -> None:
    found = (path.relative_to(site / "hi") for path in site.glob("hi/**/index.html"))
    files = {file.as_posix().removesuffix("index.html"): file for file in found}
    for address, file in files.items():
        english, hindi = ((folder / file).read_text("utf-8") for folder in (site, site / "hi"))
        if _PALETTE not in hindi:  # A redirect from where a twin used to be.
            continue
        hindi = _framed(hindi, english, address, frozenset(files))
        (site / "hi" / file).write_text(_with_switch(hindi, address, "hi", "en"), "utf-8")
        (site / file).write_text(_with_switch(english, address, "en", "hi"), "utf-8")


def _with_switch(html: str, address: str, own: str, other: str) -> str:
    places = {"en": f"/{address}", "hi": f"/hi/{address}"}
    links = {code: _relative(place, places[own]) for code, place in places.items()}
    # Search engines want whole addresses, which a site has only once it is published.
    canonical = _soup(html[: html.index("</head>")]).select_one("link[rel=canonical]")
    base = str(canonical["href"]) if canonical else ""
    alternates = "".join(
        tag("link", rel="alternate", hreflang=code, href=urljoin(base, link))
        for code, link in links.items()
    )
    switch = tag("a", _NAMES[other], href=links[other], hreflang=other, lang=other, class_="switch")
    html = html.replace("</head>", f"{alternates}</head>", 1)
    return html.replace(_PALETTE, f"{switch!s}{_PALETTE}", 1)


@lru_cache(maxsize=64)  # So that `mkdocs serve` parses only the page that was edited.
def _framed(html: str, english: str, address: str, twins: frozenset[str]) -> str:
    """A twin is not in `nav`, so it takes its English page's menu, and its previous and next."""
    page = _soup(html)
    frame = _soup(english[: english.index("<article")] + english[english.index("</article>") :])
    _relink(page, f"/hi/{address}", address, twins)
    _relink(frame, f"/{address}", address, twins)
    titles = {link["href"]: link.get_text() for link in page.select(".md-nav--secondary a")}
    for link in frame.select(".md-nav--secondary a"):
        link.select(".md-ellipsis")[0].string = titles.get(link["href"], link.get_text()).strip()
    for part in (".md-sidebar--primary", ".md-footer"):
        page.select(part)[0].replace_with(frame.select(part)[0])
    passages.mark(page)
    return str(page)


def _relink(page: Tag, written_at: str, address: str, twins: frozenset[str]) -> None:
    """Make each link work from the twin, and lead to a twin where there is one."""
    for link in page.find_all("a", href=True):
        href = urlsplit(str(link["href"]))
        if href.path and not href.scheme:
            path = urljoin(written_at, href.path)
            path = f"/hi{path}" if path[1:] in twins else path
            link["href"] = href._replace(path=_relative(path, f"/hi/{address}")).geturl()


def _relative(path: str, start: str) -> str:
    return posixpath.relpath(path, start) + "/" * path.endswith("/")


def _soup(html: str) -> BeautifulSoup:
    return BeautifulSoup(html, "html.parser")
