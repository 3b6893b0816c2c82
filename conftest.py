"""Make `pytest docs/PAGE.md` check a page, and turn any test's `Faults` into notes on GitHub."""

import gc
import json
from pathlib import Path

import pytest
from sybil import Sybil
from sybil.parsers.markdown import PythonCodeBlockParser
from sybil.parsers.rest import DocTestParser

from evalref.site import check
from evalref.site.pages import faults
from evalref.site.pages.faults import Fault, Faults

pages = Sybil(
    [PythonCodeBlockParser()],
    patterns=["docs/*.md", "docs/**/*.md", "README.md"],
    encoding="utf-8-sig",
)
docstrings = Sybil([DocTestParser()], patterns=["evalref/*.py", "evalref/**/*.py"])
collect_examples = (pages + docstrings).pytest()
NO_LINE = (
    "This test failed, and cannot point at a line of a page. If you changed only pages, do not"
    " change anything that is true to please it. Ask for help in a comment on your pull request."
)


class Check(pytest.Item):
    def runtest(self):
        with faults.inside(self.path):
            found = self.parent.report()
        self.user_properties += [("note", (str(self.path), x.line, x.message)) for x in found.notes]
        faults.refuse(Fault(self.path, x.line, x.message) for x in found.problems)

    def reportinfo(self):
        return self.path, 0, f"the check of {self.path.name}"


class Page(pytest.File):
    def collect(self):
        yield Check.from_parent(self, name="numbers")

    def report(self):
        return check.report(self.path.read_text("utf-8-sig"), self.path.name)


class Notebook(Page):
    def report(self):
        from evalref.site.check import notebook  # Only a notebook waits for matplotlib.

        try:
            json.loads(self.path.read_text("utf-8"))
        except json.JSONDecodeError as error:
            message = (
                'The notebook cannot be read here. Keep each line of text between " marks, with a'
                ' comma after all but the last. Inside it, write " as \\" and \\ as \\\\.'
            )
            raise Faults(Fault(self.path, error.lineno, message)) from None
        return notebook.report(self.path)


class Examples:
    pytest_collect_file = staticmethod(collect_examples)


def pytest_addoption(parser):
    parser.addoption("--site", help="Test the site just built in this folder, and build no other.")


def pytest_configure(config):
    gc.set_threshold(50_000)  # As in the build: the bank of questions is slow to search for cycles.
    config.pluginmanager.register(Examples)


def pytest_collect_file(file_path, parent):
    kind = {".md": Page, ".ipynb": Notebook}.get(file_path.suffix)
    if kind and file_path.is_relative_to(parent.config.rootpath / "docs"):
        return kind.from_parent(parent, path=file_path)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(call):
    report = yield
    if call.excinfo and isinstance(error := call.excinfo.value, Faults):
        report.longrepr = str(error)
        # As plain values, which a worker process can send back.
        report.faults = [(str(path), line, message) for path, line, message in error.found]
    return report


def pytest_terminal_summary(terminalreporter, config):
    failed = [*terminalreporter.getreports("failed"), *terminalreporter.getreports("error")]
    found = [Fault(Path(p), *rest) for r in failed for p, *rest in getattr(r, "faults", ())]
    # Beside a fault with a line, other failures are usually its echoes.
    others = (Fault(config.rootpath / r.fspath, (r.location[1] or 0) + 1, NO_LINE) for r in failed)
    for line in faults.annotations(found or others):
        terminalreporter.write_line(line)
    write_notes(terminalreporter)


def write_notes(terminal):
    """An unproved number or a stale Hindi section fails nothing, but the author is told."""
    reports = [*terminal.getreports("passed"), *terminal.getreports("failed")]
    noted = (
        value
        for r in reports
        for name, value in getattr(r, "user_properties", ())
        if name == "note"
    )
    if notes := [Fault(Path(path), line, message) for path, line, message in noted]:
        terminal.section("notes")
        for line in [*map(str, notes), *faults.annotations(notes, "warning")]:
            terminal.write_line(line)
