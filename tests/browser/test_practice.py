import pytest
from playwright.sync_api import expect

from evalref.questions.generated import bank
from tests.browser import harness, pupil

WRITTEN = "questions/short-answer/model-evaluation"
MCQ = "questions/mcq/unfair-behaviour"
WORKED = "questions/worked-problems/village-and-city"


def test_a_question_comes_at_once_and_a_reload_keeps_it(page):
    page.goto("practice/")
    first = pupil.shown(page)
    assert "-1-" in first
    page.reload()
    assert pupil.shown(page) == first


def test_every_kind_can_be_solved_on_a_narrow_phone(new_page):
    page = new_page(viewport={"width": 320, "height": 640})
    for kind in bank.KINDS:
        page.goto(f"practice/?problem={kind}-3-7")
        pupil.solve(page)
        expect(page.locator(".ending.right")).to_be_visible()
        page.click("text=See the working")
        assert page.evaluate("document.documentElement.scrollWidth") <= 320, kind


def test_topic_and_level_choose_the_question(page):
    page.goto("practice/")
    pupil.shown(page)
    page.select_option("#topic", "story")
    page.select_option("#level", label="Hard")
    expect(page.locator('.posed[data-id^="story-3-"]')).to_be_visible()
    expect(page.locator("body > [role=status]")).to_contain_text("Now showing")
    ids = [pupil.shown(page), *(pupil.go_on(page) for _ in range(5))]
    assert all(id.startswith("story-3-") for id in ids)
    assert len(set(ids)) == len(ids)
    page.goto("practice/")
    assert "-3-" in pupil.shown(page)


def test_a_worked_problem_goes_part_by_part_and_only_first_tries_earn(page):
    page.goto(f"practice/?problem={WORKED}")
    first, second, _ = pupil.question(page, pupil.shown(page))["parts"]
    boxes = page.locator("[data-answer]")
    expect(boxes).to_have_count(1)
    boxes.first.focus()
    for text in (pupil.key(first), pupil.key(second), pupil.WRONG):
        page.keyboard.type(text)
        page.keyboard.press("Enter")
    page.reload()
    expect(page.locator("[data-verdict=right]")).to_have_count(2)
    expect(page.locator(".part")).to_have_count(2)
    boxes.last.fill(pupil.key(second, 1))
    boxes.last.press("Enter")
    page.click(".help")
    page.locator(".points input").first.check()
    expect(page.locator(".ending")).to_be_visible()
    assert pupil.scores(page) == [(WORKED, (1 + 0.5 + 1) / 4)]


def test_hints_come_one_at_a_time_and_then_the_working(page):
    page.goto("practice/?problem=precision-2-1")
    [part] = pupil.question(page, pupil.shown(page))["parts"]
    for taken in range(1, len(part["hints"]) + 1):
        page.click(".help")
        expect(page.locator("[aria-live] .hint")).to_have_count(taken)
    expect(page.locator(".solution")).to_have_count(0)
    page.click("text=Show the working")
    expect(page.locator(".solution")).to_be_focused()
    expect(page.locator(".ending:not(.right)")).to_be_visible()


def test_giving_up_on_a_choice_shows_the_answer(page):
    page.goto(f"practice/?problem={MCQ}")
    page.click("text=Show the answer")
    expect(page.locator(".option[open]")).to_be_focused()
    expect(page.locator(".option[open]")).to_contain_text("This is the answer. A biased system")
    expect(page.get_by_text("Try 1 missed question again")).to_be_visible()


def test_hints_and_unreadable_answers_cost_nothing(page):
    page.goto("practice/?problem=recall-2-1")
    page.click(".help")
    page.fill("[data-answer]", "no idea")
    page.keyboard.press("Enter")
    pupil.solve(page)
    expect(page.locator(".ending.right")).to_be_visible()


def test_a_long_question_needs_only_the_keyboard(page):
    page.goto("practice/?topic=story&problem=story-2-1")
    page.focus("[data-answer]")
    for part in pupil.question(page, "story-2-1")["parts"]:
        page.keyboard.type(pupil.key(part))
        page.keyboard.press("Enter")
    expect(page.locator(".next")).to_be_focused()
    page.keyboard.press("Enter")
    assert pupil.shown(page) != "story-2-1"
    expect(page.locator(".posed h2")).to_be_focused()


