"""A slip in the web editor gets a note at its line, and doing what the note says mends it."""

import re

import pytest

from evalref.site import check
from evalref.site.pages.faults import Fault, Faults, annotations
from tests import sources
from tests.docs import whole_site

PAGE = "---\ndescription: Cats.\n---\n\n# Cats\n\n## Big cats\n\n## Small cats\n"
SETTINGS = "plugins:\n  - redirects:\n      redirect_maps: {}\nnav:\n  - a.md\n"
LINKS = ["/a/", "/a/#cats", "/a/#big-cats", "/a/#small-cats"]


@pytest.fixture
def notes(tmp_path):
    def after(files):
        (tmp_path / "docs").mkdir(exist_ok=True)
        for name, text in ({"mkdocs.yml": SETTINGS} | files).items():
            (tmp_path / name).write_text(text, "utf-8")
        sources.headings.cache_clear()
        try:
            return [*whole_site.lost(tmp_path, LINKS), *whole_site.previews(tmp_path)]
        except Faults as error:
            return error.found

    return after


@pytest.mark.parametrize(
    ("files", "places"),
    [
        ({}, []),
        ({"docs/a.md": PAGE.replace("## Big cats\n", "")}, ["a.md:1"]),
        ({"docs/a.md": PAGE.replace("Cats.", "Cats: a guide")}, ["a.md:2"]),
        ({"docs/b.md": "# Dogs\n"}, ["b.md:1"]),
        ({"docs/b.md": PAGE}, ["a.md:2", "b.md:2"]),
        ({"mkdocs.yml": SETTINGS + "\t- b.md\n"}, ["mkdocs.yml:6"]),
    ],
)
def test_a_slip_across_pages_is_noted_at_its_line(notes, files, places):
    assert [f"{x.path.name}:{x.line}" for x in notes({"docs/a.md": PAGE} | files)] == places


def test_a_reworded_heading_is_mended_by_copying_from_its_note(notes):
    [note] = notes({"docs/a.md": PAGE.replace("Big cats", "Lions")})
    assert note.line == 7
    heading = re.search(r"Lions \{.*\}", note.message)[0]
    assert not notes({"docs/a.md": PAGE.replace("Big cats", heading)})


def test_so_is_a_moved_page(notes):
    [note] = notes({"docs/b.md": PAGE})
    assert (note.path.name, note.line) == ("mkdocs.yml", 3)
    redirect = re.search(r"\{.*\}", note.message)[0].replace("its/new-name", "b")
    assert not notes({"mkdocs.yml": SETTINGS.replace("{}", redirect)})


@pytest.mark.parametrize(
    "slip",
    [
        "<!-- show: dotts() -->",
        "<!-- show: dots() -->",
        "<!-- show: bars({}, 1) -->",
        '<!-- show: definition("precission") -->',
        "<!-- fold -->",
        "![](cat.png)",
        '<img src="cat.png">',
        "![A cat](https://example.org/cat.png)",
        r"Half is $\frac{a}{$.",
    ],
)
def test_a_slip_that_would_spoil_the_build_is_noted_at_its_line(slip):
    assert [x.line for x in check.problems(f"{PAGE}\n{slip}\n")] == [11]


def test_a_sound_picture_or_a_quoted_slip_gets_no_note():
    assert not check.problems(f"{PAGE}\n![A cat](cat.png)\n\nNever `![](cat.png)`.\n")


def test_a_note_is_one_line_and_is_given_once(monkeypatch):
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    monkeypatch.chdir(sources.PROJECT)
    fault = Fault(sources.DOCS / "a,b.md", 3, "5%\nof it")
    assert [*annotations([fault, fault])] == ["::error file=docs/a%2Cb.md,line=3::5%25%0Aof it"]
