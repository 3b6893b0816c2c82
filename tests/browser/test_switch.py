"""A pupil moves between a lesson and its Hindi twin."""

import re

from playwright.sync_api import expect

from tests.browser import harness

LESSON = "notes/precision/"
# How far the line under the header is through the section with this heading.
SHARE = """(id) => {
  const heading = document.getElementById(id), all = [...document.querySelectorAll("article h2")];
  const [top, end] = [heading, all[all.indexOf(heading) + 1]].map((h) => h.getBoundingClientRect().top);
  return (100 - top) / (end - top);
}"""  # noqa: E501


def switch(page, to):
    page.locator(f".md-header a[hreflang={to}]").click()
    expect(page.locator("html")).to_have_attribute("lang", to)
    harness.ready(page)


def test_the_switch_keeps_the_place_the_choice_and_the_progress(page, site):
    page.goto(LESSON)
    page.locator(".fold > summary").click()
    page.evaluate("document.getElementById('the-formula').scrollIntoView(); scrollBy(0, 150)")
    share = page.evaluate(SHARE, "the-formula")
    switch(page, "hi")
    assert page.url == f"{site}hi/{LESSON}#the-formula"
    assert 0 < share < 1 and abs(page.evaluate(SHARE, "the-formula") - share) < 0.05
    expect(page.locator(".fold")).to_have_attribute("open", "")
    page.locator("[data-option=right] > summary").first.click()
    page.locator(".md-footer__link--next").click()
    expect(page).to_have_url(f"{site}hi/notes/recall/")
    harness.ready(page)

    page.goto(LESSON)  # As from a teacher's message.
    expect(page.locator("html")).to_have_attribute("lang", "en")
    expect(page.locator(".question-result.right")).to_have_count(1)
    page.locator(".md-footer__link--next").click()
    expect(page).to_have_url(f"{site}hi/notes/recall/")
    harness.ready(page)
    page.goto(site, wait_until="commit")
    page.get_by_role("link", name="Continue").click()
    expect(page).to_have_url(f"{site}hi/notes/recall/")
    page.go_back()
    expect(page).to_have_url(f"{site}hi/")

    page.locator(".doors a[href*=tonight]").click()
    harness.ready(page)
    page.locator(".step.current .onward").click()
    expect(page.locator(".step.current #the-four-cells")).to_be_visible()
    switch(page, "en")
    expect(page.locator(".step.current #the-four-cells")).to_be_in_viewport()
    page.go_back()
    expect(page).to_have_url(re.compile("/hi/revise/tonight/"))
    page.goto(site)
    page.locator(".tiles a").first.click()
    expect(page).to_have_url(f"{site}notes/why-evaluate/")
