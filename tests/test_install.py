"""What a user gets from the wheel, away from this checkout."""

import json
import os
import subprocess
import sys
import sysconfig
from pathlib import Path

import openpyxl

ROOT = Path(__file__).parents[1]


def run(*command, folder=ROOT, **env):
    result = subprocess.run(
        command, cwd=folder, env=os.environ | env, capture_output=True, encoding="utf-8"
    )
    assert result.returncode == 0, result.stderr
    return result.stdout


def test_the_wheel_runs_both_commands(tmp_path):
    """The dependencies come from this environment, so the test needs no network."""
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path)
    run(sys.executable, "-m", "venv", "--without-pip", tmp_path / "env")
    scripts = tmp_path / "env" / ("Scripts" if os.name == "nt" else "bin")
    pip = [sys.executable, "-m", "pip", "--python", tmp_path / "env", "install"]
    run(*pip, "--no-index", "--no-deps", *tmp_path.glob("*.whl"), folder=tmp_path, PYTHONPATH="")
    # Listed in a .pth file, they come after the wheel, even if evalref is installed here too.
    packages = next(tmp_path.glob("env/**/site-packages"))
    (packages / "others.pth").write_text(sysconfig.get_path("purelib"))

    book = openpyxl.Workbook()
    for row in [("a", "p"), (1, 1), (1, 0), (1, 0)]:
        book.active.append(row)
    book.save(tmp_path / "results.xlsx")

    def evalref(line):
        return run(scripts / "evalref", *line.split(), folder=tmp_path, PYTHONPATH="")

    assert "≈ 0.9231 (92.31%)" in evalref("solve --tp 60 --fn 10 --fp 5 --tn 25")
    scored = evalref("score results.xlsx --actual a --predicted p --positive 1 --json")
    assert json.loads(scored)["fn"] == 2


def test_the_library_needs_only_the_standard_library():
    """-S hides every installed package. A long list takes the fast way of counting."""
    code = (
        "from evalref import *;"
        "print(ConfusionMatrix.from_labels(actual=['a'] * 999, predicted=['a'] * 999,"
        " positive='a').tp)"
    )
    assert run(sys.executable, "-S", "-c", code) == "999\n"
