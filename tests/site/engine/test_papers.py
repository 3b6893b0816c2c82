"""Choosing and marking questions, papers and their links, under Node."""

import json
import re
from dataclasses import asdict
from urllib.parse import parse_qs, urlsplit

import pytest

from evalref.questions import exam
from evalref.questions.generated.bank import KINDS
from tests.site.built import Document

EXAM = {"minutes": exam.MINUTES, "sections": [asdict(section) for section in exam.SECTIONS]}
# Links that people hold. Never change them.
PINNED = {
    "6lgpfzra2p": ["f1-1-1"],
    "4uuuju2hqwhcjre5dpv19t": ["board-2-1", "or", "draw-2-1"],
    "anqbxd9c2id88kcvcm95kg": [
        "questions/mcq/unfair-behaviour",
        "story-3-48",
        "notes/recall/cracks-in-the-track",
    ],
}
WITH_CHOICE = ["recall-1-1", "board-2-1", "or", "draw-2-1", "board-2-2", "or", "draw-2-2"]


@pytest.fixture(scope="module")
def run(engine, site_dir):
    """`run(function, *cases)` gives the function's result for each case, over the built data."""
    start = f"""
        import {{ readFileSync }} from "node:fs";
        import {{ catalogueOf }} from "./catalogue.js";
        import {{ nextQuestion, twinOf }} from "./choose.js";
        import {{ counting, groupsOf, listOf, numbersOf, placesOf, SIGNS }}
          from "./marking/alternatives.js";
        import {{ markAll }} from "./marking/marker.js";
        import {{ codeOf, draw, idsOf, queryOf, shapeOf, titleOf }} from "./paper.js";
        import {{ boxMarks, markParts, totalOf }} from "./question.js";
        import {{ seeded }} from "./random.js";
        const data = {json.dumps(str(site_dir / "data"))}, exam = {json.dumps(EXAM)};
        const read = (name) => JSON.parse(readFileSync(`${{data}}/${{name}}.json`, "utf8"));
        const {{ listings, lessons }} = catalogueOf(read("index"));
        export default """
    return lambda function, *cases: engine(start + function, cases or [None])


def test_every_question_is_as_listed_and_its_own_key_earns_full_marks(run, site_dir):
    [(count, faults)] = run(
        """() => {
          // A key such as "0.8 (80%)" is typed in each of its forms.
          const drawn = ({ classes, boxes }) => [
            classes[0], "Prediction", ...classes, "Reality", ...classes,
            ...["tp", "fn", "fp", "tn"].map((cell) => boxes[0].spec.given[cell]),
          ];
          const keyOf = ({ classes, boxes, options, points }, form) => ({
            texts: classes ? drawn({ classes, boxes })
              : boxes.length ? boxes.map(({ answer }) => answer.match(/[\\w.%]+/g).at(form))
              : [`${options.findIndex(({ right }) => right)}`],
            ticks: "1".repeat(points.length),
          });
          const isSound = (listing) => {
            const question = [read(listing.file)].flat().find(({ id }) => id === listing.id);
            const mark = (answer) => markParts(question, question.parts.map(answer), markAll);
            const full = [0, -1].map((form) => mark((part) => keyOf(part, form)));
            return ["lesson", "marks", "form"].every((key) => question[key] === listing[key])
              && full.every((parts) => totalOf(parts).earned === question.marks)
              && full.flat().every(({ results }) => results.every((r) => r.verdict === "right"))
              && totalOf(mark(() => ({ texts: [""] }))).earned === 0;
          };
          return [listings.size, [...listings.values()].filter((listing) => !isSound(listing))];
        }"""
    )
    authored = [*site_dir.glob("data/notes/*/*.json"), *site_dir.glob("data/questions/*/*.json")]
    assert (count, faults) == (len(authored) + 3 * sum(k.size for k in KINDS.values()), [])


