"""Definitions as cards to learn. The page carries them, and deck.js shows one at a time."""

from markupsafe import Markup

from evalref.maths.markup import tag
from evalref.maths.typeset import typeset
from evalref.site.tools.cards import sheet
from evalref.site.ui.data import compact_json, json_script
from evalref.site.ui.links import needs


def cards() -> str:
    """At the top of the sheet: the way into all of its cards."""
    start = tag("a", "Learn them as cards", href="?learn", class_="button primary")
    opening = tag("p", start, tag("span"), class_="deck-start needs-js no-print")
    return needs("tools/cards/cards.js") + tag("div", opening, deck(), data_search_exclude="")


def deck(*anchors: str) -> Markup:
    carried = json_script(compact_json([*map(_card, sheet.find(*anchors))]))
    return needs("tools/shared.css", "tools/cards/cards.css") + tag(
        "div", carried, class_="card-deck needs-js no-print"
    )


def _card(definition: sheet.Definition) -> dict[str, object]:
    """card.js declares this shape."""
    return {
        "id": f"{sheet.ADDRESS}/{definition.anchor}",
        "title": definition.title,
        "lesson": definition.lesson,
        "sentence": definition.sentence,
        "plain": tag("em", sheet.PLAIN) + " " + definition.plain,
        "formula": typeset(definition.formula) if definition.formula else "",
        "terms": definition.terms,
    }
