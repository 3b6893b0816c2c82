"""Save for offline: the copy works with the server gone, and never hides a correction."""

import shutil

from playwright.sync_api import expect

from evalref.site import offline
from tests.browser import harness


def save(page, site):
    page.goto(site)
    page.get_by_role("button", name="Save for offline").click()
    expect(page.locator(".offline")).to_contain_text("Saved.", timeout=60_000)


def go_offline(page, folder):
    """The browser's offline switch may miss a service worker, so empty the server too."""
    page.context.set_offline(True)
    page.context.route("**", lambda route: route.abort())
    shutil.rmtree(folder)


def test_lessons_search_solver_and_practice_work_offline(page, site_dir, tmp_path):
    folder = shutil.copytree(site_dir, tmp_path / "site")
    with harness.serve(folder) as site:
        save(page, site)
        go_offline(page, folder)
    page.goto(site + "notes/recall/")
    harness.open_search(page)
    assert harness.search(page, "overfitting")[0][0] == site + "notes/train-test-split/"
    page.goto(site + "solver/?tp=7&fn=2&fp=4&tn=1")
    expect(page.locator("article")).to_contain_text("63.64%")
    page.goto(site + "practice/")
    expect(page.get_by_role("button", name="hint")).to_be_visible()


def test_a_correction_reaches_the_pupil(page, site_dir, tmp_path):
    folder = shutil.copytree(site_dir, tmp_path / "site")
    with harness.serve(folder) as site:
        save(page, site)
        page.goto(site + "notes/recall/")
        for lesson in ("recall", "precision"):  # The second build.
            path = folder / "notes" / lesson / "index.html"
            path.write_text(path.read_text("utf-8").replace("</h1>", "corrected</h1>"), "utf-8")
        offline.write_file_list(folder)

        page.goto(site + "notes/recall/?again")
        expect(page.locator("h1")).to_contain_text("corrected")
        # The saved copy catches up as well, even for a page that the pupil has not opened.
        page.evaluate("""async () => {
          const worker = await (await navigator.serviceWorker.ready).update();
          while (worker.installing) await new Promise((done) => setTimeout(done, 50));
        }""")
        go_offline(page, folder)
    page.goto(site + "notes/precision/")
    expect(page.locator("h1")).to_contain_text("corrected")


def test_nothing_is_saved_unasked_and_the_copy_can_be_removed(page, site):
    count = """async () =>
      (await caches.keys()).length + (await navigator.serviceWorker.getRegistrations()).length"""
    page.goto("", wait_until="networkidle")
    assert page.evaluate(count) == 0
    save(page, site)
    page.get_by_role("button", name="Remove the saved copy").click()
    expect(page.locator(".offline")).to_contain_text("gone")
    assert page.evaluate(count) == 0
