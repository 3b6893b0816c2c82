"""The notebooks as they are stored, and as the site publishes them."""

import gzip
import json
import re

import pytest
from bs4 import BeautifulSoup

from evalref.site.pages.faults import refuse
from tests.browser.harness import PROJECT
from tests.sources import at

NOTEBOOKS = sorted((PROJECT / "docs/notebooks").glob("*.ipynb"))
each_notebook = pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)


def built(site_dir, path):
    return (site_dir / "notebooks" / path.stem / "index.html").read_text("utf-8")


def code_of(text):
    return [cell for cell in json.loads(text)["cells"] if cell["cell_type"] == "code"]


def test_the_index_links_to_every_notebook():
    index = (PROJECT / "docs/notebooks/index.md").read_text("utf-8")
    assert NOTEBOOKS
    missing = (path.name for path in NOTEBOOKS if f"({path.name})" not in index)
    refuse(at("notebooks/", f"Link to every notebook: add [Its title]({x}).") for x in missing)


@each_notebook
def test_it_is_stored_without_outputs(path):
    for cell in json.loads(path.read_text("utf-8"))["cells"]:
        assert not cell.get("outputs") and not cell.get("execution_count"), (
            "In Jupyter, choose Edit > Clear Outputs of All Cells, and save."
        )


@each_notebook
def test_it_is_a_page_like_the_others(site_dir, path):
    notebook = json.loads(path.read_text("utf-8"))
    page = BeautifulSoup(built(site_dir, path), "html.parser")
    title = notebook["cells"][0]["source"][0].removeprefix("# ").strip()
    assert page.title.string.startswith(title)
    description = page.select_one("meta[name=description]")["content"]
    assert description == notebook["metadata"]["description"]
    anchors = {f"#{heading['id']}" for heading in page.select("article h2")}
    assert anchors and anchors == {link["href"] for link in page.select(".md-nav--secondary a")}
    index = json.loads((site_dir / "search/rest.json").read_text("utf-8"))
    assert any(entry["address"] == f"notebooks/{path.stem}/" for entry in index)
    code_cells = [cell for cell in notebook["cells"] if cell["cell_type"] == "code"]
    assert len(page.select(".notebook-cell")) == len(code_cells)
    assert page.select(".cell-output mfrac") and page.select(".cell-output table.matrix")


@each_notebook
def test_its_plots_and_download_are_published(site_dir, path):
    folder = site_dir / "notebooks" / path.stem
    page = BeautifulSoup(built(site_dir, path), "html.parser")
    download = (folder / page.select_one("a[download]")["href"]).read_text("utf-8")
    assert code_of(download) == code_of(path.read_text("utf-8"))
    assert 'pip install \\".[site]' in download or "/archive/" in download
    assert not re.search(r"\]\((?!https?://)", download)
    plots = page.select("img.plot")
    assert len(plots) == path.read_text("utf-8").count("plt.show()") > 0
    assert all(plot["alt"] and (folder / plot["src"]).is_file() for plot in plots)


@each_notebook
def test_none_of_the_plugins_styles_or_scripts_are_left(site_dir, path):
    html = built(site_dir, path)
    assert not re.search(r'jp-|(?i:mathjax|mermaid\.|cdnjs)|src="(https?:)?//', html)
    assert len(gzip.compress(html.encode())) < 35_000