def test_boxes_earn_in_proportion_rounded_down_to_a_half(run):
    cases = [(1, [1, 1, 1, 0]), (1, [1, 0, 0, 0]), (3, [1, 0, 1]), (2, [1, 1, 0]), (0, [1])]
    earned = run("([marks, boxes]) => boxMarks({ marks, boxes }, boxes)", *cases)
    assert earned == [0.5, 0, 2, 1, 0]


def test_practice_comes_to_every_question_before_it_repeats_one(run):
    [(strays, missed)] = run(
        """() => {
          const [left, strays, random] = [new Set(listings.keys()), [], seeded("1")];
          for (const topic of Object.keys(lessons)) for (const level of [1, 2, 3]) {
            const own = new Map([...listings].filter(([, { lesson }]) => lesson === topic));
            const past = { history: [], shown: [] };
            const first = nextQuestion(listings, { topic, level }, past, random);
            if (first?.lesson !== topic) strays.push([topic, level]);
            for (let next = first; !past.shown.includes(next); ) {
              past.shown.push(next);
              left.delete(next.id);
              next = nextQuestion(own, { topic, level }, past, random);
            }
          }
          return [strays, [...left]];
        }"""
    )
    assert (strays, missed) == ([], [])


def test_drawn_papers_have_the_shape_of_the_exam_and_cover_the_unit(run):
    papers = run(
        """(seed) => placesOf(draw(exam, listings, seed))
          .map((ids) => ids.map((id) => listings.get(id)))""",
        *range(200),
    )
    for places in papers:
        assert [[each["marks"] for each in place] for place in places] == [
            *[[1]] * 6,
            [2, 2],
            [4, 4],
        ]
        assert [each["kind"] for each in places[-1]] == ["board", "draw"]
        paper = [each for place in places for each in place]
        assert len({question["id"] for question in paper}) == len(paper)
        assert len({question["lesson"] for question in paper}) >= 9
    assert len({str(paper) for paper in papers}) == len(papers)


def test_a_choice_lives_in_the_link_and_is_counted_once(run):
    [(back, shape, numbers)] = run(
        """(ids) => [
          idsOf(codeOf(ids), listings), shapeOf(ids, listings, exam), [...numbersOf(ids).values()],
        ]""",
        WITH_CHOICE,
    )
    assert (back, numbers) == (WITH_CHOICE, ["1", "2A", "2B", "3A", "3B"])
    assert (shape["questions"], shape["marks"], shape["minutes"]) == (3, 9, 18)
    [shape] = run("(ids) => shapeOf(ids, listings, exam)", ["or", "lost", "or", "draw-2-1", "or"])
    assert (shape["questions"], shape["marks"]) == (1, 4)


def test_the_better_alternative_counts_or_else_the_one_that_was_tried(run):
    cases = [(1, 4), (2, 1)], [(3, 1), (2, 3)], [(0, 0), (0, 1)], [(0, 0), (0, 0)]
    chosen = run(
        """(all) => counting(
          ["0", "or", "1"], new Map(all.map(([earned, tried], i) => [`${i}`, { earned, tried }])),
        )""",
        *cases,
    )
    assert chosen == [["1"], ["0"], ["1"], ["0"]]


def test_any_two_of_three_live_in_the_link_and_the_best_two_count(run):
    ids = ["any-2-of-3", "recall-1-1", "recall-1-2", "or", "recall-1-3", "recall-1-4", "board-2-1"]
    [(back, again, shape, numbers, chosen)] = run(
        """(ids) => [
          idsOf(codeOf(ids), listings), listOf(groupsOf(ids)), shapeOf(ids, listings, exam),
          [...numbersOf(ids).values()],
          counting(ids, new Map([0, 1, 1, 0.5, 0].map(
            (earned, i) => [placesOf(ids).flat()[i], { earned, tried: 1 }]))),
        ]""",
        ids,
    )
    assert (back, again, numbers) == (ids, ids, ["1", "2A", "2B", "3", "4"])
    assert (shape["offered"], shape["questions"], shape["marks"]) == (4, 3, 6)
    assert chosen == ["recall-1-2", "recall-1-4", "board-2-1"]


