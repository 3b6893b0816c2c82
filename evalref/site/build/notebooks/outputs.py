"""Take each cell's output from mkdocs-jupyter's HTML, and leave its styles and scripts behind."""

import base64
import re
import struct
from collections.abc import Callable

from bs4 import BeautifulSoup, Tag
from markupsafe import Markup

from evalref.maths.markup import tag
from evalref.site.tools.run import example

# Takes a PNG and its description, and returns the address where it is published.
Publish = Callable[[bytes, str], str]
_PICTURE = re.compile(r"(?m)^# Picture:(.*(?:\n#.*)*)")


def of_cells(html: str) -> list[list[Tag]]:
    """The outputs of each code cell. Warnings are left out: they name the builder's files."""
    body = html[html.index('<div class="jupyter-wrapper">') :]
    return [
        cell.select('.jp-OutputArea-output:not([data-mime-type$="stderr"])')
        for cell in BeautifulSoup(body, "html.parser").select(".jp-Notebook > .jp-CodeCell")
    ]


def render(source: str, outputs: list[Tag], publish: Publish) -> str:
    parts = [_shown(output, source, publish) for output in outputs]
    result = tag("div", *parts, class_="cell-output") if parts else ""
    code = tag("div", example.code(source), class_="wide", tabindex=0, data_search_exclude=True)
    if not _PICTURE.search(source):
        return tag("div", code, result, class_="notebook-cell framed")
    # The plot is the point of such a cell, so its code is a tap away.
    folded = tag("details", tag("summary", "Python"), code, class_="no-print")
    return tag("div", result, folded, class_="notebook-cell framed")


def _text(output: Tag) -> str:
    return Markup().join(pre.get_text() for pre in output.select("pre"))


def _shown(output: Tag, source: str, publish: Publish) -> str:
    if image := output.select_one('img[src^="data:image/png;"]'):
        return _plot(base64.b64decode(str(image["src"]).partition(",")[2]), source, publish)
    if table := output.select_one("table.dataframe"):
        table.attrs = {"class": "results"}
        return tag("div", Markup(str(table)), class_="wide", tabindex=0)
    if output.get("data-mime-type") == "text/plain":
        return tag("pre", tag("code", _text(output).rstrip()))
    for matrix in output.select(".matrix:has(th:nth-child(4))"):
        matrix["data-wide"] = ""
    return Markup(output.decode_contents().strip())


def _plot(png: bytes, source: str, publish: Publish) -> str:
    comment = _PICTURE.search(source)
    alt = " ".join(comment[1].replace("\n#", " ").split()) if comment else ""
    width, height = struct.unpack(">II", png[16:24])
    address = publish(png, alt)
    return tag(
        "img", src=address, alt=alt, width=width, height=height, loading="lazy", class_="plot"
    )
