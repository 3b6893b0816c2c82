import re

from evalref.questions import lessons
from evalref.site.pages.faults import Fault, refuse
from tests.docs import whole_site
from tests.sources import PAGES, PROJECT, headings


def test_every_address_in_use_is_still_there():
    published = (PROJECT / "tests/site/published.txt").read_text().split()
    readings = [x.address for x in vars(lessons).values() if isinstance(x, lessons.Reading)]
    assert published and readings
    refuse(whole_site.lost(PROJECT, [*published, *readings]))


def test_every_question_that_is_named_exists():
    """As in tonight's revision, or in a ready paper."""
    named = [
        (path, found)
        for path in [*PAGES.values(), *PROJECT.glob("evalref/**/*.py")]
        for found in re.finditer(
            r'"((?:notes|questions)/[\w-]+/)([\w-]+)"', path.read_text("utf-8")
        )
    ]
    assert named
    advice = "No question is at {0}. Correct it, or end its reworded heading with {{#{1}}}."
    refuse(
        Fault.near(path, found[0], advice.format(found[0], found[2]))
        for path, found in named
        if found[1] not in PAGES or found[2] not in headings(PAGES[found[1]])
    )


def test_each_page_has_its_own_description():
    refuse(whole_site.previews(PROJECT))
