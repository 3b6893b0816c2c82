"""No test may see what an earlier one did, although they share profiles."""

import re
from pathlib import Path

import pytest

from tests.browser import harness

PAGE = "solver/"
LEAVE = """async () => {
    localStorage.a = sessionStorage.a = window.name = document.cookie = "a";
    addEventListener("pagehide", () => (localStorage.late = "a"));
    history.pushState(1, "", "#a");
    await caches.open("a");
}"""
FIND = """async () => [{ ...localStorage }, { ...sessionStorage }, window.name, document.cookie,
    history.length, await caches.keys(), window.planted, innerWidth, opener]"""


@pytest.mark.parametrize("is_our_server", [True, False])
def test_a_wiped_profile_is_as_new(profiles, site, site_dir, is_our_server):
    asked = []
    with harness.serve(site_dir, asked.append) as other:
        ours, visited = (other, other) if is_our_server else (site, other)
        options, used, seen = {"base_url": ours}, [], []
        for _ in range(2):
            used.append(profiles.take(options))
            page = used[-1].open()
            asked.clear()
            page.goto(visited + PAGE)
            harness.ready(page)
            seen.append((page.evaluate(FIND), set(asked)))
            page.evaluate(LEAVE)
            page.add_init_script("window.planted = 1")
            page.set_viewport_size({"width": 500, "height": 500})
            page.context.route("**/*", lambda route: route.abort())
            profiles.give_back(used[-1])
    assert used[0] is used[1]
    assert seen[0] == seen[1]


def test_a_script_error_is_reported_and_a_changed_clock_is_not_passed_on(profiles, site):
    profile = profiles.take({"base_url": site})
    page = profile.open()
    page.clock.set_fixed_time("2020-02-01T09:00:00Z")
    with page.context.expect_event("weberror"):
        page.set_content("<script>missing()</script>")
    assert len(profiles.give_back(profile)) == 1
    assert profile not in profiles.idle


def test_no_test_changes_a_profile_in_a_way_that_outlasts_the_wipe():
    """Use the page's own method, or give `new_page` an option."""
    lasting = r"context\.(?:add_init_script|expose_|grant_|clear_permissions|route_|set_)\w*"
    tests = Path(__file__).parent.glob("test_*.py")
    assert [x for path in tests for x in re.findall(lasting, path.read_text("utf-8"))] == []
