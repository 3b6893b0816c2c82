"""Put a page's CSS inside it, and start its downloads early.

On a slow network, each file that is asked for late costs a round trip.
"""

from functools import cache, lru_cache
from pathlib import Path

from markupsafe import Markup

from evalref.maths.markup import tag
from evalref.site.build import styles
from evalref.site.build.outline import Element, Outline
from evalref.site.figures.explorables import frames
from evalref.site.ui.data import json_script

# The title and the first paragraph do not wait for these, nor for any sheet linked below the title.
_NOT_URGENT = ("question.css", "print.css")
# So that `mkdocs serve` parses only the page that was edited.
_outline = lru_cache(maxsize=1024)(Outline)


def arrange(site: Path) -> None:
    for page in site.rglob("*.html"):
        html = page.read_text("utf-8")
        outline = _outline(html)
        if sheets := [x for x in outline.loads if x.attributes.get("rel") == "stylesheet"]:
            page.write_text(_arranged(html, outline, sheets, site, page), "utf-8")


def _arranged(html: str, outline: Outline, sheets: list[Element], site: Path, page: Path) -> str:
    asked = [x for x in outline.loads if {"module", "preload"} & {*x.attributes.values()}]
    urgent, later = _css(outline, sheets, site)
    carried = [x for x in outline.loads if "data-carry" in x.attributes]
    downloads = "".join(dict.fromkeys(html[x.start : x.end] for x in asked))
    scripts = "".join(_carried(page, x.attributes) for x in carried)
    # A tool is nothing without its script. On any other page, the opening words come first.
    # There a carried script may draw, so it follows the styles.
    rest_of_css = f"<style>{later}</style>"
    early = downloads + scripts if outline.is_tool else ""
    late = rest_of_css if outline.is_tool else downloads + rest_of_css + scripts
    opening = outline.opening_end or html.rindex("</article>")
    edits = [(x.start, x.end, "") for x in (*sheets, *asked, *carried)]
    edits += [(outline.head_end, outline.head_end, f"{early}<style>{urgent}</style>")]
    edits += [(opening, opening, late)]
    pieces, done = [], 0
    for start, end, text in sorted(edits):
        pieces += [html[done:start], text]
        done = end
    frame, article, rest = "".join([*pieces, html[done:]]).partition("<article")
    return "\n".join(filter(None, map(str.strip, frame.split("\n")))) + article + rest


@cache
def _classes_to_come(explorable: str) -> set[str]:
    """Those of its later frames."""
    parts = {part for frame in frames.BY_NAME[explorable].frames.values() for part in frame.parts}
    return Outline("".join(parts)).classes


def _css(outline: Outline, links: list[Element], site: Path) -> tuple[str, str]:
    """What the opening words need, and the rest."""
    classes = outline.classes.union(styles.RARE_TAGS if outline.is_tool else outline.starts)
    classes = classes.union(styles.ADDED_BY_SCRIPT, *map(_classes_to_come, outline.explorables))
    urgent: styles.Sheet = []
    later: styles.Sheet = []
    starts = {link.attributes["href"]: link.start for link in reversed(links)}
    for href in sorted(starts, key=starts.__getitem__):
        is_material = "assets/stylesheets/" in href
        address = href[href.rindex("assets/" if is_material else "css/") :]
        if "/palette." in address:
            continue  # base.css holds the site's own colours.
        sheet = styles.parse((site / address).read_text("utf-8"))
        if is_material or (address.startswith("css/figures/") and not outline.is_tool):
            sheet = styles.matching(sheet, classes)
        can_wait = address.endswith(_NOT_URGENT) or starts[href] > outline.starts.get("h1", 0)
        (later if can_wait else urgent).extend(sheet)
    used = set(styles.names_used(urgent + later))
    return styles.write(urgent, used), styles.write(later, used)


def _carried(page: Path, attributes: dict[str, str]) -> str:
    """A file that ui/links.py asked the page to carry."""
    file = page.parent / attributes["data-carry"]
    text = file.read_text("utf-8")
    if file.suffix == ".json":
        return str(json_script(text, attributes["id"]))
    return str(tag("script", Markup(text), **attributes))
