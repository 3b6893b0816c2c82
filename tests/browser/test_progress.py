import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser import harness, pupil
from tests.browser.pupil import PREFIX

VERSION_1 = {
    PREFIX + name: json.dumps(value)
    for name, value in json.loads(Path(__file__).with_name("progress-v1.json").read_text()).items()
}
BLOCKED = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("Blocked", "SecurityError"); } })"""
FULL = """for (let size = 2 ** 23, i = 0; size >= 1; ) {
    try { localStorage.setItem(`other${i++}`, "x".repeat(size)); } catch { size /= 2; } }"""


def state(page, lesson):
    return page.locator(f'.mastery li:has([href$="={lesson}"]) .state')


def test_five_right_in_a_row_master_a_lesson_and_a_miss_undoes_it(page):
    page.goto("practice/?topic=recall")
    expect(state(page, "recall")).to_have_text("Not started")
    for words in [*(f"{run} of 5 in a row" for run in range(1, 5)), "Mastered"]:
        pupil.solve(page)
        expect(state(page, "recall")).to_have_text(words)
        pupil.go_on(page)
    page.goto("practice/?problem=recall-2-9")
    pupil.slip(page)
    expect(state(page, "recall")).to_have_text("0 of 5 in a row")


def test_a_question_missed_in_a_lesson_waits_until_it_is_right(page):
    page.goto("notes/precision/")
    question = page.locator(".question:has(.option)").first
    question.locator("[data-option=wrong] > summary").first.click()
    anchor = question.get_attribute("data-question")
    page.goto("practice/")
    page.click("text=Try 1 missed question again")
    page.wait_for_url("**topic=missed**")
    assert pupil.shown(page) == f"notes/precision/{anchor}"
    pupil.solve(page)
    page.click(".next")
    expect(page.locator(".stage h2")).to_have_text("Nothing to try again")


def test_version_1_data_opens(page):
    pupil.store(page, VERSION_1)
    page.goto("practice/?topic=missed")
    assert pupil.shown(page) == "story-2-1"
    assert pupil.go_on(page) == "questions/mcq/unfair-behaviour"
    expect(page.locator("#level")).to_have_value("2")
    expect(state(page, "recall")).to_have_text("Mastered")
    expect(state(page, "train-test-split")).to_have_text("1 of 5 in a row")
    page.goto("practice/mock-test/")
    page.click("text=Go back to paper 1947")
    expect(page.locator(".yours")).to_have_text("Testing a model on data.")
    page.click("text=See my result")
    expect(page.locator(".report h2")).to_have_text("You scored 2 out of 4")


def test_reset_spares_newer_versions_and_other_sites(page):
    others = {
        f"{harness.SUB_PATH}.evalref.v2.result:recall-1-1": '{"newer": true}',
        "/school/copy/.evalref.v1.result:recall-1-1": '{"lesson": "recall", "score": 0, "at": 1}',
        "progress": "another site's",
    }
    pupil.store(page, VERSION_1 | others)
    page.goto("practice/")
    page.once("dialog", lambda dialog: dialog.dismiss())
    page.click("text=Reset my progress")
    expect(state(page, "recall")).to_have_text("Mastered")
    page.once("dialog", lambda dialog: dialog.accept())
    page.click("text=Reset my progress")
    expect(state(page, "recall")).to_have_text("Not started")
    left = pupil.stored(page)
    assert others.items() <= left.items()
    assert [key for key in left if key.startswith(PREFIX)] == [f"{PREFIX}level"]


def test_two_tabs_lose_nothing(page):
    other = page.context.new_page()
    page.goto("practice/?problem=recall-1-1")
    other.goto("practice/?problem=recall-1-2")
    for tab in (page, other):
        pupil.solve(tab)
    for tab in (page, other):
        expect(state(tab, "recall")).to_have_text("2 of 5 in a row")


@pytest.mark.parametrize("script", [BLOCKED, FULL], ids=["blocked", "full"])
def test_pages_work_and_say_so_when_nothing_can_be_saved(page, script):
    page.add_init_script(script)
    page.goto("practice/?problem=recall-1-1")
    pupil.solve(page)
    expect(state(page, "recall")).to_have_text("1 of 5 in a row")
    expect(page.get_by_text("not saving your work")).to_be_visible()
    pupil.start_paper(page, 1)
    expect(page.get_by_text("not saving your work")).to_be_visible()
    page.locator("textarea").first.fill("Kept in memory")
    pupil.hand_in(page)
    expect(page.locator(".yours")).to_have_text("Kept in memory")


@pytest.mark.parametrize("junk", ["{", "null", '"constructor"', "[7]", '{"lesson": 1, "at": []}'])
def test_damaged_values_count_as_missing(page, junk):
    pupil.store(page, dict.fromkeys(VERSION_1, junk))
    page.goto("practice/")
    pupil.solve(page)
    expect(page.locator(".progress")).to_contain_text("0 of 10 lessons mastered")
    pupil.start_paper(page, 1947)
    pupil.hand_in(page)
    page.click("text=See my result")
    expect(page.locator(".report h2")).to_have_text("You scored 0 out of 20")
