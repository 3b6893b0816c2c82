"""Run and edit, with the real Pyodide. It starts slowly, so each test does several things."""

import re

import pytest
from playwright.sync_api import expect

from evalref.site.build import assets, bundle
from evalref.site.tools.run import download
from tests.browser import harness

LESSON = "notes/precision/"
STARTING = 90_000


class Example:
    def __init__(self, page, position):
        self.root = page.locator(".example").nth(position)
        self.code = self.root.get_by_label("Python code")
        self.output = self.root.locator("[data-output]")
        self.status = self.root.get_by_role("status")
        if not self.root.is_visible():
            self.root.locator("xpath=ancestor::details/summary").click()
        self.root.locator("summary").click()

    def press(self, name):
        self.root.get_by_role("button", name=name).click()

    def run(self, source, expected):
        self.code.fill(source)
        self.press("Run")
        self.shows(expected)

    def shows(self, text):
        expect(self.output).to_contain_text(text, timeout=STARTING)


def example(page):
    page.goto(LESSON)
    return Example(page, 0)


RUN_ALL = """async () => {
  const results = [];
  for (const example of document.querySelectorAll(".example")) {
    const output = example.querySelector("[data-output]");
    await new Promise((done, fail) => {
      new MutationObserver(() => output.innerHTML && done()).observe(output, { childList: true });
      setTimeout(fail, 90000, "The example never finished.");
      example.querySelector("[data-run]").click();
    });
    const documented = example.querySelector(".example-result");
    const shown = output.cloneNode(true);
    const failed = shown.querySelector(".run-error");
    shown.querySelectorAll(".run-line, .run-note").forEach((x) => x.remove());
    const read = (x) => (failed ? x.textContent.replace(/\\s/g, "") : x.innerHTML);
    results.push([example.querySelector("textarea").value, read(shown), read(documented)]);
  }
  return results;
}"""


@pytest.fixture(scope="module")
def tab(browser, site):
    """Pages take turns in this one tab, so that Python starts only once for them."""
    page = browser.new_page()
    page.goto(site + LESSON)
    yield page
    page.close()


def turn_to(tab, site_dir, address):
    script = """html => document.querySelector("article").replaceWith(
        new DOMParser().parseFromString(html, "text/html").querySelector("article"))"""
    tab.evaluate(script, (site_dir / address / "index.html").read_text("utf-8"))
    return tab


def test_every_example_on_the_site_gives_its_documented_output(tab, site_dir):
    ran = {}
    for address in harness.addresses(site_dir):
        html = (site_dir / address / "index.html").read_text("utf-8")
        # A twin's examples are its English page's, so one twin is enough.
        if 'class="example"' not in html or (address.startswith("hi/") and LESSON not in address):
            continue
        assert "js/tools/run/run.js" in html, address
        ran[address] = turn_to(tab, site_dir, address).evaluate(RUN_ALL)
        assert len(ran[address]) == html.count('class="example"')
    assert {LESSON, "python/reference/", "questions/worked-problems/"} <= set(ran)
    assert not [(address, *run) for address in ran for run in ran[address] if run[1] != run[2]]


def test_a_later_example_uses_the_readers_numbers_until_reset(tab, site_dir):
    page = turn_to(tab, site_dir, "notes/f1-score/")
    first, later = Example(page, 0), Example(page, 1)
    original = first.code.input_value()
    for tp, recall in ((32, "(80%)"), (2, "(20%)")):
        first.run(original.replace("tp=12", f"tp={tp}"), str(tp + 3))
        later.press("Run")
        later.shows(recall)
    first.press("Reset")
    later.press("Run")
    later.shows("(60%)")


