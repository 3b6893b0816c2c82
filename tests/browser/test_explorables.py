"""Play each explorable in its lesson."""

import io

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from evalref.site.figures.explorables import frames
from evalref.site.figures.explorables.sort_cases import HOMES

# Each explorable's lesson, and the keys that solve it: (control, key, presses).
PLAYS = {
    "threshold-precision": ("precision", [("[name=line]", "ArrowLeft", 5)]),
    "threshold-recall": ("recall", [("[name=line]", "ArrowRight", 5)]),
    "accuracy-trap": ("accuracy-and-error", [("[name=floods]", "ArrowLeft", 8)]),
    "sort-cases": (
        "confusion-matrix",
        [*((f"button.{cell}", "Enter", 1) for cell in HOMES), ("[name=way]", "Space", 1)],
    ),
    "memorise": (
        "train-test-split",
        [("[name=shuffle]", "Enter", 2), ("button:text('Simple rule')", "Enter", 1)],
    ),
    "f1-sliders": (
        "f1-score",
        [("[name=precision]", "ArrowLeft", 8), ("[name=recall]", "End", 1)],
    ),
    "costs": (
        "choosing-a-metric",
        [
            ("[name=miss]", "End", 1),
            ("[name=miss]", "Home", 1),
            ("button:text('Spam')", "Enter", 1),
            ("[name=alarm]", "End", 1),
        ],
    ),
    "two-groups": (
        "ethics",
        [
            ("[name=village]", "End", 1),
            ("[name=town]", "End", 1),
            ("[name=village]", "ArrowLeft", 4),
        ],
    ),
}
each = pytest.mark.parametrize("explorable", frames.ALL, ids=lambda e: e.name)

# Walk through every state. Report each that changes size, spills out, or is not what Python drew.
VISIT = """(root, frames) => {
  const stage = root.querySelector(".stage"), model = document.createElement("template");
  const size = () => JSON.stringify([root, ...stage.children].map((part) => part.offsetHeight));
  const first = size();
  return frames.filter(([state, html]) => {
    for (const [name, value] of Object.entries(state)) {
      const button = Object.assign(document.createElement("button"), { name, value, hidden: true });
      stage.append(button);
      button.click();
      button.remove();
    }
    model.innerHTML = html;
    const same = [...model.content.children].every((e, i) => e.isEqualNode(stage.children[i]));
    return !same || size() !== first || root.scrollWidth > root.clientWidth;
  }).map(([state]) => state);
}"""
# The rest of the lesson is slow for axe, and other tests give it that.
ALONE = """root => document.querySelector("article")
    .replaceChildren(...document.querySelectorAll("article style"), root.closest(".shown"))"""
CENTRE = "part => part.scrollIntoView({ block: 'center' })"


def lesson(page, name, folder=""):
    page.goto(f"{folder}notes/{PLAYS[name][0]}/")
    root = page.locator(f"[data-explorable={name}]")
    for fold in page.locator(".fold", has=root).all():
        fold.locator("> summary").click()
    return root


def awake(page, name, folder=""):
    root = lesson(page, name, folder)
    expect(root.locator("[name]").first).to_be_enabled()
    return root


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def swipe(page, start, dx, dy):
    send = page.context.new_cdp_session(page).send
    for step in range(11):
        point = {"x": start[0] + dx * step / 10, "y": start[1] + dy * step / 10}
        kind = "touchMove" if step else "touchStart"
        send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    page.evaluate("new Promise((done) => setTimeout(done, 120))")  # At rest, so there is no fling.
    send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


@each
def test_the_keyboard_finds_the_answer_and_axe_finds_nothing(new_page, violations, explorable):
    page = new_page(reduced_motion="reduce")
    root = awake(page, explorable.name)
    root.evaluate(ALONE)
    height = root.bounding_box()["height"]
    assert violations(page) == []
    for control, key, presses in PLAYS[explorable.name][1]:
        expect(root.locator(".finding")).to_be_hidden()
        root.locator(control).focus()
        for _ in range(presses):
            page.keyboard.press(key)
        expect(root.locator(control)).to_be_focused()
    expect(root.locator(".finding")).to_be_visible()
    expect(root.get_by_role("status")).to_contain_text(f"You found it. {explorable.answer}")
    assert root.bounding_box()["height"] == pytest.approx(height, abs=0.1)
    page.evaluate("document.body.dataset.mdColorScheme = 'slate'")
    page.wait_for_function("!document.getAnimations().length")
    assert violations(page) == []


