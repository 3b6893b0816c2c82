"""A Hindi twin is checked as it is published, with its English page's examples in place."""

from collections.abc import Iterator

from evalref.site.check.numbers import Report
from evalref.site.pages.blocks import PageError, Section
from evalref.site.pages.hindi.twin import LINK, Twin, relinked


def report(twin: Twin, joined: Report) -> Report:
    """What is wrong in the English is reported there. In the Hindi, every number must be proved."""
    own = {n: line.own for n, line in enumerate(twin.lines, 1) if line.own}
    found = [
        PageError(own[x.line], x.message) for x in joined.problems + joined.notes if x.line in own
    ]
    found += (problem for pair in twin.pairs for problem in _links(*pair, twin.name))
    ties = {own[line]: tie for line, tie in joined.ties.items() if line in own}
    notes = [PageError(stale.line, stale.advice) for stale in twin.stale]
    return Report() + Report(found, notes, ties)


def _links(hindi: Section, english: Section, name: str) -> Iterator[PageError]:
    """A link of its own could die with a change to the English, and block that change."""
    known = {x[0] for block in english.blocks for x in LINK.finditer(relinked(block.text, name))}
    for block in hindi.blocks:
        for link in LINK.finditer(block.text):
            if link[0] not in known:
                others = f" Its links are {', '.join(sorted(known))}." * bool(known)
                yield PageError(
                    block.line, f"The English section does not link to {link[0]}.{others}"
                )
