"""Write HTML. Text stays text: only what is already `Markup` goes in unescaped."""

from markupsafe import Markup, escape

_VOID = ("input", "link", "br", "img")


def tag(name: str, /, *children: str, **attributes: object) -> Markup:
    """`tag("p", "a < b", class_="note", data_id=3)`."""
    opening = name
    for key, value in attributes.items():
        if value is not None and value is not False:
            opening += f" {key.rstrip('_').replace('_', '-')}"
            opening += "" if value is True else f'="{escape(value)}"'
    return Markup(f"<{opening}>" if name in _VOID else f"<{opening}>{_html(children)}</{name}>")


def joined(*pieces: str) -> Markup:
    return Markup(_html(pieces))


def _html(pieces: tuple[str, ...]) -> str:
    """`escape` would copy each piece that is `Markup` already, and most are."""
    return "".join([piece if isinstance(piece, Markup) else escape(piece) for piece in pieces])
