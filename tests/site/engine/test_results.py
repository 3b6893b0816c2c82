"""Result codes, finding them in a chat, and adding up a class, under Node."""

import csv
import io
import random
from collections import Counter

import pytest

from evalref.site.tools.results.class_results import named_mistakes

START = """
    import { markAll } from "./marking/marker.js";
    import { codeOf, queryOf } from "./paper.js";
    import { markParts } from "./question.js";
    import { answerOf, mistakeHash, rollOf } from "./results/answers.js";
    import { readCode, writeCode } from "./results/code.js";
    import { csvOf } from "./results/csv.js";
    import { clashesOf, isFlagged, registerOf, rollCall } from "./results/register.js";
    import { scan } from "./results/scan.js";
    import { tally } from "./results/tally.js";
    const write = ({ ids, ...result }) => writeCode({ ...result, paper: codeOf(ids) });
    const sent = (result) => readCode(write(result));
    export default """
IDS = ["a", "b", "or", "c", "any-2-of-3", "d", "e", "f"]
NAMES = "abcdef"


def part(kind, marks, earned=0, mistakes=(), **more):
    return {"kind": kind, "marks": marks, "earned": earned, "mistakes": list(mistakes), **more}


def answer(*parts, counts=True):
    return {"counts": counts, "parts": list(parts)}


def result(roll, *answers, ids=None, sitting=1, handed=1_800_000_000_000, marked=0):
    ids = ids or list(NAMES[: len(answers)])
    times = {"sitting": sitting, "handed": handed, "marked": marked}
    return {"ids": ids, "roll": roll, **times, "answers": list(answers)}


# Codes that chats and teachers' devices hold. Never change them.
PINNED = {
    "EVRC101D070U31RJOKKUPNS00A6LGPFZRA2P3122ACX0AUKMA": result(
        7, answer(part("typed", 1, 1)), ids=["f1-1-1"]
    ),
    "EVRC1035RRXQWJ2RJOKKUPNS0KRVIWU0K4ANQBXD4UUUJU2HQWHCJRE5DP2HQWHCXIQZT9"
    "QUY033203K97941ABC00Z012J1J00232202LEI2UIN6": result(
        999,
        answer(part("option", 1, 0, option=3, words="k9")),
        answer(part("typed", 2, 0.5, ["abc", "00z"]), part("blank", 0.5), part("self", 9.5, 9)),
        answer(counts=False),
        answer(part("option", 1, 1, option=0), counts=False),
        ids=["questions/mcq/unfair-behaviour", "board-2-1", "or", "draw-2-1", "or", "gone"],
        sitting=20,
        marked=86_400_000,
    ),
}


@pytest.fixture(scope="module")
def run(engine):
    return lambda function, *cases: engine(START + function, cases)


def any_part(draw, marks):
    kind = draw.choice(["blank", "typed", "typed", "self", "option"])
    if kind == "blank":
        return part(kind, marks)
    if kind == "option":
        option = draw.randrange(4)
        wrong = {"words": f"w{option}"} if option else {}
        return part(kind, marks, 0 if option else marks, option=option, **wrong)
    slips = draw.sample(["m01", "m02", "zzz"], draw.randrange(3)) if kind == "typed" else []
    return part(kind, marks, draw.randint(0, int(2 * marks)) / 2, slips)


def tried(given):
    return any(each["kind"] != "blank" for each in given["parts"])


def a_class(size, seed):
    """Every question has a part of 1 mark and one of 2."""
    draw = random.Random(seed)
    for roll in range(1, size + 1):
        counting = {"a", draw.choice("bc"), *draw.sample("def", 2)}
        answers = [
            answer(any_part(draw, 1), any_part(draw, 2), counts=name in counting) for name in NAMES
        ]
        answers = [a if a["counts"] or tried(a) else answer(counts=False) for a in answers]
        times = {"handed": draw.randrange(10**13), "marked": draw.randrange(10**6)}
        yield result(roll, *answers, ids=IDS, sitting=draw.randint(1, 30), **times)


def checked(text, size, prime):
    remainder, digits = int(text + "0" * size, 36) % prime, ""
    for _ in range(size):
        remainder, digit = divmod(remainder, 36)
        digits = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"[digit] + digits
    return text + digits


def sealed(start, body):
    """A code with sound checks, made as docs/contributing/results.md says."""
    return checked(checked(start, 3, 44851) + body, 9, 91738264550227)


def test_a_code_gives_back_its_result_in_either_case(run):
    results = [*PINNED.values(), *a_class(200, seed=1)]
    found = run("(r) => [write(r), sent(r), readCode(write(r).toLowerCase())]", *results)
    assert [code for code, *_ in found[: len(PINNED)]] == list(PINNED)
    for given, (code, read, lower) in zip(results, found, strict=True):
        assert code.isalnum() and code.isascii()
        assert code == sealed(code[:10], code[13:-9])
        assert read == lower
        assert {key: read.get(key, IDS) for key in given} == given | {"ids": IDS}


