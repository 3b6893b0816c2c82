"""Pictures and tools. `<!-- show: dots(clinic) -->` calls `dots` in a module named dots.py."""

import inspect
import re
from collections.abc import Callable
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

from markupsafe import Markup

from evalref.maths.markup import tag
from evalref.site.pages.blocks import Block, PageError, Section
from evalref.site.pages.examples import Examples
from evalref.site.pages.executor import Names
from evalref.site.pages.faults import Faults
from evalref.site.pages.page import Page

_SITE = Path(__file__).parent
_FOLDERS = ("figures/pictures", "figures/explorables", "tools/*")


@cache
def _function(name: str) -> Callable[..., str] | None:
    """Only its own module is imported, so that checking one page stays quick."""
    paths = (path for folder in _FOLDERS for path in _SITE.glob(f"{folder}/{name}.py"))
    names = (".".join(path.relative_to(_SITE).with_suffix("").parts) for path in paths)
    found = (getattr(import_module(f"{__package__}.{module}"), name, None) for module in names)
    return next(filter(inspect.isfunction, found), None)


def figures(page: Page) -> list[tuple[str, Markup]]:
    """Each picture and explorable, but no tool, with the title of its section."""
    return [
        (section.title, render(block, section, page.examples))
        for section in page.sections
        for block in section.blocks
        if block.directive[0] == "show" and ".figures." in _named(block)[0].__module__
    ]


def _named(block: Block) -> tuple[Callable[..., str], str]:
    """The function in a `show` comment, and the text of its arguments."""
    match = re.fullmatch(r"(\w+)\((.*)\)", block.directive[1], re.DOTALL)
    if not (match and (function := _function(match[1]))):
        modules = {path.stem for folder in _FOLDERS for path in _SITE.glob(f"{folder}/*.py")}
        known = ", ".join(sorted(filter(_function, modules)))
        raise PageError(block.line, f"Write show: NAME(...), with one of {known}.")
    return function, match[2]


def arguments(block: Block, section: Section, examples: Examples) -> tuple[list[Any], Names]:
    return examples.arguments(_named(block)[1], section, block.line)


def render(block: Block, section: Section, examples: Examples) -> Markup:
    (function, _), (args, kwargs) = _named(block), arguments(block, section, examples)
    try:
        html = function(*args, **kwargs)
    except Faults:  # In another file, such as the definitions.
        raise
    except Exception as error:
        advice = "Copy its line from the table in docs/contributing/writing.md."
        message = f"Cannot show {block.directive[1]}: {error}\n{advice}"
        raise PageError(block.line, message) from error
    return tag("div", html, class_="shown", data_show=function.__name__)
