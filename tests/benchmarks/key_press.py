"""Time from a key press to the painted feedback in the solver, with the CPU slowed 4×.

python -m tests.benchmarks.key_press
"""

import statistics
import sys
from itertools import cycle, islice
from tempfile import TemporaryDirectory

from tests.browser import harness

BUDGET_MS, PRESSES, SLOWDOWN = 50, 60, 4
CLINIC = "?tp=60&fn=10&fp=5&tn=25"
HUGE = "?tp=99999999998&fn=999999999989&fp=999999999961&tn=1000000000000"
TEN_ROWS = "?" + "".join(f"actual={97 + 31 * i}&predicted={125 + 17 * i}&" for i in range(10))
RETYPE = ["7", "Backspace"]
# (address, what is typed first, the field, its keys)
SCENES = {
    "A count": (CLINIC, {}, '[name="tp"]', RETYPE),
    "A 12-digit count": (HUGE, {}, '[name="tp"]', RETYPE),
    "A split": (CLINIC, {}, '[name="rows"]', RETYPE),
    "Ten predicted numbers": (TEN_ROWS, {}, '[name="actual"]', RETYPE),
    "A right answer": (CLINIC, {"precision": "12/13"}, '[data-answer="precision"]', ["Enter"]),
    "F1 after four wrong answers": (
        CLINIC,
        dict.fromkeys(("accuracy", "error_rate", "precision", "recall", "f1"), "0.371"),
        '[data-answer="f1"]',
        ["Enter"],
    ),
}
# A message posted from an animation frame arrives just after that frame is painted.
STOPWATCH = """addEventListener("keydown", ({ timeStamp }) => {
    window.lap = new Promise((done) => requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => done(performance.now() - timeStamp);
        port2.postMessage(0);
    }));
}, true)"""


def laps(browser, site, scene):
    address, answers, selector, keys = scene
    page = browser.new_page(viewport={"width": 360, "height": 740})
    page.goto(f"{site}solver/{address}", wait_until="networkidle")
    for name, typed in answers.items():
        page.fill(f'[data-answer="{name}"]', typed)
    page.locator(selector).first.press("End")
    page.evaluate(STOPWATCH)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    for key in islice(cycle(keys), PRESSES):
        page.wait_for_timeout(60)
        page.keyboard.press(key)
        page.wait_for_timeout(60)  # Asking at once would compete with the frame being timed.
        yield page.evaluate("lap")
    page.close()


def report(laps, scenes):
    """Time each scene with `laps(browser, site, scene)`, and fail if any is over the budget."""
    with TemporaryDirectory() as folder:
        harness.build(folder).check_returncode()
        with harness.serve(folder) as site, harness.chromium() as browser:
            times = {name: list(laps(browser, site, scene)) for name, scene in scenes.items()}
    slow = {name: statistics.quantiles(ms, n=20)[-1] for name, ms in times.items()}
    print(f"{'Key press to paint, ms':30}{'first':>8}{'median':>8}{'95%':>8}")
    for name, ms in times.items():
        print(f"{name:30}{ms[0]:8.0f}{statistics.median(ms):8.0f}{slow[name]:8.0f}")
    sys.exit(f"Over the budget of {BUDGET_MS} ms." if max(slow.values()) >= BUDGET_MS else 0)


if __name__ == "__main__":
    report(laps, SCENES)
