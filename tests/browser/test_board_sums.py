"""Drawing a matrix, and a paper's internal choice. draw-1-1 has TP 45, FN 20, FP 5 and TN 60."""

from fractions import Fraction

from playwright.sync_api import expect

from tests.browser import pupil

DRAW, BOARD = "draw-1-1", "board-1-1"


def draw(page, positive, cells):
    """By the names that a screen reader gives, with Prediction down the side and Normal first."""
    labels = {
        "Positive class": positive,
        "The columns show": "Reality",
        "The rows show": "Prediction",
    }
    for line in ("row", "column"):
        labels |= {f"Class of {line} 1": "Normal", f"Class of {line} 2": "Spam"}
    for name, label in labels.items():
        page.get_by_role("combobox", name=name).select_option(label)
    pairs = ((said, real) for said in ("Normal", "Spam") for real in ("Normal", "Spam"))
    for (said, real), count in zip(pairs, cells, strict=True):
        cell = page.get_by_role("textbox", name=f"Prediction {said}, Reality {real}")
        cell.clear()
        pupil.tap_in(cell, str(count))


def later_answers(page, tp, fn, fp, tn):
    known = {"tp": tp, "fn": fn, "fp": fp, "tn": tn}
    known |= {"precision": Fraction(tp, tp + fp), "recall": Fraction(tp, tp + fn)}
    parts = pupil.question(page, DRAW)["parts"][1:]
    return [str(known[part["boxes"][0]["spec"]["quantity"]]) for part in parts]


def finish(page, *cells):
    for text in later_answers(page, *cells):
        pupil.tap_in(page.locator("[data-answer]").last, text)
        page.keyboard.press("Enter")


def test_in_practice_the_later_steps_follow_the_pupils_positive_class(new_page, violations):
    page = new_page(**pupil.TOUCH)
    page.goto(f"practice/?problem={DRAW}")
    page.tap("button:text-is('Check')")
    assert pupil.scores(page) == []
    draw(page, "Normal", (60, 20, 5, 45))
    assert not violations(page)
    for line, edge in (("row", "y"), ("column", "x")):
        label = page.get_by_role("combobox", name=f"Class of {line} 2").bounding_box()
        cell = page.get_by_role("textbox", name="Row 2, column 2").bounding_box()
        assert abs(label[edge] - cell[edge]) < 2
    page.tap("button:text-is('Check')")
    expect(page.locator(".drawn-reply.right")).to_be_visible()
    page.reload()
    finish(page, 60, 5, 20, 45)
    expect(page.locator(".ending.right")).to_be_visible()
    assert pupil.scores(page) == [(DRAW, 1)] and not violations(page)


def test_in_practice_a_slip_in_the_drawing_costs_its_mark_once(new_page):
    page = new_page(**pupil.TOUCH)
    page.goto(f"practice/?problem={DRAW}")
    draw(page, "Spam", (60, 5, 20, 45))
    page.tap("button:text-is('Check')")
    expect(page.locator(".drawn-reply:not(.right) p")).to_have_count(2)
    while not page.locator(".solution").count():
        page.locator(".help").press("Enter")
    finish(page, 45, 5, 20, 60)
    expect(page.locator(".part.solved")).to_have_count(2)
    assert pupil.scores(page) == [(DRAW, 3.5 / 4)]


def test_only_the_better_alternative_counts_and_the_other_is_no_miss(new_page):
    page = new_page(**pupil.TOUCH)
    pupil.start(page, pupil.link(page, BOARD, "or", DRAW))
    page.locator("[data-answer]").first.fill(pupil.key(pupil.question(page, BOARD)["parts"][0]))
    draw(page, "Spam", (60, 5, 20, 45))
    boxes = page.locator(f'[data-id="{DRAW}"] [data-answer]').all()
    for box, text in zip(boxes, later_answers(page, 45, 5, 20, 60), strict=True):
        pupil.tap_in(box, text)
    page.reload()
    expect(page.locator(".status")).to_have_text("1 of 1 answered")
    page.tap("button:text-is('Hand in')")
    expect(page.locator(".report h2")).to_have_text("You scored 3½ out of 4")
    assert pupil.scores(page) == [(BOARD, None), (DRAW, 3.5 / 4)]


def test_a_printed_paper_keeps_its_choice_and_its_key_allows_the_other_class(page):
    page.goto("teachers/worksheets/" + pupil.link(page, "recall-1-1", BOARD, "or", DRAW))
    page.get_by_label("A", exact=True).check()
    expect(page.locator(".number, .or")).to_have_text(["1.", "2A.", "OR", "2B."])
    expect(page.locator(".terms")).to_contain_text("marks: 5")
    expect(page.locator(f'[data-id="{DRAW}"] .matrix')).to_have_count(0)
    page.check("[value=key]")
    expect(page.locator(f'[data-id="{DRAW}"] .matrix')).to_have_count(1)
    expect(page.locator(f'[data-id="{DRAW}"] > p:last-child')).to_contain_text("TP: 60")
