"""Where things stand in a built page, found by an HTML parser."""

from html.parser import HTMLParser
from itertools import accumulate
from typing import NamedTuple


class Element(NamedTuple):
    """A link, or a script with nothing inside it."""

    start: int
    end: int
    attributes: dict[str, str]


class Outline(HTMLParser):
    def __init__(self, html: str) -> None:
        super().__init__()
        self.classes: set[str] = set()
        self.explorables: list[str] = []
        self.loads: list[Element] = []
        self.is_tool = False
        self.starts: dict[str, int] = {}  # Of the first tag with each name.
        self.head_end = self.opening_end = 0  # The opening is the title and the paragraph under it.
        self._lines = [0, *accumulate(len(line) + 1 for line in html.split("\n"))]
        self.feed(html)

    def _here(self) -> int:
        line, column = self.getpos()
        return self._lines[line - 1] + column

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = {name: value or "" for name, value in attrs}
        start = self._here()
        end = start + len(self.get_starttag_text() or "")
        self.starts.setdefault(tag, start)
        self.classes.update(attributes.get("class", "").split())
        self.is_tool |= "aria-busy" in attributes or "data-may-be-busy" in attributes
        self.explorables += filter(None, [attributes.get("data-explorable")])
        if tag == "link":
            self.loads.append(Element(start, end, attributes))
        elif tag == "script" and attributes.keys() & {"src", "data-carry"}:
            self.loads.append(Element(start, end + len("</script>"), attributes))

    def handle_endtag(self, tag: str) -> None:
        if tag == "head":
            self.head_end = self._here()
        elif tag == "p" and "h1" in self.starts and not self.opening_end:
            self.opening_end = self._here() + len("</p>")
