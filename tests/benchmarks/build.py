"""Time a clean build, a cached one, and an edit under `mkdocs serve`, in a copy of the project.

Run: python -m tests.benchmarks.build
"""

import shutil
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from urllib.request import urlopen

PROJECT = Path(__file__).parents[2]
MKDOCS = [sys.executable, "-m", "mkdocs"]


def build(folder):
    start = time.perf_counter()
    subprocess.run([*MKDOCS, "build", "--strict", "-q"], cwd=folder, check=True)
    return time.perf_counter() - start


def wait_for(address, words):
    start = time.perf_counter()
    while time.perf_counter() - start < 120:
        with suppress(OSError), urlopen(address) as response:
            if words in response.read().decode():
                return time.perf_counter() - start
        time.sleep(0.05)
    raise TimeoutError(f"{address} never showed {words!r}")


def edits(folder):
    with socket.create_server(("127.0.0.1", 0)) as free:
        host = f"127.0.0.1:{free.getsockname()[1]}"
    address = f"http://{host}/notes/precision/"
    server = subprocess.Popen([*MKDOCS, "serve", "-q", "-a", host], cwd=folder)
    try:
        wait_for(address, "Precision")
        for word in ("Alpha", "Bravo", "Charlie", "Delta", "Echo"):
            time.sleep(1)
            with (folder / "docs/notes/precision.md").open("a", encoding="utf-8") as page:
                page.write(f"\n{word} edit.\n")
            yield wait_for(address, f"{word} edit.")
    finally:
        server.terminate()
        server.wait()


if __name__ == "__main__":
    with TemporaryDirectory() as name:
        copy = Path(name)
        for part in ("docs", "evalref", "node_modules/pyodide"):
            shutil.copytree(PROJECT / part, copy / part)
        shutil.copy(PROJECT / "mkdocs.yml", copy)
        print(f"Clean build:  {build(copy):.1f} s")
        print(f"Cached build: {build(copy):.1f} s")
        print(f"Saved edit:   {median(edits(copy)):.1f} s")
