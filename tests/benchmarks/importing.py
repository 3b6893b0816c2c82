"""Time `import evalref` beside `import pycm`, each in a fresh process.

python tests/benchmarks/importing.py
"""

import sys
import tempfile

from figures import run, table

CODE = "import time; t = time.process_time(); {}; print(time.process_time() - t)"


def milliseconds(statement, cache):
    command = [sys.executable, "-c", CODE.format(statement)]
    return min(float(run(command, cache)[2]) for _ in range(15)) * 1000


def row(statement, cache):
    ours, theirs = (milliseconds(statement.format(name), cache) for name in ("evalref", "pycm"))
    return [f"`{statement.format('…')}`", f"{ours:.1f}", f"{theirs:.1f}", f"{theirs / ours:.1f}×"]


if __name__ == "__main__":
    # evalref loads each name at its first use, so the second row is the fairer one.
    with tempfile.TemporaryDirectory() as cache:
        rows = [row(code, cache) for code in ("import {}", "from {} import ConfusionMatrix")]
    table("Milliseconds to import:", ["Statement", "evalref", "pycm", "Lead"], rows)