def test_a_missed_question_comes_back_after_a_few_others(page):
    page.goto("practice/?topic=precision&problem=precision-1-1")
    pupil.slip(page)
    pupil.solve(page)
    assert [pupil.go_on(page) == "precision-1-1" for _ in range(4)] == [False] * 3 + [True]
    expect(page.locator(".question-result")).to_be_visible()


def test_skipped_misses_take_turns(page):
    for n in (1, 2):
        page.goto(f"practice/?problem=precision-1-{n}")
        pupil.slip(page)
    page.goto("practice/?topic=precision&level=2")
    returns = []
    for _ in range(8):
        page.press(".posed .next", "Enter")
        returns.append(pupil.shown(page))
    assert returns[3::4] == ["precision-1-1", "precision-1-2"]


def test_after_a_reset_no_cleared_question_comes_or_counts(page):
    other = page.context.new_page()
    for n, tab in enumerate((other, page), 1):
        tab.goto(f"practice/?topic=missed&problem=precision-1-{n}")
        pupil.slip(tab)
        expect(tab.locator("[data-verdict=wrong]")).to_be_visible()
    pupil.reset(page)
    expect(page.locator(".stage h2")).to_have_text("Nothing to try again")
    pupil.solve(other)
    other.click(".next")
    expect(other.locator(".stage h2")).to_have_text("Nothing to try again")
    assert pupil.scores(other) == []


def test_a_double_tap_on_next_answers_nothing(new_page):
    page = new_page(**pupil.TOUCH)
    page.clock.install()
    page.goto("practice/?topic=ethics&problem=recall-1-1")
    pupil.double_tap(page.locator(".next"), page.locator(".option > summary").first)
    assert page.locator(".option[open]").count() == 0
    page.locator(".option > summary").first.tap()
    assert len(pupil.scores(page)) == 1


def test_my_place_survives_a_reload_and_back(new_page):
    page = new_page(**pupil.TOUCH)
    page.goto("practice/?problem=f1-3-45")
    *first, last = pupil.question(page, pupil.shown(page))["parts"]
    box = page.locator("[data-answer]").last
    for part in first:
        pupil.tap_in(box, pupil.key(part))
        page.locator("[data-check]").last.tap()
    page.locator(".help").tap()
    pupil.slip(page)
    before = page.inner_text(".posed")
    page.reload()
    expect(box).to_have_value(pupil.WRONG)
    page.locator(".reply a").last.tap()
    page.wait_for_url(lambda url: "practice" not in url)
    page.go_back()
    expect(box).to_have_value(pupil.WRONG)
    assert page.inner_text(".posed") == before
    box.clear()
    pupil.tap_in(box, pupil.key(last))
    page.locator("[data-check]").last.tap()
    page.reload()
    expect(page.locator(".ending:not(.right)")).to_be_visible()
    [(_, score)] = pupil.scores(page)
    assert 0 < score < 1


def test_what_is_typed_and_not_yet_checked_survives_a_reload(new_page):
    page = new_page(**pupil.TOUCH)

    def type_and_reload(field, text):
        field.focus()
        page.keyboard.type(text)
        for _ in range(2):
            page.reload()
            harness.ready(page)

    box, words = page.locator("[data-answer]:visible").first, page.locator(".written textarea")
    page.goto("practice/?problem=recall-1-1")
    pupil.slip(page)
    type_and_reload(box, "3")
    expect(box).to_have_value(pupil.WRONG + "3")
    assert box.get_attribute("data-verdict") is None
    page.goto("practice/?problem=recall-1-1")  # Another try starts blank.
    expect(box).to_have_value("")
    page.go_back()
    expect(box).to_have_value(pupil.WRONG + "3")

    page.goto(f"practice/?problem={WRITTEN}")
    type_and_reload(words, "It shows how well a model works")
    page.press(".written [data-check]", "Enter")
    page.reload()
    expect(words).to_have_value("It shows how well a model works")

    page.goto("revise/tonight/#two-board-sums")
    menu = page.get_by_role("combobox", name="The rows show")
    menu.select_option("Reality")
    type_and_reload(box, "12")
    expect(box).to_have_value("12")
    expect(menu).to_have_value("Reality")
    page.goto("revise/tonight/#the-definitions")
    for _ in range(3):
        page.get_by_role("button", name="I have read it").press("Enter")
    blank = page.get_by_role("textbox", name="Blank 1")
    type_and_reload(blank, "metrics")
    expect(blank).to_have_value("metrics")
    assert [id for id, score in pupil.scores(page) if score is not None] == ["recall-1-1"]


