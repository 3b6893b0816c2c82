"""Plant wrong numbers in notebooks."""

import json
import re
import shutil
import subprocess
import sys

import pytest

from evalref.site.check import notebook
from tests.browser.harness import PROJECT

NOTEBOOKS = sorted((PROJECT / "docs/notebooks").glob("*.ipynb"))
CODE = "from evalref import recall\nfound = recall(tp=3, fn=5)\nfound"


def prose_lines(text):
    """The index of each line of the file that holds a line of a Markdown cell."""
    is_prose = False
    for index, line in enumerate(text.split("\n")):
        if '"cell_type"' in line:
            is_prose = "markdown" in line
        elif is_prose and line.startswith('    "'):
            yield index


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_every_number_in_the_prose_is_caught_at_its_line(path, tmp_path):
    text = path.read_text("utf-8")
    lines, planted = text.split("\n"), set()
    for index in prose_lines(text):
        words, *tie = lines[index].partition("<!-- is:")
        words, count = re.subn(r'(?<= )(\d+)(?=[\d.%]*[ ,.\\"])', r"71\1", words)
        lines[index] = "".join([words, *tie])
        planted |= {index + 1} if count else set()
    (tmp_path / path.name).write_text("\n".join(lines), "utf-8")
    assert planted and {p.line for p in notebook.report(tmp_path / path.name).problems} == planted


def test_pytest_names_the_file_and_line(tmp_path):
    text = (PROJECT / "docs/notebooks/split-to-f1.ipynb").read_text("utf-8")
    right = re.search(r"The accuracy is (\d+)", text)
    line = text.count("\n", 0, right.start()) + 1
    (tmp_path / "docs").mkdir()
    wrong = text.replace(right[0], f"The accuracy is {int(right[1]) + 1}")
    (tmp_path / "docs/x.ipynb").write_text(wrong, "utf-8")
    for name in ("conftest.py", "pyproject.toml"):
        shutil.copy(PROJECT / name, tmp_path)
    command = [sys.executable, "-m", "pytest", tmp_path / "docs/x.ipynb"]
    result = subprocess.run(command, cwd=PROJECT, capture_output=True, text=True)
    assert result.returncode == 1 and f"docs/x.ipynb:{line}: Accuracy" in result.stdout


@pytest.mark.parametrize("indent", [1, None])
@pytest.mark.parametrize(
    ("prose", "code", "complaint"),
    [
        ("Recall is 37.5%.", CODE, None),
        ("It is 9.\n<!-- from: found.value * 24 -->", CODE, None),
        ("Recall is 38.5%.", CODE, "38.5%"),
        ("So 3 / 8 = 0.37.", CODE, "0.375"),
        ("Text.", f"# Picture: a bar at 42%.\n{CODE}", "42%"),
        ("Text.", "1 / 0", "The cell failed"),
        ("```py\nprint(2)\n```", CODE, "Nothing tests"),
    ],
)
def test_the_rules_of_a_page_hold_however_it_is_saved(tmp_path, indent, prose, code, complaint):
    cells = [("markdown", f"# Trial\n\n{prose}"), ("code", code)]
    saved = {"cells": [{"cell_type": kind, "source": source} for kind, source in cells]}
    (tmp_path / "x.ipynb").write_text(json.dumps(saved, indent=indent))
    messages = [problem.message for problem in notebook.report(tmp_path / "x.ipynb").problems]
    assert [complaint in message for message in messages] == ([True] if complaint else [])
