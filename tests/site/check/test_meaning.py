"""A true value in the wrong place fails, and one that is only true by chance gets a note."""

import random
import re

import pytest

from evalref import ConfusionMatrix
from evalref.site import check, rewrite
from evalref.site.pages.page import Page

EXAMPLE = """## Forecast

```python
>>> from evalref import ConfusionMatrix
>>> m = ConfusionMatrix(tp=40, fn=20, fp=10, tn=130, positive="Rain", negative="Dry")
```

"""
LINE = EXAMPLE.count("\n") + 1
ROWS = (
    "| Truth | Guess | Outcome |\n|-|-|-|\n| Yes | Yes | TP |\n| No | Yes | FP |\n| Yes | No | @ |"
)
MATRIX = "| | Said ill | Said well |\n|-|-|-|\n| Really ill | 9 | 3 |\n| Really well | 1 | 7 |\n\n"
WITH_EXAMPLE = [
    ("The recall value is @.", "66.67%", "80%"),
    ("So the app is @ accurate.", "85%", "80%"),
    ("It raised @ false alarms.", "10", "20"),
    ("It raised @ false alarms.", "10", "0"),
    ("It raised @ false alarms.", "ten", "twenty"),
    ("Its precision is @.", "80%", "100%"),
    ("It catches @ of the wet days.", "67%", "80%"),
    ("On Day 3 we showed the model @ days.", "200", "210"),
    ("It missed @ wet days.", "20", "10"),
    ("Sadly, @ dry days were marked as rain.", "10", "20"),
    ("It warned of 40 of the @ rainy days.", "60", "140"),
    ("It warned of 40 out of 60, which is @.", "67%", "80%"),
    ("Its warnings are right four times out of @.", "five", "seven"),
    ("Recall and accuracy are @ respectively.", "67% and 85%", "85% and 67%"),
    ("Precision is @ than recall.", "higher", "lower"),
    ("It has @ false alarms than misses.", "fewer", "more"),
    ("Precision = 40 / (40 + @)", "10", "20"),
    ("F1 ≈ @", "2 × 0.8 × 0.67 / (0.8 + 0.67)", "(0.8 + 0.67) / 2"),
    ("Recall is TP / (TP + @).", "FN", "FP"),
    ("F1 = @ × P × R / (P + R)", "2", "4"),
    ("Accuracy = (TP + TN) / (TP + TN + FP + FN) × @", "100", "10"),
    ("So 10 false alarms + 20 misses = @ mistakes.", "30", "40"),
    ("It was wet on @ days. <!-- is: tp + fn -->", "60", "50"),
    ("Of @ days, 60 were wet. <!-- is: total, m.actual_positives -->", "200", "60"),
    ("It began in @. <!-- is: 1998 -->", "1998", "1989"),
    ("Its @ is 80%. <!-- is: precision -->", "precision", "recall"),
    ("We saw\n@ days.\n<!-- is: total -->", "200", "130"),
    (
        "| | Forecast: rain | Forecast: dry |\n|-|-|-|\n| It rained | 40 | @ |\n"
        "| It was dry | 10 | 130 |",
        "20",
        "10",
    ),
    (
        "| | Predicted Rain | Predicted Dry | Total |\n|-|-|-|-|\n| Actual Rain | 40 | 20 | 60 |\n"
        "| Actual Dry | 10 | 130 | 140 |\n| Total | @ | 150 | 200 |",
        "50",
        "60",
    ),
]
WITHOUT = [
    ("Say TP = 6, FP = 2 and FN = 6. Its recall is @.", "50%", "75%"),
    (MATRIX + "Ill is the positive class, so recall is @.", "75%", "90%"),
    (ROWS, "FN", "TN"),
    ("| TP | FP | Precision |\n|-|-|-|\n| 6 | 2 | @ |\n| 1 | 1 | 50% |", "75%", "50%"),
    ("The gap is ₹5,000 − ₹4,200 = ₹@.", "800", "4,200"),
    ("The gap is 52 kg − 47 kg = @ kg.", "5", "47"),
    ("The gap is ₹9 lakh − ₹7 lakh = ₹@.", "2,00,000", "20,000"),
    ("We split it @.", "70:30", "70:40"),
    ("It has 50 records. Of these 20% are for testing, so @ are for training.", "40", "20"),
    ("### MCQ @ {#mcq-3}", "3", "4"),
]
CASES = [(EXAMPLE + text, *rest) for text, *rest in WITH_EXAMPLE] + WITHOUT


