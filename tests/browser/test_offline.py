"""Save for offline: the copy works on any network, and never hides a correction."""

import json
import re
import shutil
import threading
from pathlib import Path

import pytest
from playwright.sync_api import expect

from evalref.site.tools.offline import copy
from tests.browser import harness

LESSON = "notes/recall/"
HINDI = re.compile(r"\b(hi|hindi)\b")
DATA = "data/release.json"
# A smaller site saves sooner. The test with no server saves the whole one.
UNUSED = {"pyodide", "bank", "questions", "notebooks", "plots", "python", "contributing", "assets"}
UNUSED |= {"teachers", "practical", "practice", "revise", "pictures", "css"}
LESSONS = {"precision", "recall"}
CACHED = """async () => {
  const all = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
  return all.flat().map((request) => request.url);
}"""  # noqa: E501
CLEAR = "async () => { for (const name of await caches.keys()) await caches.delete(name); }"


class Host:
    """A copy of the site on a server of its own, which a test can break and correct."""

    def __init__(self, folder):
        self.folder, self.asked, self.fault = folder, [], None
        self.mended = threading.Event()
        self.built = {page: page.read_bytes() for page in folder.rglob("*.html")}
        copy.write_file_list(folder)

    def answer(self, address):
        self.asked.append(address)
        if self.fault == "drop":
            raise ConnectionError
        if self.fault != "stall":
            return self.fault
        self.mended.wait()
        return 500

    def edit(self, file, old, new):
        path = self.folder / file
        assert old in path.read_text("utf-8")
        path.write_text(path.read_text("utf-8").replace(old, new, 1), "utf-8")

    def release(self, name):
        """A new build, whose pages, scripts and data all say its name."""
        for page, html in self.built.items():
            page.write_bytes(html)
        for lesson in (LESSON, "notes/precision/"):
            self.edit(f"{lesson}index.html", "</h1>", f" {name}</h1>")
        with (self.folder / "js/ui/page.js").open("a") as script:
            script.write(f"\nwindow.release = '{name}';")
        (self.folder / DATA).write_text(json.dumps(name))
        copy.write_file_list(self.folder)

    def files(self):
        """Those that a reader of English needs."""
        listed = json.loads((self.folder / copy.FILES).read_text())
        return {self.site + file for file in listed if not HINDI.search(file)}


def unused(folder, names):
    return {*names} - LESSONS if Path(folder).name == "notes" else UNUSED


@pytest.fixture
def host(site_dir, tmp_path):
    host = Host(shutil.copytree(site_dir, tmp_path / "site", ignore=unused))
    with harness.serve(host.folder, host.answer) as host.site:
        yield host
        host.mended.set()


def press_save(page, outcome="Saved."):
    page.get_by_role("button", name="Save for offline").click()
    expect(page.locator(".offline")).to_contain_text(outcome, timeout=60_000)


def save(page, host):
    page.goto(host.site)
    press_save(page)
    assert host.files() <= set(page.evaluate(CACHED))


def remove(page):
    page.get_by_role("button", name="Remove the saved copy").click()
    expect(page.locator(".offline")).to_contain_text("gone")


def releases(page, host):
    """The release that the page, its script and its data each belong to."""
    data = page.evaluate("url => fetch(url).then((response) => response.json())", host.site + DATA)
    return page.locator("h1").inner_text().split()[-1], page.evaluate("window.release"), data


def test_the_copy_works_whatever_the_server_does(page, host):
    save(page, host)
    for host.fault in (403, 429, 500, "stall"):
        page.goto(host.site + LESSON, timeout=3000)
        expect(page.get_by_role("slider")).to_be_enabled()
        page.goto(host.site + "solver/?tp=7&fn=2&fp=4&tn=1", timeout=3000)
        expect(page.locator("article")).to_contain_text("63.64%")
    harness.open_search(page)
    assert host.site + "notes/train-test-split/#overfitting" in harness.search(page, "overfiting")
    page.goto(host.site)
    remove(page)
    assert page.evaluate(CACHED) == []


