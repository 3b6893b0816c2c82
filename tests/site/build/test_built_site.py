import re
import shutil
from collections import Counter
from itertools import zip_longest
from urllib.parse import unquote, urljoin, urlsplit

import pytest
from click.testing import CliRunner
from mkdocs.__main__ import cli

import evalref
from evalref import formulas
from evalref.maths.formula import Formula
from evalref.maths.typeset import typeset
from evalref.questions import lessons
from evalref.site.figures.explorables import frames
from evalref.site.pages import blocks
from evalref.site.pages.faults import refuse
from evalref.site.pages.hindi import twin
from tests.browser import harness
from tests.site import built
from tests.sources import at, joined, near


@pytest.fixture(scope="module")
def pages(site_dir):
    return built.documents(site_dir)


def follow(pages, link):
    """The page that a link ends on, after any redirect, and its anchor."""
    target = urlsplit(urljoin("/", link))
    address = target.path.removeprefix("/")
    while address in pages and (refresh := pages[address].meta.get("refresh")):
        address = urljoin(f"/{address}", refresh.partition("url=")[2]).removeprefix("/")
    return address, unquote(target.fragment)


def is_alive(pages, link):
    address, anchor = follow(pages, link)
    return address in pages and (not anchor or anchor in pages[address].ids)


def test_no_published_address_has_gone(pages):
    published = built.PUBLISHED.read_text().split()
    assert "/notes/precision/" in published
    gone = [follow(pages, link) for link in published if not is_alive(pages, link)]
    advice = 'Teachers keep links to #{0}. Add this line where it was: <span id="{0}"></span>'
    refuse(at(f"{address}#{anchor}", advice.format(anchor)) for address, anchor in gone)


def test_every_link_is_relative_and_alive(pages, site_dir):
    """The strict build sees only Markdown links. Pictures, tools and notebooks have others."""

    def works(address, link):
        target = urljoin(f"/{address}", link)
        is_file = (site_dir / urlsplit(target).path[1:]).is_file()
        return not link.startswith("/") and (is_file or is_alive(pages, target))

    advice = "leads nowhere. Write it in Markdown, as in [Recall](../notes/recall.md)."
    refuse(
        near(address, link, f"The link {link} {advice}")
        for address, page in pages.items()
        for link in page.links
        if not (urlsplit(link).scheme or works(address, link))
    )


def test_no_anchor_is_used_twice(pages):
    refuse(
        at(f"{address}#{name}", f"Two things here have the address #{name}. Reword the newer one.")
        for address, page in pages.items()
        for name, count in Counter(page.ids).items()
        if count > 1
    )


def test_the_page_reader_gives_each_heading_the_anchor_that_it_is_built_with(site_dir):
    """A question's id is made from the reader's anchor, and links to the builder's."""
    docs = harness.PROJECT / "docs"
    for path in docs.rglob("*.md"):
        address = f"{path.relative_to(docs).with_suffix('').as_posix()}/".removesuffix("index/")
        html = (site_dir / address / "index.html").read_text("utf-8")
        article = html[html.index("<article") : html.index("</article>")]
        sections = blocks.sections(joined(path.read_text("utf-8-sig")))
        read = [section.anchor for section in sections if section.title]
        found = re.findall(r'<h[1-6]\b[^>]* id="([^"]+)"', article)
        if address == "python/reference/":  # It makes more headings, from the docstrings.
            found = found[: len(read)]
        advice = "Start this heading's line with # signs, and end it with its address: {#any-words}"
        refuse(
            [
                at(f"{address}#{ours}", advice)
                for ours, its in zip_longest(read, found)
                if ours != its
            ][:1]
        )


def test_every_lesson_and_reading_that_a_question_can_name_is_a_page(pages):
    readings = [x.address for x in vars(lessons).values() if isinstance(x, lessons.Reading)]
    links = [*(f"notes/{lesson}/" for lesson in lessons.Lesson), *readings]
    assert readings and [link for link in links if not is_alive(pages, link)] == []


@pytest.mark.parametrize("name", ["og:title", "og:description", "description"])
def test_each_page_previews_as_itself(pages, name):
    values = {a: page.meta[name] for a, page in pages.items() if "refresh" not in page.meta}
    counts = Counter(values.values())
    advice = f"Give this page a {name.removeprefix('og:')} that no other page has."
    refuse(at(address, advice) for address, x in values.items() if not x or counts[x] > 1)


def test_the_formula_sheet_holds_every_formula(site_dir):
    sheet = (site_dir / "revise/formulas/index.html").read_text("utf-8")
    refuse(
        at("revise/formulas/", f"Every formula is on this page. Put back print(formulas.{name}).")
        for name, formula in vars(formulas).items()
        if isinstance(formula, Formula) and typeset(str(formula)) not in sheet
    )


def test_the_reference_covers_every_public_name(pages):
    assert {name.lower() for name in evalref.__all__} <= set(pages["python/reference/"].ids)


