"""Worksheet plans, set B and the codes on printed sheets, under Node."""

import json
import re
from itertools import pairwise, product

import pytest

from evalref.questions.generated.bank import KINDS, questions

OLD = {"topics": ["split", "recall", "f1", "choose"], "level": "mixed", "length": 3, "sheets": 2}
NEW = OLD | {"topics": ["story", "rows", "recall"], "level": "3"}
PAPER = ["any-1-of-2", "questions/mcq/unfair-behaviour", "f1-1-9", "board-2-1", "or", "draw-3-48"]
# Addresses and codes that teachers hold. Never change them.
SETS = [
    (
        OLD | {"set": 417},
        [["split-1-35", "recall-2-1", "choose-3-15"], ["split-1-39", "recall-2-5", "choose-3-19"]],
    ),
    (
        NEW | {"set": 1000417},
        [["story-3-20", "rows-3-41", "recall-3-23"], ["story-3-22", "rows-3-25", "recall-3-8"]],
    ),
]
CODES = {
    "FBTD-EDG8-ANXX-SB": {"ids": [], "sheet": 2, "choices": SETS[0][0]},
    "B5KX-SSVJ-GSHY-NQZT-S54": {
        "ids": PAPER[1:2],
        "sheet": 1,
        "choices": NEW | {"topics": [*KINDS][:16], "set": 1999999},
    },
    "5X57-Y205-QPFB-M0EJ-F2Y9": {"ids": PAPER, "letter": "A"},
    "5X57-Y205-QPFB-M0EJ-G2YW": {"ids": PAPER, "letter": "B"},
}
CODED_KINDS = (
    "split accuracy error numeric read story rows missing precision recall f1 compare choose"
    " mistake board draw"
)


@pytest.fixture(scope="module")
def run(engine, site_dir):
    """`grown` is a later release, with more of every kind, a new kind and new questions."""
    start = f"""
        import {{ stockOf }} from "./builder/stock.js";
        import {{ catalogueOf }} from "./catalogue.js";
        import {{ SIGNS }} from "./marking/alternatives.js";
        import {{ seeded, shuffled }} from "./random.js";
        import {{ keyCodeOf, readKeyCode }} from "./sheets/key-code.js";
        import {{ plan }} from "./sheets/plan.js";
        import {{ setB }} from "./sheets/set-b.js";
        const index = {(site_dir / "data/index.json").read_text("utf-8")};
        const today = catalogueOf(index), {{ listings }} = today;
        const stock = stockOf(today, {(site_dir / "data/builder.json").read_text("utf-8")});
        const kinds = Object.entries({{ ...index.kinds, later: index.kinds.f1 }});
        const grown = catalogueOf({{
          ...index,
          kinds: Object.fromEntries(kinds.map(([name, kind]) => [name, {{ ...kind, count: 70 }}])),
          authored: [["questions/mcq/new", "ethics", 1, "choice"], ...index.authored],
        }});
        export default """
    return lambda function, *cases: engine(start + function, cases or [None])


def is_trap(name):
    kind, level, _ = name.split("-")
    boxes = [box for part in questions(kind, int(level))[name].parts for box in part.boxes]
    return any(box.answer == "undefined" for box in boxes)


def test_published_sets_and_codes_hold_when_the_bank_grows(run):
    assert " ".join(KINDS).startswith(CODED_KINDS)
    planned = "(choices) => [today, grown].map(({ listings }) => plan(choices, listings))"
    assert run(planned, *(choices for choices, _ in SETS)) == [[ids, ids] for _, ids in SETS]
    both = """([code, printed]) =>
      [today, grown].map((release) => [keyCodeOf(printed, release), readKeyCode(code, release)])"""
    assert run(both, *CODES.items()) == [[[*pair]] * 2 for pair in CODES.items()]


def test_forty_sheets_are_equally_hard_and_neighbours_share_nothing(run):
    topics = [["precision"], ["recall"], ["story", "rows"], list(KINDS)]
    choices = [
        {"topics": some, "level": level, "length": length, "sheets": 40, "set": 1_000_000 + n}
        for n, (some, level, length) in enumerate(product(topics, ("3", "mixed"), (1, 5, 12, 20)))
    ]
    for chosen, sheets in zip(choices, run("(c) => plan(c, listings)", *choices), strict=True):
        assert len({frozenset(sheet) for sheet in sheets}) == 40
        assert {len(set(sheet)) for sheet in sheets} == {chosen["length"]}
        assert not any(set(a) & set(b) for a, b in pairwise(sheets))
        kinds = {name.split("-")[0] for name in sheets[0]}
        assert len(kinds & set(chosen["topics"])) == min(chosen["length"], len(chosen["topics"]))
        for place in zip(*sheets, strict=True):
            [(_, level)] = {tuple(name.split("-")[:2]) for name in place}
            assert len(set(place)) == 40 and not any(map(is_trap, place))
            assert chosen["level"] in (level, "mixed")