def test_with_no_server_every_address_gets_its_page_or_our_explanation(page, site_dir):
    with harness.serve(site_dir, lambda address: cut.is_set() and 1 / 0) as site:
        cut = threading.Event()
        page.goto(site)
        press_save(page)
        cut.set()  # From here, the server drops each connection.
    for address in ("notebooks/", "notebooks/penguins/", "notes/recall", f"{LESSON}index.html"):
        page.goto(site + address)
        expect(page.locator("article h1")).to_be_visible()
        assert page.evaluate("[...document.images].every((i) => i.naturalWidth || !i.complete)")
    page.goto(site + "solver?tp=7&fn=2&fp=4&tn=1")
    expect(page.locator("article")).to_contain_text("63.64%")
    page.goto(site + "notes/no-such-lesson/")
    page.get_by_role("link", name="Go to the lessons").click()
    expect(page.locator(".offline")).to_contain_text("Saved.")
    page.goto(site + "practice/")
    expect(page.get_by_role("button", name="hint")).to_be_visible()


def test_the_copy_takes_the_hindi_once_its_reader_does(page, host):
    save(page, host)
    assert not [file for file in host.asked if HINDI.search(file)]
    host.fault = "drop"
    page.locator(".switch").click()
    page.get_by_role("link", name="Read this page in English").click()
    expect(page.get_by_role("button", name="Save for offline")).to_be_visible()
    host.fault = None
    page.locator(".switch").click()
    expect(page.locator(".offline")).to_contain_text("Saved. Every page", timeout=60_000)
    host.fault = 500
    page.locator(".tiles a[href*=recall]").click()
    expect(page).to_have_url(f"{host.site}hi/{LESSON}")
    expect(page.get_by_role("slider")).to_be_enabled()


def test_saved_shows_only_while_the_files_are_there(page, host):
    page.goto(host.site)
    assert page.evaluate("navigator.serviceWorker.getRegistrations().then((r) => r.length)") == 0
    press_save(page)
    remove(page)
    assert page.evaluate(CACHED) == []
    press_save(page)
    assert host.files() <= set(page.evaluate(CACHED))

    page.evaluate(CLEAR)  # As another site on the same origin can.
    page.evaluate("dispatchEvent(new Event('focus'))")
    expect(page.locator(".offline")).to_contain_text("no longer")
    page.reload()
    host.fault = 429
    press_save(page, "did not finish")
    host.fault = None
    press_save(page)
    assert host.files() <= set(page.evaluate(CACHED))


def test_a_correction_reaches_the_pupil_and_costs_only_the_changed_files(page, host):
    save(page, host)
    for name in ("second", "third"):
        host.release(name)
        host.asked.clear()
        page.goto(host.site + LESSON, wait_until="commit")
        expect(page.locator("h1")).to_contain_text(name, timeout=30_000)
        page.wait_for_load_state()
        assert releases(page, host) == (name,) * 3
        files = {file for file in host.asked if not file.startswith("offline-")}
        assert files == {LESSON, "notes/precision/", "js/ui/page.js", DATA}
    host.fault = "stall"
    page.goto(host.site + "notes/precision/")
    assert releases(page, host) == ("third",) * 3


def test_a_tab_in_use_keeps_its_whole_release_until_the_pupil_leaves(page, host):
    host.release("first")
    save(page, host)
    page.goto(host.site + LESSON)
    page.locator("h1").click(position={"x": 5, "y": 5})
    host.release("second")
    other = page.context.new_page()
    other.goto(host.site + LESSON, wait_until="commit")
    expect(page.locator(".toast")).to_contain_text("Reload", timeout=30_000)
    devtools = page.context.new_cdp_session(page)
    devtools.send("ServiceWorker.enable")
    devtools.send("ServiceWorker.stopAllWorkers")  # As a browser does to an idle worker.
    assert releases(page, host) == ("first",) * 3
    with page.expect_navigation():  # Playwright's browser holds no page for Back, so pretend.
        page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))")
    assert releases(page, host) == ("second",) * 3
    # The old release is deleted once no tab uses it.
    for _ in range(200):
        if (copies := page.evaluate(CACHED).count(host.site + LESSON)) == 1:
            break
        page.reload()
    assert copies == 1


@pytest.mark.parametrize("file", ["js/ui/page.js", f"{LESSON}index.html"])
def test_a_release_that_is_half_published_is_not_taken(page, host, file):
    host.release("first")
    save(page, host)
    stale = (host.folder / file).read_bytes()
    host.release("second")
    (host.folder / file).write_bytes(stale)
    page.evaluate("""async () => {
      const { port1, port2 } = new MessageChannel();
      (await navigator.serviceWorker.ready).active.postMessage("save", [port2]);
      await new Promise((done) => (port1.onmessage = done));
    }""")
    page.goto(host.site + LESSON)
    assert releases(page, host) == ("first",) * 3


def test_a_host_may_add_to_the_pages(page, host):
    host.edit(f"{LESSON}index.html", "</body>", "<script></script></body>")
    save(page, host)
