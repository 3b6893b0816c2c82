"""Every authored question can be drawn by every view, and gives no answer away."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import harness, pupil, teacher

ANSWERS = ".solution, .worked, .points, .option[open], [data-verdict]"
PRACTISE = """async ([ids, answers]) => {
    const { loadPaper } = await import("../source/ui/storage/questions.js");
    const { steps } = await import("../source/ui/question/steps.js");
    const { outcomeOf } = await import("../source/engine/question.js");
    await (await import("../source/ui/storage/marker.js")).loadMarker();
    const isSound = (question) => {
        const works = [];
        const list = document.body.appendChild(steps(question, works, 0, () => {}));
        const isFair = question.parts.every((part, i) => {
            const node = list.querySelectorAll(".part")[i];
            const isHidden = node === list.lastChild && !node.querySelector(answers);
            node.querySelectorAll("[data-answer]").forEach((input, box) => {
                input.value = part.boxes[box].answer.match(/[\\w.%]+/)[0];
                input.closest(".answer-box").querySelector("[data-check]").click();
            });
            node.querySelector("[data-option=right] > summary, .help")?.click();
            node.querySelectorAll(".points input").forEach((point) => point.click());
            return isHidden;
        });
        list.remove();
        return isFair && outcomeOf(question, works).score === 1;
    };
    const questions = await loadPaper(ids);
    return ids.filter((id) => !questions.has(id) || !isSound(questions.get(id)));
}"""
# The questions whose slide shows other words at its last step than at its first.
PROJECT = """(ids) => {
    const press = (key) => dispatchEvent(new KeyboardEvent("keydown", { key }));
    const answer = [...document.querySelectorAll(".projector nav button")][2];
    return ids.flatMap(() => {
        const slide = document.querySelector(".slide[data-id]:not([hidden])");
        const asked = slide.innerText;
        for (let step = 0; step < 99 && !answer.disabled; step++) press("a");
        const revealed = asked.trim() && slide.innerText !== asked && answer.disabled;
        press("s");
        return revealed ? [slide.dataset.id] : [];
    });
}"""
PAPER = 100  # Questions in one link.


@pytest.fixture
def ids(page):
    return [row[0] for row in page.request.get("data/index.json").json()["authored"]]


def queries(page, ids):
    for start in range(0, len(ids), PAPER):
        some = ids[start : start + PAPER]
        yield some, pupil.link(page, *some)


def is_clean(page, selector):
    html = page.inner_html(selector)
    fits = page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    return fits and not any(junk in html for junk in ("@root", "NaN", "[object"))


def test_in_practice(page, ids):
    page.goto("practice/")
    assert ids and page.evaluate(PRACTISE, [ids, ANSWERS]) == []


def test_in_a_paper(page, ids):
    page.on("dialog", lambda dialog: dialog.accept())
    for some, query in queries(page, ids):
        assert pupil.start(page, query) == some
        assert page.locator(ANSWERS).count() == 0 and is_clean(page, ".stage")
        page.click("button:text-is('Hand in')")
        page.click("text=See my result")
        expect(page.locator(".posed:has(.solution, .option[open])")).to_have_count(len(some))
        assert "@root" not in page.inner_html(".stage")


def test_a_parts_letter_shows_once_in_every_view(page):
    def letters(selector):
        page.wait_for_selector(selector)
        return "".join(re.findall(r"\(([a-d])\)", page.text_content(selector)))

    name = "questions/worked-problems/the-silent-hail-warning"
    query = pupil.link(page, name)
    page.goto(f"teachers/worksheets/{query}&view=key")
    assert letters(".task") == "abcd"
    page.goto(f"practice/?problem={name}")
    pupil.solve(page)
    assert letters(".posed") == "abcd"
    pupil.start(page, query)
    assert letters(".posed") == "abcd"
    pupil.hand_in(page)
    assert letters(".posed:has(.solution)") == "abcd"


def test_on_a_worksheet_and_its_key(page, ids):
    for some, query in queries(page, ids):
        page.goto(f"teachers/worksheets/{query}&sets=A&view=sheets")
        expect(page.locator(".task:has(.stem):has(.box, .space)")).to_have_count(len(some))
        assert page.locator(ANSWERS).count() == 0 and is_clean(page, ".sheets")
        page.check("[value=key]")
        expect(page.locator(".task:has(.worked)")).to_have_count(len(some))
        assert all(text.strip() for text in page.locator(".worked").all_text_contents())
        page.check("[value=answers]")
        expect(page.locator("[data-view=answers] .task")).to_have_count(len(some))
        assert all(text.strip() for text in page.locator(".asks > *").all_text_contents())


def test_on_the_projector(new_page, ids):
    page = new_page(viewport={"width": 1280, "height": 720})
    for some, query in queries(page, ids):
        page.goto(f"teachers/present/{query}")
        harness.ready(page)
        assert page.evaluate(PROJECT, some) == some
        assert is_clean(page, ".screen")


def test_in_the_builder_and_a_class_s_results(page, ids):
    for some, query in queries(page, ids):
        page.goto(f"teachers/paper/{query}")
        expect(page.locator(".draft [data-id]")).to_have_count(len(some))
        harness.ready(page)
        assert is_clean(page, ".draft")
        teacher.open_page(page)
        page.fill("[data-paste]", *teacher.codes(page, some, [len(some) * 2 - 1]))
        expect(page.locator(f"[data-pupil='{len(some) * 2 - 1}'] [data-number]")).to_have_count(
            len(some)
        )
        assert is_clean(page, "article")