def test_a_title_comes_back_from_a_link_that_a_chat_app_leaves_alone(run):
    titles = ["10 B *test* _two_ ~x~ `y` &paper=1.", "इकाई ३", " a\n\u202eb ", "x" * 99, ""]
    found = run(
        """(title) => {
          const query = queryOf({ ids: ["f1-1-1"], title });
          return [query, titleOf(new URLSearchParams(query).get("title"))];
        }""",
        *titles,
    )
    assert all(re.fullmatch(r"\?[A-Za-z0-9%+.=&-]*paper=6lgpfzra2p", query) for query, _ in found)
    assert [title for _, title in found] == [*titles[:2], "a b", "x" * 40, ""]


def test_a_twin_is_another_question_of_the_same_sort(run):
    pairs = run(
        "(id) => [listings.get(id), twinOf(listings, listings.get(id), ['f1-2-1'], '1')]",
        *("f1-2-5", "questions/mcq/unfair-behaviour"),
    )
    for model, twin in pairs:
        assert twin["id"] not in (model["id"], "f1-2-1")
        assert all(
            twin.get(x) == model.get(x) for x in ("marks", "lesson", "form", "kind", "level")
        )


def test_a_paper_in_any_order_keeps_that_order(run):
    ids = ["story-2-1", "lost", "recall-1-1"]
    [shape] = run("(ids) => shapeOf(ids, listings, exam)", ids)
    [section] = shape["sections"]
    assert [group["places"] for group in section["groups"]] == [[[name]] for name in ids]
    assert (shape["questions"], shape["marks"], shape["minutes"]) == (2, 5, 10)


def test_no_two_questions_share_a_code(run):
    [codes] = run("() => [...listings.keys(), ...SIGNS].map((id) => codeOf([id]))")
    assert len({code[:6] for code in codes}) == len(codes)
    assert all(re.fullmatch("[a-z0-9]{10}", code) for code in codes)


def test_published_links_give_the_same_papers(run):
    assert run("codeOf", *PINNED.values()) == list(PINNED)
    codes = [*PINNED, *map(str.upper, PINNED)]
    assert run("(code) => idsOf(code, listings)", *codes) == [*PINNED.values()] * 2


def test_a_cut_or_damaged_code_is_never_read(run):
    code = list(PINNED)[-1]
    places = range(len(code))
    damaged = {code[:i] for i in places} | {code[:i] + code[i + 1 :] for i in places}
    damaged |= {code[:i] + letter + code[i + 1 :] for i in places for letter in "0az9 ?"}
    damaged |= {code[6:], code[6:12] + code[:6] + code[12:], code * 2}
    assert not any(run("(code) => idsOf(code, listings) ?? null", *damaged - {code}))


def test_a_question_that_has_gone_keeps_its_place_and_its_code(run):
    [(ids, is_same)] = run(
        """(ids) => {
          const found = idsOf(codeOf(ids), listings);
          return [found.filter((id) => listings.has(id)), codeOf(found) === codeOf(ids)];
        }""",
        ["f1-1-1", "f1-1-999", "constructor", "f1-1-01", "recall-1-1"],
    )
    assert (ids, is_same) == (["f1-1-1", "recall-1-1"], True)


def test_each_period_has_two_whole_papers_and_the_homework_is_new(run, site_dir):
    links = Document(site_dir / "teachers/index.html").links
    codes = [code for link in links for code in parse_qs(urlsplit(link).query).get("paper", [])]
    papers = run("(code) => placesOf(idsOf(code, listings)).flat()", *codes)
    ids = [name for paper in papers for name in paper]
    assert len(papers) == 20 and len(set(ids)) == len(ids)
    assert all(run("(id) => listings.has(id)", *ids))
