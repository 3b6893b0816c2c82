"""The guarantee: find each wrong number on a page, and note each one that is not proved."""

from evalref.site.check import fences, house_rules, numbers, twins
from evalref.site.check.numbers import Report
from evalref.site.pages import questions
from evalref.site.pages.blocks import PageError, Section
from evalref.site.pages.hindi import twin
from evalref.site.pages.page import Page


def report(markdown: str, name: str = "") -> Report:
    """`name` is the page's file name, since a question page has rules of its own."""
    try:
        if hindi := twin.read(markdown):
            return twins.report(hindi, _page(Page(hindi.text), name))
        return _page(Page(markdown), name)
    except PageError as error:
        return Report([error])


def _page(page: Page, name: str) -> Report:
    whole = Report(list(house_rules.repeated_headings(page.sections)))
    for section in page.sections:
        try:
            whole += _section(section, page, name)
        except PageError as error:
            whole.problems.append(error)
    whole.problems = whole.problems or list(house_rules.unbuildable(page))
    return whole


def problems(markdown: str, name: str = "") -> list[PageError]:
    return report(markdown, name).problems


def _section(section: Section, page: Page, name: str) -> Report:
    authored = questions.read(section, page.examples)
    found = numbers.check(section, page.examples, authored.question if authored else None)
    for block in section.blocks:
        found.problems += fences.problems(block, page.examples)
    if authored:
        found.problems += house_rules.problems(authored, name)
    return found
