"""Build the site, serve it as a static host would, and open it in Chromium."""

import gzip
import mimetypes
import re
import shutil
import subprocess
import sys
import threading
from contextlib import contextmanager
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

from playwright.sync_api import sync_playwright

from evalref.site.build import assets

PROJECT = Path(__file__).parents[2]
# Everything is tested under a sub-path, as on GitHub Pages.
SUB_PATH = "/school/evalref/"
# These two are the server's own, and not the site's.
AXE, BLANK = f"{SUB_PATH}source/axe.js", f"{SUB_PATH}source/blank.html"
# Playwright's own waits first send the page a large script, which is slow to compile.
_UNTIL = """new Promise((done, fail) => {
  const check = () => (%s) && (watcher.disconnect(), done());
  const watcher = new MutationObserver(check);
  watcher.observe(document, { subtree: true, childList: true, attributes: true });
  AbortSignal.timeout(30000).onabort = () => fail(Error("The page did not get there in time."));
  check();
})"""
# Run this in a page, and its `shift` adds up the layout shift from then on.
WATCH_SHIFT = """window.shift = 0;
new PerformanceObserver((list) => list.getEntries().forEach((entry) => (shift += entry.value)))
  .observe({ type: "layout-shift" });"""


def build(site_dir, config=PROJECT / "mkdocs.yml"):
    command = [sys.executable, "-m", "mkdocs", "build", "--strict", "-f", config, "-d", site_dir]
    return subprocess.run(command, cwd=PROJECT, capture_output=True, text=True)


def addresses(site_dir):
    """Every page's address, relative to the site's root."""
    pages = sorted(Path(site_dir).rglob("index.html"))
    return [page.relative_to(site_dir).as_posix().removesuffix("index.html") for page in pages]


@cache
def compressed(body):
    return gzip.compress(body, 6)


@cache
def sources():
    """The site has only bundles. A test that calls one module imports it from `source/`."""
    modules = assets.modules(PROJECT).items()
    return {f"{SUB_PATH}source/{name.removeprefix('js/')}": text.encode() for name, text in modules}


@cache
def own_file(address):
    if address == AXE:
        parts = ("node_modules/axe-core/axe.min.js", "tests/browser/violations.js")
        return b"\n".join((PROJECT / part).read_bytes() for part in parts)
    return b"<!doctype html><title>Blank</title>" if address == BLANK else sources()[address]


@contextmanager
def serve(site_dir, fault=lambda address: None):
    """Yield the site's address. Responses are gzipped and cached for ten minutes, as on Pages.

    `fault` sees each request first. It may wait, and may return an error status to answer with.
    """

    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"
        disable_nagle_algorithm = True

        def do_GET(self):
            address = unquote(urlsplit(self.path).path)
            if status := fault(address.removeprefix(SUB_PATH)):
                return self.send_error(status)
            path = Path(site_dir, address.removeprefix(SUB_PATH).lstrip("/"))
            path = path / "index.html" if path.is_dir() else path
            if address.startswith(f"{SUB_PATH}source/"):
                body = compressed(own_file(address))
            elif address.startswith(SUB_PATH) and path.is_file():
                body = compressed(path.read_bytes())
            else:
                return self.send_error(404)
            self.send_response(200)
            self.send_header("Content-Type", mimetypes.guess_type(path)[0] or "text/plain")
            self.send_header("Content-Encoding", "gzip")
            self.send_header("Content-Length", str(len(body)))
            self.send_header("Cache-Control", "max-age=600")
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *args):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.handle_error = lambda *args: None  # A closing tab resets its connections.
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}{SUB_PATH}"
        finally:
            server.shutdown()


@contextmanager
def chromium(*flags):
    """The Chromium on PATH, or else the one that Playwright installed."""
    with sync_playwright() as playwright:
        # The headless shell is the same engine with no window, at half the processor time.
        program = shutil.which("chromium-headless-shell") or shutil.which("chromium")
        # Playwright keeps shared memory on disk, which is slower, in case /dev/shm is tiny.
        has_room = Path("/dev/shm").is_dir() and shutil.disk_usage("/dev/shm").free > 2**31
        ignored = ["--disable-dev-shm-usage"] * has_room
        browser = playwright.chromium.launch(
            executable_path=program, args=flags, ignore_default_args=ignored
        )
        yield browser
        browser.close()


def next_frame(page):
    page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")


def until(page, condition):
    """Wait for a change to the page's elements that makes this expression true."""
    page.evaluate(_UNTIL % condition)


def ready(page):
    """Wait until the page has loaded, and each of its tools has drawn itself."""
    page.wait_for_load_state()
    until(page, "!document.querySelector('[aria-busy=true]')")


def open_search(page):
    """As on a phone. The box has the focus, and may still be loading."""
    page.click(".md-header__button[for=__search]")


def search(page, query):
    """Type over the last query. Each result's address, less the words that it will mark."""
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.type(query)
    page.locator(".search-status", has_text=re.compile(r"results?$")).wait_for()
    links = page.locator("[data-result]").evaluate_all("links => links.map((a) => a.href)")
    return [urlsplit(link)._replace(query="").geturl() for link in links]
