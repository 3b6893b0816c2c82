"""Each Hindi page is its English page's twin, and says which of its words are in which language."""

import re
from urllib.parse import urljoin

import pytest
from bs4 import BeautifulSoup

from evalref.site.pages.faults import refuse
from tests.sources import PAGES, at

TWINS = [address.removeprefix("hi/") for address in PAGES if address.startswith("hi/")]
HINDI = re.compile("[\u0900-\u097f]")


def leads(page, address, selector):
    return [urljoin(f"/{address}", link["href"]) for link in page.select(selector)]


def language(words):
    return words.find_parent(lang=True)["lang"]


@pytest.mark.parametrize("address", TWINS, ids=lambda address: address or "home")
def test_a_twin(site_dir, address):
    twin = f"hi/{address}"
    english, hindi = (
        BeautifulSoup((site_dir / a / "index.html").read_text("utf-8"), "html.parser")
        for a in (address, twin)
    )
    theirs, ours = (
        {link["href"] for link in page.select(".headerlink")} for page in (english, hindi)
    )
    advice = "Only one of this page and its English page has the address {}. Give it to both."
    refuse(at(twin + anchor, advice.format(anchor)) for anchor in theirs ^ ours)

    assert leads(english, address, "a.switch") == [f"/{twin}"]
    assert leads(hindi, twin, "a.switch") == [f"/{address}"]
    for page, own in ((english, address), (hindi, twin)):
        alternates = leads(page, own, "link[hreflang=en]") + leads(page, own, "link[hreflang=hi]")
        assert [link.endswith(f"/{twin}") for link in alternates] == [False, True]
    for links in (".md-footer__link", "a.md-nav__link--active", "a.md-nav__link:not([href^='#'])"):
        paths = leads(english, address, links)
        assert paths and leads(hindi, twin, links) == [
            f"/hi{path}" if path[1:] in TWINS else path for path in paths
        ]
    assert leads(hindi, twin, ".to-project") == leads(english, address, ".to-project")
    assert "mistake" in hindi.select_one(".unreviewed a")["href"]

    assert (english.html["lang"], hindi.html["lang"]) == ("en", "hi")
    assert {language(words) for words in hindi.body.strings if HINDI.search(words)} == {"hi"}
    for part in hindi.select(".question-stem, .working, .page-tools, .md-copyright"):
        assert {language(words) for words in part.strings if re.search("[a-z]", words)} <= {"en"}
