"""Every explorable, so that the build can write out its frames.

Each module in this folder has one `EXPLORABLE`, or several in a dictionary `EXPLORABLES`.
"""

from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules

from evalref.site.figures.drawing.explorable import Explorable


def _of_module(name: str) -> list[Explorable]:
    names = vars(import_module(f"{__package__}.{name}"))
    return [*names["EXPLORABLES"].values()] if "EXPLORABLES" in names else [names["EXPLORABLE"]]


_HERE = Path(__file__)
_MODULES = [found.name for found in iter_modules([str(_HERE.parent)]) if found.name != _HERE.stem]
ALL = [explorable for name in _MODULES for explorable in _of_module(name)]
BY_NAME = {explorable.name: explorable for explorable in ALL}


def files() -> dict[str, str]:
    return {f"data/{one.file}": one.data for english in ALL for one in (english, english.hindi)}
