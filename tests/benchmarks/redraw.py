"""Time each explorable's redraw, with the CPU slowed 4×.

python -m tests.benchmarks.redraw
"""

import statistics
import sys
from tempfile import TemporaryDirectory

from tests.browser import harness
from tests.browser.test_explorables import PLAYS, awake

BUDGET_MS, MOVES, SLOWDOWN = 16, 60, 4
# Sliders leap from end to end and buttons take turns, so that each move redraws a lot.
PLAY = """async (root, moves) => {
    const laps = [];
    for (let move = 0; move < moves; move++) {
        await new Promise((done) => setTimeout(done, 60));
        const controls = root.querySelectorAll("[name]");
        const control = controls[move % controls.length];
        if (control.max) control.value = control.value * 2 > control.max ? 0 : control.max;
        const start = performance.now();
        control.dispatchEvent(new Event(control.max ? "input" : "click", { bubbles: true }));
        const script = performance.now() - start;
        root.offsetHeight;
        laps.push([script, performance.now() - start]);
    }
    return laps;
}"""


def laps(browser, site, name):
    page = browser.new_page(base_url=site, viewport={"width": 360, "height": 740})
    root = awake(page, name)
    root.scroll_into_view_if_needed()
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    script, with_layout = zip(*root.evaluate(PLAY, MOVES), strict=True)
    page.close()
    return statistics.median(script), slow(script), slow(with_layout)


def slow(times):
    return statistics.quantiles(times, n=20)[-1]


def main():
    with TemporaryDirectory() as folder:
        harness.build(folder).check_returncode()
        with harness.serve(folder) as site, harness.chromium() as browser:
            times = {name: laps(browser, site, name) for name in PLAYS}
    print(f"{'Redraw, ms':22}{'script, median':>18}{'script, 95%':>18}{'with layout, 95%':>18}")
    for name, figures in times.items():
        print(f"{name:22}" + "".join(f"{ms:18.1f}" for ms in figures))
    over = any(script >= BUDGET_MS for _, script, _ in times.values())
    sys.exit(f"Over the budget of {BUDGET_MS} ms of script." if over else 0)


if __name__ == "__main__":
    main()