def test_two_teachers_seldom_get_the_same_sheet(run):
    choices = {"topics": ["precision"], "level": "2", "length": 5, "sheets": 30}
    sets = run("(c) => plan(c, listings)", *(choices | {"set": 10**6 + n} for n in range(20)))
    assert len({frozenset(sheet) for sheets in sets for sheet in sheets}) == 20 * 30


def test_set_b_has_a_true_twin_for_each_question_or_keeps_it(run, site_dir):
    papers = run(
        """(seed) => {
          const some = (ids, n) => shuffled(ids, seeded(`${seed}`)).slice(0, n);
          const generated = [...listings.keys()].filter((id) => /^(recall|story)-3/.test(id));
          const a = ["any-2-of-3", ...some(index.authored.map(([id]) => id), 15), "or", "lost",
            "precision-3-11", ...some(generated, 2)];
          return [a, setB(a, stock)].map((ids) => ids.map((id) => listings.get(id) ?? { id }));
        }""",
        *range(12),
    )

    def options(name):
        return len(json.loads((site_dir / f"data/{name}.json").read_bytes())["parts"][0]["options"])

    kept = 0
    for a, b in papers:
        assert len({each["id"] for each in b}) == len(b)
        for model, twin in zip(a, b, strict=True):
            assert all(model.get(x) == twin.get(x) for x in ("marks", "lesson", "form", "kind"))
            assert twin == model or twin not in a
            kept += twin == model and "marks" in model
            if "kind" in model:
                assert twin != model and twin["level"] == model["level"]
                assert is_trap(twin["id"]) == is_trap(model["id"])
            elif "marks" in model:
                assert options(twin["id"]) == options(model["id"])
    assert 0 < kept < 12 * 15 / 4


def test_set_b_asks_nothing_of_a_lesson_that_comes_after_the_papers(run):
    [(risky, drawn)] = run(
        """() => {
          const place = (lesson) => stock.order.indexOf(lesson);
          const isRisky = (id) =>
            stock.needs[id]?.some((other) => place(other) > place(listings.get(id).lesson));
          const all = index.authored.map(([id]) => id);
          const twins = all.filter((id) => !isRisky(id)).flatMap((id) => setB([id], stock));
          return [all.filter(isRisky), twins.filter(isRisky)];
        }"""
    )
    assert risky and not drawn


def test_every_question_has_a_code_of_its_own(run):
    [strays] = run(
        """() => {
          const [ids, strays] = [[...SIGNS, ...grown.listings.keys()], []];
          for (let i = 0; i < ids.length; i += 150) {
            const some = ids.slice(i, i + 150);
            const back = readKeyCode(keyCodeOf({ letter: "A", ids: some }, grown), grown).ids;
            strays.push(...some.filter((id, n) => back[n] !== id));
          }
          return strays;
        }"""
    )
    assert strays == [], "Give the newest of these questions another anchor."


def test_a_question_that_has_gone_keeps_its_place_and_the_code(run):
    [(ids, is_same)] = run(
        """(ids) => {
          const code = keyCodeOf({ letter: "B", ids }, today), read = readKeyCode(code, today);
          return [read.ids.map((id) => listings.has(id) && id), keyCodeOf(read, today) === code];
        }""",
        ["f1-1-1", "questions/mcq/lost", "f1-1-60", PAPER[1]],
    )
    assert (ids, is_same) == (["f1-1-1", False, False, PAPER[1]], True)


def test_a_code_is_read_as_people_type_it_and_never_misread(run):
    read = "(typed) => readKeyCode(typed, today) ?? null"
    for code in [*CODES][1:3]:
        bare = code.replace("-", "")
        typed = [bare.lower(), f" {code.replace('-', ' ')}.\n", code.replace("-", "\u2013")]
        typed += [code.replace("0", "o").replace("1", "l"), f"Set A · Paper 12 Key code: {code}"]
        places = range(len(bare))
        slips = {bare[:i] + x + bare[i + 1 :] for i in places for x in ["", *"0789AHZU"]}
        slips |= {bare[:i] + bare[i : i + 2][::-1] + bare[i + 2 :] for i in places}
        slips |= {bare[:i] for i in places} | {"0000", "1", bare * 2, bare * 9000}
        found = run(read, *typed, *slips - {bare})
        assert found[: len(typed)] == [CODES[code]] * len(typed)
        assert not any(found[len(typed) :])
        assert re.fullmatch(r"(\w{4}-)+\w{1,4}", code)
