import re

from evalref.questions import lessons
from evalref.site.pages.faults import refuse
from tests.docs import whole_site
from tests.sources import PAGES, PROJECT


def test_every_address_in_use_is_still_there():
    published = (PROJECT / "tests/site/published.txt").read_text().split()
    readings = [x.address for x in vars(lessons).values() if isinstance(x, lessons.Reading)]
    texts = [path.read_text("utf-8-sig") for path in PAGES.values()]
    texts += [path.read_text("utf-8") for path in PROJECT.glob("evalref/site/tools/*/*.py")]
    # Tonight's revision and the ready papers name questions.
    posed = re.findall(r'"((?:notes|questions)/[\w-]+/)([\w-]+)"', "".join(texts))
    assert published and readings and posed
    refuse(whole_site.lost(PROJECT, [*published, *readings, *map("#".join, posed)]))


def test_each_page_has_its_own_description():
    refuse(whole_site.previews(PROJECT))
