"""Queries as pupils type them, run under Node on the built index.

Each line in queries/ is a query and its right places, model-labelled. A place with no anchor
stands for any section of its page. The ranking was tuned on tuning.txt, and never on fresh.txt.
The same holds for the two Hindi files.
"""

import json
import random
import shutil
from pathlib import Path

import pytest

from evalref.site.pages.faults import refuse
from evalref.site.tools.search import index
from tests.node import node
from tests.sources import at

SEARCH = """
import { finder } from "./js/tools/search/finder.js";
import { asksHindi } from "./js/tools/search/asks-hindi.js";
import { language, withTwins } from "./js/tools/search/hindi.js";
function searcher(pages, language) {
  const { add, build } = finder(language);
  pages.forEach(add);
  return build();
}
let english, hindi;
const search = (query) => asksHindi(query)
  ? (hindi ??= searcher(withTwins(pages, twins), language(pages)))(query)
  : (english ??= searcher(pages))(query);
const card = ({ page, anchor, ...rest }) => ({ place: `${page.address}#${anchor}`, ...rest });
export default (query) => search(query).map(card);
"""


@pytest.fixture(scope="module")
def pages(site_dir):
    parts = (site_dir / name for name in (index.FIRST, index.REST))
    return [page for part in parts for page in json.loads(part.read_bytes())]


@pytest.fixture(scope="module")
def twins(site_dir):
    return json.loads((site_dir / index.TWINS).read_bytes())


@pytest.fixture(scope="module")
def search(pages, twins, tmp_path_factory):
    folder = tmp_path_factory.mktemp("search")
    shutil.copytree(Path(index.__file__).parent, folder / "js/tools/search")
    for name, text in index.modules().items():
        (folder / name).write_text(text, "utf-8")
    with node(folder) as run:

        def find(queries, twins=twins):
            script = f"const pages = {json.dumps(pages)}, twins = {json.dumps(twins)};{SEARCH}"
            return dict(zip(queries, run(script, queries), strict=True))

        yield find


def blame(places):
    """Each query, with the place that it should have found."""
    advice = (
        'A search for "{}" should find this, and does not. If you took those words out, put them'
        " back, or add them to keywords: at the top of the page. If you did not, ignore this note."
    )
    refuse(at(place, advice.format(query)) for query, place in places.items())


def misses(search, places):
    """The queries with no right place in their top three, and what came instead."""
    tops = {query: [r["place"] for r in found[:3]] for query, found in search(places).items()}
    return {
        query: top
        for query, top in tops.items()
        if not {*top, *(place.partition("#")[0] for place in top)} & set(places[query])
    }


def labelled(name):
    lines = (Path(__file__).parent / f"queries/{name}.txt").read_text("utf-8").splitlines()
    return {query: right.split() for query, right in (line.split(" | ") for line in lines)}


# The Hindi marks are low enough to hold when every section is stale, and shows its English.
@pytest.mark.parametrize(
    ("name", "least"),
    [("tuning", 0.95), ("fresh", 0.85), ("hindi-tuning", 0.85), ("hindi-fresh", 0.65)],
)
def test_the_right_place_is_in_the_top_three(search, name, least):
    places = labelled(name)
    missed = misses(search, places)
    print(f"{name}: {len(places) - len(missed)} of {len(places)}", *missed.items(), sep="\n")
    if 1 - len(missed) / len(places) < least:
        blame({query: places[query][0] for query in missed})


@pytest.fixture(scope="module")
def terms(pages):
    glossary = next(page for page in pages if page.get("defines"))
    return {
        title.partition(" (")[0]: f"{glossary['address']}#{anchor}"
        for anchor, title, *_ in glossary["sections"][1:]
    }


def test_a_terms_definition_comes_first(search, terms):
    asked = {form.format(term): terms[term] for term in terms for form in ("{}", "what is {}?")}
    firsts = {query: [x["place"] for x in found[:1]] for query, found in search(asked).items()}
    advice = 'A search for "{}" must find this first, but finds {}. Reword the newer heading.'
    refuse(at(asked[x], advice.format(x, top)) for x, top in firsts.items() if top != [asked[x]])