def on_paper(page, root):
    """The answer is printed only when asked for."""
    for is_asked in (False, True):
        page.get_by_label("Include answers in print").set_checked(is_asked)
        page.emulate_media(media="print")
        expect(root.locator(".finding")).to_be_visible(visible=is_asked)
        expect(root.get_by_role("button", name="Start again")).to_have_count(0)
        page.emulate_media(media="screen")


@each
def test_the_still_and_every_state_are_what_python_drew_at_one_size(new_page, explorable):
    small = {"viewport": {"width": 320, "height": 640}, "reduced_motion": "reduce"}
    still = lesson(new_page(java_script_enabled=False, **small), explorable.name)
    expect(still.locator(".finding")).to_be_visible()
    expect(still.locator("[name]").first).to_be_disabled()
    woken = awake(new_page(**small), explorable.name)
    for part in (".stage", ".caption", ".outcome"):
        before, after = (root.locator(part).bounding_box() for root in (still, woken))
        assert before["height"] == pytest.approx(after["height"], abs=0.1)
    on_paper(woken.page, woken)
    frames = [
        (dict(zip(explorable.options, state, strict=True)), "".join(frame.parts))
        for state, frame in explorable.frames.items()
    ]
    assert woken.evaluate(VISIT, frames) == []


def test_waking_shifts_nothing(page):
    waiting = []
    page.route("**/data/explorables/*", lambda route: waiting.append(route))
    with page.expect_request("**/data/explorables/*"):
        root = lesson(page, "two-groups")
    root.scroll_into_view_if_needed()
    places = "root => [root, ...root.querySelectorAll('*')].map((e) => e.getBoundingClientRect().y)"
    before = root.evaluate(places)
    waiting[0].continue_()
    expect(root.locator("[name=town]")).to_be_enabled()
    assert root.evaluate(places) == before


def test_if_the_frames_do_not_arrive_the_still_gives_its_answer(page):
    page.route("**/data/explorables/*", lambda route: route.abort())
    expect(lesson(page, "costs").locator(".finding")).to_be_visible()


def printed(page):
    return "".join(
        "".join(p.extract_text() for p in PdfReader(io.BytesIO(page.pdf())).pages).split()
    )


def test_a_printed_still_gives_the_answer_only_when_asked_to(new_page):
    page, explorable = new_page(java_script_enabled=False), frames.ALL[0]
    lesson(page, explorable.name)
    answer = "".join(explorable.answer.split())[:40]
    text = printed(page)
    assert "TRYIT" in text and answer not in text and "Startagain" not in text
    page.get_by_label("Include answers in print").check()
    assert answer in printed(page)


def test_the_line_follows_the_mouse_to_undefined(new_page):
    page = new_page(reduced_motion="reduce")
    root = awake(page, "threshold-precision")
    root.locator(".strip").evaluate(CENTRE)
    handle = root.locator(".cut b")
    page.mouse.move(*middle(handle))
    page.mouse.down()
    target = middle(root.locator(".zones .mark").nth(8))  # The first mark of the third column.
    page.mouse.move(target[0] - 6, target[1], steps=4)
    expect(handle).to_have_text("80")
    expect(root.locator(".result")).to_have_text(["= 100%", "= 40%"])
    page.mouse.move(0, target[1])
    expect(root.locator(".result")).to_have_text(["undefined", "= 0%"])


def test_a_finger_drags_the_line_sideways_but_scrolls_the_page_upwards(new_page):
    page = new_page(has_touch=True, is_mobile=True, reduced_motion="reduce")
    root = awake(page, "threshold-recall")
    root.locator(".strip").evaluate(CENTRE)
    swipe(page, middle(root.locator(".cut b")), 130, 0)
    expect(root.locator(".cut b")).to_have_text("0")
    expect(root.locator(".result").first).to_have_text("= 100%")
    top = page.evaluate("scrollY")
    swipe(page, middle(root.locator(".zones").first), 0, -80)
    page.wait_for_function("top => scrollY > top", arg=top)
    expect(root.locator(".cut b")).to_have_text("0")
    root.locator(".scale small").first.tap(force=True)
    expect(root.locator(".cut b")).to_have_text("100")


