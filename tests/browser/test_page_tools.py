"""Copying links, printing, and reading without script."""

import re

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from evalref.site.build import pdf
from evalref.site.pages.page import Page
from evalref.site.tools.offline.pdfs import FORMULAS, UNIT
from tests.browser import printed, pupil
from tests.browser.harness import PROJECT, ready

OUTLINE = """[...document.querySelectorAll("article :is(h2, h3, .question, details)")]
    .map((e) => [e.id, e.open, e.parentNode.className])"""


@pytest.mark.parametrize("item", ["h2", "h3", ".linked"])
def test_copy_link(new_page, site, item):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    page.goto("notes/precision/")
    target = page.locator(f"article {item}").first
    target.locator(".headerlink").click()
    expect(page.locator(".toast")).not_to_be_empty()
    expected = f"{site}notes/precision/#{target.get_attribute('id')}"
    assert page.evaluate("navigator.clipboard.readText()") == expected


def test_a_link_to_a_hidden_example_opens_it(page):
    page.goto("questions/worked-problems/")
    hidden = page.locator("details.answer .linked").last
    expect(hidden).to_be_hidden()
    anchor = hidden.get_attribute("id")
    page.goto("")
    page.goto(f"questions/worked-problems/#{anchor}")
    expect(hidden).to_be_in_viewport()


def test_the_next_lesson_comes_from_cache(page):
    page.goto("notes/precision/")
    with page.expect_request_finished(lambda request: request.url.endswith("notes/recall/")):
        page.keyboard.press("End")
    page.click(".md-footer__link--next")
    page.wait_for_url("**/notes/recall/")
    fetched = page.evaluate(
        "performance.getEntries().filter((e) => e.transferSize).map((e) => e.name)"
    )
    assert [name for name in fetched if name.endswith("/")] == []


def test_answers_are_printed_only_when_asked_for(page):
    page.goto("questions/mcq/")
    wrong = page.locator(".option:not([data-option=right])").first
    wrong.locator("summary").click()
    verdict = wrong.locator("> p").first.inner_text().partition(".")[0]
    reason = (
        page.locator(".option[data-option=right] > p").first.text_content().removeprefix("Right. ")
    )
    reason, verdict = printed.squeezed(reason)[:30], printed.squeezed(verdict)
    before = page.evaluate(OUTLINE)
    plain = printed.pages(page.pdf(prefer_css_page_size=True))
    assert page.evaluate(OUTLINE) == before
    assert all(plain)
    assert printed.squeezed(wrong.locator("summary").text_content()) in "".join(plain)
    assert reason not in "".join(plain) and verdict not in "".join(plain)
    page.check("#print-answers")
    assert reason in "".join(printed.pages(page.pdf()))


def test_the_threshold_line_is_printed_with_its_picture(page):
    page.goto("notes/precision/")
    page.evaluate("document.querySelector('.cut b').textContent = 'ZZ'")
    texts = printed.pages(page.pdf())
    assert ["Spamscore" in text for text in texts if "ZZ" in text] == [True]


def test_the_published_pdfs(new_page, site_dir, tmp_path):
    for entry in site_dir.iterdir():
        if entry.suffix != ".pdf":
            (tmp_path / entry.name).symlink_to(entry)
    pdf.write(new_page(java_script_enabled=False), tmp_path)
    sheet, unit = PdfReader(tmp_path / FORMULAS), PdfReader(tmp_path / UNIT)
    assert len(sheet.pages) == 1
    assert round(sheet.pages[0].mediabox.width) in (595, 596)  # A4
    assert b"file://" not in (tmp_path / UNIT).read_bytes()

    starts = {item.title: unit.get_destination_page_number(item) + 1 for item in unit.outline}
    first, last = (
        Page((PROJECT / f"docs/{name}.md").read_text("utf-8"))
        for name in ("notes/why-evaluate", "questions/worked-problems")
    )
    assert (unit.outline[0].title, unit.outline[-1].title) == (first.title, last.title)
    contents, *pages = printed.pages(tmp_path / UNIT)
    for title, number in starts.items():
        assert re.search(rf"{re.escape(printed.squeezed(title))}{number}(?!\d)", contents)
    for number, text in enumerate(pages, 2):
        title = [title for title, start in starts.items() if start <= number][-1]
        footer = printed.squeezed(f"{title}{number}")
        assert footer in text and text != footer

    columns = printed.columns(tmp_path / UNIT)
    for path in [*site_dir.glob("notes/*/index.html"), *site_dir.glob("questions/*/index.html")]:
        html = path.read_text("utf-8")
        pieces = columns if "md-typeset columns" in html else pages
        assert printed.split_questions(html, pieces) == [], path


def test_the_solver_prints_what_was_worked(page):
    page.goto("solver/")
    ready(page)
    [matrix] = printed.pages(page.pdf(prefer_css_page_size=True))
    assert "92.31%" in matrix and "Trainingrows" not in matrix
    page.fill("[name=rows]", "4565")
    [split] = printed.pages(page.pdf(prefer_css_page_size=True))
    assert "3652" in split and "92.31%" not in split
    page.fill("[name=fp]", "20")
    both = "".join(printed.pages(page.pdf(prefer_css_page_size=True)))
    assert "3652" in both and "75%" in both


def test_no_blank_page_follows_a_mock_paper_or_an_explorable(page):
    page.goto("notes/choosing-a-metric/")
    assert all(printed.pages(page.pdf(prefer_css_page_size=True)))
    pupil.start_paper(page, 9628)
    assert all(printed.pages(page.pdf(prefer_css_page_size=True)))


def test_a_lesson_teaches_without_script(new_page):
    page = new_page(java_script_enabled=False)
    page.goto("notes/precision/")
    expect(page.locator(".example mfrac").first).to_be_visible()
    answer = page.locator("details.answer").first
    expect(answer.locator("p").first).to_be_hidden()
    answer.locator("summary").first.click()
    expect(answer.locator("p").first).to_be_visible()
