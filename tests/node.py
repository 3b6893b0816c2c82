"""Call our scripts under Node. One process serves many tests, as each start compiles them again."""

import json
import subprocess
from contextlib import contextmanager
from hashlib import sha256

MAIN = """
import { createInterface } from "node:readline";
const plain = (_, x) => (typeof x === "bigint" ? `${x}` : x);
const reply = console.log;
console.log = console.error;
for await (const line of createInterface({ input: process.stdin })) {
  try {
    const [file, cases, zone] = JSON.parse(line);
    process.env.TZ = zone;
    const { default: run } = await import(file);
    reply(JSON.stringify({ results: cases.map((each) => run(each)) }, plain));
  } catch (error) {
    reply(JSON.stringify({ error: String(error?.stack ?? error) }));
  }
}
"""


@contextmanager
def node(folder):
    """Yield `run(script, cases)`, which gives the script's result for each case.

    The script is a module in `folder`, and is loaded once. Its default export takes one case.
    `zone` is the time zone.
    """
    (folder / "package.json").write_text('{"type": "module"}')
    (folder / "main.js").write_text(MAIN)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(["node", folder / "main.js"], **pipes) as process:

        def run(script, cases, zone="UTC"):
            file = f"./case-{sha256(script.encode()).hexdigest()[:12]}.js"
            (folder / file).write_text(script, "utf-8")
            print(json.dumps([file, list(cases), zone]), file=process.stdin, flush=True)
            reply = json.loads(process.stdout.readline())
            if "error" in reply:
                raise RuntimeError(reply["error"])
            return reply["results"]

        yield run