@pytest.mark.parametrize("name", [name for name in PLAYS if name != "sort-cases"])
def test_a_scroll_that_starts_on_a_slider_only_scrolls(new_page, name):
    page = new_page(has_touch=True, is_mobile=True, reduced_motion="reduce")
    root = awake(page, name)
    state = "root => [root.innerHTML, ...[...root.querySelectorAll('input')].map((i) => i.value)]"

    def spot(slider, share):
        slider.evaluate(CENTRE)
        box = slider.bounding_box()
        return box["x"] + box["width"] * share, box["y"] + box["height"] - 20

    for slider in root.get_by_role("slider").all():
        before = root.evaluate(state)
        for share, dx, dy in ((0.1, 0, -90), (0.9, -35, 90)):
            start, top = spot(slider, share), page.evaluate("scrollY")
            swipe(page, start, dx, dy)
            assert page.evaluate("scrollY") != top
            assert root.evaluate(state) == before
        page.touchscreen.tap(*spot(slider, 0.97))
        expect(slider).to_have_value(slider.get_attribute("max"))
        expect(slider).to_have_attribute("value", slider.get_attribute("max"))
        swipe(page, spot(slider, 0.95), -0.93 * slider.bounding_box()["width"], 6)
        expect(slider).to_have_attribute("value", "0")


def test_a_tapped_email_lands_in_its_cell_and_stays_there_when_the_layout_flips(new_page):
    page = new_page(has_touch=True, reduced_motion="reduce")
    root = awake(page, "sort-cases")
    root.locator("button.fp").tap()
    expect(root.locator(".caption")).to_contain_text("FP means actual No, predicted Yes")
    expect(root.locator(".case")).to_contain_text("1.")
    for cell in HOMES:
        root.locator(f"button.{cell}").tap()
    under = "token => { const b = token.getBoundingClientRect(); return document.elementFromPoint(b.x, b.y).closest('button').className }"  # noqa: E501
    corners = []
    for _ in range(3):
        assert [token.evaluate(under) for token in root.locator(".tokens b").all()] == HOMES
        corners.append(root.locator("button.fn").bounding_box()["x"])
        root.get_by_role("button", name="Flip the layout").tap()
        for words in (".case", ".caption"):
            expect(root.locator(words)).not_to_contain_text("flip", ignore_case=True)
    assert corners[0] > corners[1]
    root.get_by_role("button", name="Start again").tap()
    expect(root.locator(".count b")).to_have_text(["0"] * 4)


@pytest.mark.parametrize(("motion", "moves"), [("reduce", False), ("no-preference", True)])
def test_marks_glide_unless_motion_is_reduced(new_page, motion, moves):
    root = awake(new_page(reduced_motion=motion), "memorise")
    shuffle = """root => {
      root.offsetHeight;
      root.querySelector("[name=shuffle]").click();
      return root.getAnimations({ subtree: true }).length > 0;
    }"""
    assert root.evaluate(shuffle) == moves


def test_a_hindi_explorable_plays_its_own_frames_at_one_size(new_page):
    hindi = next(e for e in frames.ALL if e.name == "threshold-recall").hindi
    page = new_page(viewport={"width": 320, "height": 640}, reduced_motion="reduce")
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    root = awake(page, hindi.name, "hi/")
    height = root.bounding_box()["height"]
    for key, state in (("Home", (0,)), ("End", max(hindi.frames))):
        root.locator("[name=line]").press(key)
        expect(root.locator(".caption")).to_have_text(hindi.frames[state].caption)
        expect(root.get_by_role("status")).to_contain_text(hindi.frames[state].spoken)
        assert root.bounding_box()["height"] == pytest.approx(height, abs=0.1)
    assert root.get_by_role("status").evaluate("status => status.matches(':lang(hi)')")
    found = f"{root.get_attribute('data-found')} {root.locator('.finding').inner_text()}"
    expect(root.get_by_role("status")).to_contain_text(found)
    assert {url.partition("/data/")[2] for url in asked if "explorables/" in url} == {hindi.file}
