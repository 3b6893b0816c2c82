"""A pupil who chose Hindi taps a term or a command word for its meaning."""

import re

import pytest
from playwright.sync_api import expect

from evalref.site.tools.meanings import glossary
from tests.browser import harness, pupil

PLACES = """() => [...document.querySelectorAll("article p, article li")]
  .map((x) => [x.textContent, x.checkVisibility() && x.offsetHeight])"""
# As a tool draws a question. Only the words between stars are to be underlined.
DRAWN = [
    "*State* the *error rate*. Its name and state are in the list of a Class X model answer.",
    "*Calculate* <b>*false*</b>* negatives*, and *name* the worst false negative.",
    "Name: ____ <a href='#top'>recall</a> <code>recall</code> <label>recall</label>",
    "<details class='option'><summary>Precision</summary></details>",
]
DRAW = """async (texts) => {
  const article = document.querySelector("article");
  const drawn = texts.map((innerHTML) => Object.assign(document.createElement("div"), {innerHTML}));
  article.append(...drawn);
  await null;
  return drawn.map((x) => [...x.querySelectorAll("hindi-term")].map((term) => term.textContent));
}"""


def test_a_pupil_who_chose_hindi_taps_words_for_their_meanings(new_page, violations):
    meanings = {entry.forms[0]: entry.hindi for entry in glossary.entries()}
    used = ("Recall", "State", "Error rate", "Calculate", "False negative", "Name")
    if not all(map(meanings.get, used)):
        pytest.skip("The English of a word that this uses has changed, and its Hindi is withheld.")
    page, asked = new_page(**pupil.TOUCH), []
    page.on("request", lambda request: asked.append(request.url))
    terms, panel = page.locator("hindi-term:visible"), page.locator(".meaning[lang=hi]")

    assert meanings["Recall"] not in page.request.get("revise/glossary/").text()
    page.goto("notes/recall/")
    harness.ready(page)
    english = page.evaluate(PLACES)
    assert [url for url in asked if "meanings" in url] == []

    page.evaluate(
        "(key) => localStorage.setItem(key, 'hi')", f"{harness.SUB_PATH}.evalref.language"
    )
    page.reload()
    word = terms.filter(has_text=re.compile("^recall$", re.I)).first
    word.tap()
    expect(panel).to_contain_text(meanings["Recall"])
    assert page.evaluate(PLACES) == english
    assert violations(page) == []
    page.emulate_media(media="print")
    expect(panel).to_be_hidden()
    expect(word).to_have_css("text-decoration-line", "none")
    page.emulate_media(media="screen")
    panel.get_by_role("button").tap()
    expect(panel).to_be_empty()
    page.keyboard.press("Enter")
    expect(panel).to_contain_text(meanings["Recall"])
    page.keyboard.press("Escape")
    expect(panel).to_be_empty()
    found = page.evaluate(DRAW, [text.replace("*", "") for text in DRAWN])
    assert found == [re.findall(r"\*(.+?)\*", text) for text in DRAWN]

    page.goto("practice/mock-test/?seed=1")
    page.locator("button:text-is('Start')").tap()
    page.locator(".posed hindi-term[role=button]:visible").first.tap()
    expect(panel).to_contain_text(re.compile("[।?]"))
    expect(page.locator(".status")).to_contain_text(re.compile("^0 of"))
