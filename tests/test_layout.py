"""Imports point one way, and no folder grows past what one can take in."""

import ast
import graphlib
import re
from collections import Counter
from pathlib import Path

PACKAGE = Path(__file__).parents[1] / "evalref"
# A layer may import only from itself and from those after it.
LAYERS = [
    *("site/build", "site/check", "site/extension", "site/show", "site/tools", "site/figures"),
    *("site/ui", "site/engine", "site/pages", "cli", "questions", "__init__", "metrics", "data"),
    *("formulas", "maths", "errors"),
]


def python_imports(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            names = [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            names = [f"{node.module}.{alias.name}" for alias in node.names]
        else:
            continue
        for top, *parts in (name.split(".") for name in names):
            places = [PACKAGE.joinpath(*parts[:size]) for size in (len(parts), len(parts) - 1)]
            files = [x for place in places for x in (Path(f"{place}.py"), place / "__init__.py")]
            if top == "evalref":
                yield next(file for file in files if file.exists())


def script_imports(path):
    # In JSDoc, import() only names a type.
    text = path.read_text("utf-8")
    code = re.sub(r"(?s)/\*\*.*?\*/", lambda doc: doc[0].replace("import(", ""), text)
    found = re.findall(r'(?:from |import\(|^import )["`](\.[\w./-]+)', code, re.M)
    return [(path.parent / address).resolve() for address in found]


GRAPH = {path: {*python_imports(path)} for path in PACKAGE.rglob("*.py")}
GRAPH |= {path: {*script_imports(path)} for path in PACKAGE.rglob("*.js")}


def layer(path):
    name = path.relative_to(PACKAGE).as_posix()
    return next((place for place, start in enumerate(LAYERS) if name.startswith(start)), -1)


def test_there_is_no_import_circle_lazy_or_not():
    assert len(list(graphlib.TopologicalSorter(GRAPH).static_order())) >= len(GRAPH)


def test_imports_point_one_way():
    upward = [(a, b) for a, imported in GRAPH.items() for b in imported if layer(b) < layer(a)]
    # The one exception: every page's script fetches the word meanings for a reader of Hindi.
    assert upward == [(PACKAGE / "site/ui/page.js", PACKAGE / "site/tools/meanings/meanings.js")]


def test_no_folder_has_more_than_fifteen_source_files():
    sources = [p for p in PACKAGE.rglob("*") if p.suffix in (".py", ".js", ".ts", ".css", ".html")]
    assert {folder: n for folder, n in Counter(p.parent for p in sources).items() if n > 15} == {}