def test_random_slips_in_a_term_still_find_it(search, terms):
    draw = random.Random(1)

    def slip(word):
        at, letter = draw.randrange(len(word) - 1), draw.choice("abcdefghijklmnopqrstuvwxyz")
        a, b = word[at : at + 2]
        return word[:at] + draw.choice([b, b + a, letter + b, a + letter + b]) + word[at + 2 :]

    long = [term for term in terms if len(term) > 7]
    places = {typed: [terms[t]] for t in long for typed in (slip(t), slip(slip(t)), slip(slip(t)))}
    missed = misses(search, places)
    print(f"slips: {len(places) - len(missed)} of {len(places)}", *missed.items(), sep="\n")
    assert len(missed) / len(places) <= 0.1


def test_a_card_holds_the_readers_words(search, pages):
    queries = ["flood", "harmonic mean", "80:20", "mumbai", "offline", "bengaluru", "admit card"]
    text = json.dumps(pages).lower()
    queries = [query for query in queries if query in text]  # An author may change a story.
    assert queries
    for query, found in search(queries).items():
        assert query in f"{found[0]['title']} {found[0]['quote']}".lower()


def test_nonsense_finds_nothing(search):
    queries = ["", " ?! ", "zzqxjkvw", "*:^~", "__qzx__", "a" * 200, "ठझठझठझ", "क्या है", "ि्"]
    assert search(queries) == {query: [] for query in queries}


def places_of(results):
    return [result["place"] for result in results]


def test_only_a_hindi_query_finds_hindi_and_never_a_page_twice(search, twins):
    english = ["tell me the recall", "how to split", "what is bias", "key", "kind", "hai", "antar"]
    for found in search(english).values():
        assert not [place for place in places_of(found) if place.startswith(index.HINDI)]
    translated = {twin["address"].removeprefix(index.HINDI) for twin in twins}
    for found in map(places_of, search(labelled("hindi-tuning")).values()):
        assert len(set(found)) == len(found)
        assert not translated & {place.partition("#")[0] for place in found}


def test_spellings_of_a_word_find_the_same(search):
    spellings = [
        "प्रिसिजन प्रिसीज़न प्रिसी\u095bन प्रेसिजन प्रेसिशन",
        "रिकॉल रिकाल रीकोल",
        "कन्फ्यूजन कंफ्यूज़न कन्\u200dफ्यूजन कनफ्युजन",
        "मूल्यांकन मुल्याँकन मूल्याङ्कन mulyankan moolyaankan",
        "सटीकता सटिकता satikta sateekata",
    ]
    found = search(" ".join(spellings).split())
    for first, *others in map(str.split, spellings):
        assert found[first]
        for other in others:
            assert places_of(found[other]) == places_of(found[first]), other


def test_a_half_typed_term_finds_its_hindi_lesson(search):
    lessons = {"रिक": "recall", "प्रिसि": "precision", "वर्गीक": "classification"}
    assert not misses(search, {typed: [f"hi/notes/{name}/"] for typed, name in lessons.items()})


def test_a_card_quotes_whole_hindi_sentences_and_marks_whole_words(search):
    wanted = "कुछ गल्\u200dतियाँ महँगी पड़ती हैं।"
    told = " ".join(["यह वाक्य किसी और बात पर है।"] * 9 + [wanted])
    page = {"address": "hi/x/", "name": "पाठ", "weight": 1, "sections": [["a", "पाठ", told, ""]]}
    for found in search(["ग़लती", "galti"], twins=[page]).values():
        assert (found[0]["quote"], found[0]["words"]) == (wanted, [wanted.split()[1]])


def test_hindi_finds_a_twin_whose_sections_all_show_english(search, pages):
    english = [page for page in pages if page["address"].startswith("notes/")]
    stale = [page | {"address": index.HINDI + page["address"]} for page in english]
    places = {query: ["hi/notes/recall/"] for query in ("रिकॉल का सूत्र", "recall kya hai")}
    assert not misses(lambda queries: search(queries, twins=stale), places)
