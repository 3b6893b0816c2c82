"""What a pupil does on the Practice and mock test pages."""

import itertools
import json
import re

from tests.browser import harness

PREFIX = f"{harness.SUB_PATH}.evalref.v2."
TOUCH = {"has_touch": True, "is_mobile": True}
WRONG = "987654"
# Quick taps on one spot of the screen are a double tap, even when the page scrolls between them.
_SPOTS = itertools.cycle({"x": x, "y": 20} for x in (10, 60))


def shown(page):
    """The id of the question on the Practice page, once it has loaded."""
    return page.locator(".posed:not(:has(.next:text('Loading')))").get_attribute("data-id")


def question(page, id):
    """A question as the page holds it, with its key."""
    script = """async ([root, id]) => {
        const { loadPaper } = await import(`${root}source/ui/storage/questions.js`);
        return (await loadPaper([id])).get(id);
    }"""
    return page.evaluate(script, [harness.SUB_PATH, id])


def key(part, box=0):
    """What to type: the first of the forms in an answer such as "≈ 0.6667 (66.67%)"."""
    return part["boxes"][box]["answer"].removeprefix("≈ ").split()[0]


def link(page, *ids):
    """The query of a paper's link."""
    script = "async ([root, ids]) => (await import(`${root}source/engine/paper.js`)).codeOf(ids)"
    page.goto(harness.BLANK)
    return "?paper=" + page.evaluate(script, [harness.SUB_PATH, ids])


def change_index(page, index):
    """Give the tools another release's list of questions."""

    def swap(route):
        html = route.fetch().text()
        old = re.search(r'id="question-index">(.*?)</script>', html)
        body = html.replace(old[1], json.dumps(index)) if old else html
        route.fulfill(body=body, content_type="text/html")

    page.route(re.compile(r"/(\?.*)?$"), swap)


def right_option(part):
    return [option["right"] for option in part["options"]].index(True)


def draw(step, part, **cells):
    """Draw a part's matrix in the handbook's layout. `cells` puts other counts in place."""
    classes, counts = part["classes"], part["boxes"][0]["spec"]["given"] | cells
    labels = [classes[0], "Prediction", "Reality", *classes, *classes]
    for menu, label in zip(step.locator("select").all(), labels, strict=True):
        menu.select_option(label)
    for field, cell in zip(step.locator("input").all(), ("tp", "fn", "fp", "tn"), strict=True):
        field.fill(str(counts[cell]))


def solve(page, posed=None):
    """Get every step of a question right: `posed`, or else the one on the Practice page."""
    id = posed.get_attribute("data-id") if posed else shown(page)
    for number, part in enumerate(question(page, id)["parts"]):
        step = (posed or page).locator(".part").nth(number)
        if "classes" in part:
            draw(step, part)
            step.locator("button:text-is('Check')").click()
        elif part["boxes"]:
            for box, field in enumerate(step.locator("[data-answer]").all()):
                field.fill(key(part, box))
                field.press("Enter")
        elif part["options"]:
            step.locator(".option > summary").nth(right_option(part)).click()
        else:
            step.locator(".help").click()
            for box in step.locator(".points input").all():
                box.check()


def insist(boxes):
    """Tick marking points that the typed words do not make, and have them counted."""
    for box in boxes.all():
        box.check()
        box.locator("xpath=ancestor::*[@class='points']").locator("[data-insist]").click()
        box.locator("xpath=ancestor::*[@class='points']").locator("[data-insist]").wait_for(
            state="hidden"
        )


def tap_in(box, text):
    """Use only what a phone shows: the number pad's digits and point, and the keys by the box."""
    box.tap(position=next(_SPOTS))
    for key in [text] if text == "undefined" else text:
        if key in "0123456789.":
            box.page.keyboard.press(key)
        else:
            box.locator("xpath=../..").locator(f'[data-key="{key}"]').tap()


def double_tap(control, landed):
    """Tap, let the page change under the finger, and tap the middle of `landed` as well."""
    page = control.page
    # A busy machine must not stretch the gap between the two taps.
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    control.tap()
    landed.scroll_into_view_if_needed()
    page.clock.run_for(250)
    box = landed.bounding_box()
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    page.clock.resume()


def state(page, lesson):
    return page.locator(f'.mastery li:has([href$="={lesson}"]) .state')


def scores(page):
    """The stored attempts, oldest first, as (id, score)."""
    start = f"{PREFIX}attempt:"
    found = sorted(item for item in stored(page).items() if item[0].startswith(start))
    return [(key.split(":")[-1], json.loads(text)["value"]["score"]) for key, text in found]


def slip(page):
    page.locator("[data-answer]").last.fill(WRONG)
    page.keyboard.press("Enter")
    # On a busy machine the marker may still be on its way.
    page.get_by_text("Checking…").wait_for(state="hidden")


def go_on(page):
    page.click(".posed .next")
    return shown(page)


def reset(page):
    page.once("dialog", lambda dialog: dialog.accept())
    page.click("text=Reset my progress")


def start_paper(page, seed, timed=False):
    return start(page, f"?seed={seed}", timed)


def start(page, query, timed=False):
    page.goto(f"practice/mock-test/{query}")
    page.set_checked(".timed input", timed)
    page.click("button:text-is('Start')")
    page.wait_for_selector(".posed")
    return page.eval_on_selector_all(".posed", "all => all.map((node) => node.dataset.id)")


def hand_in(page):
    page.on("dialog", lambda dialog: dialog.accept())
    page.click("button:text-is('Hand in')")


def stored(page):
    return page.evaluate("({...localStorage})")


def store(page, values):
    """Put raw text in storage before the page under test opens."""
    page.goto(harness.BLANK)
    page.evaluate("values => Object.assign(localStorage, values)", values)
