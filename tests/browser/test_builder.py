"""A teacher builds a paper on her phone, and hands it out."""

import re

from playwright.sync_api import expect

from tests.browser import harness

TITLE = "X-B <b>test</b> & *more*"
SHARE = "navigator.share = async (what) => void (window.shared = what)"
NO_CLIPBOARD = "delete Navigator.prototype.share; navigator.clipboard.writeText = Promise.reject"


def shown(page):
    harness.ready(page)
    return page.locator(".draft [data-id]").evaluate_all("all => all.map((q) => q.dataset.id)")


def tap(page, name):
    page.get_by_role("button", name=name, exact=True).first.click()


def expect_marks(page, marks):
    expect(page.locator(".tally-bar")).to_contain_text(re.compile(rf"^{marks} marks"))
    expect(page.locator(".tally-bar")).to_be_in_viewport()


def test_she_builds_edits_and_sends_the_paper_that_pupils_then_sit(page, violations):
    page.add_init_script(SHARE)
    page.goto("teachers/paper/")
    expect_marks(page, 12)
    page.get_by_label("20 marks").click()
    page.get_by_label("Give a choice").click()
    drawn = shown(page)
    expect_marks(page, 20)

    met = {drawn[2]}
    swap = page.get_by_role("button", name="Swap: question 3")
    swap.evaluate("button => button.scrollIntoView({block: 'center'})")
    top = swap.bounding_box()["y"]
    for _ in range(2):
        swap.click()
        met.add(shown(page)[2])
    assert len(met) == 3
    assert abs(swap.bounding_box()["y"] - top) <= 1
    expect(swap).to_be_focused()
    tap(page, "Move down: question 1")
    assert shown(page)[:2] == [drawn[1], drawn[0]]
    tap(page, "Remove: question 11")
    expect_marks(page, 16)

    page.get_by_text("Find a question").click()
    page.get_by_label("Words to find").press_sequentially("helthcare problem\n")
    page.locator(".matches [name=add]").first.click()
    expect_marks(page, 21)
    page.get_by_role("combobox").first.select_option("any 4")
    expect_marks(page, 19)
    edited = shown(page)
    assert edited[-1] == "questions/worked-problems/the-healthcare-problem"
    assert violations(page) == []

    tap(page, "Hand out")
    page.get_by_label("Title").press_sequentially(TITLE)
    page.get_by_label("25 marks").click()
    expect_marks(page, 25)
    page.reload()
    tap(page, "Undo")
    expect_marks(page, 19)
    assert shown(page) == edited
    expect(page.get_by_label("20 marks")).to_be_checked()

    tap(page, "Send link")
    link = page.evaluate("shared.url")
    for name, view in (("Print", "teachers/worksheets"), ("Project", "teachers/present")):
        href = page.get_by_role("link", name=name, exact=True).get_attribute("href")
        assert href == link.replace("practice/mock-test", view)
    page.goto(link)
    expect(page.locator(".cover h2")).to_contain_text(TITLE)
    expect(page.locator(".cover tr").last).to_contain_text("19")

    page.goto("teachers/paper/")
    page.get_by_text("Your earlier papers").click()
    page.get_by_role("link", name=TITLE).click()
    expect_marks(page, 19)
    assert shown(page) == edited
    page.get_by_text("Your earlier papers").click()
    tap(page, f"Forget {TITLE}")
    assert page.evaluate("Object.keys(localStorage).filter((key) => /teacher/.test(key))") == []


def test_a_damaged_link_too_few_questions_and_a_refused_clipboard_are_each_told(page):
    page.add_init_script(NO_CLIPBOARD)
    page.goto("teachers/paper/?paper=4uuuju2hqwhcjre5dpv19")
    fault = page.locator(".wish [role=alert]")
    expect(fault).to_contain_text("damaged")
    assert shown(page) == []
    expect(page.locator("[name=send]")).to_be_hidden()

    page.get_by_text("Lessons: all").click()
    tap(page, "Clear")
    page.get_by_label("Classification").click()
    expect_marks(page, 12)
    expect(fault).to_be_empty()
    page.get_by_label("25 marks").click()
    held = re.search(r"only (\d+) marks", fault.inner_text())[1]
    expect_marks(page, held)

    tap(page, "Copy link")
    box = page.get_by_label("Pupils’ link")
    expect(box).to_be_focused()
    selected = box.evaluate("box => box.value.slice(box.selectionStart, box.selectionEnd)")
    assert selected == page.url.replace("teachers/paper", "practice/mock-test")


def test_what_she_does_before_the_script_arrives_stands_and_the_page_prints_no_controls(new_page):
    page, held = new_page(service_workers="block"), []
    page.route(re.compile(r"/builder[^/]*\.js"), lambda route: held.append(route))
    page.goto("teachers/paper/", wait_until="commit")
    page.get_by_label("25 marks").click()
    page.get_by_label("Give a choice").click()
    page.get_by_label("Title").press_sequentially(TITLE)
    page.get_by_text("Find a question").click()
    page.get_by_label("Words to find").press_sequentially("recall\n")
    [script] = held
    script.continue_()
    expect_marks(page, 25)
    page.unroute_all()
    page.reload()
    expect_marks(page, 25)
    expect(page.get_by_label("Title")).to_have_value(TITLE)
    expect(page.get_by_label("Give a choice")).not_to_be_checked()

    expect(page.locator(".to-print")).to_be_hidden()
    page.emulate_media(media="print")
    expect(page.locator("#builder > :visible")).to_have_class(["to-print"])
