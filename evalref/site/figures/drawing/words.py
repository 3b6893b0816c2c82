"""A figure's words in the language of its page. hindi.json is keyed by the English."""

import json
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import Any, ParamSpec, TypeVar

from evalref.maths.markup import tag
from evalref.site.pages.hindi.language import is_hindi

P = ParamSpec("P")
T = TypeVar("T")

TABLE = Path(__file__).parents[1] / "hindi.json"
HINDI: dict[str, str] = json.loads(TABLE.read_text("utf-8-sig"))
WITHOUT_HINDI: set[str] = set()  # What has been shown in English on a Hindi page.


class Said(str):
    """It keeps what it was made from, so that it can be said again in the other language."""

    template: str
    values: Mapping[str, object]


def said(template: str, /, **values: object) -> str:
    """`said("{count} coins", count=3)`. Words that have no Hindi stay in English."""
    if isinstance(template, Said):
        values, template = {**template.values}, template.template
    if is_hindi() and template not in HINDI:
        WITHOUT_HINDI.add(template)
    text = HINDI.get(template, template) if is_hindi() else template
    words = Said(text.format_map(values) if values else text)
    words.template, words.values = template, values
    return words


def lang(code: str) -> str | None:
    """The `lang` attribute, which only a Hindi page needs."""
    return code if is_hindi() else None


def in_english(html: str, element: str = "span") -> str:
    return tag(element, html, lang="en") if is_hindi() else html


def cache_by_language(draw: Callable[P, T]) -> Callable[P, T]:
    @cache
    def cached(_: bool, *args: Any, **kwargs: Any) -> T:
        return draw(*args, **kwargs)

    return lambda *args, **kwargs: cached(is_hindi(), *args, **kwargs)
