"""Build a one-notebook site, with the project's own plugin settings and a copy of evalref."""

import os
import re
import shutil
import subprocess
import sys
from unittest import mock

import nbformat
import pytest
import yaml
from click.testing import CliRunner
from mkdocs.__main__ import cli
from mkdocs.utils.yaml import yaml_load
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from evalref.site.build.notebooks import cache
from tests.browser.harness import PROJECT


@pytest.fixture
def project(tmp_path):
    ignore = shutil.ignore_patterns("__pycache__")
    shutil.copytree(PROJECT / "evalref", tmp_path / "evalref", ignore=ignore)
    real = yaml_load((PROJECT / "mkdocs.yml").read_text("utf-8"))
    config = {
        "site_name": "Test",
        "hooks": [hook for hook in real["hooks"] if "notebooks" in hook],
        "plugins": [plugin for plugin in real["plugins"] if "mkdocs-jupyter" in plugin],
        "validation": real["validation"],
    }
    (tmp_path / "mkdocs.yml").write_text(yaml.safe_dump(config))
    (tmp_path / "docs").mkdir()
    (tmp_path / "docs/index.md").write_text("# Home")
    return tmp_path


def write(project, prose, *code):
    cells = [new_markdown_cell(f"# Trial\n\n{prose}"), *map(new_code_cell, code)]
    nbformat.write(new_notebook(cells=cells), project / "docs/trial.ipynb")


def append(path, text):
    with path.open("a", encoding="utf-8") as file:
        file.write(text)


def build(project):
    command = [sys.executable, "-m", "mkdocs", "build", "--strict"]
    result = subprocess.run(command, cwd=project, capture_output=True, text=True)
    return result.returncode, result.stderr


def build_here(project):
    """Quicker, as this process has the plugin loaded. It uses the real evalref, not the copy."""
    with mock.patch.dict(os.environ):  # The build puts its kernel's settings there.
        result = CliRunner().invoke(cli, ["build", "--strict", "-f", project / "mkdocs.yml"])
    return result.exit_code, f"{result.output}{result.exception or ''}"


def published(project, build=build):
    status, output = build(project)
    assert status == 0, output
    return (project / "site/trial/index.html").read_text("utf-8")


@pytest.mark.parametrize("is_published", [True, False])
def test_a_download_works_away_from_the_site(project, is_published):
    if is_published:
        append(project / "mkdocs.yml", "site_url: https://school.example/ai\n")
        append(project / "mkdocs.yml", "extra: {server: 'https://git.example', repository: a/b}")
    write(project, "See [home](index.md#home) and [data](https://data.example/).", "[1][0]")
    published(project, build_here)
    notebook = nbformat.read(project / "site/trial/trial.ipynb", 4)
    nbformat.validate(notebook)
    prose, code = (cell.source for cell in notebook.cells)
    home = "[home](https://school.example/ai/#home)" if is_published else "home"
    assert f"See {home} and [data](https://data.example/)." in prose and code == "[1][0]"
    source = "evalref[site] @ https://git.example/a/b/archive/" if is_published else ".[site]"
    assert f'pip install "{source}' in prose


def test_a_failed_cell_fails_the_build(project):
    write(project, "Text.", "1 / 0")
    status, output = build_here(project)
    assert status and "ZeroDivisionError" in output
    assert not list(project.glob(".cache/**/*.json"))


def test_a_dead_link_or_anchor_or_an_undescribed_plot_fails_the_build(project):
    plot = "import matplotlib.pyplot as plt\nplt.plot([1, 2])\nplt.show()"
    write(project, "[Page](gone.md) and [heading](index.md#nowhere).", plot)
    status, output = build_here(project)
    assert status and "3 warnings" in output
    assert all(word in output for word in ("gone.md", "#nowhere", "# Picture:"))


def test_output_is_reused_until_the_library_changes(project):
    append(project / "evalref/errors.py", "WORD = 'old'\n")
    write(
        project,
        "Text.",
        "import uuid, evalref.errors\nprint('<i>', evalref.errors.WORD, uuid.uuid4())",
        "",
        "import pandas, sys\nprint('Noise', file=sys.stderr)\npandas.DataFrame({'a': [7]})",
    )
    stamp = re.compile(r"&lt;i&gt; (\w+) ([\w-]+)")
    html = published(project)
    first = stamp.search(html).groups()
    assert '<table class="results">' in html and html.count("Noise") == 1
    append(project / "docs/index.md", "\n\nAn edit.")
    assert stamp.search(published(project)).groups() == first
    append(project / "evalref/errors.py", "WORD = 'new'\n")
    assert (first[0], stamp.search(published(project))[1]) == ("old", "new")
    assert len(list(project.glob(".cache/notebooks/*"))) == 1


@pytest.mark.parametrize(
    ("changed", "code", "matters"),
    [
        ("evalref/metrics/matrix.py", "", True),
        ("evalref/data/tables/text.py", "", True),
        ("evalref/site/build/notebooks/matplotlibrc", "", True),
        ("evalref/questions/__init__.py", "from evalref import questions", True),
        ("evalref/questions/__init__.py", "", False),
        ("docs/marks.csv", "", True),
        ("docs/index.md", "", False),
        ("packages/pandas-99.0.dist-info", "", True),
    ],
)
def test_what_the_cache_is_keyed_on(project, monkeypatch, changed, code, matters):
    monkeypatch.setattr(cache, "PACKAGE", project / "evalref")
    monkeypatch.setattr(cache, "PLOT_STYLE", project / "evalref/site/build/notebooks/matplotlibrc")
    (project / "packages").mkdir()
    monkeypatch.syspath_prepend(project / "packages")
    write(project, "Text.", code)
    before = cache.fingerprint([project / "docs/trial.ipynb"])
    append(project / changed, "# changed\n")
    assert (cache.fingerprint([project / "docs/trial.ipynb"]) != before) == matters
