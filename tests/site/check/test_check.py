"""The guarantee: a wrong number fails at its line, and a right one passes."""

import os
import random
import re
import shutil
import subprocess
import sys

import pytest

from evalref.site import check
from evalref.site.pages import blocks
from tests.browser.harness import PROJECT
from tests.site.check import planting

EXAMPLE = """## Clinic

```python
>>> from evalref import ConfusionMatrix
>>> clinic = ConfusionMatrix(tp=60, fn=10, fp=5, tn=25)
>>> clinic.recall
Recall ≈ 0.8571 (85.71%)
```

"""
FIRST_LINE = EXAMPLE.count("\n") + 1


@pytest.mark.parametrize(
    ("text", "right", "wrong", "advice"),
    [
        ("So 40 / (40 + 10) = @.", "0.8", "0.9", "= 0.8"),
        ("So 2 / 3 @ 0.67.", "≈", "=", "write ≈"),
        ("So 2 / 3 ≈ @.", "0.67", "0.66", "0.6667"),
        ("So 5 / 8 ≈ @.", "0.63", "0.62", "0.625"),
        ("So 90 / 100 × 100 = @.", "90%", "9%", "90%"),
        ("So 45 / 50 = @.", "90%", "0.9%", "90%"),
        ("So 20% of 1,00,000 = @.", "20,000", "2,000", "20000"),
        ("So 30 out of 40 = @.", "75%", "70%", "75%"),
        ("So 6 * 7 = **@**.", "42", "43", "42"),
        ("So |50 − 58| = @.", "8", "9", "= 8"),
        ("From `60` we find that recall is @ and not `1`.", "85.71%", "85.17%", "85.71%"),
        ("So `3 + 4 = @`.", "7", "8", "= 7"),
        (r"So $\frac{40}{40 + 10} = @$.", "0.8", "0.7", "0.8"),
        (r"$$2 \times \frac{\frac{1}{2}}{3} \approx @\%$$", "33.3", "33.4", "33.33%"),
        ("| Sum | 7 + 8 = @ |", "15", "16", "15"),
        ("So recall is @.", "85.71%", "85.72%", "85.71%"),
        ("So recall is about @.", "86%", "92%", "85.71%"),
        ("So recall is @.", "6/7", "12/13", "0.8571"),
        ("The recall of this model is @.", "85.71%", "92.31%", "85.71%"),
        ("Its recall (@) is lower.", "85.71%", "92.31%", "85.71%"),
        ("So accuracy is 0.85, or @.", "85%", "15%", "85%"),
        ("It has @ accuracy.", "85%", "15%", "85%"),
        ("There are @ false positives.", "5", "10", "FP = 5"),
        ("**FN** = @", "10", "0", "FN = 10"),
        ("It finds @ patients.", "60", "61", "60"),
        ("So TP + FP = @.", "65", "70", "65"),
        ("Recall = TP / (TP + @)", "FN", "FP", "formula"),
        ("F1 = @ × precision × recall / (precision + recall)", "2", "3", "is wrong"),
        ("Accuracy + error rate = @", "100%", "10%", "100%"),
        ("It was in @.\n<!-- given: 2022 -->", "2022", "2023", "2022"),
        ("The rest are @.\n<!-- from: clinic.total - clinic.tp -->", "40", "41", "40"),
    ],
)
def test_a_wrong_number_fails_at_its_line_with_the_right_value(text, right, wrong, advice):
    assert not check.problems(EXAMPLE + text.replace("@", right))
    first = check.problems(EXAMPLE + text.replace("@", wrong))[0]
    assert first.line == FIRST_LINE
    assert advice in first.message


@pytest.mark.parametrize(
    ("text", "right", "wrong", "offset"),
    [
        ("| Metric | Value |\n|---|---|\n| Recall | @ |", "85.71%", "92.31%", 2),
        ("| | Actual Yes | Actual No |\n|-|-|-|\n| Predicted Yes | 60 | @ |", "5", "10", 2),
        ("So 40 / (40 + 10)\n= @", "0.8", "0.6", 1),
        ("```math\n\\frac{3}{4} = @\n```", "0.75", "0.57", 1),
        ("```python\n>>> clinic.tp\n@\n```", "60", "61", 2),
        ("```python\n>>> x = clinic.f1  # @\n```", "0.8889", "0.8899", 1),
        ("## Another heading\n\nIt scores @.", "100%", "85.71%", 2),
    ],
)
def test_tables_maths_and_examples(text, right, wrong, offset):
    assert not check.problems(EXAMPLE + text.replace("@", right))
    assert check.problems(EXAMPLE + text.replace("@", wrong))[0].line == FIRST_LINE + offset


def test_every_cell_of_a_three_class_table_is_checked():
    text = """| | Predicted A | Predicted B | Predicted C |
|-|-|-|-|
| Actual A | 8 | 2 | 3 |
| Actual B | 4 | 7 | @ |

<!-- from: MulticlassMatrix.from_grid([[8,2,3],[4,7,5],[0,6,9]], rows="actual",
labels=["A", "B", "C"]) -->"""
    assert not check.problems(text.replace("@", "5"))
    assert [problem.line for problem in check.problems(text.replace("@", "6"))] == [4]


