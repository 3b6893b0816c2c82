"""A definition away from its sheet: in a lesson, or in the glossary."""

from evalref.maths.markup import joined, tag
from evalref.site.pages.hindi import language
from evalref.site.tools.cards import sheet
from evalref.site.tools.meanings import glossary


def definition(anchor: str, callout: bool = True) -> str:
    [found] = sheet.find(anchor)
    sentence = joined(found.sentence, f" {found.formula}." if found.formula else "")
    english = {"lang": "en"} if language.is_hindi() else {}
    if language.is_hindi() and (hindi := glossary.meaning_of(anchor)):
        plain = tag("p", tag("em", "आसान शब्दों में:"), " ", hindi)
    else:
        plain = tag("p", tag("em", sheet.PLAIN), " ", found.plain, **english)
    if not callout:
        return tag("p", sentence, **english) + plain
    exam = tag("p", tag("strong", "Write this in the exam."), " ", sentence, **english)
    return tag("blockquote", exam, plain, class_="callout exam")
