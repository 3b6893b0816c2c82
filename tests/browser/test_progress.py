import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser import harness, pupil
from tests.browser.pupil import PREFIX, state

OLD_PREFIX = f"{harness.SUB_PATH}.evalref.v1."
VERSION_1 = {
    OLD_PREFIX + name: json.dumps(value)
    for name, value in json.loads(Path(__file__).with_name("progress-v1.json").read_text()).items()
}
FILE = Path(__file__).with_name("progress-v2.json").read_text("utf-8")
VERSION_2 = {PREFIX + name: json.dumps(fact) for name, fact in json.loads(FILE)["facts"].items()}
BLOCKED = """for (const area of ["localStorage", "sessionStorage"])
    Object.defineProperty(window, area, {
        get() { throw new DOMException("Blocked", "SecurityError"); } })"""
FULL = """for (let size = 2 ** 23, i = 0; size >= 1; ) {
    try { localStorage.setItem(`other${i++}`, "x".repeat(size)); } catch { size /= 2; } }"""


def answer(page, *ids):
    for id in ids:
        page.goto(f"practice/?problem={id}")
        pupil.solve(page)


def load(page, text, name="progress.json"):
    with page.expect_file_chooser() as chooser:
        page.click("button:text-is('Load a file')")
    chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": text.encode()})
    expect(page.locator(".file-status")).not_to_have_text("Loading…")
    return page.locator(".file-status")


def saved(page):
    with page.expect_download() as download:
        page.click("button:text-is('Save to a file')")
    return download.value.path().read_text("utf-8")


def test_five_right_in_a_row_fill_a_run_and_a_miss_undoes_it(page):
    page.goto("practice/?topic=recall")
    expect(state(page, "recall")).to_have_text("Not started")
    for words in [*(f"{run} of 5 in a row" for run in range(1, 5)), "Check tomorrow"]:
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


def test_copying_the_working_after_a_reload_or_from_the_link_mends_nothing(page):
    answer(page, *(f"recall-1-{n}" for n in range(1, 5)))
    page.goto("practice/?problem=recall-1-5")
    pupil.slip(page)
    while not page.locator(".solution").count():
        page.click(".help")
    page.reload()
    pupil.solve(page)
    page.goto("revise/formulas/")
    answer(page, "recall-1-5")
    expect(page.locator(".ending")).to_contain_text("not counted")
    page.reload()
    expect(state(page, "recall")).to_have_text("0 of 5 in a row")
    expect(page.get_by_text("Try 1 missed question again")).to_be_visible()
    assert pupil.scores(page)[4:] == [("recall-1-5", 0), ("recall-1-5", 1)]


def test_mending_old_misses_joins_no_runs_even_when_the_clock_goes_back(page):
    page.clock.set_fixed_time("2027-02-01T09:00:00Z")
    for n in range(1, 6):
        page.goto(f"practice/?problem=recall-1-{n}")
        (pupil.slip if n in (2, 3) else pupil.solve)(page)
    page.clock.set_fixed_time("2020-02-01T09:00:00Z")
    page.goto("practice/?topic=missed")
    for _ in range(2):
        pupil.solve(page)
        page.click(".next")
    expect(page.locator(".stage h2")).to_have_text("Nothing to try again")
    expect(state(page, "recall")).to_have_text("2 of 5 in a row")


@pytest.mark.parametrize("first", ["[data-option=wrong]", ".answer"])
def test_an_answer_seen_in_a_lesson_adds_to_the_run_only_after_a_day(page, first):
    page.clock.set_fixed_time("2030-01-01T09:00:00Z")
    page.goto("notes/precision/")
    question = page.locator(".question:has(.option)").first
    question.locator(f"{first} > summary").first.click()
    for time, run in (("2030-01-02T08:00:00Z", 0), ("2030-01-03T09:00:00Z", 1)):
        page.clock.set_fixed_time(time)
        page.goto("notes/precision/")
        question.locator("[data-option=right] > summary").click()
        page.goto("practice/")
        expect(state(page, "precision").locator(".on")).to_have_count(run)
        expect(state(page, "precision")).to_contain_text(f"{run} of 5")
    assert [score for _, score in pupil.scores(page)][1:] == [1, 1]


