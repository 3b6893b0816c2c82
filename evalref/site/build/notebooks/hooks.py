"""Fit mkdocs-jupyter to this site.

The plugin runs each notebook and caches the result. Its HTML brings 575 KB of CSS, loads scripts
from other hosts, and has links that nothing checks. So only the cells' outputs are kept, and the
prose goes through MkDocs as any other page's does.
"""

import hashlib
import logging
import os
import posixpath
from functools import partial
from pathlib import Path
from urllib.parse import urljoin

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page
from mkdocs.utils import write_file

from evalref.maths.markup import tag
from evalref.site.build.notebooks import cache, download, outputs
from evalref.site.pages import notebook
from evalref.site.pages.faults import Fault
from evalref.site.ui.links import ROOT, needs

log = logging.getLogger("mkdocs.plugins.evalref")
_PLACE = "<p>@cell</p>"


def on_files(files: Files, config: MkDocsConfig) -> None:
    notebooks = [Path(f.abs_src_path) for f in files if f.abs_src_path and _is_notebook(f)]
    root = Path(config.config_file_path).parent / ".cache/notebooks"
    config.plugins["mkdocs-jupyter"].config["cache_dir"] = str(cache.folder(root, notebooks))
    # Settings for the kernel. It must import the very evalref that the cache is keyed on.
    paths = [str(cache.PACKAGE.parent), *os.environ.get("PYTHONPATH", "").split(os.pathsep)]
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, dict.fromkeys(paths)))
    os.environ["JUPYTER_CONFIG_PATH"] = str(cache.PLOT_STYLE.parent)
    os.environ["PYTHONSTARTUP"] = str(cache.STARTUP)
    os.environ["MATPLOTLIBRC"] = str(cache.PLOT_STYLE)
    os.environ["MPLBACKEND"] = "module://matplotlib_inline.backend_inline"


def on_page_content(html: str, page: Page, config: MkDocsConfig, files: Files) -> str:
    if not _is_notebook(page.file):
        return html

    def publish(cell: notebook.Cell, png: bytes, alt: str) -> str:
        if not alt:
            message = "In this cell, describe each plot in a '# Picture: ...' comment."
            log.warning(Fault(Path(config.docs_dir, page.file.src_uri), cell.lines[0], message))
        address = f"plots/{hashlib.sha256(png).hexdigest()[:12]}.png"
        if address not in files.src_uris:
            files.append(File.generated(config, address, content=png))
        return ROOT + address

    text = page.file.content_string
    found = notebook.read(text)
    code = zip((cell for cell in found if cell.is_code), outputs.of_cells(html), strict=True)
    rendered = (outputs.render(cell.source, shown, partial(publish, cell)) for cell, shown in code)
    page.meta.update(notebook.front_matter(text))
    page.markdown = "\n\n".join("@cell" if cell.is_code else cell.source for cell in found)
    Page.render(page, config, files)  # The plugin replaced this page's own render.
    # The download follows the first paragraph, and each cell takes its place among the prose.
    link = str(_download(page.file, config, files))
    first, *prose = (page.content or "").replace("</p>", f"</p>{link}", 1).split(_PLACE)
    pieces = (piece for pair in zip(rendered, prose, strict=True) for piece in pair)
    return "".join([needs("build/notebooks/notebook.css"), first, *pieces])


def _is_notebook(file: File) -> bool:
    return file.src_uri.endswith(".ipynb")


def _download(file: File, config: MkDocsConfig, files: Files) -> str:
    """Publish the notebook beside its page, and give the link."""
    folder, name = posixpath.split(file.src_uri)

    def address_of(link: str) -> str | None:
        target = files.get_file_from_path(posixpath.join(folder, link))
        return urljoin(config.site_url, target.url) if config.site_url and target else None

    repository = download.repository_in(config.extra)
    notebook = download.standalone(file.content_string, address_of, repository)
    write_file(notebook.encode(), str(Path(file.abs_dest_path).with_name(name)))
    link = tag("a", "Download this notebook", href=name, download=True, class_="button")
    return tag("p", link, class_="no-print", data_search_exclude=True)