@pytest.mark.parametrize(("text", "right", "wrong"), CASES, ids=lambda x: x[-30:])
def test_a_true_value_in_the_wrong_place_fails(text, right, wrong):
    assert check.problems(text.replace("@", right)) == []
    line = text[: text.index("@")].count("\n") + 1
    assert {line, line + 1} & {x.line for x in check.problems(text.replace("@", wrong))}


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("On 20 days we got wet.", "20 is FN here: Rain predicted as Dry."),
        ("We want a recall of at least 90%.", "<!-- is: 90% -->"),
        ("Recall = 40 / 60 = 0.67", "write ≈"),
        ("We cannot divide by 0.", "<!-- is: 0 -->"),
    ],
)
def test_an_unproved_number_gets_a_note_and_fails_nothing(text, note):
    report = check.report(EXAMPLE + text)
    assert report.problems == []
    assert [(x.line, note in x.message) for x in report.notes] == [(LINE, True)]


@pytest.mark.parametrize(
    "text",
    [
        "A rival app has a recall of 91%, from 73 wet days.",
        "Its neighbour gave 4 false alarms in 35 days. It ran for 200 days. <!-- is: total -->",
        "It rained on 60 of the 200 days, in 20 storms.",
        "| | Said rain | Said dry |\n|-|-|-|\n| Really rain | 7 | 8 |\n| Really dry | 9 | 6 |",
    ],
)
def test_adding_the_ties_that_the_messages_give_makes_a_true_page_pass_unchanged(text):
    page = EXAMPLE + text
    for _ in range(2):
        report, lines = check.report(page), page.split("\n")
        for said in report.problems or report.notes:
            lines[said.line - 1] += " " + re.search("<!-- is:.*?-->", said.message)[0]
        page = "\n".join(lines)
    assert (check.report(page).problems, check.report(page).notes) == ([], [])
    shown = [[b.text for s in Page(x).sections for b in s.blocks] for x in (page, EXAMPLE + text)]
    assert shown[0] == shown[1]


def test_once_rewritten_no_number_can_be_swapped_for_another():
    story = (
        "Over {} days it saw {} storms.\n\n| Case | Days |\n|-|-|\n| Unwarned | {} |\n| Calm | {} |"
    )
    draw = random.Random(0)
    for _ in range(10):
        m = ConfusionMatrix(
            **dict(zip(("tp", "fn", "fp", "tn"), draw.sample(range(3, 99), 4), strict=True))
        )
        example = re.sub(r"tp=.*tn=130", f"tp={m.tp}, fn={m.fn}, fp={m.fp}, tn={m.tn}", EXAMPLE)
        numbers = [m.total, m.tp + m.fn, m.fn, m.tn]
        page = rewrite.tied(example + story.format(*numbers))
        assert check.report(page).notes == [] and rewrite.tied(page) == page
        for old in numbers:
            new = draw.choice([n for n in numbers if n != old])
            assert check.problems(example + page[len(example) :].replace(f" {old} ", f" {new} ", 1))


def question(stem, options="- [x] 75%\n    - Yes.\n- [ ] 12%\n    - A guess."):
    code = ">>> from evalref import recall\n>>> recall(tp=6, fn=2)\nRecall = 0.75 (75%)"
    answer = f"```python\n{code}\n```"
    return f"### Q\n\n*1 mark*\n\n{stem}\n\n{options}\n\n**Answer**\n\n{answer}"


def test_a_question_is_held_to_its_example_and_a_distractor_needs_no_source():
    stem = "It finds 6 and misses 2. What is its recall?"
    assert (check.problems(question(stem)), check.report(question(stem)).notes) == ([], [])
    for wrong in (stem.replace("recall", "precision"), "It finds 2 and misses 6. Find the recall."):
        assert {problem.line for problem in check.problems(question(wrong))} == {5}
    options = "- [x] 75%\n    - Yes.\n- [ ] 30%\n    - That is 2 / 8 = 25%."
    assert [problem.line for problem in check.problems(question(stem, options))] == [9]


def test_the_rows_of_a_table_must_tally_with_the_example():
    example = EXAMPLE.replace("tp=40, fn=20, fp=10, tn=130", "tp=1, fn=1, fp=0, tn=0")
    table = "| Actual | Predicted |\n|-|-|\n| Rain | Rain |\n| Rain | Dry |"
    assert check.problems(example + table) == []
    [problem] = check.problems(example + table.replace("| Rain | Dry", "| Dry | Rain"))
    assert "FP = 1" in problem.message
