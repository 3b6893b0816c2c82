"""What the site adds to plain Markdown: maths, callouts, and cell names in bold."""

import re
from xml.etree.ElementTree import Element

from markdown import Extension, Markdown
from markdown.treeprocessors import Treeprocessor

from evalref.maths.quantities import CELLS
from evalref.site.pages.maths import Maths, Sum


class Decorate(Treeprocessor):
    def run(self, root: Element) -> None:
        for strong in root.iter("strong"):
            if (name := (strong.text or "").lower()) in CELLS:
                strong.set("class", f"cell {name}")
        for quote in root.iter("blockquote"):
            opening = (quote.findtext("p/strong") or "").lower().replace("गलती", " mistake ")
            kinds = re.findall(r"\b(exam|mistake)s?\b", opening)
            quote.set("class", " ".join(["callout", *kinds[:1]]))
        for table in root.iter("table"):
            headings = table.findall("thead/tr/th")
            if len(headings) > 3:
                table.set("data-wide", "")
            if headings and not (headings[0].text or len(headings[0])):
                table.set("data-corner", "")  # Its first column holds headings too.


class Prose(Extension):
    def extendMarkdown(self, md: Markdown) -> None:
        # After code spans (190) and before backslash escapes (180).
        md.inlinePatterns.register(Maths(md), "evalref-maths", 185)
        md.inlinePatterns.register(Sum(md), "evalref-sum", 1)
        md.treeprocessors.register(Decorate(md), "evalref", 15)
