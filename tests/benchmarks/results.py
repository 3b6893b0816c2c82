"""Time from pasting or opening a 5 MB chat with 400 codes to the painted class results.

python -m tests.benchmarks.results [BUILT_SITE]
"""

import io
import statistics
import sys
import zipfile
from tempfile import TemporaryDirectory

from tests.browser import harness, teacher

BUDGET_MS, RUNS, MEGABYTES, CODES = 1000, 5, 5, 400
IDS = [f"{kind}-2-1" for kind in ("split", "accuracy", "precision", "recall", "f1", "board")]
CHATTER = "09/10/2026, 11:11\u202fam - +91 98765 43210: Ma'am, कल test है? <Media omitted>\n"
# From the key press or the chosen file, to the frame after the grid or the refusal appears.
STOPWATCH = """() => { window.lap = new Promise((done) => {
    let start;
    for (const type of ["keydown", "change"])
      addEventListener(type, ({ timeStamp }) => (start = timeStamp), true);
    new MutationObserver(() => document.querySelector("[data-pupil], .news .warning") &&
      requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)))
    ).observe(document.body, { childList: true, subtree: true });
}) }"""


def zipped(text):
    export = io.BytesIO()
    with zipfile.ZipFile(export, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("_chat.txt", text)
    return export.getvalue()


# What is done with the chat, and how many rows that gives.
SCENES = {
    "Pasted": (teacher.paste, CODES),
    "A text file": (lambda page, chat: teacher.open_file(page, "a.txt", chat.encode()), CODES),
    "A zip": (lambda page, chat: teacher.open_file(page, "a.zip", zipped(chat)), CODES),
    "25 MB, refused": (lambda page, chat: teacher.open_file(page, "a.txt", chat.encode() * 5), 0),
}


def lap(browser, site, act, rows):
    page = browser.new_page(
        base_url=site, viewport={"width": 360, "height": 740}, **teacher.CLIPBOARD
    )
    teacher.open_page(page)
    between = CHATTER * (MEGABYTES * 10**6 // CODES // len(CHATTER.encode()) + 1)
    chat = "".join(f"{between}{code}\n" for code in teacher.codes(page, IDS, range(1, CODES + 1)))
    teacher.open_page(page)
    page.evaluate(STOPWATCH)
    act(page, chat)
    taken = page.evaluate("lap")
    assert len(teacher.totals(page)) == rows
    page.close()
    return taken


def main(folder):
    with harness.serve(folder) as site, harness.chromium() as browser:
        times = {
            name: statistics.median(lap(browser, site, *scene) for _ in range(RUNS))
            for name, scene in SCENES.items()
        }
    for name, ms in times.items():
        print(f"{name:20}{ms:6.0f} ms")
    sys.exit(f"Over the budget of {BUDGET_MS} ms." if max(times.values()) >= BUDGET_MS else 0)


if __name__ == "__main__":
    with TemporaryDirectory() as fresh:
        if len(sys.argv) < 2:
            harness.build(fresh).check_returncode()
        main([*sys.argv[1:], fresh][0])
