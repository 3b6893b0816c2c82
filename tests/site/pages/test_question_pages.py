"""The question bank is fair and complete. Its numbers are checked by `pytest docs`."""

import re
from collections import Counter
from itertools import groupby
from pathlib import Path

import pytest

from evalref.site.pages.faults import refuse
from evalref.site.pages.page import Page
from tests.sources import at

DOCS = Path(__file__).parents[3] / "docs"
AT_LEAST = {"short-answer": 32, "mcq": 64, "assertion-reason": 16, "worked-problems": 16}
READ = {page: Page((DOCS / f"questions/{page}.md").read_text("utf-8-sig")) for page in AT_LEAST}
PAGES = {page: [found.question for found in READ[page].questions.values()] for page in AT_LEAST}
EVERY_QUESTION = [question for page in PAGES.values() for question in page]
LESSONS = {path.stem for path in (DOCS / "notes").glob("*.md")} - {"index"}
PLACES = {
    id(found.question): f"questions/{page}/#{section.anchor}"
    for page in READ
    for section, found in READ[page].questions.items()
}

# The unit's own five, each with the place of its key.
FIRST_MCQS = [
    (["Testing data", "Training data", "Validation data", "Output data"], 1),
    (["Recall", "Precision", "Accuracy", "Bias"], 2),
    (
        [
            "A correct positive prediction",
            "A wrong positive prediction",
            "A correct negative prediction",
            "A wrong negative prediction",
        ],
        1,
    ),
    (["Accuracy", "Error", "F1 score", "Bias"], 2),
    (["Transparency", "Accuracy", "Bias", "Recall"], 2),
]
HANDBOOK_OPTIONS = [
    "Both A and R are true, and R is the correct explanation of A.",
    "Both A and R are true, but R is not the correct explanation of A.",
    "A is true, but R is false.",
    "A is false, but R is true.",
]


def blame(questions, message):
    refuse(at(PLACES[id(question)], message) for question in questions)


def require(is_met, page, message):
    refuse([] if is_met else [at(f"questions/{page}/", message)])


def each(*pages):
    questions = [question for page in pages for question in PAGES[page]]
    return pytest.mark.parametrize("question", questions, ids=lambda question: question.title)


def prose(blocks):
    return " ".join(block.text for block in blocks if block.is_prose)


def words(blocks):
    return [word for word in prose(blocks).lower().split() if re.search(r"\w", word)]


def options(question):
    return [prose(option.text) for option in question.parts[0].options]


def key(question):
    (place,) = (place for place, option in enumerate(question.parts[0].options) if option.right)
    return place


def with_four_options(page):
    return [question for question in PAGES[page] if len(options(question)) == 4]


@pytest.mark.parametrize("page", AT_LEAST)
def test_there_are_enough_questions(page):
    advice = f"Papers need at least {AT_LEAST[page]} questions from this page. Put yours back."
    require(len(PAGES[page]) >= AT_LEAST[page], page, advice)


@pytest.mark.parametrize("page", ["short-answer", "mcq", "assertion-reason"])
def test_every_lesson_is_covered(page):
    missing = sorted(LESSONS - {question.lesson for question in PAGES[page]})
    require(not missing, page, f"Add a question here for the lesson {' and '.join(missing)}.")


def test_every_question_s_lesson_exists():
    advice = f"Beside its marks, link to one of these lessons: {', '.join(sorted(LESSONS))}."
    blame((question for question in EVERY_QUESTION if question.lesson not in LESSONS), advice)


def test_no_stem_is_used_twice():
    counts = Counter(tuple(words(question.stem)) for question in EVERY_QUESTION)
    twins = (q for q in EVERY_QUESTION if counts[tuple(words(q.stem))] > 1)
    blame(twins, "Two questions ask this in the same words. Reword the newer one.")


def test_no_question_leans_on_its_neighbour():
    leaning = re.compile(r"(matrix|table|question|problem) above|(previous|last) question")
    advice = 'A paper shows this question alone. Copy in what it needs, and do not say "above".'
    blame((q for q in EVERY_QUESTION if leaning.search(prose(q.stem))), advice)


def test_the_units_own_mcqs_come_first():
    pairs = zip(PAGES["mcq"], FIRST_MCQS, strict=False)
    advice = "The first five questions are the unit's own. Keep their options, and add yours below."
    blame([q for q, own in pairs if (options(q), key(q)) != own][:1], advice)


def test_the_healthcare_problem_comes_first():
    problem = PAGES["worked-problems"][0]
    found = (re.findall(r"\| (\d+)", prose(problem.stem)), problem.marks)
    advice = "The unit's own problem comes first. Keep its numbers and marks, and add yours below."
    blame([problem] * (found != (["60", "10", "5", "25"], 5)), advice)


def test_assertion_reason_keeps_the_handbooks_options():
    advice = "\n".join(
        ["Use these options, in this order, and mark the true one:", *HANDBOOK_OPTIONS]
    )
    blame((q for q in PAGES["assertion-reason"] if options(q) != HANDBOOK_OPTIONS), advice)


@pytest.mark.parametrize("page", ["mcq", "assertion-reason"])
def test_keys_are_spread_over_the_letters(page):
    keys = [key(question) for question in with_four_options(page)]
    for place in range(4):
        share = keys.count(place) / len(keys)
        advice = (
            f"Option ({'abcd'[place]}) is right in {share:.0%} of these questions, which helps a"
            " guess. Add questions until each letter is right in 15% to 35%. Do not move an [x]."
        )
        require(0.15 <= share <= 0.35, page, advice)
    runs = (list(run) for _, run in groupby(with_four_options(page), key))
    advice = (
        "Four questions running have the same right letter. Move one of them, whole, elsewhere."
    )
    blame((run[3] for run in runs if len(run) > 3), advice)


@pytest.mark.parametrize("pick", [max, min])
def test_picking_an_option_by_its_length_does_not_pay(pick):
    questions = with_four_options("mcq")
    wins = sum(
        pick(q.parts[0].options, key=lambda option: len(prose(option.text))).right
        for q in questions
    )
    length = "longest" if pick is max else "shortest"
    advice = f"The {length} option is right too often. In yours, make a wrong option the {length}."
    require(wins / len(questions) <= 0.35, "mcq", advice)


@each("worked-problems")
def test_a_worked_problem_is_worked_by_evalref_and_has_answer_boxes(question):
    is_worked = any("from evalref import" in b.text for p in question.parts for b in p.working)
    advice = (
        "A worked problem needs parts (a), (b), and an example in its answer that starts with"
        " >>> from evalref import and prints a result. Copy the one in docs/contributing/index.md."
    )
    blame([question] * (not is_worked or question.form != "sum"), advice)
    assert all(
        box.spec.value is not None or box.answer == "undefined"
        for part in question.parts
        for box in part.boxes
    )
