"""Building and editing a teacher's paper, under Node."""

import json

import pytest

from evalref.questions.exam import SHAPES
from evalref.site.tools.builder.traits import alike


@pytest.fixture(scope="module")
def run(engine, site_dir):
    """`run(function)` gives the function's result, over the built data."""
    start = f"""
        import {{ readFileSync }} from "node:fs";
        import {{ answering, blocksOf, moved, withAdded, without }} from "./builder/blocks.js";
        import {{ compose, swapFor, usualWish }} from "./builder/compose.js";
        import {{ stockOf }} from "./builder/stock.js";
        import {{ catalogueOf }} from "./catalogue.js";
        import {{ groupsOf, placesOf }} from "./marking/alternatives.js";
        import {{ codeOf, idsOf, queryOf, shapeOf }} from "./paper.js";
        import {{ seeded }} from "./random.js";
        const data = {json.dumps(str(site_dir / "data"))};
        const read = (name) => JSON.parse(readFileSync(`${{data}}/${{name}}.json`, "utf8"));
        const stock = stockOf(catalogueOf(read("index")), read("builder"));
        const {{ listings, order }} = stock, usual = usualWish(stock);
        const listed = (ids) => placesOf(ids).flat().map((id) => listings.get(id));
        const whole = ({{ id, file }}) => [read(file)].flat().find((q) => q.id === id);
        const marksOf = (ids) => shapeOf(ids, listings, stock.exam).marks;
        const isEven = (ids) => groupsOf(ids).every(({{ places }}) =>
          new Set(places.flat().map((id) => listings.get(id).marks)).size === 1);
        export default """
    return lambda function: engine(start + function, [None])[0]


def test_every_choice_of_lessons_comes_to_its_total_or_to_all_that_they_hold(run):
    papers, faults, short = run(
        """() => {
          let papers = 0;
          const faults = [], short = [];
          for (let bits = 1; bits < 2 ** order.length; bits++)
            for (const total of Object.keys(stock.shapes).map(Number)) {
              const lessons = order.filter((_, i) => bits >> i & 1);
              const hasChoice = seeded(`${bits} ${total}`)() < 0.7;
              const ids = compose(stock, { lessons, total, hasChoice }, `${papers++}`);
              const own = listed(ids);
              const isSound = isEven(ids) && new Set(own).size === own.length
                && own.every(({ lesson }) => lessons.includes(lesson))
                && own.every(({ marks }, i) => !i || marks >= own[i - 1].marks)
                && (hasChoice || own.length === ids.length);
              if (!isSound) faults.push(ids);
              if (marksOf(ids) === total) continue;
              const held = [...listings.values()].filter(({ lesson }) => lessons.includes(lesson));
              short.push([lessons, total, marksOf(ids), held.reduce((n, q) => n + q.marks, 0)]);
            }
          return [papers, faults, short];
        }"""
    )
    assert (papers, faults) == (1023 * len(SHAPES), [])
    assert [row for row in short if not row[2] == row[3] < row[1]] == []


def test_a_paper_on_the_whole_unit_is_balanced(run):
    papers = run(
        """() => Object.keys(stock.shapes).flatMap((total) => Array.from({ length: 25 }, (_, n) => {
          const ids = compose(stock, { ...usual, total: Number(total) }, `${n}`);
          const { sections } = shapeOf(ids, listings, stock.exam);
          const subjects = listed(ids).map(({ id }) => stock.subjectOf(id));
          return {
            total,
            sections: sections.map(({ size, questions, groups }) =>
              [size, questions, groups.flatMap(({ places }) => places.flat()).length]),
            questions: listed(ids).map((q) => ({ ...q, title: whole(q).title })),
            repeats: stock.alike.filter((pair) => pair.every((one) => subjects.includes(one))),
            query: queryOf({ ids, title: "Class X-B, Unit 3: test (evaluation), 27" }),
          };
        }))"""
    )
    for paper in papers:
        questions = paper["questions"]
        shape = SHAPES[int(paper["total"])]
        assert paper["sections"] == [[o.marks, o.answered, o.offered] for o in shape]
        assert {q["form"] for q in questions} == {"choice", "assertion", "written", "sum"}
        assert {"board", "draw"} & {q.get("kind") for q in questions}
        assert len({q["lesson"] for q in questions}) >= 8
        assert len({q["title"] for q in questions}) == len(questions)
        assert paper["repeats"] == []
        assert not any(q.get("isTrap") for q in questions)
        address = "https://kendriya-vidyalaya-pune.github.io/evalref/practice/mock-test/"
        assert len(address + paper["query"]) < 300
    assert max(len(paper["questions"]) for paper in papers) >= 20


