"""Pictures and tools. `<!-- show: dots(clinic) -->` calls `dots` in a module named dots.py."""

import re
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

from markupsafe import Markup

from evalref.maths.markup import tag
from evalref.site.pages.blocks import Block, PageError, Section
from evalref.site.pages.examples import Examples
from evalref.site.pages.faults import Faults

_SITE = Path(__file__).parent


@cache
def _modules() -> dict[str, str]:
    """Each module among the figures and the tools that defines a function of its own name."""
    paths = sorted([*_SITE.glob("figures/*/*.py"), *_SITE.glob("tools/*/*.py")])
    return {
        path.stem: ".".join(path.relative_to(_SITE.parents[1]).with_suffix("").parts)
        for path in paths
        if f"\ndef {path.stem}(" in path.read_text("utf-8")
    }


def is_figure(block: Block) -> bool:
    """Whether it shows a picture or an explorable, and not a tool."""
    directive, text = block.directive
    return directive == "show" and ".figures." in _modules().get(text.partition("(")[0], "")


def call(
    block: Block, section: Section, examples: Examples
) -> tuple[str, list[Any], dict[str, Any]]:
    """The name and the arguments in a `show` comment."""
    match = re.fullmatch(r"(\w+)\((.*)\)", block.directive[1], re.DOTALL)
    if not match or match[1] not in _modules():
        raise PageError(block.line, f"Write show: NAME(...), with one of {', '.join(_modules())}.")
    return match[1], *examples.arguments(match[2], section, block.line)


def render(block: Block, section: Section, examples: Examples) -> Markup:
    name, args, kwargs = call(block, section, examples)
    try:
        html = getattr(import_module(_modules()[name]), name)(*args, **kwargs)
    except Faults:  # In another file, such as the definitions.
        raise
    except Exception as error:
        advice = "Copy its line from the table in docs/contributing/writing.md."
        message = f"Cannot show {block.directive[1]}: {error}\n{advice}"
        raise PageError(block.line, message) from error
    return tag("div", html, class_="shown", data_show=name)
