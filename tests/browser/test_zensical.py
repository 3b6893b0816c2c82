"""The same pages must build with Material's successor."""

import os
import re
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.browser import harness

SITE_URL = "https://school.example/evalref/"


@pytest.fixture(scope="module")
def zensical_dir(tmp_path_factory):
    folder = tmp_path_factory.mktemp("zensical")
    for name in ("docs", "evalref"):
        shutil.copytree(harness.PROJECT / name, folder / name)
    shutil.copy(harness.PROJECT / "mkdocs.yml", folder)
    for command in (["zensical", "build"], ["evalref.site.write_assets"]):
        env = os.environ | {"SITE_URL": SITE_URL}
        subprocess.run([sys.executable, "-m", *command], cwd=folder, env=env, check=True)
    return folder / "site"


def test_examples_maths_pictures_and_questions_come_out(zensical_dir, site_dir):
    parts = r'<mfrac>|class="(?:example|question|option|shown|switch|unreviewed)"'
    for address in harness.addresses(site_dir):
        if address.startswith(("notes/", "revise/", "questions/", "hi/")):
            ours, theirs = (
                (d / address / "index.html").read_text("utf-8") for d in (site_dir, zensical_dir)
            )
            assert re.findall(parts, theirs) == re.findall(parts, ours), address


def test_search_finds_a_keyword_and_the_builders_index_is_gone(page, zensical_dir):
    with harness.serve(zensical_dir) as site:
        page.goto(site + "notes/precision/")
        harness.open_search(page)
        assert harness.search(page, "cheat sheet")[0] == site + "revise/formulas/"
    indexes = {path.stem for path in zensical_dir.glob("search/*.json")}
    assert indexes == {"first", "rest", "hindi"}
    assert not (zensical_dir / "search.json").exists()


def test_a_lesson_loads_whole_and_leads_to_a_working_solver(page, zensical_dir):
    missing = []
    page.on("response", lambda response: response.ok or missing.append(response.url))
    with harness.serve(zensical_dir) as site:
        page.goto(site + "notes/precision/")
        page.locator(".example .solver-link").first.click()
        expect(page.locator("article")).to_contain_text("(80%)")
    assert missing == []


def test_the_frame_works_and_needs_no_stylesheet_or_script_of_the_theme(page, zensical_dir):
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    with harness.serve(zensical_dir) as site:
        page.goto(site + "revise/glossary/")
        expect(page.locator("article.columns")).to_be_visible()
        page.locator("[data-md-component=palette] label:visible").click()
        page.locator("[data-md-component=palette] label:visible").click()
        expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")
        page.get_by_role("button", name="Menu").press("Enter")
        expect(page.get_by_role("link", name="Formula sheet").first).to_be_in_viewport()
    assert [url for url in fetched if "/assets/" in url or url.endswith(".css")] == []


def test_a_downloaded_notebook_says_what_to_install_and_its_links_live(zensical_dir):
    texts = [path.read_text("utf-8") for path in zensical_dir.glob("notebooks/*.ipynb")]
    assert texts and all("pip install" in text for text in texts)
    links = re.findall(rf"\]\({SITE_URL}([^)#]*)", "".join(texts))
    assert links and [link for link in links if not (zensical_dir / link).exists()] == []
