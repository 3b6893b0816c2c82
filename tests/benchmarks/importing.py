"""Time `import evalref` beside `import pycm`, each in a fresh process.

python tests/benchmarks/importing.py
"""

import sys
import tempfile

from figures import run, table

CODE = "import time; t = time.process_time(); import {}; print(time.process_time() - t)"


def milliseconds(package, cache):
    command = [sys.executable, "-c", CODE.format(package)]
    return min(float(run(command, cache)[2]) for _ in range(15)) * 1000


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as cache:
        ours, theirs = milliseconds("evalref", cache), milliseconds("pycm", cache)
    row = ["Milliseconds", f"{ours:.0f}", f"{theirs:.0f}", f"{theirs / ours:.1f}×"]
    table("Time to import:", ["Measure", "evalref", "pycm", "Lead"], [row])
