"""Tell the service worker which files make up the offline copy."""

import hashlib
import json
import re
from pathlib import Path

WORKER = "offline-worker.js"
_KEPT = (".html", ".js", ".json", ".svg", ".css")
# Too big for a phone's data plan, or never asked for: pages carry their own CSS.
_LEFT_OUT = re.compile(rf"pyodide|notebooks/|assets/(stylesheets|javascripts/lunr)/|404|{WORKER}")


def write_file_list(site: Path) -> None:
    files = {}
    for path in sorted(site.rglob("*")):
        address = path.relative_to(site).as_posix()
        if path.suffix in _KEPT and not _LEFT_OUT.match(address):
            fingerprint = hashlib.sha256(path.read_bytes()).hexdigest()[:10]
            files[address.removesuffix("index.html")] = fingerprint
    source = (Path(__file__).parent / "theme" / WORKER).read_text("utf-8")
    listed = source.replace("const FILES = {};", f"const FILES = {json.dumps(files)};")
    (site / WORKER).write_text(listed, "utf-8")