def test_no_changed_lost_added_or_swapped_character_and_no_cut_is_misread(run):
    script = """(result) => {
      const code = write(result), broken = [];
      for (let i = 0; i < code.length; i++) {
        const [before, after] = [code.slice(0, i), code.slice(i + 1)];
        for (const other of "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ *\\n")
          broken.push(before + other + after, before + other + code[i] + after);
        broken.push(before + after, before + after.slice(0, 1) + code[i] + after.slice(1));
        if (i > 4) broken.push(before);
      }
      const scans = broken.filter((text) => !text.includes(code)).map((x) => scan(`A: ${x} ok`));
      return [scans.length, scans.filter(({ results, faults }) => results.length || !faults.length
        || faults.some(({ roll = result.roll, fault }) => roll !== result.roll || fault === "newer")
      ).length];
    }"""
    for count, misread in run(script, *a_class(3, seed=2)):
        assert count > 5000
        assert misread == 0


def test_a_chat_gives_its_codes_and_its_faults_and_nothing_else(run):
    codes = run("write", *a_class(9, seed=3))
    [link] = run("(ids) => queryOf({ ids, title: 'Unit test' })", list("abcdefghijklmnopqrst"))
    newer = sealed("EVRC2" + codes[7][5:10], codes[7][13:-9])
    nonsense = sealed(codes[8][:10], "Z" * len(codes[8][13:-9]))
    chat = f"""\ufeff[07/09, 23:25] Ms Rao: https://school.example/practice/mock-test/{link}
        HTTPS://SCHOOL.EXAMPLE/{link.upper()} {"HAHA" * 30} <Media omitted> EVRC
        \u200e09/10/2026, 11:11\u202fam - +91 98765 43210: Paper 1 · Roll 1\r\n{codes[0]}\r
        Asha: *{codes[1].lower()}*thanks{codes[2]}{codes[3]}bye {codes[0]}
        Ravi: {codes[4][:70]}… Read more
        Ravi: {codes[4][:70]}… Read more
        Zoya: {codes[5][:50]}\n{codes[5][50:]}
        Dev: {codes[6][20:]}
        Mei: {newer} {nonsense}"""
    [found] = run("scan", chat)
    assert [each["code"] for each in found["results"]] == codes[:4]
    assert found["faults"] == [
        {"fault": "cut", "roll": 5},
        {"fault": "cut", "roll": 6},
        {"fault": "newer", "roll": 8},
        {"fault": "damaged", "roll": 9},
        {"fault": "damaged"},
    ]


def test_too_many_codes_are_refused_and_one_endless_word_is_no_trouble(run):
    script = "([text, times]) => scan(text.repeat(times))?.results.length ?? null"
    code = next(iter(PINNED))
    assert run(script, [code, 5000], [code, 5001], ["A1", 5_000_000]) == [1, None, 0]


def test_a_roll_number_is_read_as_pupils_type_it(run):
    good = {"7": 7, "07": 7, " 7 ": 7, "०७": 7, "\u200e४२": 42, "௧0": 10, "999": 999}
    bad = ["", "0", "1000", "7a", "-7", "7.0", "1 2", "1e2", "Asha", "²", "9876543210"]
    assert run("(text) => rollOf(text) ?? null", *good, *bad) == [
        *good.values(),
        *[None] * len(bad),
    ]


def test_no_two_mistakes_share_a_hash(run):
    hashes = dict(zip(named_mistakes(), run("mistakeHash", *named_mistakes()), strict=True))
    assert len(set(hashes.values())) == len(hashes) > 20
    assert hashes["recall-with-fp"] == "qsn"


def test_a_slip_that_is_carried_forward_is_one_mistake_and_no_words_are_kept(run):
    counts = {"tp": "60", "fn": "10", "fp": "5", "tn": "25"}
    boxes = [[{"spec": {"quantity": name, "given": counts}}] for name in ("fn", "recall", "f1")]
    parts = [{"marks": 1, "boxes": b, "options": [], "points": []} for b in (*boxes, [])]
    parts[-1]["points"] = [{"marks": 0.5}] * 2
    given = [{"texts": [text]} for text in ("5", "60/65", " ", "I am Asha")]
    given[-1]["ticks"] = "10"
    script = """([question, given]) => [mistakeHash("reading-by-position"),
        answerOf(question, given, markParts(question, given, markAll), true)]"""
    [(slip, found)] = run(script, [{"parts": parts}, given])
    assert found == answer(
        part("typed", 1, 0, [slip]), part("typed", 1, 1), part("blank", 1), part("self", 1, 0.5)
    )


