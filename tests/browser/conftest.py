import pytest

from tests.browser import harness
from tests.browser.profiles import Profiles

PHONE = {"width": 360, "height": 740}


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


@pytest.fixture(scope="session")
def profiles(browser):
    return Profiles(browser)


@pytest.fixture
def new_page(profiles, site):
    """Open a phone-sized page in an empty profile of its own. A script error fails the test."""
    taken = []

    def open_page(**options):
        taken.append(profiles.take({"base_url": site, "viewport": PHONE, **options}))
        return taken[-1].open()

    yield open_page
    assert not [error for profile in taken for error in profiles.give_back(profile)]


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
        if not page.evaluate("'axe' in window"):
            page.evaluate(axe)
        found = page.evaluate(run, tags)
        return [
            (rule["id"], node["target"], node["failureSummary"])
            for rule in found
            for node in rule["nodes"]
        ]

    return find
