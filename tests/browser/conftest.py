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

    def open_page(viewport=PHONE, color_scheme=None, reduced_motion=None, **options):
        taken.append(profiles.take({"base_url": site, "viewport": PHONE, **options}))
        page = taken[-1].open()
        # A tab can have these for itself, so they need no other profile.
        if viewport != PHONE:
            page.set_viewport_size(viewport)
        if color_scheme or reduced_motion:
            page.emulate_media(color_scheme=color_scheme, reduced_motion=reduced_motion)
        return page

    yield open_page
    assert not [error for profile in taken for error in profiles.give_back(profile)]


@pytest.fixture
def page(new_page):
    """Use relative addresses: `page.goto("solver/")`."""
    return new_page()


@pytest.fixture(scope="session")
def violations():
    """`violations(page)` lists axe-core's WCAG 2.2 AA findings for the page as it stands."""
    # As a file, axe is compiled once for all of a profile's tabs.
    run = """async (src) => {
        if (!window.violations) await new Promise((onload, onerror) => document.head.append(
            Object.assign(document.createElement("script"), { src, onload, onerror })));
        return violations();
    }"""
    return lambda page: page.evaluate(run, harness.AXE)