def test_a_question_corrected_since_the_pupil_began_it_starts_afresh(page):
    page.goto(f"practice/?problem={MCQ}")
    page.locator(".option > summary").last.click()
    shorter = pupil.question(page, MCQ)
    shorter["parts"][0]["options"].pop()
    page.route(f"**/data/{MCQ}.json", lambda route: route.fulfill(json=shorter))
    page.reload()
    expect(page.locator(".option:not([open])")).to_have_count(3)


def test_the_next_pupil_is_not_shown_what_the_last_one_typed(page):
    route = page.context.new_page()
    route.goto("revise/tonight/#two-board-sums")
    page.goto("practice/?problem=recall-1-1")
    for tab in (route, page):
        tab.locator(".posed input:visible").first.fill("12")
    page.goto("practice/?topic=f1&problem=recall-1-2")
    page.fill("[data-answer]", "12")
    pupil.reset(page)
    expect(page.locator('[data-id="recall-1-2"]')).to_have_count(0)
    page.go_back()
    assert pupil.shown(page) == "recall-1-1"
    for tab in (route, page):
        expect(tab.locator(".posed input:visible").first).to_have_value("")


@pytest.mark.parametrize("id", [WRITTEN, MCQ, WORKED, "mistake-3-48"])
def test_a_finished_question_stays_finished_and_counts_once(page, id):
    page.goto(f"practice/?problem={id}")
    pupil.solve(page)
    before = page.inner_text(".posed")
    page.reload()
    pupil.shown(page)
    assert page.inner_text(".posed") == before
    assert pupil.scores(page) == [(id, 1)]


@pytest.mark.parametrize("id", ["f1-3-40", WRITTEN, MCQ])
def test_a_copied_link_gives_the_same_question_to_anyone(new_page, id):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    page.goto(f"practice/?topic=ethics&problem={id}")
    page.click("button:text-is('Copy link')")
    expect(page.get_by_role("status").filter(has_text="Link copied")).to_be_visible()
    page.reload()
    expect(page.locator("#topic")).to_have_value("ethics")
    friend = new_page()
    friend.goto(page.evaluate("navigator.clipboard.readText()"))
    assert pupil.shown(friend) == id
    pupil.solve(friend)
    assert pupil.scores(friend) == [(id, 1)]


def test_a_bad_address_still_gives_a_question(page):
    page.goto("practice/?problem=<b>x</b>&topic=constructor&level=9")
    expect(page.locator(".stage .warning")).to_be_visible()
    assert "-1-" in pupil.shown(page)


def test_a_lost_connection_can_be_tried_again(page):
    lost = "**/data/bank/recall-*"
    page.route(lost, lambda route: route.abort())
    page.goto("practice/?problem=recall-1-1")
    expect(page.get_by_role("alert")).to_contain_text("did not load")
    page.unroute(lost)
    page.click("button:text-is('Try again')")
    assert pupil.shown(page) == "recall-1-1"


@pytest.mark.parametrize("address", ["practice/", "practice/mock-test/"])
def test_without_script_the_page_points_to_the_questions(new_page, address):
    page = new_page(java_script_enabled=False)
    page.goto(address)
    page.click("article a:text-is('worked problems')")
    assert page.url.endswith("questions/worked-problems/")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_accessible_while_in_use(new_page, violations, scheme):
    page = new_page(color_scheme=scheme, reduced_motion="reduce")
    page.goto("practice/?problem=story-2-1")
    page.fill("[data-answer]", pupil.key(pupil.question(page, "story-2-1")["parts"][0]))
    page.keyboard.press("Enter")
    pupil.slip(page)
    page.click(".help")
    page.evaluate("scrollTo(0, 0)")
    assert violations(page) == []
    page.goto(f"practice/?problem={WRITTEN}")
    pupil.solve(page)
    page.evaluate("scrollTo(0, 0)")
    assert violations(page) == []


def test_the_lesson_to_revise_is_that_of_the_step_that_was_missed(page):
    page.goto("practice/?problem=mistake-3-48")
    spot, score = pupil.question(page, pupil.shown(page))["parts"]
    page.locator(".option > summary").nth(pupil.right_option(spot)).click()
    pupil.slip(page)
    page.fill("[data-answer]", pupil.key(score))
    page.keyboard.press("Enter")
    expect(page.locator(".ending a")).to_have_text("F1 score")
