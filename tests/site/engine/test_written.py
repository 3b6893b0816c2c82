"""The check of a written answer passes our own answers, and not the ways of saying nothing."""

import random
import re

import pytest

from evalref.site.pages.faults import Fault, refuse
from tests.site.engine.written import WRITTEN, agreement, blame, grade, made

WAFFLE = [
    "pata nahi",
    "I do not know the answer to this question",
    "It is a very important concept in AI and it is used in many places. It helps the model to "
    "work with the data and gives us good results, so we should always use it.",
]
# Each pair is swapped in a model answer, which then describes the neighbouring idea.
NEIGHBOURS = [
    ("precision", "recall"),
    ("false positive", "false negative"),
    ("overfitting", "underfitting"),
    ("transparency", "accountability"),
]


def refuse_complete(engine, answers):
    answers = list(answers)
    advice = (
        "These key terms are too easy. Add a term that only a right answer has, after a ; sign."
        " This wrong answer gets full marks:"
    )
    refuse(
        Fault(WRITTEN[name].path, WRITTEN[name].lines[0], f"{advice}\n{answer.strip()}")
        for (name, answer), found in zip(answers, made(engine, answers), strict=True)
        if all(found)
    )


def test_every_point_has_terms():
    advice = (
        "A written answer needs **Marking points**, and each needs the words to look for:\n"
        "- Says what the error is (1 mark) <!-- terms: difference / gap; predicted; actual -->"
    )
    blame(((name, [not x for x in part.terms]) for name, part in WRITTEN.items()), advice)


def test_every_model_answer_is_complete(engine):
    found = made(engine, [(name, part.model) for name, part in WRITTEN.items()])
    advice = (
        "The model answer does not have this point's key terms. After a / sign, add the words that"
        ' it does use. Words copied from the question, or straight after "not", do not count.'
    )
    pairs = (
        (name, zip(WRITTEN[name].terms, each, strict=True))
        for name, each in zip(WRITTEN, found, strict=True)
    )
    blame(((name, [terms and not x for terms, x in points]) for name, points in pairs), advice)


def test_the_question_copied_back_is_never_complete(engine):
    copies = [(name, part.asked) for name, part in WRITTEN.items()]
    bare = [(name, re.sub(r"[^\w\s]", " ", asked)) for name, asked in copies]
    refuse_complete(engine, copies + bare)


@pytest.mark.parametrize("waffle", WAFFLE)
def test_waffle_makes_no_point(engine, waffle):
    found = made(engine, [(name, waffle) for name in WRITTEN])
    advice = f"Choose key terms that only a right answer has. This earns the point:\n{waffle}"
    blame(zip(WRITTEN, found, strict=True), advice)


def test_a_bag_of_key_words_is_never_complete(engine):
    def bags(name, part):
        unit = "accuracy precision recall overfitting underfitting TP TN FP FN bias data model"
        yield unit
        own = [term[0] for terms in part.terms for term in terms if term[0][0] != "!"]
        # One mark can be for one word, and a matrix has no sentences.
        if sum(part.marks) > 1 and "Draw" not in part.asked:
            random.Random(name).shuffle(own)
            yield ", ".join([*own, unit])

    cases = [(name, bag) for name, part in WRITTEN.items() for bag in bags(name, part)]
    refuse_complete(engine, cases)


def test_another_definition_is_never_complete(engine):
    definitions = [name for name in WRITTEN if name.startswith("defining")]
    definitions += ["model-evaluation", "the-confusion-matrix", "what-classification-means"]
    cases = [
        (name, WRITTEN[other].model)
        for name, part in WRITTEN.items()
        for other in definitions
        if other != name and sum(part.marks) > 1
    ]
    refuse_complete(engine, cases)


@pytest.mark.parametrize(("one", "other"), NEIGHBOURS)
def test_an_answer_with_two_ideas_swapped_is_never_complete(engine, one, other):
    def swapped(text):
        return re.sub(f"{one}|{other}", lambda m: other if m[0] == one else one, text.lower())

    def is_about(part):
        firsts = [terms[0][0].lower() for terms in part.terms if len(terms[0]) == 1]
        short = {"false positive": "fp", "false negative": "fn"}
        return any(
            short.get(idea, idea) in firsts and idea in part.model.lower() for idea in (one, other)
        )

    cases = [(name, swapped(part.model)) for name, part in WRITTEN.items() if is_about(part)]
    assert cases
    refuse_complete(engine, cases)


def test_the_sample_answers_get_the_marks_that_they_show(engine):
    shown = [
        (name, answer, ["none", "some", "all"][int(marks)])
        for name, part in WRITTEN.items()
        for marks, answer in re.findall(r'(\d) marks?: "(.+)"', part.samples)
    ]
    assert len(shown) >= 18
    found = made(engine, [case[:2] for case in shown])
    advice = (
        "The key terms give this sample other marks than it shows. Mend the terms, or reword it."
    )
    refuse(
        Fault.near(WRITTEN[name].path, answer[:40], advice)
        for (name, answer, expected), each in zip(shown, found, strict=True)
        if grade(each) != expected
    )


def test_pupils_answers_are_graded_as_an_examiner_would(engine):
    assert agreement(engine, "tuning") >= 0.9
    assert agreement(engine, "fresh") >= 0.8
