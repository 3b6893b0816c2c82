"""A lesson is short, and what it folds away can still be reached."""

import io

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from evalref.site.pages.faults import refuse
from tests.browser import harness
from tests.sources import PAGES, at, headings

LESSONS = sorted(path.stem for path in harness.PROJECT.glob("docs/notes/*.md"))
LESSON, INSIDE = "notes/confusion-matrix/", "#more-than-two-classes"
SCREENS_ABOVE = "part => (part.getBoundingClientRect().top + scrollY) / innerHeight"


def test_each_lesson_reaches_its_questions_within_eight_screens(page):
    screens = {}
    for lesson in LESSONS:
        address = f"notes/{lesson}/"
        if "check-yourself" not in headings(PAGES[address]):
            refuse(
                [at(address, 'Put the lesson\'s questions under a heading "## Check yourself".')]
            )
        page.goto(address)
        screens[lesson] = page.locator("#check-yourself").evaluate(SCREENS_ABOVE)
    advice = (
        "On a small phone this heading is {:.1f} screens down, and the limit is 8. Shorten the"
        ' lesson, or move a section down to "Beyond the exam", as a ### heading.'
    )
    refuse(at(f"notes/{x}/#check-yourself", advice.format(n)) for x, n in screens.items() if n > 8)


def test_the_multiple_choice_page_opens_one_topic_at_a_time(page):
    page.goto("questions/mcq/")
    assert page.locator(".page-tools").evaluate(SCREENS_ABOVE) < 8
    shown = page.locator(".question:visible").count()
    summary = page.locator(".fold > summary").last
    summary.click()
    more = page.locator(".question:visible").count() - shown
    assert f" {more} " in summary.inner_text()


@pytest.mark.parametrize("has_script", [True, False])
def test_a_fold_prints_and_opens_for_a_tap_or_a_link(new_page, has_script):
    page = new_page(java_script_enabled=has_script)
    page.goto(LESSON)
    printed = "".join(sheet.extract_text() for sheet in PdfReader(io.BytesIO(page.pdf())).pages)
    assert "Guava" in printed
    expect(page.locator(INSIDE)).to_be_hidden()
    page.click(".fold > summary")
    expect(page.locator(INSIDE)).to_be_visible()
    page.goto("")
    page.goto(f"{LESSON}{INSIDE}-example-2")
    expect(page.locator(f"{INSIDE}-example-2")).to_be_in_viewport()


def test_a_search_result_opens_its_fold(page):
    page.goto(LESSON)
    harness.open_search(page)
    harness.search(page, "diagonal guava")
    page.locator(f"[data-result][href$='{INSIDE}']").click()
    expect(page.locator(".fold mark.found").first).to_be_visible()


def test_the_coders_pages_are_folded_in_the_menu_and_open_by_keyboard(new_page):
    page = new_page(viewport={"width": 1366, "height": 740})
    page.goto(LESSON)
    menu = page.locator(".md-nav--primary")
    for folder in ("python", "notebooks", "contributing"):
        expect(menu.locator(f"a[href*='/{folder}/']:visible")).to_have_count(0)
    group = menu.locator("label.md-nav__link", has_text="Python")
    expect(group).to_have_attribute("tabindex", "0")
    group.press("Enter")
    expect(menu.locator("a[href$='python/command/']")).to_be_visible()
