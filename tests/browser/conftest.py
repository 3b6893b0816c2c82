import pytest

from tests.browser import harness

PHONE = {"width": 360, "height": 740}
# The site ignores a tap for half a second after it moves on. Tests with a finger wait for that.
NO_HOLD = """const sheet = new CSSStyleSheet();
sheet.replaceSync("body { pointer-events: auto !important }");
document.adoptedStyleSheets = [sheet];"""


@pytest.fixture(scope="session")
def site(site_dir):
    """The site's address, ending in a slash."""
    with harness.serve(site_dir) as address:
        yield address


@pytest.fixture(scope="session")
def browser():
    # A test's page closes before optimising its scripts can pay for itself.
    with harness.chromium("--js-flags=--no-turbofan --no-maglev --liftoff-only") as chromium:
        yield chromium


@pytest.fixture
def new_page(browser, site):
    """Open a phone-sized page in a fresh profile. A script error fails the test."""
    contexts, errors = [], []

    def open_page(**options):
        context = browser.new_context(**{"base_url": site, "viewport": PHONE, **options})
        context.on("weberror", lambda error: errors.append(error.error))
        if not options.get("has_touch"):
            context.add_init_script(NO_HOLD)
        contexts.append(context)
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert not errors


@pytest.fixture
def page(new_page):
    """Use relative addresses: `page.goto("solver/")`."""
    return new_page()


@pytest.fixture(scope="session")
def violations():
    """`violations(page)` lists axe-core's WCAG 2.2 AA findings for the page as it stands."""
    axe = (harness.PROJECT / "node_modules/axe-core/axe.min.js").read_text("utf-8")
    tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
    # Only the violations leave the browser: the rest of the report is slow to send.
    # Transitions are off meanwhile: the header's title is pale half-way through its fade.
    run = """async (runOnly) => {
        const still = document.head.appendChild(document.createElement("style"));
        still.textContent = "*, ::before, ::after { transition: none !important }";
        const { violations } = await axe.run({runOnly, resultTypes: ["violations"]});
        still.remove();
        return violations;
    }"""

    def find(page):
        page.evaluate(axe)
        found = page.evaluate(run, tags)
        return [
            (rule["id"], node["target"], node["failureSummary"])
            for rule in found
            for node in rule["nodes"]
        ]

    return find
