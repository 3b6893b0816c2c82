"""What every page promises: light, private, steady and usable by everyone."""

from urllib.parse import urlsplit

import pytest

from evalref.site.pages.faults import refuse
from tests.browser import harness
from tests.sources import PAGES, at, near

BUDGET = 117_000
LESSON_BUDGET = 45_000
# On top of a page's own, for a reader of Hindi. They load last, once, and nothing waits for them.
MEANINGS_BUDGET = 4_000
# What the Hindi may add to its English page. A twin is held to this, so that a longer English
# lesson is never refused for its twin's weight.
TWIN_BUDGET = 5_000
FIRST_TEXT_BUDGET = 16_000
ADDRESSES = sorted(PAGES)
VISITS = [(x, *look) for look in (("light", 360), ("dark", 1366)) for x in ADDRESSES]
# The anchor of the heading above an element, which is as near to its line as the page can say.
ABOVE = """(e) => [...document.querySelectorAll("article :is(h1, h2, h3, h4)[id]")]
    .findLast((h) => h === e || h.compareDocumentPosition(e) & Node.DOCUMENT_POSITION_FOLLOWING)
    ?.id ?? ''"""
TOO_WIDE = f"""[...document.querySelectorAll("article > *, article :is(p, li)")]
    .filter((e) => e.getBoundingClientRect().left + e.scrollWidth > 321)
    .filter((e) => getComputedStyle(e).overflowX === "visible").map({ABOVE})"""
NARROW = (
    "Something under this heading is too wide for a small phone. Split a long formula or a long"
    " line of working in two, or give a table fewer columns or shorter words."
)
OPEN_ALL = "document.querySelectorAll('article details').forEach((d) => (d.open = true))"
CUT_OFF = f"""[...document.querySelectorAll('.working > div, .display-maths')]
    .filter((e) => e.scrollWidth > e.clientWidth + 1).map({ABOVE})"""
# A field may print, as a line to write on. So may a picture's cells, and the choice that it shows.
CONTROLS = """[...document.querySelectorAll("button, .button, [type=checkbox], [type=file]")]
    .filter((e) => e.checkVisibility() && !e.matches(".targets > *, .stage [aria-pressed=true]"))
    .map((e) => e.outerHTML)"""


def shift_when_script_arrives(page, address, requests):
    """Open the page with its scripts held back until it is painted."""
    held = []
    page.route("**/*.js", lambda route: route.continue_() if held is None else held.append(route))
    page.goto(address, wait_until="commit")
    harness.until(page, "document.querySelector('.md-footer')")
    harness.next_frame(page)
    page.evaluate(harness.WATCH_SHIFT)
    waiting, held = held, None
    for route in waiting:
        route.continue_()
    harness.ready(page)
    arrived = 0
    while arrived < len(requests):  # What comes after `load` may ask for more.
        asked, arrived = requests[arrived:], len(requests)
        for response in filter(None, (request.response() for request in asked)):
            response.finished()
        harness.next_frame(page)
    harness.next_frame(page)
    return page.evaluate("shift")


def weight(site_dir, address, urls):
    files = {site_dir / urlsplit(url).path.removeprefix(harness.SUB_PATH) for url in urls}
    files = {path / "index.html" if path.is_dir() else path for path in files}
    plots = (".png", ".svg") if address.startswith("notebooks/") else ()
    return sum(len(harness.compressed(f.read_bytes())) for f in files if f.suffix not in plots)


@pytest.mark.parametrize(("address", "scheme", "width"), VISITS, ids=lambda value: value or "home")
def test_a_first_visit(new_page, violations, site, site_dir, address, scheme, width):
    page = new_page(color_scheme=scheme, viewport={"width": width, "height": 740})
    errors, requests = [], []
    page.on("console", lambda message: message.type == "error" and errors.append(message.text))
    page.context.on("request", lambda request: requests.append(request))
    assert shift_when_script_arrives(page, address, requests) == 0

    page.emulate_media(reduced_motion="reduce")
    page.evaluate(OPEN_ALL)
    barriers = [
        at(
            f"{address}#{page.locator(target[0]).first.evaluate(ABOVE)}",
            f"Some readers cannot use something under this heading ({rule}). Give each link,"
            f" picture and table heading some words, and set no colours.\n{summary}",
        )
        for rule, target, summary in violations(page)
    ]
    if width == 360:
        page.set_viewport_size({"width": 320, "height": 640})
        wide = page.evaluate(CUT_OFF)
        if page.evaluate("document.documentElement.scrollWidth") > 320:
            wide += page.evaluate(TOO_WIDE) or [""]
        refuse(at(f"{address}#{anchor}", NARROW) for anchor in wide)
        page.emulate_media(media="print")
        assert page.evaluate(CONTROLS) == []
    refuse(barriers)  # After the width, as a formula that is too wide is one of these too.

    # Last, so that they count whatever loaded late.
    urls = [request.url for request in requests if not request.url.endswith(harness.AXE)]
    advice = (
        "A page may load nothing from another site, which could track pupils. Link to it instead."
    )
    refuse(near(address, url, advice) for url in urls if not url.startswith(site))
    assert errors == []
    assert page.context.cookies() == []
    budget = LESSON_BUDGET if "notes/" in address else BUDGET
    meanings = {url for url in urls if "/tools/meanings/" in url}
    assert weight(site_dir, address, meanings) <= MEANINGS_BUDGET
    if address.startswith("hi/"):
        own, english = (weight(site_dir, address, [site + x]) for x in (address, address[3:]))
        assert own - english <= TWIN_BUDGET
        budget += TWIN_BUDGET
    if (over := weight(site_dir, address, {*urls} - meanings) - budget) > 0:
        advice = "Use a smaller picture, or move some text or a question to another page."
        refuse([at(address, f"This page is {over:,} bytes too heavy for a slow phone. {advice}")])


@pytest.mark.parametrize("address", [x for x in ADDRESSES if "notes/" in x])
def test_a_lesson_starts_early_in_its_file(site_dir, address):
    html = (site_dir / address / "index.html").read_bytes()
    opening = html[: html.index(b"</p>", html.index(b"</h1>"))]
    advice = "The first paragraph must arrive quickly. Make it shorter, and put it under the title."
    refuse([at(address, advice)] * (len(harness.compressed(opening)) > FIRST_TEXT_BUDGET))
