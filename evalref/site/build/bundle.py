"""Join a script and what it uses into one small file, so that it costs one round trip."""

import posixpath
from collections.abc import Iterator, Mapping
from functools import lru_cache

import minify_html

from evalref.site.build.scripts import Address, Module, Name, read

# A page carries a script of this name inside it. As a module it would wait for the whole page, so
# it is a plain script. That has no address of its own, so it takes one from its tag.
CARRIED = "first.js"
_STAND_INS = {"import.meta.url": "$url", "import": "$import"}
_OWN_ADDRESS = """
const $url = new URL(document.currentScript.dataset.carry, location);
const $import = (address) => import(new URL(address, $url));
"""


def entries(sources: Mapping[str, str]) -> list[str]:
    """The scripts to publish: those that none imports, and those that `import()` asks for."""
    modules = [read(*item) for item in sources.items()]
    imported = {address for module in modules for address in module.needs}
    lazy = {address for module in modules for address in module.lazy}
    return [address for address in sources if address in lazy or address not in imported]


def bundle(entry: str, sources: Mapping[str, str]) -> str:
    """`sources` are modules by address. Two bundles share no variable: each has its own copies.

    A declaration that nothing uses is left out. So is a module, if none of its exports is used.
    """
    modules = dict(_in_order(entry, sources, set()))
    used = _used(entry, modules)
    short = {variable: f"${i:x}" for i, variable in enumerate(sorted(used))}
    is_carried = entry.endswith(CARRIED)

    def written(address: str, piece: str) -> str:
        if isinstance(piece, Address):
            return "./" + posixpath.relpath(f"/{piece}", f"/{posixpath.dirname(entry)}")
        if isinstance(piece, Name) and is_carried and piece in _STAND_INS:
            return _STAND_INS[piece]
        if isinstance(piece, Name):
            # A local of the same name is renamed too, so it hides just what it hid before.
            return short.get(modules[address].imports.get(piece, (address, piece)), piece)
        return piece

    code = [
        written(address, piece)
        for address, module in modules.items()
        for declares, pieces in module.statements
        if any((address, name) in used for name in declares or [""])
        for piece in pieces
    ]
    if is_carried:
        return f'"use strict";{{{_minified(_OWN_ADDRESS + "".join(code))}}}'
    public = ",".join(f"{short[entry, name]} as {name}" for name in modules[entry].exports)
    return _minified("".join(code) + (f"export{{{public}}}" if public else ""))


def _in_order(
    address: str, sources: Mapping[str, str], met: set[str]
) -> Iterator[tuple[str, Module]]:
    """As a browser runs them: each after its imports."""
    met.add(address)
    module = read(address, sources[address])
    for other in module.needs:
        if other not in sources:
            raise ValueError(f"{address} imports {other}, which does not exist")
        if other not in met:
            yield from _in_order(other, sources, met)
    for other, name in module.imports.values():
        if name not in read(other, sources[other]).exports:
            raise ValueError(f"{address} imports {name}, which {other} does not export")
    yield address, module


def _used(entry: str, modules: Mapping[str, Module]) -> set[tuple[str, str]]:
    """Each module's names that the entry can reach. "" stands for what declares nothing."""
    used = set()
    waiting = {(entry, name) for name in ["", *modules[entry].exports]}
    while waiting:
        address, name = variable = waiting.pop()
        used.add(variable)
        module = modules[address]
        own = {name for declares, _ in module.statements for name in declares} | {*module.imports}
        met = {
            module.imports.get(piece, (address, piece))
            for declares, pieces in module.statements
            if name in (declares or [""])
            for piece in pieces
            if isinstance(piece, Name) and piece in own
        }
        waiting |= {*met, *((other, "") for other in (address, *module.effects))} - used
    return used


@lru_cache(maxsize=64)
def _minified(script: str) -> str:
    """minify-html holds the Oxc minifier, and offers it only for a script in a page."""
    start, end = "<script type=module>", "</script>"
    page = start + script.replace("</script", r"<\/script") + end
    return minify_html.minify(page, minify_js=True).removeprefix(start).removesuffix(end)