def test_change_a_number_run_it_reset_and_stop(page, site, violations):
    requests = []
    page.context.on("request", lambda request: requests.append(request.url))
    first = example(page)
    original = first.code.input_value()
    expect(first.root).to_contain_text(download.DOWNLOAD)
    assert not [url for url in requests if re.search("run/(?!run)|pyodide", url)]

    first.run(original.replace("tp=40", "tp=30"), "(75%)")
    assert first.output.locator("mfrac").count() == 3
    assert all(url.startswith(site) for url in requests)
    assert any(url.endswith(".wasm") for url in requests)

    first.run(original.replace("tp=40", "tp=-4"), "Line 2:")
    for scheme in ("default", "slate"):
        page.evaluate("scheme => document.body.dataset.mdColorScheme = scheme", scheme)
        page.wait_for_function("!document.getAnimations().length")
        assert not violations(page)

    # A later example uses the import above it, and not the broken edit.
    later = Example(page, -1)
    later.press("Run")
    later.shows("99.49%")

    first.run("print('<img src=x> & <b>bold</b>')", "<img src=x> & <b>bold</b>")
    for endless in ("'hi'", "'a | b'", "'again' * 30"):
        first.run("6 * 7", "42")
        first.run(f"while True: print({endless})", "too long")
        assert first.output.bounding_box()["height"] < page.viewport_size["height"]
        first.output.scroll_into_view_if_needed()
        expect(first.output.locator(".run-note")).to_be_in_viewport()
    assert not violations(page)
    page.set_viewport_size({"width": 320, "height": 640})
    assert page.evaluate("document.documentElement.scrollWidth") <= 320

    first.press("Reset")
    expect(first.code).to_have_value(original)
    expect(first.output).to_be_empty()
    first.code.press("Control+Enter")
    first.shows("(80%)")

    # An endless loop can be stopped by keyboard, and does not hold up a later example.
    first.code.fill("while True: pass")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(first.status).to_have_text("Running…")
    for key in ("Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    first.shows("Stopped.")
    expect(first.root.locator("[data-run]")).to_be_focused()
    later.press("Run")
    expect(later.status).to_be_empty(timeout=STARTING)
    later.shows("99.49%")
    first.run("6 * 7", "42")


def test_a_download_can_fail_be_tried_again_and_be_taken_over(page):
    first = example(page)
    label = "Run"
    for file in ("run/panel.js*", "run/worker.js", "pyodide.mjs", "*.wasm", "python_stdlib.zip"):
        page.context.route(f"**/{file}", lambda route: route.abort())
        with page.context.expect_event("requestfailed"):
            first.press(label)
        first.shows("did not download")
        page.context.unroute_all()
        label = "Try again"
    held = []
    page.context.route("**/*.wasm", lambda route: held.append(route))
    first.press(label)
    page.wait_for_function("document.querySelector('.example progress')?.value > 0.2")
    expect(first.root.get_by_role("progressbar")).to_be_visible()
    expect(first.status).to_have_text("Downloading Python…")
    later = Example(page, -1)
    later.press("Run")
    expect(first.status).to_be_empty()
    (download,) = held
    download.continue_()
    later.shows("99.49%")


def test_a_site_built_without_npm_runs_from_the_cdn(page, tmp_path):
    asked = []

    def cdn(route):
        asked.append(route.request.url)
        file = harness.PROJECT / "node_modules/pyodide" / asked[-1].removeprefix(download.CDN)
        route.fulfill(path=file, headers={"Access-Control-Allow-Origin": "*"})

    worker = bundle.bundle("js/tools/run/worker.js", assets.modules(tmp_path))
    page.context.route(f"{download.CDN}*", cdn)
    page.context.route(
        "**/run/worker.js",
        lambda route: route.fulfill(body=worker, content_type="text/javascript"),
    )
    first = example(page)
    first.press("Run")
    first.shows("(80%)")
    assert sorted(asked) == sorted(download.CDN + name for name in download.PYODIDE_FILES)


def test_without_javascript_the_code_shows_and_the_button_does_not(new_page):
    first = example(new_page(java_script_enabled=False))
    expect(first.root.locator("pre")).to_be_visible()
    expect(first.root.locator("[data-run]")).to_be_hidden()
