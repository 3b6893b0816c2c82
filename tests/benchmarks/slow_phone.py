"""Each tool beside a lesson, on a slow phone: `python -m tests.benchmarks.slow_phone [SITE]`.

A tool is any page that sets `aria-busy`. It is ready when that has cleared and been painted.
"""

import html
import re
import statistics
import sys
import tempfile
from collections import defaultdict
from pathlib import Path
from urllib.parse import parse_qs, urljoin, urlsplit

from evalref.site.build.outline import Outline
from tests.browser import harness, pupil

RUNS = 3
LESSON = "notes/precision/"
READABLE, LOADED, FOUND = "A lesson is readable", "A lesson is all loaded", "Search's first result"
SAVED = "A saved lesson is readable"
IN_HINDI = ", in Hindi"
TARGETS = {READABLE: 1, LOADED: 1.5, SAVED: 1}
TOOL_TARGET = 1.75
PHONE = {"width": 360, "height": 740}
NETWORK = {
    "offline": False,
    "latency": 400,
    "downloadThroughput": 50_000,
    "uploadThroughput": 50_000,
}
LARGEST_PAINT = """new Promise((done) => new PerformanceObserver((list) =>
  done(list.getEntries().at(-1).startTime))
  .observe({ type: "largest-contentful-paint", buffered: true }))"""
# `when(test)` gives the time of the first paint at which the test holds.
WATCH = """window.when = (test) => new Promise(function look(done) {
  requestAnimationFrame(() => test() ? setTimeout(() => done(performance.now())) : look(done));
});
window.ready = when(() =>
  document.readyState !== "loading" && !document.querySelector("[aria-busy=true]"));
addEventListener("click", ({ timeStamp }) => (window.tapped = timeStamp), true);"""
LINKED = """window.linked = new Promise((done) => requestAnimationFrame(() =>
  done(when(() => document.querySelector("#builder [name=link]")?.value))));"""
# The page, if it was asked for since `start`, and the files that arrived between then and `end`.
FILES = """([start, end]) => [
  ...performance.getEntriesByType("navigation"),
  ...performance.getEntriesByType("resource").filter((file) => file.responseEnd <= end),
].filter((file) => file.startTime >= start)
 .map((file) => [file.transferSize && file.encodedBodySize, file.responseEnd])"""


def tools(site_dir):
    """Each tool's address, and one of each shape of link that the site has to it."""
    pages = {
        a: (site_dir / a / "index.html").read_text("utf-8") for a in harness.addresses(site_dir)
    }
    found = {(a, ()): a for a, text in pages.items() if Outline(text).is_tool}
    for address, text in pages.items():
        for href in re.findall(r'href="([^":]*\?[^"]*)"', text):
            link = urlsplit(urljoin(address, html.unescape(href)))
            if (link.path, ()) in found:
                found.setdefault((link.path, next(iter(parse_qs(link.query)), "")), link.geturl())
    return sorted(found.values())


def slow_page(context):
    page = context.new_page()
    page.add_init_script(harness.WATCH_SHIFT + WATCH)
    devtools = context.new_cdp_session(page)
    devtools.send("Network.enable")
    devtools.send("Network.clearBrowserCache")
    devtools.send("Network.emulateNetworkConditions", NETWORK)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    return page


def figures(page, end, start=0):
    """(milliseconds, requests, bytes, layout shift)"""
    sizes = [size for size, _ in page.evaluate(FILES, [start, end]) if size]
    return end - start, len(sizes), sum(sizes), page.evaluate("shift")


def tool(context, address):
    with slow_page(context) as page:
        page.goto(address, wait_until="commit")
        return figures(page, page.evaluate("ready"))


def lesson(context, address, word):
    """One visit gives three rows: the lesson readable, the lesson loaded, and search."""
    with slow_page(context) as page:
        page.goto(address, wait_until="networkidle")
        yield READABLE, figures(page, page.evaluate(LARGEST_PAINT))
        yield LOADED, figures(page, max(end for _, end in page.evaluate(FILES, [0, 1e9])))
        page.evaluate("void (window.found = when(() => document.querySelector('[data-result]')))")
        harness.open_search(page)
        page.locator("input[name=query]").press_sequentially(word)
        end = page.evaluate("found")
        yield FOUND, figures(page, end, page.evaluate("tapped"))


def builder_link(context):
    """A teacher can hand the paper out before its questions' words have arrived."""
    with slow_page(context) as page:
        page.add_init_script(LINKED)
        page.goto("teachers/paper/", wait_until="commit")
        return figures(page, page.evaluate("linked"))


def saved_lesson(context):
    with slow_page(context) as page:
        page.goto(LESSON)
        return figures(page, page.evaluate(LARGEST_PAINT))


def measure(browser, site, addresses):
    """Every row once, then every row again, so that a busy moment does not fall on one."""
    # A Hindi page makes its profile choose Hindi, and English pages then load more.
    new, hindi, saved, started = (
        browser.new_context(base_url=site, viewport=PHONE) for _ in range(4)
    )
    with saved.new_page() as page:
        page.goto("")
        page.click(".offline button")
        page.locator(".offline button").last.wait_for(timeout=90_000)
    with started.new_page() as page:
        pupil.start_paper(page, 1)
        paper = page.url
    for _ in range(RUNS):
        yield from lesson(new, LESSON, "recall")
        yield from ((name + IN_HINDI, row) for name, row in lesson(hindi, f"hi/{LESSON}", "सटीकता"))
        yield SAVED, saved_lesson(saved)
        for address in addresses:
            profile = hindi if address.startswith("hi/") else new
            yield f"`{address.split('=')[0]}`", tool(profile, address)
        yield "The builder's marks and link", builder_link(new)
        yield "A resumed paper", tool(started, paper)


def main(site_dir):
    rows = defaultdict(list)
    with harness.serve(site_dir) as site, harness.chromium() as browser:
        for name, row in measure(browser, site, tools(site_dir)):
            rows[name].append(row)
    usual = statistics.median(row[0] for row in rows[READABLE])
    print("| What | Time | Ratio | Target | Requests | KB |\n" + "|---" * 6 + "|")
    for name, runs in rows.items():
        time, requests, size, _ = map(statistics.median, zip(*runs, strict=True))
        target = TARGETS.get(name.removesuffix(IN_HINDI), TOOL_TARGET)
        ratios = f"{time / usual:.2f}× | {target}×"
        print(f"| {name} | {time / 1000:.2f} s | {ratios} | {requests:.0f} | {size / 1000:.0f} |")
    shift, name = max((row[3], name) for name, runs in rows.items() for row in runs)
    print(f"\nThe largest layout shift is {shift:.4f} ({name}).")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        if not sys.argv[1:]:
            harness.build(scratch).check_returncode()
        main(Path(sys.argv[1] if sys.argv[1:] else scratch))