def test_a_file_carries_progress_to_another_phone_and_adds_to_what_is_there(new_page):
    phones = new_page(), new_page()
    for phone, id, words in zip(phones, ("recall-1-1", "recall-1-2"), "AB", strict=True):
        pupil.start_paper(phone, 7)
        phone.locator("textarea").first.fill(words)
        answer(phone, id)
    old, new = phones
    file = saved(old)
    expect(load(new, file)).to_contain_text("1 answer and 1 mock test")
    expect(state(new, "recall")).to_have_text("2 of 5 in a row")
    once = pupil.stored(new)
    expect(load(new, "\ufeff" + file)).to_contain_text("already")
    assert pupil.stored(new) == once
    load(old, saved(new))
    assert pupil.stored(old) == once
    new.goto("practice/mock-test/")
    for position, words in enumerate("BA"):
        new.locator(".papers a").nth(position).click()
        expect(new.locator("textarea").first).to_have_value(words)
        new.go_back()


def test_an_older_file_undoes_no_later_answer(page):
    pupil.start_paper(page, 7)
    files = []
    for words in ("First thought", "Second thought"):
        page.goto("practice/mock-test/?seed=7")
        page.locator("textarea").first.fill(words)
        page.goto("practice/")
        files.append(saved(page))
    load(page, files[0])
    assert saved(page) == files[1]


def test_a_bad_file_is_refused_with_its_cause_and_changes_nothing(page):
    answer(page, "recall-1-1")
    before = pupil.stored(page)
    for text, cause in [
        ("", "empty"),
        ("<img src=x>", "not a progress file"),
        ("null", "not a progress file"),
        (FILE[:500], "cut short"),
        (FILE.replace('"version": 2', '"version": 3'), "newer version"),
        (FILE.replace('"score": 0', '"score": 7'), "damaged"),
        (FILE.replace('"level"', '"__proto__"'), "damaged"),
        (FILE + " " * 10**7, "over 10 MB"),
    ]:
        expect(load(page, text, "<i>a.json")).to_contain_text(cause)
        expect(page.locator(".file-status")).to_contain_text("<i>a.json")
        assert pupil.stored(page) == before


@pytest.mark.parametrize("source", ["storage", "file"])
def test_version_2_data_opens_and_its_text_stays_text(page, source):
    pupil.store(page, VERSION_2 if source == "storage" else {})
    page.goto("practice/")
    if source == "file":
        load(page, FILE)
    page.goto("practice/?topic=missed")
    assert pupil.shown(page) == "f1-1-1"
    expect(page.locator("#level")).to_have_value("3")
    expect(state(page, "precision")).to_have_text("1 of 5 in a row")
    page.goto("practice/mock-test/")
    expect(page.locator(".papers li")).to_have_text(["Result of paper 10 A2 out of 3"])
    page.click(".papers a")
    expect(page.locator(".yours")).to_have_text("जाँच <b>on</b> data")
    expect(page.locator(".report h2")).to_have_text("You scored 2 out of 3")


