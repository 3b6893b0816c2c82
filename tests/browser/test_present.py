"""The projector, as a teacher with a clicker uses it."""

import json

from playwright.sync_api import expect

from tests.browser import harness

SCREEN = {"width": 1280, "height": 720}
CHOICE = "questions/mcq/a-leopard-near-the-village"
WRITTEN = "questions/short-answer/before-it-reaches-people"
QUERY = "async ([site, paper]) => (await import(`${site}source/engine/paper.js`)).queryOf(paper)"
SLIDE = ".slide:not([hidden])"
# Clicks to the end. For each step: the question, its smallest type, and any words off the slide.
CLICK_THROUGH = """() => {
  const seen = [], range = document.createRange();
  for (let slide; (slide = document.querySelector(".slide[data-id]:not([hidden])")); ) {
    const room = slide.getBoundingClientRect(), texts = document.createTreeWalker(slide, 4);
    const step = { id: slide.dataset.id, least: Infinity, cut: [] };
    for (let text; (text = texts.nextNode()); ) {
      range.selectNode(text);
      const { width, right, bottom } = range.getBoundingClientRect();
      if (!width) continue;
      step.least = Math.min(step.least, parseFloat(getComputedStyle(text.parentElement).fontSize));
      if (right > room.right || bottom > room.bottom) step.cut.push(text.data);
    }
    seen.push(step);
    dispatchEvent(new KeyboardEvent("keydown", { key: "PageDown" }));
  }
  return seen;
}"""


def query_of(page, site, ids, title=""):
    page.goto("teachers/present/")
    harness.ready(page)
    return page.evaluate(QUERY, [site, {"ids": ids, "title": title}])


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def test_a_paper_from_its_link_to_its_answers(new_page, site, site_dir, violations):
    page = new_page(viewport=SCREEN)
    ids = ["any-2-of-3", CHOICE, WRITTEN, "gone", "precision-1-1", "or", "draw-2-1"]
    query = query_of(page, site, ids, "<i>10 B")
    slide, key = page.locator(SLIDE), page.locator(f"{SLIDE} .key")

    page.get_by_label("Paste").fill(f"{site}practice/mock-test/{query[:-3]}")
    press(page, "Enter")
    expect(page.locator(".present [role=status]")).to_contain_text("damaged")
    page.get_by_label("Paste").fill(f"Is it this? {site}practice/mock-test/{query}. Thanks")
    press(page, "Enter")
    expect(slide).to_contain_text("any 2 of these 3")
    expect(page.locator(".md-header")).to_be_hidden()
    expect(page.locator(".projector h1")).to_have_text("<i>10 B")

    expect(key).to_have_count(0)
    asked = slide.inner_text()
    slide.click()
    expect(key).to_contain_text("False negative")
    assert len(slide.inner_text()) > len(asked) + 10  # Its reason comes with it.
    assert violations(page) == []
    press(page, "PageUp")
    assert slide.inner_text() == asked

    # Skipped, so coming back shows no answer.
    press(page, "s", "ArrowLeft")
    expect(key).to_have_count(0)
    page.get_by_role("button", name="Skip").click()
    points = slide.locator(".point:visible")
    for shown in (0, 1, 2):
        press(page, "Space")
        expect(points).to_have_count(shown)
    page.reload()
    expect(points).to_have_count(2)
    press(page, "PageDown")
    expect(slide).to_contain_text("Question 3 is no longer")

    press(page, "4")
    expect(slide).to_contain_text("4A OR 4B")
    [question, *_] = json.loads((site_dir / "data/bank/precision-1-1.json").read_text("utf-8"))
    answer = slide.locator(".final:visible")
    expect(answer).to_have_count(0)
    press(page, "a")
    expect(answer).to_contain_text(question["parts"][0]["boxes"][0]["answer"])
    page.get_by_label("Go to").select_option("Question 4B")
    expect(slide.locator(".matrix:visible")).to_have_count(0)
    press(page, "a")
    expect(slide.locator(".matrix")).to_be_visible()

    page.go_back()
    expect(page.locator(".her-papers a")).to_have_text(["<i>10 B"])


def test_the_longest_questions_fit_at_every_step(new_page, site):
    page = new_page(viewport=SCREEN)
    ids = ["compare-3-1", "mistake-3-1", "rows-3-1", "questions/worked-problems/ten-messages"]
    page.goto(f"teachers/present/{query_of(page, site, ids)}")
    harness.ready(page)
    steps = page.evaluate(CLICK_THROUGH)
    assert [*dict.fromkeys(step["id"] for step in steps)] == ids
    assert [step for step in steps if step["cut"] or step["least"] < 24] == []


def test_a_lessons_explorable_works_and_a_clicker_still_turns_the_page(new_page, site_dir):
    page = new_page(viewport=SCREEN)
    page.goto("teachers/present/?lesson=constructor")
    expect(page.locator(".present [role=status]")).to_contain_text("no lesson")
    lessons = json.loads((site_dir / "data/index.json").read_text("utf-8"))["lessons"]
    links = page.locator(".to-lessons a").evaluate_all("all => all.map((a) => [a.search, a.text])")
    assert links == [[f"?lesson={name}", title] for name, title in lessons.items()]

    page.goto("notes/f1-score/")
    page.get_by_role("link", name="Project the pictures").click()
    slide = page.locator(SLIDE)
    expect(slide.locator(".picture")).to_be_in_viewport(ratio=0.999)
    press(page, "ArrowRight")
    slider = slide.locator("input").first
    slider.click()
    before = slide.locator(".stage").inner_text()
    press(page, "ArrowLeft")
    expect(slide.locator(".explorable")).to_be_in_viewport(ratio=0.999)
    assert slide.locator(".stage").inner_text() != before
    press(page, "PageDown")
    expect(slide.locator(".dots")).to_be_visible()
    page.go_back()
    assert page.url.endswith("notes/f1-score/")
