"""From a pupil's marked paper, through a chat, to the teacher's page."""

import csv
import io
import json
import zipfile
from pathlib import Path

from playwright.sync_api import expect

from tests.browser import harness, pupil, teacher

MCQ = "questions/mcq/unfair-behaviour"
WRITTEN = "questions/short-answer/model-evaluation"
IDS = [MCQ, "recall-1-1", WRITTEN, "or", "questions/short-answer/bias-in-ai"]
SUMS = ["recall-1-1", "precision-1-1"]
RECALL, WITH_FP = "49/70", "49/50"
FULL = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }"


def sit(page, option, recall):
    page.click("button:text-is('Start')")
    page.locator(f'[data-id="{MCQ}"] input').nth(option).check()
    page.fill("[data-answer]", recall)
    page.click("button:text-is('Hand in')")
    page.locator(f'[data-id="{WRITTEN}"] .points input').first.check()
    page.click("text=See my result")


def copied(page):
    page.click(".sending button:text-is('Copy')")
    expect(page.locator(".toast")).not_to_be_empty()
    text = page.evaluate("navigator.clipboard.readText()")
    assert text == page.text_content("[data-result-message]")
    return text


def test_two_pupils_on_one_phone_reach_the_teachers_page_and_her_csv(new_page, violations):
    page = new_page(**teacher.CLIPBOARD)
    page.on("dialog", lambda dialog: dialog.accept())
    page.goto(f"practice/mock-test/{pupil.link(page, *IDS)}&title=Unit+test")
    sit(page, 0, WITH_FP)
    roll, message = page.locator("[data-roll]"), page.locator("[data-result-message]")
    roll.press_sequentially("7b")
    expect(roll).to_have_attribute("aria-invalid", "true")
    expect(message).to_be_hidden()
    roll.fill(" ०७")
    first = copied(page)
    page.locator(f'[data-id="{WRITTEN}"] .points input').last.check()
    expect(message).to_contain_text("Roll 7 · 2 out of 4")
    remarked = copied(page)
    page.reload()
    expect(message).to_have_text(remarked)
    page.click("button:text-is('Next pupil')")
    assert "title=Unit+test" in page.get_attribute(".papers a", "href")
    sit(page, 2, RECALL)
    expect(roll).to_have_value("")
    roll.press_sequentially("2")
    sibling = copied(page)

    teacher.open_page(page)
    page.fill("[data-class]", "=<b>10 A")
    texts = (sibling, remarked, first, first, sibling[:-5])
    teacher.paste(page, "\n".join(f"[07/09, 23:25] Asha +91 98765 43210: {t}" for t in texts))
    assert teacher.totals(page) == {2: 3, 7: 2}
    expect(page.locator("[data-paste]")).to_have_value("")
    expect(page.locator("[data-fault=cut]")).to_contain_text("roll 2")
    expect(page.locator("[data-check-roll]")).to_have_count(2)
    title = page.request.get("data/questions/mcq/unfair-behaviour.json").json()["title"]
    expect(page.locator("[data-hard='1']")).to_contain_text(title)
    expect(page.locator("[data-wrong-option=a] .chosen")).to_contain_text("Transparency")
    lesson = page.get_attribute("[data-mistake=recall-with-fp][data-pupils='1'] .lesson", "href")
    assert lesson.endswith("/notes/recall/")
    cells = page.locator("[data-pupil='7'] [data-number]")
    expect(cells).to_have_text(["0", "0", "2self-marked", "· not chosen"])
    page.locator("[data-size]").press_sequentially("4")
    assert page.get_attribute("[data-missing]", "data-missing") == "1 3 4"
    assert page.get_attribute("[data-above]", "data-above") == "7"
    assert violations(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    kept = json.dumps(pupil.stored(page)) + page.content()
    assert "Asha" not in kept and "98765 43210" not in kept

    with page.expect_download() as download:
        page.click("text=Download CSV")
    _, *rows = csv.reader(io.StringIO(Path(download.value.path()).read_text("utf-8-sig")))
    assert [row[:7] for row in rows] == [[*"234111", ""], [*"724002", ""]]
    assert not any(cell.startswith("=") for row in rows for cell in row)

    script = """async ([root, address]) => {
        const { catalogue: { listings } } = await import(`${root}source/ui/storage/questions.js`);
        const { idsOf } = await import(`${root}source/engine/paper.js`);
        return idsOf(new URL(address).searchParams.get("paper"), listings)
          .map((id) => listings.get(id));
    }"""
    twins = page.evaluate(script, [harness.SUB_PATH, page.get_attribute(".follow-up a", "href")])
    assert [twin["lesson"] for twin in twins] == ["ethics", "recall", "why-evaluate"]
    assert not {twin["id"] for twin in twins} & {*IDS}


def test_classes_and_papers_stay_apart_and_can_be_undone_and_deleted(new_page):
    page = new_page(**teacher.CLIPBOARD)
    page.on("dialog", lambda dialog: dialog.accept())
    teacher.open_page(page)
    ours = teacher.codes(page, SUMS, range(1, 7))
    theirs = teacher.codes(page, SUMS, range(2, 9), handed=5)
    other_paper = teacher.codes(page, SUMS[:1], [1])
    page.fill("[data-class]", "10 A")
    teacher.paste(page, " ".join(ours[:3]))
    export = io.BytesIO()
    with zipfile.ZipFile(export, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("photo.jpg", bytes(999))
        archive.writestr("_chat.txt", "\n".join(ours[2:]))
    teacher.open_file(page, "chat.zip", export.getvalue())
    expect(page.locator("[data-pupil]")).to_have_count(6)
    before = pupil.stored(page)
    teacher.open_file(page, "cut.zip", export.getvalue()[:-9])
    expect(page.locator(".news .warning")).to_be_visible()

    teacher.paste(page, " ".join(theirs))
    expect(page.locator("[data-doubt]")).to_be_visible()
    assert pupil.stored(page) == before
    expect(page.locator("[data-rivals]")).to_have_count(0)
    page.click(".news .add")
    expect(page.locator("[data-rivals='5']")).to_be_visible()
    page.click("text=Undo")
    assert pupil.stored(page) == before
    teacher.paste(page, " ".join(theirs))
    page.click("text=New class")
    page.keyboard.type("10 B")
    page.click(".news .add")
    expect(page.locator("[data-pupil]")).to_have_count(7)

    tab = page.context.new_page()
    teacher.open_page(tab)
    teacher.paste(tab, other_paper[0])
    expect(page.locator("#results-paper option")).to_have_count(2)
    page.reload()
    expect(page.locator("[data-pupil]")).to_have_count(7)
    page.click("text=Delete this paper")
    expect(page.locator("[data-pupil]")).to_have_count(1)
    page.click("text=Delete this class")
    assert pupil.stored(page) == before
    page.click(".classes >> text=10 A")
    page.click("text=Delete all results")
    assert not any(key.startswith(teacher.PREFIX) for key in pupil.stored(page))

    page.evaluate(f"() => {{ {FULL} }}")
    teacher.paste(page, ours[0])
    assert teacher.totals(page) == {1: 2}
    expect(page.locator(".inbox [role=alert]")).to_be_visible()


def test_what_version_1_stored_opens_whole(new_page):
    page = new_page(**pupil.TOUCH)
    facts = json.loads(Path(__file__).with_name("teacher-v1.json").read_text("utf-8"))
    pupil.store(page, {teacher.PREFIX + name: json.dumps(value) for name, value in facts.items()})
    teacher.open_page(page)
    expect(page.locator(".classes [aria-pressed=true]")).to_have_text("10 A")
    expect(page.locator("#results-paper")).to_contain_text("Monday’s sums")
    assert teacher.totals(page) == {1: 2, 2: 2}
    assert page.get_attribute("[data-missing]", "data-missing") == "3"
    pupil.double_tap(page.get_by_text("Put back"), page.get_by_text("Leave out").first)
    expect(page.locator("[data-pupil='2'] [data-total]")).to_have_attribute("data-earned", "0")
    # This class sat a paper whose second question is no longer on the site.
    page.click(".classes >> text=१० ब")
    expect(page.locator("[data-pupil='40'] [data-total]")).to_have_text("2½/4self-marked")
