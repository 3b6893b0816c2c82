"""The solver's folded parts, with homework as it is set."""

import re
from urllib.parse import urlencode

from playwright.sync_api import expect

from evalref.metrics.facts.rules import COUNTS, RATIOS
from tests.browser import harness

EVERY_PART = "solver/?" + urlencode(
    {
        "fact": ["tp:120", "actual_positives:200", "fp:40"],
        **{"precision": "80", "recall": "0.6"},
        **{"line": ["<i id=made>, <i id=made>", "b, b", "b, <i id=made>"], "order": "01112"},
        **{"class": ["<i id=made>", "", "", "Pomegranate"], "cell": range(16), "down": "predicted"},
    },
    doseq=True,
)
# A menu left to find its own width is as wide as its longest choice.
SPARE_WIDTH = """(menu) => {
    const free = Object.assign(menu.cloneNode(true), { style: "position: fixed; width: auto" });
    free.replaceChildren(...free.options);
    menu.after(free);
    return menu.offsetWidth - free.offsetWidth;
}"""


def part(page, name):
    return page.locator(f'[data-solver="{name}"]')


def results(page, name):
    return part(page, name).locator("[data-results]")


def test_totals_are_typed_solved_and_kept_through_back_and_reload(page):
    fetched = []
    page.on("request", lambda request: "/homework/" in request.url and fetched.append(request.url))
    page.goto("solver/")
    harness.ready(page)
    assert fetched == []
    page.get_by_role("link", name="totals", exact=True).click()
    facts = {"total": "1000", "actual_positives": "5%", "tp": "40", "fp": "30"}
    for number, (name, value) in enumerate(facts.items(), 1):
        page.get_by_label(f"Fact {number}", exact=True).select_option(name)
        page.get_by_label(f"Number of fact {number}").press_sequentially(value)
    assert len(fetched) == 1
    page.wait_for_url(re.compile("fp%3A30#totals"))
    for move in (page.go_back, page.reload):
        move()
        expect(page).to_have_url(re.compile("fp%3A30"))
        expect(results(page, "totals")).to_contain_text("Accuracy 96%")
        expect(results(page, "totals").locator("td.tn b")).to_have_text("920")
    page.get_by_label("Number of fact 3").fill("60")
    expect(results(page, "totals").locator(".clash")).to_contain_text("−10")
    expect(results(page, "totals").locator(".scores")).to_have_count(0)
    page.get_by_label("Number of fact 2").fill("8%")
    page.get_by_label("Fact 4", exact=True).select_option("precision")
    page.get_by_label("Number of fact 4").fill("92.31")
    expect(results(page, "totals")).to_contain_text("precision ≈ 92.31%")
    expect(results(page, "totals").locator("td b")).to_have_text(["60", "20", "5", "915"])


def test_a_long_pasted_sheet_fits_in_a_link(new_page):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    page.goto("solver/#labels")
    cases = ["Spam\tSpam", "Spam\tSpam", "Spam\tSafe", "Safe\tSpam", "Safe\tSpam"] * 400
    sheet = "Name\tPrediction\tReality\n" + "".join(
        f"Pupil {i}\t{c}\n" for i, c in enumerate(cases)
    )
    page.get_by_label("One case on each line").click()
    page.evaluate("(text) => navigator.clipboard.writeText(text)", sheet)
    page.keyboard.press("Control+v")
    part(page, "labels").get_by_label("Positive class").select_option("Spam")
    page.wait_for_url(re.compile("yes=Spam"))
    assert len(page.url) < 2500
    assert "Pupil" not in page.url
    page.reload()
    expect(results(page, "labels").locator("td b")).to_have_text(["800", "800", "400", "0"])
    page.get_by_label("One case on each line").press("Control+End")
    page.keyboard.insert_text("\nSpam, Spam")
    expect(part(page, "labels").locator(".fault")).to_contain_text("2000")
    expect(results(page, "labels").locator("td")).to_have_count(0)


def test_a_link_opens_every_part_as_text_and_one_button_hides_them_all(new_page, violations):
    page = new_page(viewport={"width": 320, "height": 640})
    page.goto(EVERY_PART)
    answers = {"totals": "66.67%", "f1": "68.57%", "labels": "80%"}
    answers["classes"] = "Class Pomegranate: TP is 15, FN is 21 and FP is 39"
    for name, answer in answers.items():
        expect(results(page, name)).to_contain_text(answer)
    expect(page.locator("#made")).to_have_count(0)
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    assert violations(page) == []
    menu = page.locator("#fact-1 optgroup option").evaluate_all("all => all.map((o) => o.value)")
    assert sorted(menu) == sorted([*COUNTS, *RATIOS])
    part(page, "f1").get_by_role("button", name="Hide the working").click()
    for _ in range(2):
        for name in answers:
            expect(results(page, name)).to_contain_text("hidden")
            expect(results(page, name)).not_to_contain_text(re.compile(r"\d"))
        page.reload()
    page.get_by_role("button", name="Show the working").first.click()
    for name, answer in answers.items():
        expect(results(page, name)).to_contain_text(answer)
    assert page.locator("#fact-1").evaluate(SPARE_WIDTH) >= 0


def test_a_part_that_did_not_load_keeps_its_link_and_can_be_tried_again(page):
    page.route("**/homework/*", lambda route: route.abort())
    page.goto("solver/?precision=1&recall=0.25")
    expect(part(page, "f1")).to_contain_text("connection")
    page.locator("#solver-tp").fill("7")
    page.wait_for_url(re.compile("tp=7.*recall=0.25"))
    page.unroute("**/homework/*")
    for _ in range(2):
        part(page, "f1").locator("summary").click()
    expect(results(page, "f1")).to_contain_text("40%")