@pytest.mark.parametrize(
    "fence",
    [
        *(
            f"```{name}\n>>> 1 + 1\n2\n```"
            for name in ["pycon", "py", "python3", "{.python}", " python", ""]
        ),
        '```python title="x"\n>>> 1 + 1\n2\n```',
        "```python\nprint(1 + 1)  # 3\n```",
        "```python\n>>> 1 + 1  # doctest: +SKIP\n2\n```",
        "```python\n>>> 1 + 1\n2\n\nand so 3\n```",
        "```python\n>>> 1 + 1\n2",
        "    >>> print(1)\n    1",
    ],
)
def test_python_that_sybil_would_skip_is_a_failure(fence):
    assert check.problems(fence)


def question(*options):
    lines = [f"- [{mark}] {text}\n    - Because." for mark, text in options]
    heading, example = EXAMPLE.split("\n", 1)
    return "\n".join(
        [heading, "", "*1 mark*", "", "Find recall.", "", *lines, "", "**Answer**", example]
    )


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ([(" ", "85.71%"), ("x", "92.31%")], "The key is 92.31%"),
        ([("x", "85.71%"), (" ", "6/7")], "6/7 is right too"),
        ([("x", "0.8571"), (" ", "86%")], "86% is right too"),
        ([("x", "Undefined"), (" ", "85%")], "The key is Undefined"),
        ([("x", "85.71%"), ("x", "85%")], "Mark one option"),
    ],
)
def test_only_the_marked_option_is_right(options, message):
    assert not check.problems(question(("x", "85.71%"), (" ", "92.31%"), (" ", "Undefined")))
    assert any(message in problem.message for problem in check.problems(question(*options)))


def test_marking_points_add_up():
    text = "### Q\n*2 marks*\nWhy?\n**Answer**\nSo.\n**Marking points**\n- A (1½ marks)\n- B (@)"
    assert not check.problems(text.replace("@", "½ mark"))
    assert "add up to 2.5" in check.problems(text.replace("@", "1 mark"))[0].message


def test_numbers_planted_in_the_real_lessons_are_caught():
    lessons = [path.read_text("utf-8") for path in sorted(PROJECT.glob("docs/notes/*.md"))]
    places = [(text, place) for text in lessons for place in planting.places(text)]
    missed = [
        text.split("\n")[place[0] - 1]
        for text, place in random.Random(0).sample(places, 100)
        if place[0] not in [problem.line for problem in check.problems(planting.plant(text, place))]
    ]
    # A contributor's unproved number may get only a note, so a few can get through.
    assert len(missed) <= 5, missed


@pytest.mark.parametrize(("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n")])
def test_pytest_names_the_file_and_line_and_rewrite_mends_it(tmp_path, encoding, newline):
    shutil.copy(PROJECT / "conftest.py", tmp_path)
    path = tmp_path / "docs/notes/page.md"
    path.parent.mkdir(parents=True)
    good = EXAMPLE + "So recall is 85.71%.\n"

    def run(*command):
        env = os.environ | {"GITHUB_ACTIONS": "true", "PYTHONPATH": str(PROJECT), "PYTHONUTF8": "1"}
        options = {"cwd": tmp_path, "env": env, "capture_output": True, "encoding": "utf-8"}
        return subprocess.run([sys.executable, "-m", *command, "docs/notes/page.md"], **options)

    path.write_text(good.replace("85.71", "85.17"), encoding, newline=newline)
    failed = run("pytest")
    assert "2 failed" in failed.stdout  # Sybil's example, and the numbers.
    assert f"docs/notes/page.md:{FIRST_LINE}: Recall is given as 85.17%" in failed.stdout
    assert re.search(r"::error file=docs/notes/page.md,line=7::.*85\.71%25", failed.stdout)

    path.write_text(good.replace("0.8571", "0.9"), encoding, newline=newline)
    assert run("evalref.site.rewrite").returncode == 0
    assert path.read_bytes() == good.replace("\n", newline).encode(encoding)
    assert run("pytest").returncode == 0

    path.write_text(good + "It sends 10 home.\n", encoding, newline=newline)
    noted = run("pytest")
    assert noted.returncode == 0
    assert f"::warning file=docs/notes/page.md,line={FIRST_LINE + 1}::10 is FN" in noted.stdout


def test_the_contributor_guide_s_samples_pass():
    found = [
        block
        for path in PROJECT.glob("docs/contributing/*.md")
        for section in blocks.sections(path.read_text("utf-8"))
        for block in section.blocks
    ]
    samples = [block.content for block in found if block.language == "markdown"]
    assert len(samples) >= 3
    assert [check.problems(sample) for sample in samples] == [[]] * len(samples)
