"""Read the built site's links and anchors. `python -m tests.site.built` records new anchors."""

from html.parser import HTMLParser
from pathlib import Path

from tests.browser import harness

PUBLISHED = Path(__file__).with_name("published.txt")


class Document(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.ids, self.links, self.anchors, self.meta = [], [], [], {}
        self.feed(path.read_text("utf-8"))

    def handle_starttag(self, tag, pairs):
        attributes = dict(pairs)
        self.ids += filter(None, [attributes.get("id")])
        self.links += filter(None, [attributes.get("href"), attributes.get("src")])
        if attributes.get("class") == "headerlink":
            self.anchors.append(attributes["href"])
        if tag == "meta":
            name = (
                attributes.get("name") or attributes.get("property") or attributes.get("http-equiv")
            )
            self.meta[name] = attributes.get("content")


def documents(site_dir):
    return {a: Document(site_dir / a / "index.html") for a in harness.addresses(site_dir)}


if __name__ == "__main__":
    pages = documents(harness.PROJECT / "site")
    found = {f"/{a}" for a in pages}
    # A twin has its English page's anchors, so they are recorded once.
    found |= {f"/{a}{x}" for a in pages if not a.startswith("hi/") for x in pages[a].anchors}
    PUBLISHED.write_text("\n".join(sorted(found | set(PUBLISHED.read_text().split()))) + "\n")
