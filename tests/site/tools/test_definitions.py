"""A definition is written once, and a faulty one is named."""

import pytest

from evalref import formulas
from evalref.errors import EvalrefError
from evalref.site.pages.faults import Faults, refuse
from evalref.site.tools.cards import sheet
from evalref.site.tools.cards.definition import definition
from tests.sources import at

SHEET = """# Definitions

## Cat

A cat is a **small** **animal**.

*In plain words:* It purrs.

Lesson: [Recall](../notes/recall.md)
{ .lesson }

<!-- terms: little / tiny; animal / pet -->
"""


def test_a_key_term_is_its_own_first_variant():
    cat = sheet.read(SHEET)["cat"]
    assert (cat.lesson, cat.terms) == ("recall", [["small", "little", "tiny"], ["animal", "pet"]])


@pytest.mark.parametrize("lost", ["; animal / pet", "*In plain words:* It purrs.", "{ .lesson }"])
def test_a_faulty_definition_is_named_with_its_line(lost):
    with pytest.raises(Faults, match=r"definitions\.md:3: Cat"):
        sheet.read(SHEET.replace(lost, ""))


def test_a_misspelt_name_lists_the_real_ones():
    with pytest.raises(EvalrefError, match=r"#precission.*precision"):
        definition("precission")


def test_a_lesson_gets_the_librarys_formula():
    assert str(formulas.RECALL) in definition("recall")


def test_the_glossary_shows_every_definition_under_its_own_name():
    glossary = sheet.PATH.with_name("glossary.md").read_text("utf-8")
    advice = "docs/revise/glossary.md must show this definition. Give it these lines:"
    refuse(
        at(f"{sheet.ADDRESS}/#{d.anchor}", f"{advice}\n{start}, callout=False) -->")
        for d in sheet.find()
        if (start := f'## {d.title}\n\n<!-- show: definition("{d.anchor}"') not in glossary
    )
