"""The definition cards and the night-before route, as a pupil uses them on a phone."""

import re
from datetime import datetime, timedelta

from playwright.sync_api import expect

from evalref.site.tools.cards import sheet
from tests.browser import harness, pupil

SHEET = "revise/definitions/"
CARDS = {f"{SHEET}{card.anchor}": card for card in sheet.find()}
MONDAY = datetime(2027, 2, 1, 18)


def press(page, name):
    """By keyboard, as a tap makes the page ignore the next half second of taps."""
    page.get_by_role("button", name=name).press("Enter")


def face(page):
    return page.locator(".card-deck > .card:visible")


def take_turn(page):
    """Do the card on show, rightly. Gives its anchor and its stage, or None after the last."""
    id, stage = face(page).evaluate("({dataset}) => [dataset.card, dataset.stage]")
    if not id:
        return None
    if stage == "0":
        press(page, "I have read it")
    else:
        card = CARDS[id]
        face(page).locator(".field").first.focus()
        if stage == "1":
            for term in card.terms:
                page.keyboard.insert_text(term[0])
                page.keyboard.press("Enter")
        else:
            page.keyboard.insert_text(card.sentence.striptags())
            press(page, "Check")
        press(page, "Next")
    return CARDS[id].anchor, int(stage)


def finish_round(page):
    return list(iter(lambda: take_turn(page), None))


def test_with_no_script_and_on_paper_it_is_a_sheet(new_page):
    plain, printed = new_page(java_script_enabled=False), new_page()
    plain.goto(SHEET + "?due")
    printed.goto(SHEET + "?learn")
    expect(printed.locator(".definitions")).to_be_hidden()
    printed.emulate_media(media="print")
    for page in (plain, printed):
        text = page.locator("article").inner_text()
        assert [c.anchor for c in CARDS.values() if c.sentence.striptags() not in text] == []
        expect(page.locator("[data-show=cards] :is(a, button):visible")).to_have_count(0)


def test_a_card_is_read_then_filled_in_then_written(new_page, violations):
    page = new_page(**pupil.TOUCH)
    page.goto(SHEET + "#recall")
    page.locator("#recall ~ .lesson .learn-this").first.tap()
    assert take_turn(page) == ("recall", 0)
    page.reload()
    face(page).locator("input").first.tap()
    page.keyboard.type("sensitivty\n<b>ratio\n\npredicted positives\n\n")
    expect(face(page).locator(".found")).to_have_count(2)
    expect(face(page).locator(".own-words")).to_contain_text("<b>ratio")
    assert violations(page) == []
    page.get_by_role("button", name="Next").tap()
    assert finish_round(page) == [("recall", 1)]

    press(page, "from memory")
    expect(face(page)).not_to_contain_text("ratio")
    face(page).locator("textarea").focus()
    page.keyboard.insert_text(CARDS[SHEET + "precision"].sentence.striptags())
    press(page, "Check")
    assert [score for _, score in pupil.scores(page)] == [None, 0.4, 1, 0.4]
    press(page, "mean the same")
    assert [score for _, score in pupil.scores(page)] == [None, 0.4, 1, 1]


def test_cards_come_back_on_their_days_and_only_then(page):
    turns = {}
    for day in (0, 1, 2, 6, 7, 16, 21):
        page.clock.set_fixed_time(MONDAY + timedelta(days=day))
        page.goto(SHEET)
        page.goto(SHEET + ("?due" if day else "?card=bias"))
        turns[day] = [stage for _, stage in finish_round(page)]
    assert turns == {0: [0, 1], 1: [], 2: [2], 6: [], 7: [2], 16: [2], 21: []}


def go_on(page):
    with page.expect_navigation():
        page.locator(".onward:visible").press("Enter")
    harness.next_frame(page)


def test_the_route_keeps_its_place_from_an_empty_start_to_the_end(new_page, violations):
    page = new_page(**pupil.TOUCH)
    page.goto("revise/tonight/")
    harness.ready(page)
    steps = re.findall(
        r"(?s)show: (?:learn|pose)\((.*?)\)", sheet.PATH.with_name("tonight.md").read_text("utf-8")
    )
    definitions, formulas, _, choices = (step.count('"') // 2 for step in steps)
    assert pupil.stored(page) == {}
    first = [take_turn(page) for _ in range(4)]
    page.reload()
    turns = first + finish_round(page)
    assert len(set(turns)) == len(turns) == 2 * definitions
    go_on(page)
    page.go_back()
    expect(page.locator("#the-definitions")).to_be_visible()
    go_on(page)
    go_on(page)
    assert len(finish_round(page)) == 2 * formulas
    go_on(page)

    sums = page.locator(".posed:visible")
    expect(sums).to_have_count(2)
    pupil.solve(page, sums.first)
    page.go_back()  # On the way out.
    expect(page.locator("#the-formulas")).to_be_visible()
    later = page.context.new_page()
    page.close()
    later.goto("")
    later.get_by_role("link", name="Continue").tap()
    later.wait_for_url("**/tonight/")
    harness.ready(later)
    questions = later.locator(".posed:visible")
    expect(questions.last).to_be_focused()
    expect(questions.first.locator(".part:not(.solved)")).to_have_count(0)
    assert violations(later) == []
    pupil.solve(later, questions.last)
    go_on(later)
    expect(questions).to_have_count(choices)
    for question in questions.all():
        question.locator("[data-option=right] > summary").press("Enter")
    go_on(later)
    expect(later.locator(".steps-list .done")).to_have_count(5)
    assert [score for id, score in pupil.scores(later) if id not in CARDS] == [1] * (2 + choices)

    with later.expect_navigation(url="**/tonight/"):
        press(later, "again")
    expect(face(later)).to_have_attribute("data-stage", "2")
    expect(later.locator(".steps-list .done")).to_have_count(0)
