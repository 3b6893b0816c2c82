"""Read a JavaScript module into its imports, exports and statements, for bundle.py."""

import posixpath
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

import tree_sitter_javascript
from tree_sitter import Language, Node, Parser

_PARSER = Parser(Language(tree_sitter_javascript.language()))
_SHORTHAND = ("shorthand_property_identifier", "shorthand_property_identifier_pattern")


class Name(str):
    """A variable's name, among pieces of other text."""


class Address(str):
    """A script's address from the site's root, among pieces of other text."""


class Statement(NamedTuple):
    declares: list[str]
    pieces: list[str]


@dataclass
class Module:
    needs: list[str] = field(default_factory=list)
    """The modules that it imports, in order."""
    effects: list[str] = field(default_factory=list)
    """Those that it imports only for what they do."""
    imports: dict[str, tuple[str, str]] = field(default_factory=dict)
    """For each imported name, its module and what that calls it."""
    exports: list[str] = field(default_factory=list)
    statements: list[Statement] = field(default_factory=list)
    lazy: list[str] = field(default_factory=list)
    """What it asks for by `import()`."""


@lru_cache(maxsize=512)
def read(address: str, source: str) -> Module:
    root, module = _PARSER.parse(source.encode()).root_node, Module()
    for node in root.named_children:
        if node.type == "import_statement" and not node.has_error:
            _import(node, address, module)
        elif node.type != "comment":
            module.statements.append(_statement(node, address, module))
    return module


def _import(node: Node, address: str, module: Module) -> None:
    *clause, source = node.named_children
    other = _resolve(address, _text(source)[1:-1])
    module.needs.append(other)
    if not clause:
        return module.effects.append(other)
    for part in clause[0].named_children:
        if part.type == "identifier":
            module.imports[_text(part)] = other, "default"
        elif part.type == "named_imports":
            for names in (x.named_children for x in part.named_children):
                module.imports[_text(names[-1])] = other, _text(names[0])
        else:
            raise _unread(node, address)


def _statement(node: Node, address: str, module: Module) -> Statement:
    is_exported = node.type == "export_statement"
    declaration = node.child_by_field_name("declaration") if is_exported else node
    if node.has_error:
        raise _unread(node, address)
    if declaration:
        found = Statement([*_declared(declaration)], [*_pieces(declaration, address, module), ";"])
    elif value := node.child_by_field_name("value"):
        pieces = ["const ", Name("default"), "=", *_pieces(value, address, module), ";"]
        found = Statement(["default"], pieces)
    else:
        raise _unread(node, address)
    module.exports += found.declares if is_exported else []
    return found


def _declared(node: Node) -> Iterator[str]:
    """The names that a declaration, or a pattern in one, brings into being."""
    if node.type in ("identifier", *_SHORTHAND):
        yield _text(node)
    elif node.type.endswith(("_declaration", "_declarator", "_pattern")):
        one = next(filter(None, map(node.child_by_field_name, ("name", "left", "value"))), None)
        for child in [one] if one else node.named_children:
            yield from _declared(child)


def _pieces(node: Node, address: str, module: Module) -> Iterator[str]:
    """The node's text without its comments, with every name and script's address set apart."""
    text = _text(node)
    if node.type in ("identifier", "import"):
        yield Name(text)
    elif node.type in _SHORTHAND:
        yield from (f"{text}:", Name(text))
    elif node.type == "member_expression" and text == "import.meta.url":
        yield from ('new URL("', Address(address), '",', Name(text), ").href")
    elif node.type == "string_fragment" and text.startswith(".") and _is_imported(node):
        path, mark, query = text.partition("?")
        module.lazy.append(_resolve(address, path))
        yield from (Address(module.lazy[-1]), mark + query)
    elif node.type != "comment":
        raw, done = text.encode(), 0
        for child in node.children:
            yield raw[done : child.start_byte - node.start_byte].decode()
            yield from _pieces(child, address, module)
            done = child.end_byte - node.start_byte
        yield raw[done:].decode()


def _is_imported(fragment: Node) -> bool:
    arguments = fragment.parent and fragment.parent.parent
    return bool(arguments and arguments.prev_sibling and arguments.prev_sibling.type == "import")


def _text(node: Node) -> str:
    return (node.text or b"").decode()


def _resolve(address: str, relative: str) -> str:
    return posixpath.normpath(f"{address}/../{relative}")


def _unread(node: Node, address: str) -> ValueError:
    return ValueError(
        f"{address}:{node.start_point.row + 1}: cannot read this statement. It has a syntax error, "
        "or is an `import *` or an `export {…}`, which the bundler does not take."
    )
