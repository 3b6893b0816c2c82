"""What every page promises: light, private, steady and usable by everyone."""

from urllib.parse import urlsplit

import pytest

from tests.browser import harness

BUDGET = 117_000
LESSON_BUDGET = 45_000
FIRST_TEXT_BUDGET = 16_000
SOURCES = [p for p in (harness.PROJECT / "docs").rglob("*") if p.suffix in (".md", ".ipynb")]
ADDRESSES = sorted(
    f"{path.relative_to(harness.PROJECT / 'docs').with_suffix('').as_posix()}/".removesuffix(
        "index/"
    )
    for path in SOURCES
    if ".ipynb_checkpoints" not in path.parts
)
OPEN_ALL = "document.querySelectorAll('article details').forEach((d) => (d.open = true))"
CUT_OFF = """[...document.querySelectorAll('.working > div, .display-maths')]
    .filter((e) => e.scrollWidth > e.clientWidth + 1).map((e) => e.textContent)"""
# A field may print, as a line to write on. So may a picture's cells, and the choice that it shows.
CONTROLS = """[...document.querySelectorAll("button, .button, [type=checkbox], [type=file]")]
    .filter((e) => e.checkVisibility() && !e.matches(".targets > *, .stage [aria-pressed=true]"))
    .map((e) => e.outerHTML)"""


def shift_when_script_arrives(page, address, requests):
    """Open the page with its scripts held back until it is painted."""
    held = []
    page.route("**/*.js", lambda route: route.continue_() if held is None else held.append(route))
    page.goto(address, wait_until="commit")
    page.wait_for_selector(".md-footer", state="attached")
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


@pytest.mark.parametrize(("scheme", "width"), [("light", 360), ("dark", 1366)])
@pytest.mark.parametrize("address", ADDRESSES, ids=lambda address: address or "home")
def test_a_first_visit(new_page, violations, site, site_dir, address, scheme, width):
    page = new_page(color_scheme=scheme, viewport={"width": width, "height": 740})
    errors, requests = [], []
    page.on("console", lambda message: message.type == "error" and errors.append(message.text))
    page.context.on("request", lambda request: requests.append(request))
    assert shift_when_script_arrives(page, address, requests) == 0

    page.emulate_media(reduced_motion="reduce")
    page.evaluate(OPEN_ALL)
    assert violations(page) == []
    if width == 360:
        page.set_viewport_size({"width": 320, "height": 640})
        assert page.evaluate("document.documentElement.scrollWidth") <= 320
        assert page.evaluate(CUT_OFF) == []
        page.emulate_media(media="print")
        assert page.evaluate(CONTROLS) == []

    # Last, so that they count whatever loaded late.
    urls = [request.url for request in requests]
    assert errors == []
    assert page.context.cookies() == []
    assert [url for url in urls if not url.startswith(site)] == []
    assert weight(site_dir, address, urls) <= (LESSON_BUDGET if "notes/" in address else BUDGET)


@pytest.mark.parametrize("address", [x for x in ADDRESSES if x.startswith("notes/")])
def test_a_lesson_starts_early_in_its_file(site_dir, address):
    html = (site_dir / address / "index.html").read_bytes()
    opening = html[: html.index(b"</p>", html.index(b"</h1>"))]
    assert len(harness.compressed(opening)) <= FIRST_TEXT_BUDGET
