"""Search in the browser. Its ranking is tested under Node, in test_search_queries.py."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import harness

# A mark that the reader can see: on screen, and under neither the header nor the search panel.
SEEN = """(word) => [...document.querySelectorAll("article mark")].some((mark) => {
  const { x, y, height } = mark.getClientRects()[0] ?? { x: -9, y: 0, height: 0 };
  const isOnTop = document.elementFromPoint(x + 2, y + height / 2) === mark;
  return isOnTop && y < innerHeight * 0.7 && mark.textContent.toLowerCase().startsWith(word);
})"""


@pytest.mark.parametrize(
    ("query", "word"), [("flod", "flood"), ("80:20", "80"), ("Overfitting", "overfitting")]
)
def test_a_result_opens_at_its_marked_match(page, query, word):
    page.goto("notes/classification/")
    harness.open_search(page)
    harness.search(page, query)
    expect(page.locator("input:focus")).to_have_css("outline-style", "none")  # It would be clipped.
    first = page.locator("[data-result]").first
    expect(first.locator("mark").first).to_contain_text(word, ignore_case=True)
    first.click()
    page.wait_for_url(lambda address: "classification" not in address)
    harness.ready(page)
    page.wait_for_function(SEEN, arg=word)
    assert "?" not in page.url


def test_a_result_on_this_page_scrolls_to_its_match_and_opens_its_fold(page, site_dir):
    page.goto("notes/precision/")
    # The lesson's rarest words, whatever it says today.
    index = "".join(path.read_text("utf-8") for path in site_dir.glob("search/*.json")).lower()
    text = " ".join(page.locator("article > p").all_inner_texts())
    whole = page.text_content("article").lower()
    words = [x for x in re.findall(r"\b[a-z]{5,}", text) if whole.count(x[:4]) == 1]
    first, last, *_ = sorted(words, key=lambda word: index.count(word[:4]))
    page.locator("article > p", has_text=last).evaluate(
        """(p) => { const fold = document.createElement("details");
        p.replaceWith(fold); fold.append(p); }"""
    )
    for query in (first, last, last):
        page.evaluate("scrollTo(0, 0)")
        harness.open_search(page)
        harness.search(page, query)
        page.locator("[data-result][href*='notes/precision/']").first.click()
        page.wait_for_function(SEEN, arg=query)
    assert page.locator("article mark").all_inner_texts() == [last]
    assert page.locator("details[open]").count() == 1


def test_search_works_by_keyboard_and_is_accessible(new_page, violations):
    page = new_page(viewport={"width": 1280, "height": 800})
    page.add_init_script(
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error() } })"
    )
    page.goto("")
    box, results = page.locator("input[name=query]"), page.locator("[data-result]")
    box.focus()
    assert harness.search(page, "<img src=x> recall")
    assert page.locator("[role=search] img").count() == 0
    page.keyboard.press("Escape")
    expect(page.locator("#__search")).not_to_be_checked()
    box.focus()
    second = harness.search(page, "recall:")[1]
    assert violations(page) == []
    for key, stop in [("Down", results.first), ("Up", box), ("Down", results.first)]:
        page.keyboard.press(f"Arrow{key}")
        expect(stop).to_be_focused()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page).to_have_url(second)
    expect(page.locator("article :focus mark")).to_have_text("Recall")


@pytest.mark.parametrize("lost", ["search/search.js", "search/first.json", "search/rest.json"])
def test_search_recovers_when_the_network_returns(page, lost):
    page.clock.install()
    page.goto("")
    page.route(re.compile(lost), lambda route: route.abort())
    harness.open_search(page)
    page.keyboard.type("bengaluru")
    status = page.locator(".search-status")
    expect(status).to_contain_text("network")
    page.unroute_all()
    page.clock.run_for(2000)
    expect(page.locator("[data-result]").first).to_contain_text("Bengaluru")
    expect(status).not_to_contain_text("network")


def test_only_a_hindi_search_fetches_the_hindi(page):
    page.goto("notes/precision/")
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    harness.open_search(page)
    english = harness.search(page, "tell me the recall")
    assert english
    assert not [address for address in asked + english if re.search("hindi|/hi/", address)]
    assert "/hi/notes/recall/" in harness.search(page, "रिकाल kya hai")[0]
    first = page.locator("[data-result]").first
    expect(first.locator("mark").first).to_be_visible()
    for line in first.locator("> *").all():
        is_hindi = re.search("[\u0900-\u097f]", line.text_content())
        assert line.get_attribute("lang") == ("hi" if is_hindi else "en")
    first.click()
    page.wait_for_url(re.compile("/hi/"))
    page.locator("article mark").first.wait_for()
    harness.open_search(page)
    assert "/hi/notes/precision/" in harness.search(page, "precision")[0]