def test_the_first_attempt_counts_with_its_latest_marking_in_any_order(run):
    def attempt(roll, typed, own, **times):
        return result(roll, answer(part("typed", 2, typed), part("self", 2, own)), **times)

    results = [
        attempt(1, 0, 2, handed=10, marked=5),
        attempt(1, 0, 1, handed=10, marked=9),
        attempt(1, 2, 2, handed=12, sitting=2),
        attempt(2, 1, 1, handed=20),
        attempt(2, 1, 1, handed=20, marked=7),  # Ticked, and unticked.
        attempt(3, 1, 0, handed=30),
        attempt(3, 2, 0, handed=30),  # Two pupils, one number, one moment.
        attempt(4, 2, 1, handed=40),
        attempt(9, 2, 1, handed=40),  # One sitting, two numbers.
        attempt(5, 0, 0, handed=50),
        attempt(5, 2, 0, handed=51),
    ]
    script = """([results, out]) => {
      const pupils = registerOf(results.map(sent), new Set([write(out)]));
      return [rollCall(pupils, 6), ...pupils.map((pupil) => [pupil.roll, pupil.attempts.length,
        isFlagged(pupil), pupil.result.answers[0].parts.map(({ earned }) => earned)])];
    }"""
    orders = [random.Random(seed).sample(results, len(results)) for seed in range(30)]
    first, *others = run(script, *([order, results[-2]] for order in orders))
    assert others == [first] * len(others)
    assert first.pop(3)[:3] == [3, 2, True]
    assert first == [
        {"missing": [6], "above": [9]},
        [1, 2, True, [0, 1]],
        [2, 1, False, [1, 1]],
        [4, 1, True, [2, 1]],
        [5, 2, True, [2, 0]],
        [9, 1, True, [2, 1]],
    ]


def test_another_class_is_told_from_a_few_second_attempts(run):
    ours, theirs = list(a_class(40, seed=4)), list(a_class(30, seed=5))
    cases = [[theirs, ours], [theirs[:3] + ours, ours], [theirs[:6] + ours[6:], ours[:6]]]
    assert run("(both) => clashesOf(...both.map((all) => all.map(sent)))", *cases) == [30, 0, 0]


def test_a_class_adds_up_as_a_plain_count_does_and_its_csv_agrees(run):
    results = list(a_class(40, seed=6))
    parts = [{"marks": 1, "lesson": "x", "options": []}, {"marks": 2, "lesson": "y", "options": []}]
    # Question e is now in one part, and f has gone.
    questions = [{"id": name, "lesson": "z", "parts": parts} for name in "abcd"]
    questions.append({"id": "e", "lesson": "z", "parts": parts[:1]})
    script = """([ids, questions, results]) => {
      const counts = tally(ids, questions, results.map(sent), ["x", "y", "z"]);
      const words = { paper: '=1+1, "१०"', topicOf: (lesson) => lesson, noteOf: () => "" };
      return [counts, csvOf(counts, words)];
    }"""
    [(found, text)] = run(script, [IDS, questions, results])

    earned, pupils, topics, options, slips = Counter(), Counter(), Counter(), Counter(), set()
    assert text.startswith("\ufeff")
    lines = list(csv.DictReader(io.StringIO(text[1:])))
    for each, row, line in zip(results, found["rows"], lines, strict=True):
        total = 0
        for name, given, column in zip(NAMES, each["answers"], found["columns"], strict=True):
            marks = sum(one["earned"] for one in given["parts"])
            total += marks * given["counts"]
            earned[name] += marks
            pupils[name] += name == "a" or tried(given)
            cell = line[f"Q{column['number']}"]
            assert (cell == f"{marks:g}") == given["counts"]
            for place, one in enumerate(given["parts"]):
                topic = {"e": "z", "f": ""}.get(name, "xy"[place])
                topics[topic] += one["earned"] * given["counts"]
                options.update([(name, place, one["option"])] if "words" in one else [])
                slips |= {(slip, each["roll"]) for slip in one["mistakes"]}
        assert (row["total"]["earned"], row["total"]["marks"]) == (total, 12)
        assert sum(topic["earned"] for topic in row["topics"]) == total
        assert (line["Roll"], line["Total"]) == (str(each["roll"]), f"{total:g}")
        assert line["Paper"] == 'Paper =1+1, "१०"'
    assert [(c["earned"], c["marks"]) for c in found["columns"]] == [
        (earned[name], 3 * pupils[name]) for name in NAMES
    ]
    assert min(pupils.values()) < 40
    assert [c["id"] for c in found["hardest"]] == sorted(NAMES, key=lambda n: earned[n] / pupils[n])
    assert {topic["lesson"]: topic["earned"] for topic in found["topics"]} == topics
    wrong = {(o["column"]["id"], o["part"], o["option"]): o["pupils"] for o in found["options"]}
    assert wrong == options
    assert list(wrong.values()) == sorted(options.values(), reverse=True)
    assert not any("chosen" in option for option in found["options"])
    assert {(m["hash"], roll) for m in found["mistakes"] for roll in m["rolls"]} == slips