def test_a_file_with_homework_the_route_and_an_exam_date_opens_whole(page):
    text = Path(__file__).with_name("progress-v2-homework.json").read_text("utf-8")
    page.goto("practice/")
    # It also holds a tap on Next pupil, which is no mock test.
    expect(load(page, text)).to_contain_text("Loaded 4 answers and 1 mock test,")
    assert json.loads(saved(page)) == json.loads(text)
    expect(page.get_by_label("Exam date", exact=True)).to_have_value("2027-02-20")
    page.goto("practice/mock-test/")
    page.get_by_role("link", name="paper 6619 · 10 A <b>जाँच</b> · Roll 17").click()
    expect(page.locator("[data-roll]")).to_have_value("17")
    expect(page.locator("[data-result-message]")).to_have_text(
        "10 A <b>जाँच</b> · Paper 6619 · Roll 17 · 1 out of 2 "
        "EVRC101M0HSYM1RJMPIKLLWA0G3Q8U7DANQBXDJZM331223029E9GLR8LT"
    )
    page.goto("revise/tonight/")
    expect(page.locator('[data-id="board-1-1"] [data-verdict=right]')).to_have_count(4)


def test_two_phones_version_1_sittings_of_one_paper_both_survive_a_merge(new_page):
    old, new = new_page(), new_page()
    pupil.store(old, VERSION_1)
    pupil.store(new, VERSION_1 | {f"{OLD_PREFIX}paper:1947:recall-1-1:0": '"5"'})
    for phone in (old, new):
        phone.goto("practice/")
    load(new, saved(old))
    new.goto("practice/mock-test/")
    expect(new.locator(".papers li")).to_have_count(2)
    assert len(pupil.scores(new)) == 8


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
    once = pupil.stored(page)
    page.reload()
    expect(page.locator("[data-answer]")).to_have_value("987654")
    assert pupil.stored(page) == once
    assert VERSION_1.items() <= once.items()


@pytest.mark.parametrize(("values", "seed"), [(VERSION_1, "1947"), (VERSION_2, "10 A")])
def test_a_sitting_stored_under_a_seed_outlasts_one_of_its_questions(page, values, seed):
    def without_one(text):
        return text.replace("recall-1-1", "lost").replace("f1-1-1", "lost")

    kept = {without_one(k): without_one(v) for k, v in values.items() if "again" not in k}
    pupil.store(page, kept)
    page.goto(f"practice/mock-test/?seed={seed}")
    expect(page.locator(".yours")).to_contain_text("data")
    assert "?paper=" in page.url
    page.goto("practice/mock-test/")
    page.click(".papers a")
    expect(page.locator(".yours")).to_contain_text("data")
    if values is VERSION_1:
        page.click("text=See my result")
    expect(page.locator(".gone h3")).to_have_text(f"Question {2 if values is VERSION_1 else 1}")
    expect(page.locator(".papers li")).to_contain_text([seed])
    assert kept.items() <= pupil.stored(page).items()


def test_reset_spares_newer_versions_and_other_sites(page):
    others = {
        f"{harness.SUB_PATH}.evalref.v3.attempt:1:recall-1-1": '{"newer": true}',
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
    page.reload()
    expect(state(page, "recall")).to_have_text("Not started")
    left = pupil.stored(page)
    assert others.items() <= left.items()
    assert {key for key in left if key.startswith((PREFIX, OLD_PREFIX))} == {
        f"{PREFIX}level",
        f"{OLD_PREFIX}level",
    }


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
    expect(load(page, FILE)).to_contain_text("for this page only")
    assert "recall-1-1" in saved(page)
    pupil.start_paper(page, 1)
    expect(page.get_by_text("not saving your work")).to_be_visible()
    page.locator("textarea").first.fill("Kept in memory")
    pupil.hand_in(page)
    expect(page.locator(".yours")).to_have_text("Kept in memory")


@pytest.mark.parametrize("junk", ["{", "null", '"constructor"', "[7]", '{"lesson": 1, "at": []}'])
def test_damaged_values_count_as_missing(page, junk):
    pupil.store(page, dict.fromkeys(VERSION_1 | VERSION_2, junk))
    page.goto("practice/")
    pupil.solve(page)
    expect(page.locator(".progress")).to_contain_text("0 of 10 lessons mastered")
    pupil.start_paper(page, 1947)
    pupil.hand_in(page)
    page.click("text=See my result")
    expect(page.locator(".report h2")).to_have_text("You scored 0 out of 12")