def small_site(folder, page, more=""):
    """Our own configuration and theme, around one page."""
    shutil.copytree(harness.PROJECT / "docs/contributing", folder / "docs/contributing")
    (folder / "docs/index.md").write_text(page, "utf-8-sig", newline="\r\n")
    for path in (folder / "docs/contributing").iterdir():
        path.write_text("# Guide\n\n## Fix a typo\n\n## Report a mistake\n")
    config = (harness.PROJECT / "mkdocs.yml").read_text("utf-8").partition("\nnav:")[0]
    config = config.replace("evalref/site/", f"{harness.PROJECT.as_posix()}/evalref/site/")
    nav = [f"  - contributing/{path.name}" for path in (folder / "docs/contributing").iterdir()]
    config = config.replace("redirect_maps: {}", f"redirect_maps: {{{more}}}")
    (folder / "mkdocs.yml").write_text("\n".join([config, "nav:", "  - index.md", *nav]), "utf-8")
    return folder / "mkdocs.yml"


def build(config, env=None):
    """`mkdocs build`, in this process, which has the bank of questions already."""
    result = CliRunner().invoke(cli, ["build", "--strict", "-f", config], env=env)
    return result.exit_code, f"{result.output}{result.exception or ''}"


@pytest.mark.parametrize(
    ("page", "message"),
    [
        ("[a](gone.md) [b](contributing/index.md#gone)", "(?s)(?=.*gone.md)(?=.*#gone).*2 warn"),
        ("```python\n>>> missing\n```", "name 'missing' is not defined"),
        ("<!-- show: dotts() -->", "one of .*dots"),
    ],
)
def test_the_strict_build_refuses(tmp_path, page, message):
    status, output = build(small_site(tmp_path, f"# Home\n\n{page}\n"))
    assert status != 0
    assert re.search(message, output)


def test_a_build_runs_a_lessons_examples_once(tmp_path, monkeypatch):
    """Its page, its questions, its pictures and its Hindi twin all draw on that one run."""
    config, log = small_site(tmp_path, "# Home\n"), tmp_path / "log"
    example = f">>> from pathlib import Path\n>>> _ = Path({str(log)!r}).open('ab', 0).write(b'x')"
    (tmp_path / "docs/notes").mkdir()
    (tmp_path / "docs/notes/cats.md").write_text(
        f"---\ndescription: Cats.\n---\n\n# Cats\n\n```python\n{example}\n```\n", "utf-8"
    )
    config.write_text(config.read_text("utf-8") + "\n  - notes/cats.md", "utf-8")
    assert build(config)[0] == 0
    monkeypatch.setattr(twin, "DOCS", tmp_path / "docs")
    assert twin.read("<!-- twin: notes/cats.md -->\n").stale
    assert log.read_text() == "x"


def test_a_lesson_keeps_the_styles_of_its_explorables_later_frames(site_dir):
    """The build drops the rules that a page cannot use."""
    sheets = "".join(path.read_text("utf-8") for path in site_dir.glob("css/figures/*.css"))
    styled, checked = set(re.findall(r"\.([\w-]+)", sheets)), set()
    for path in site_dir.glob("notes/*/index.html"):
        html = path.read_text("utf-8")
        at_first = set(" ".join(re.findall(r'class="(.+?)"', html)).split())
        for name in re.findall(r' data-explorable="(.+?)"', html):
            classes = re.findall(r'class=\\"(.+?)\\"', frames.BY_NAME[name].data)
            later = styled.intersection([*" ".join(classes).split(), "met", "found"]) - at_first
            assert later <= set(re.findall(r"\.([\w-]+)", html))
            checked |= later
    assert checked > {"met", "found"}


def test_each_warning_of_the_build_gets_a_note_at_its_line(tmp_path, monkeypatch):
    config = small_site(tmp_path, "# Home\n\n[a](gone.md)\n\n[b](#gone)\n\n[c](www.example.org)\n")
    (tmp_path / "docs/new.md").write_text("# New\n")
    config.write_text(settings := config.read_text("utf-8") + "\n  - nwe.md", "utf-8")
    monkeypatch.chdir(tmp_path)
    _, output = build(config, {"GITHUB_ACTIONS": "true"})
    assert sorted(re.findall(r"(?m)^::error file=(.+?),line=(\d+)::", output)) == [
        *(("docs/index.md", line) for line in "357"),
        ("docs/new.md", "1"),
        ("mkdocs.yml", str(len(settings.splitlines()))),
    ]


def test_a_fork_gets_its_own_addresses_and_a_moved_page_redirects(tmp_path):
    config = small_site(
        tmp_path, "# Home\n\n$\\frac{1}{2}$\n", more="old.md: contributing/index.md"
    )
    env = {"GITHUB_REPOSITORY": "school/fork", "SITE_URL": "https://school.example/fork"}
    status, output = build(config, env)
    assert status == 0, output
    pages = built.documents(tmp_path / "site")
    assert "https://github.com/school/fork/edit/main/docs/index.md" in pages[""].links
    assert "https://github.com/school/fork" in pages[""].links
    assert any("school/fork/issues/new" in link for link in pages[""].links)
    assert pages["contributing/"].meta["og:url"] == "https://school.example/fork/contributing/"
    assert is_alive(pages, "/old/#fix-a-typo")
    assert "<mfrac>" in (tmp_path / "site/index.html").read_text("utf-8")
