"""The unit's own worked examples stay on their pages.

The page checker proves that a number is right, but would not notice an example that was
removed or given other figures. Teachers look for these ones.
"""

from pathlib import Path

import pytest

from evalref import ConfusionMatrix, accuracy, error_rate, precision, split_sizes
from evalref.site.pages.faults import refuse
from tests.sources import at

DOCS = Path(__file__).parents[2] / "docs"

EXAMPLES = {
    "spam filter": ("why-evaluate", accuracy(correct=92, total=100)),
    "80:20 split": ("train-test-split", split_sizes(1000, test="20%")),
    "accuracy": ("accuracy-and-error", accuracy(correct=90, total=100)),
    "error rate": ("accuracy-and-error", error_rate(wrong=10, total=100)),
    "flood": ("confusion-matrix", ConfusionMatrix(tp=0, fn=10, fp=0, tn=90).accuracy),
    "precision": ("precision", precision(tp=40, fp=10)),
}


def page(name):
    return (DOCS / f"{name}.md").read_text(encoding="utf-8")


@pytest.mark.parametrize(("lesson", "example"), EXAMPLES.values(), ids=EXAMPLES)
def test_the_lesson_works_the_units_example(lesson, example):
    advice = f"Put back the unit's own example, which teachers look for:\n{example.working}"
    refuse([at(f"notes/{lesson}/", advice)] * (example.working not in page(f"notes/{lesson}")))
