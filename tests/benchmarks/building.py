"""How long an author waits: `python -m tests.benchmarks.building`."""

import shutil
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from urllib.request import urlopen

from tests.browser.harness import PROJECT

MKDOCS = [sys.executable, "-m", "mkdocs"]


def seconds(command, folder):
    start = time.perf_counter()
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    return time.perf_counter() - start


def wait_for(url, words):
    for _ in range(4000):
        with suppress(OSError), urlopen(url) as response:
            if words in response.read().decode():
                return
        time.sleep(0.03)
    raise TimeoutError(words)


def edits(folder):
    """Seconds from saving a lesson until `mkdocs serve` gives the new words."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        address = f"127.0.0.1:{free.getsockname()[1]}"
    url, lesson = f"http://{address}/notes/recall/", folder / "docs/notes/recall.md"
    command = [*MKDOCS, "serve", "--livereload", "-q", "-a", address]
    with subprocess.Popen(command, cwd=folder) as server:
        try:
            wait_for(url, "Recall")
            for word in ("aardvark", "bandicoot", "chital"):
                time.sleep(1)
                lesson.write_text(f"{lesson.read_text('utf-8')}\n{word}\n", "utf-8")
                start = time.perf_counter()
                wait_for(url, word)
                yield time.perf_counter() - start
        finally:
            server.terminate()


def multiply(folder, copies):
    """Add copies of the Markdown pages, each set under its own heading in the menu."""
    with (folder / "mkdocs.yml").open("a", encoding="utf-8") as config:
        for copy in copies:
            shutil.copytree(
                PROJECT / "docs",
                folder / f"docs/copy{copy}",
                ignore=shutil.ignore_patterns("*.ipynb"),
            )
            config.write(f"  - Copy {copy}:\n")
            for page in sorted((folder / f"docs/copy{copy}").rglob("*.md")):
                config.write(f"      - {page.relative_to(folder / 'docs').as_posix()}\n")
    return len(list(folder.glob("docs/**/*.md")))


def main(folder):
    shutil.copytree(PROJECT, folder, ignore=shutil.ignore_patterns(".*", "node_modules"))
    (folder / "node_modules").symlink_to(PROJECT / "node_modules")
    print(f"Clean build, with notebooks: {seconds([*MKDOCS, 'build', '--strict'], folder):.1f} s")
    for page in ("notes/recall", "questions/mcq"):
        check = [sys.executable, "-m", "pytest", f"docs/{page}.md"]
        print(f"Checking {page}: {seconds(check, folder):.1f} s")
    print("A saved edit shows after:", ", ".join(f"{wait:.1f} s" for wait in edits(folder)))
    for copies in ([], range(1, 5), range(5, 10)):
        pages = multiply(folder, copies)
        print(
            f"Building {pages} pages, notebooks cached: {seconds([*MKDOCS, 'build'], folder):.1f} s"
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch, "project"))
