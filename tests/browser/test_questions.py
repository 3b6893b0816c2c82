import re

import pytest
from playwright.sync_api import expect

MCQ = '[data-question="the-data-that-teaches"]'
WRITTEN = '[data-question="model-evaluation"]'


def option(page, kind):
    return page.locator(f"{MCQ} [data-option={kind}] > summary").first


def last_time(page, question):
    page.reload()
    return page.locator(f"{question} .question-result")


def test_an_option_explains_itself_without_script(new_page):
    page = new_page(java_script_enabled=False)
    page.goto("questions/mcq/")
    option(page, "wrong").click()
    expect(page.locator(f"{MCQ} .option[open] p")).to_contain_text(re.compile(r"Not this one\. \S"))


def test_a_choice_by_keyboard_is_announced_and_remembered(page):
    page.goto("questions/mcq/")
    option(page, "right").press("Enter")
    expect(page.locator("body > [role=status]")).to_contain_text(re.compile(r"Right\. \S"))
    expect(last_time(page, MCQ)).to_have_text("✓ Right last time")


def test_only_the_first_choice_counts(page):
    page.goto("questions/mcq/")
    option(page, "wrong").click()
    option(page, "right").click()
    expect(last_time(page, MCQ)).to_have_text("Missed last time")


def test_a_choice_after_seeing_the_answer_does_not_count(page):
    page.goto("questions/mcq/")
    page.click(f"{MCQ} .answer > summary")
    option(page, "right").click()
    expect(last_time(page, MCQ)).to_have_count(0)


def test_ticks_keep_their_total_after_back(page):
    page.goto("questions/short-answer/")
    page.click(f"{WRITTEN} .answer > summary")
    page.locator(f"{WRITTEN} .points input").first.check()
    page.click(f"{WRITTEN} .revise a")
    page.wait_for_url("**/notes/**")
    page.go_back()
    expect(page.locator(f"{WRITTEN} .points :checked")).to_have_count(1)
    expect(page.locator(f"{WRITTEN} .points [role=status]")).to_have_text("You get 1 out of 2.")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_marking_points_add_up(new_page, violations, scheme):
    page = new_page(color_scheme=scheme)
    page.goto("questions/short-answer/")
    page.click(f"{WRITTEN} .answer > summary")
    total = page.locator(f"{WRITTEN} .points [role=status]")
    for ticks, box in enumerate(page.locator(f"{WRITTEN} .points input").all(), 1):
        box.check()
        expect(total).to_have_text(f"You get {ticks} out of 2.")
    expect(page.locator(f"{WRITTEN} .question-result")).to_have_text("✓ Well done")
    page.click(f"{WRITTEN} >> text=None of these")
    expect(total).to_have_text("You get 0 out of 2.")
    assert violations(page) == []
    expect(last_time(page, WRITTEN)).to_have_text("Missed last time")