def test_one_lesson_does_not_ask_the_same_sum_over_and_over(run):
    papers = run(
        """() => Array.from({ length: 20 }, (_, n) =>
          listed(compose(stock, { ...usual, lessons: ["confusion-matrix"] }, `${n}`))
            .flatMap(({ kind }) => kind ?? []))"""
    )
    assert all(kinds and max(map(kinds.count, kinds)) <= 2 for kinds in papers)


def test_an_early_lesson_asks_for_no_metric_from_a_later_one(run):
    asked = run(
        """() => Array.from({ length: 20 }, (_, n) =>
          listed(compose(stock, { ...usual, lessons: order.slice(0, 5), total: 25 }, `${n}`))
            .flatMap((q) => whole(q).parts).flatMap(({ boxes }) => boxes)
            .map(({ spec }) => spec.quantity ?? "")).flat()"""
    )
    assert "accuracy" in asked
    assert not {"precision", "recall", "f1"} & {*asked}


def test_swapping_again_and_again_gives_new_questions_for_the_same_marks(run):
    rows = run(
        """() => {
          const paper = compose(stock, usual, "1");
          return listed(paper).map((model) => {
            let ids = paper;
            const seen = [], met = [model];
            while (met.length < 12) {
              const { id } = met.at(-1);
              const other = swapFor(stock, { ids, lessons: order, seen }, met.at(-1), id);
              seen.push(id);
              ids = ids.map((each) => (each === id ? other : each));
              met.push(listings.get(other));
            }
            return [met, met.slice(1).filter(({ id }) => paper.includes(id))];
          });
        }"""
    )
    for met, already in rows:
        assert already == []
        assert len({q["id"] for q in met}) == len(met)
        assert len({q["marks"] for q in met}) == 1
    assert sum(met[1]["lesson"] == met[0]["lesson"] for met, _ in rows) >= len(rows) - 2


def test_any_run_of_edits_leaves_a_paper_that_its_link_gives_back(run):
    faults = run(
        """() => {
          const random = seeded("edits"), pick = (all) => all[Math.floor(random() * all.length)];
          const all = [...listings.values()], faults = [];
          const sorted = (ids) => `${placesOf(ids).flat().sort()}`;
          let ids = compose(stock, { ...usual, total: 25 }, "1");
          for (let n = 0; n < 400; n++) {
            const { id, marks } = pick(listed(ids));
            const block = blocksOf(ids, listings).find(({ places }) => places.flat().includes(id));
            const extra = pick(all.filter((q) => !ids.includes(q.id)));
            const size = block.places.length, any = 1 + Math.floor(random() * size);
            const rest = placesOf(ids).flat().filter((other) => other !== id);
            const [next, gain, questions] = pick([
              [moved(ids, id, pick([-1, 1])) ?? ids, 0, ids],
              [withAdded(ids, extra, listings), extra.marks, [...ids, extra.id]],
              ...(rest.length ? [[without(ids, id), block.any < size ? 0 : -marks, rest]] : []),
              ...(size > 12 ? []
                : [[answering(ids, id, any, listings), (any - block.any) * marks, ids]]),
            ]);
            const isSound = marksOf(next) === marksOf(ids) + gain && isEven(next)
              && sorted(next) === sorted(questions)
              && (n % 20 || `${idsOf(codeOf(next), listings)}` === `${next}`);
            if (!isSound) faults.push([ids, next]);
            ids = next;
          }
          return faults;
        }"""
    )
    assert faults == []


def test_a_question_moves_within_its_choice_or_over_another(run):
    assert run(
        """() => {
          const ids = ["a", "b", "or", "c", "any-2-of-3", "d", "e", "f"];
          return [["a", -1], ["a", 1], ["b", 1], ["c", 1], ["f", -1]]
            .map(([id, step]) => moved(ids, id, step)?.join(" ") ?? null);
        }"""
    ) == [
        None,
        "b or c a any-2-of-3 d e f",
        "a c or b any-2-of-3 d e f",
        None,
        "a b or c any-2-of-3 d f e",
    ]


def test_texts_are_alike_by_their_rarer_words():
    texts = [
        "A model spots leopards",
        "A model finds fraud",
        "A leopard model",
        "A model of rain",
    ]
    assert alike(texts) == [(0, 2)]
