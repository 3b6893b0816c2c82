"""What every page promises: light, private, steady and usable by everyone."""

from urllib.parse import urlsplit

import pytest

from tests.browser import harness

BUDGET = 117_000
SOURCES = [p for p in (harness.PROJECT / "docs").rglob("*") if p.suffix in (".md", ".ipynb")]
ADDRESSES = sorted(
    f"{path.relative_to(harness.PROJECT / 'docs').with_suffix('').as_posix()}/".removesuffix(
        "index/"
    )
    for path in SOURCES
    if ".ipynb_checkpoints" not in path.parts
)
every_page = pytest.mark.parametrize("address", ADDRESSES, ids=lambda address: address or "home")
OPEN_ALL = "document.querySelectorAll('article details').forEach((d) => (d.open = true))"


@every_page
def test_a_first_visit_is_light_and_private(new_page, site, site_dir, address):
    page, errors, requests = new_page(), [], []
    page.on("console", lambda message: message.type == "error" and errors.append(message.text))
    page.context.on("request", lambda request: requests.append(request.url))
    page.goto(address, wait_until="networkidle")
    assert errors == []
    assert page.context.cookies() == []
    assert [url for url in requests if not url.startswith(site)] == []
    files = {site_dir / urlsplit(url).path.removeprefix(harness.SUB_PATH) for url in requests}
    files = {path / "index.html" if path.is_dir() else path for path in files}
    counted = [
        f for f in files if not (address.startswith("notebooks/") and f.suffix in (".png", ".svg"))
    ]
    assert sum(len(harness.compressed(path.read_bytes())) for path in counted) <= BUDGET


@every_page
@pytest.mark.parametrize("width", [360, 1366])
def test_nothing_moves_when_script_arrives(new_page, address, width):
    page, held = new_page(viewport={"width": width, "height": 740}), []
    page.route("**/*.js", lambda route: route.continue_() if held is None else held.append(route))
    page.goto(address, wait_until="commit")
    page.wait_for_selector(".md-footer", state="attached")
    page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
    page.evaluate(harness.WATCH_SHIFT)
    waiting, held = held, None
    for route in waiting:
        route.continue_()
    page.wait_for_load_state("networkidle")
    assert page.evaluate("shift") == 0


@every_page
def test_fits_a_narrow_phone_with_everything_open(new_page, address):
    page = new_page(viewport={"width": 320, "height": 640})
    page.goto(address)
    page.evaluate(OPEN_ALL)
    assert page.evaluate("document.documentElement.scrollWidth") <= 320
    cut_off = """[...document.querySelectorAll('.working > div, .display-maths')]
        .filter((e) => e.scrollWidth > e.clientWidth + 1).map((e) => e.textContent)"""
    assert page.evaluate(cut_off) == []


@every_page
@pytest.mark.parametrize(("scheme", "width"), [("light", 360), ("dark", 1366)])
def test_no_accessibility_violation(new_page, violations, address, scheme, width):
    page = new_page(
        color_scheme=scheme, viewport={"width": width, "height": 800}, reduced_motion="reduce"
    )
    page.goto(address, wait_until="networkidle")
    page.evaluate(OPEN_ALL)
    assert violations(page) == []
