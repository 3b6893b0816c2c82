"""What the pages must keep to together. These need no build, so they are reported before it."""

import difflib
import re

import yaml

from evalref.site.pages import notebook
from evalref.site.pages.faults import Fault, Faults
from tests import sources

TOP = 'Start the page with three lines: ---, then description: "One sentence.", then ---.'


def settings(project):
    path = project / "mkdocs.yml"
    try:
        return yaml.load(path.read_text("utf-8"), yaml.BaseLoader)
    except yaml.MarkedYAMLError as error:
        message = (
            "This line, or the one above it, cannot be read. Line it up with its neighbours, using"
            ' spaces and no tabs. Start a page with "- ". Put a title that has a colon in quotes.'
        )
        raise Faults(Fault(path, error.problem_mark.line + 1, message)) from None


def _redirects(project):
    plugins = [x for x in settings(project)["plugins"] if isinstance(x, dict) and "redirects" in x]
    pairs = plugins[0]["redirects"]["redirect_maps"] or {}
    return {_address(old): _address(new) for old, new in pairs.items()}


def _address(file):
    return f"{file.rpartition('.')[0]}/".removesuffix("index/")


def lost(project, links):
    """Each of these links, such as /notes/recall/#the-formula, must still lead somewhere."""
    pages, moved, wanted = sources.pages(project / "docs"), _redirects(project), {}
    for link in links:
        address, _, anchor = link.removeprefix("/").partition("#")
        wanted.setdefault(moved.get(address, address), set()).add(anchor)
    for address, anchors in wanted.items():
        if address in pages:
            yield from _lost_headings(pages[address], anchors - {""})
        else:
            message = (
                f"Teachers keep links to {address}, and that page has gone. Put it back. If you"
                f' moved it, write {{"{address[:-1]}.md": "its/new-name.md"}} here.'
            )
            yield Fault.near(project / "mkdocs.yml", "redirect_maps:", message)


def _lost_headings(path, wanted):
    found = sources.headings(path)
    kept = re.findall(r'(?:\bid="|\{:? *#)([\w-]+)', path.read_text("utf-8-sig"))
    # An example's anchor follows its heading's. The built site is tested for those.
    examples = {
        x for x in wanted if (m := re.fullmatch(r"(.+)-example(-\d+)?", x)) and m[1] in wanted
    }
    for anchor in sorted(wanted - {*found, *kept, *examples}):
        start = f"Links and saved papers use the heading #{anchor}, which has gone from this page."
        removed = "If you removed or moved it, put it back."
        if new := difflib.get_close_matches(anchor, found.keys() - wanted, 1, cutoff=0):
            line, title = found[new[0]]
            advice = f"If this is that heading, reworded, write it as: {title} {{#{anchor}}}"
            yield Fault(path, line, f"{start}\n{advice}\n{removed}")
        else:
            yield Fault(path, 1, f"{start} {removed}")


def previews(project):
    """A shared link shows its page's title and description, so each page needs its own."""
    seen = {}
    for path in sources.pages(project / "docs").values():
        try:
            description = _description(path)
        except Faults as error:
            yield from error.found
            continue
        seen.setdefault(description, []).append(path)
    for paths in seen.values():
        for path in paths * (len(paths) > 1):
            others = " and ".join(other.name for other in paths if other != path)
            message = f"{others} has the same description. Give the newer page one of its own."
            yield Fault.near(path, "description", message)


def _description(path):
    text = path.read_text("utf-8-sig")
    if path.suffix == ".ipynb":
        found = notebook.front_matter(text).get("description")
        advice = 'Add "description": "One sentence." to the metadata at the end of the file.'
    else:
        found, advice = _front_matter(path, text).get("description"), TOP
    if not (isinstance(found, str) and found.strip()):
        raise Faults(Fault(path, 1, f"This page has no description. {advice}"))
    return found


def _front_matter(path, text):
    """MkDocs would print a top that it cannot read as part of the page, and say nothing."""
    top = re.match(r"(?s)---[ \t]*\n(.*?\n)---[ \t]*\n", text)
    try:
        found = yaml.safe_load(top[1]) if top else {}
    except yaml.MarkedYAMLError as error:
        message = (
            "The top of the page cannot be read. Keep each entry on one line, with its words in"
            ' double quotes, as in description: "Recall: what it means."'
        )
        mark = error.context_mark or error.problem_mark
        raise Faults(Fault(path, mark.line + 2, message)) from None
    return found if isinstance(found, dict) else {}
