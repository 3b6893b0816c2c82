"""A numbered heading or link, such as "MCQ 3", has the number that is in its anchor."""

import re

from evalref.site.check.ledger import Finding, Ledger
from evalref.site.pages.blocks import Section

_LABELLED = re.compile(r"(?:^#+ |\[)[A-Za-z ]+ (\d+)(?:[: ].*?\{#|\]\([^()#]*#)([a-z-]+-(\d+))[})]")


def check(ledger: Ledger, section: Section) -> None:
    for block in section.blocks:
        for said, anchor, number in _LABELLED.findall(block.text) if block.is_prose else ():
            if said != number:
                message = f"This says {said}, but its anchor is #{anchor}. Make the two agree."
                ledger.faults.append(Finding(ledger.prose.span([block])[0], message))
