"""JSON for the browser, where every byte counts."""

import json

from markupsafe import Markup

from evalref.maths.markup import tag


def compact_json(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def json_script(text: str, name: str | None = None) -> Markup:
    """JSON inside a page, where no text in it may close the script."""
    return tag("script", Markup(text.replace("<", r"\u003c")), type="application/json", id=name)


def module(**exports: object) -> str:
    """A JavaScript module that holds only data."""
    return "".join(
        f"export const {name} = {compact_json(value)};\n" for name, value in exports.items()
    )
