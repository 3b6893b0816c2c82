"""What an example prints must follow from the numbers that a reader can change."""

import ast
import re

import pytest
from bs4 import BeautifulSoup

from evalref.site.pages import blocks
from evalref.site.pages.examples import Examples
from evalref.site.pages.faults import Fault, refuse
from evalref.site.tools.run import edits, example
from tests.browser.harness import PROJECT

# A Hindi twin has no examples of its own.
PAGES = sorted({*PROJECT.glob("docs/**/*.md")} - {*PROJECT.glob("docs/hi/**/*.md")})
every_page = pytest.mark.parametrize("path", PAGES, ids=lambda p: f"{p.parent.name}/{p.name}")


def runs(text):
    return list(Examples(blocks.sections(text)).values())


def numbers(node):
    found = (part.value for part in ast.walk(node) if isinstance(part, ast.Constant))
    return [value for value in found if isinstance(value, int | float)]


@pytest.mark.parametrize(
    ("code", "invitation"),
    [
        ("print(4)", "a number"),
        ("print('20%')", "a number"),
        ("print(price)", "earlier example"),
        ("price = 'F1'; print(price)", "the code"),
    ],
)
def test_a_box_invites_only_a_change_that_can_be_made(code, invitation):
    run = runs(f"```python\n>>> price = 1\n```\n```python\n>>> {code}\n```")[1]
    assert (
        invitation
        in BeautifulSoup(example.render(run, "example", False), "html.parser").small.get_text()
    )


@every_page
def test_no_sum_repeats_a_number_that_the_reader_can_change_elsewhere(path):
    """In `tp=45, fp=60 - 45`, a new TP would leave FP wrong."""
    for run in runs(path.read_text("utf-8")):
        tree = ast.parse(run.source)
        for node in ast.walk(tree):
            if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add | ast.Sub):
                for side in (node.left, node.right):
                    if isinstance(side, ast.Constant) and numbers(tree).count(side.value) > 1:
                        advice = (
                            f"Readers can change this example, so write {side.value} only once."
                            f" Name it above, as in >>> found = {side.value}, and use the name."
                        )
                        refuse([Fault(path, run.statements[0].line, advice)])


@every_page
def test_no_example_prints_a_fixed_verdict(path):
    for run in runs(path.read_text("utf-8")):
        verdict = r"print\(f?\"[^{]*\b(match|agree|same|better|higher|lower|equal)"
        advice = (
            "A reader can change the numbers, and make these words false. Say them in the text."
        )
        refuse(Fault(path, x.line, advice) for x in run.statements if re.search(verdict, x.source))


def test_a_changed_guess_prints_its_own_score():
    examples = runs((PROJECT / "docs/questions/mcq.md").read_text("utf-8"))
    tigers = next(run.source for run in examples if "missed = 20" in run.source)
    html = edits.run(tigers.replace("missed = 20", "missed = 15"))
    assert "(80%)" in html and "15" in html and "question" not in html
