"""A class of 40 sits a teacher's paper, and her results page matches a count made apart from it."""

import csv
import io
import json
from fractions import Fraction
from pathlib import Path
from random import Random

from playwright.sync_api import expect

from tests.browser import class_plan as plan
from tests.browser import harness, pupil, teacher

SIZE, ABSENT, SITS_TWICE, SENDS_TWICE, CUT = 40, {4, 17, 40}, 9, 12, 23
BIAS, RECALL = "questions/mcq/unfair-behaviour", "recall-1-9"
SUMS = ["recall-1-1", "precision-1-1", "accuracy-1-2"]
WRITTEN = ["questions/short-answer/model-evaluation", "questions/short-answer/bias-in-ai"]
STORY = "story-2-9"
IDS = [BIAS, RECALL, "any-2-of-3", *SUMS, WRITTEN[0], "or", WRITTEN[1], STORY]
PAPER = [
    (2, {"1": BIAS, "2": RECALL}),
    (2, dict(zip("345", SUMS, strict=True))),
    (1, {"6A": WRITTEN[0], "6B": WRITTEN[1]}),
    (1, {"7": STORY}),
]
NAMES = ["Asha Kulkarni", "Imran Sheikh", "गुरप्रीत", "+91 98765 43210", "+91 70123 45678"]
CHATTER = ["Good morning ma'am 🙏", "<Media omitted>", "Is Q3 *compulsory*?", "Roll 17 has fever"]

# A whole sitting in one call, from the cover to the message: forty would be slow tap by tap.
SIT = """async ([roll, answers]) => {
    const find = (selector, words = "") => new Promise(function look(done) {
        const found = [...document.querySelectorAll(selector)]
            .find((node) => node.textContent.includes(words) && !node.closest("[hidden]"));
        found ? done(found) : setTimeout(look, 5, done);
    });
    const type = (field, value) =>
        Object.assign(field, { value }).dispatchEvent(new Event("input", { bubbles: true }));
    const eachPart = (act) => answers.forEach(([id, moves]) => moves.forEach((move, n) =>
        act(document.querySelectorAll(`[data-id="${id}"] .part`)[n], move)));
    window.confirm = () => true;
    (await find(".mock-test:not([aria-busy]) button", "Start")).click();
    const handIn = await find("button", "Hand in");
    eachPart((part, { texts, option }) => {
        const fields = part.querySelectorAll("input, select, textarea");
        texts.forEach((text, n) => type(fields[n], text));
        fields[option]?.click();
    });
    handIn.click();
    const finish = await find("button", "See my result");
    eachPart((part, { ticks }) =>
        ticks.forEach((n) => part.querySelectorAll(".points input")[n].click()));
    finish.click();
    type(await find("[data-roll]"), roll);
    return (await find("[data-result-message]")).textContent;
}"""
READ = """() => {
    const all = (selector, within = document) => [...within.querySelectorAll(selector)];
    const data = (selector, within) =>
        all(selector, within).map((node) => ({ ...node.dataset, text: node.textContent }));
    const rows = (name) =>
        Object.fromEntries(all(`[${name}]`).map((tr) => [tr.getAttribute(name), data("td", tr)]));
    return {
        marks: rows("data-pupil"), topics: rows("data-topics-of"),
        feet: all("tfoot").map((foot) => all("td", foot).map((td) => td.textContent)),
        hard: data("[data-hard]"), options: data("[data-wrong-option]"),
        mistakes: data("[data-mistake]"), flagged: data("[data-check-roll]"),
    };
}"""


def sit(phone, paper, roll, script):
    ids = {number: asked["id"] for _, questions in paper for number, asked in questions.items()}
    answers = [[ids[number], [m._asdict() for m in moves]] for number, moves in script.items()]
    return phone.evaluate(SIT, [str(roll), answers])


def chat_of(phone, link, paper, scripts, random):
    """The class's chat, a line for each message. One tab stands for every pupil's phone."""
    messages = {}
    for roll, script in scripts.items():
        phone.goto(link, wait_until="domcontentloaded")
        messages[roll] = sit(phone, paper, roll, script)
        if roll == SITS_TWICE:
            phone.click("text=Sit this again")
            second_try = sit(phone, paper, roll, plan.script(paper, random))
        phone.evaluate("localStorage.clear()")
    messages[CUT] = messages[CUT][:-30] + "… Read more"
    texts = [*messages.values(), *CHATTER * 3]
    random.shuffle(texts)
    texts = [link, second_try, messages[SENDS_TWICE], *texts, messages[SENDS_TWICE]]
    prefixes = ["[07/09, 19:{:02}] {}: ", "\u200e07/09/2027, 7:{:02}\u202fpm - {}: "]
    return [
        random.choice(prefixes).format(minute, random.choice(NAMES)) + text
        for minute, text in enumerate(texts)
    ]


def score(cell):
    return float(cell["earned"]), float(cell["marks"])


def added(scores):
    return tuple(map(sum, zip(*scores, strict=True)))


def written(number):
    return f"{number:g}".replace("0.5" if number < 1 else ".5", "½")


def check_grids(shown, rows, shares):
    assert list(shown["marks"]) == list(shown["topics"]) == [str(roll) for roll in rows]
    lessons = [cell["topic"] for cell in next(iter(shown["topics"].values()))]
    assert set(lessons) == {name for _, own in rows.values() for name in own if own[name][1]}
    for roll, (cells, topics) in rows.items():
        total, *questions = shown["marks"][str(roll)]
        by_topic = shown["topics"][str(roll)]
        found = {c["number"]: (c["state"], *score(c), c["self"] == "true") for c in questions}
        assert found == cells, roll
        assert score(total) == added(topics.values()), roll
        assert [score(cell) for cell in by_topic] == [topics[name] for name in lessons], roll
        for cell in [total, *questions, *by_topic]:
            got, marks = map(written, score(cell))
            words = {
                "counted": got,
                "spare": f"({got}) not counted",
                "blank": "– blank",
                "unchosen": "· not chosen",
                None: "·" if marks == "0" else f"{got}/{marks}",
            }
            assert cell["text"].removesuffix("self-marked") == words[cell.get("state")], roll
    by_topic = [added(topics[name] for _, topics in rows.values()) for name in lessons]
    feet = [[added(by_topic), *(share[:2] for share in shares.values())], by_topic]
    assert shown["feet"] == [[f"{plan.percent(*each)}%" for each in foot] for foot in feet]
    return lessons


def check_findings(shown, scripts, shares):
    lost = [number for number, (got, marks, _) in shares.items() if got < marks]
    lost.sort(key=lambda n: (Fraction(shares[n][0]) / Fraction(shares[n][1]), -shares[n][2]))
    hard = [(each["hard"], int(each["percent"]), int(each["pupils"])) for each in shown["hard"]]
    assert hard == [(n, plan.percent(*shares[n][:2]), shares[n][2]) for n in lost]
    options = {
        (each["number"], int(each["part"]), each["wrongOption"]): int(each["pupils"])
        for each in shown["options"]
    }
    mistakes = {each["mistake"]: int(each["pupils"]) for each in shown["mistakes"]}
    assert options == plan.wrong_options(scripts) != {}
    assert mistakes == plan.mistakes(scripts) != {}
    for counts in (options, mistakes):
        assert list(counts.values()) == sorted(counts.values(), reverse=True)


def check_csv(text, rows, titles):
    lines = list(csv.DictReader(io.StringIO(text)))
    for line, (roll, (cells, topics)) in zip(lines, rows.items(), strict=True):
        wanted = dict(
            zip(["Roll", "Total", "Out of"], [roll, *added(topics.values())], strict=True)
        )
        for number, (state, got, *_) in cells.items():
            words = {"spare": f"not counted ({got:g})", "unchosen": ""}
            wanted[f"Q{number}"] = words.get(state, got)
        for lesson, title in titles.items():
            wanted[f"Marks: {title}"], wanted[f"Out of: {title}"] = topics[lesson]
        wanted["Self-marked"] = " ".join(f"Q{n}" for n in cells if cells[n][3])
        wanted["Left blank"] = " ".join(f"Q{n}" for n in cells if cells[n][0] == "blank")
        assert bool(line.pop("Check")) == (roll == SITS_TWICE)
        assert line.pop("Paper").endswith("Unit test · 10 A")
        assert line == {name: v if isinstance(v, str) else f"{v:g}" for name, v in wanted.items()}


def run_class(page, phone, paper, site_dir, random):
    """From the builder, which `page` has open on `paper`, to the follow-up paper."""
    page.get_by_label("Title").fill("Unit test")
    page.click("[name=send]")
    link = page.get_by_label("Pupils’ link").input_value()
    scripts = {r: plan.script(paper, random) for r in range(1, SIZE + 1) if r not in ABSENT}
    chat = chat_of(phone, link, paper, scripts, random)
    del scripts[CUT]

    page.click("#builder >> text=Class results")
    harness.ready(page)
    page.fill("[data-class]", "10 A")
    cut = next(n for n, line in enumerate(chat) if line.endswith("Read more"))
    for part in (slice(0, 30), slice(25, None)):
        teacher.paste(page, "\n".join(chat[part]))
        faults = [f"(roll {CUT})"] if chat[cut] in chat[part] else []
        expect(page.locator("[data-fault]")).to_contain_text(faults)
        expect(page.locator("[data-fault]")).to_have_count(len(faults))
    page.fill("[data-size]", str(SIZE))
    page.reload()
    harness.ready(page)

    shown = page.evaluate(READ)
    rows = {roll: plan.row(paper, script) for roll, script in scripts.items()}
    shares = plan.shares(paper, scripts.values())
    lessons = check_grids(shown, rows, shares)
    check_findings(shown, scripts.values(), shares)
    missing = page.get_attribute("[data-missing]", "data-missing")
    assert [int(roll) for roll in missing.split()] == sorted({*ABSENT, CUT})
    assert [each["checkRoll"] for each in shown["flagged"]] == [str(SITS_TWICE)]
    with page.expect_download() as download:
        page.click("text=Download CSV")
    titles = json.loads((site_dir / "data/index.json").read_text("utf-8"))["lessons"]
    text = Path(download.value.path()).read_text("utf-8-sig")
    check_csv(text, rows, {lesson: titles[lesson] for lesson in lessons})

    stores = "JSON.stringify([localStorage, sessionStorage, history.state, document.cookie])"
    kept = page.evaluate(stores) + page.inner_text("body") + text
    assert [words for words in (*NAMES, *CHATTER, "9876543210") if words in kept] == []

    page.click("text=Make a follow-up paper")
    expect(page.get_by_label("Title")).to_have_value("Follow-up: Unit test")
    harness.ready(page)
    twins = page.locator(".draft [data-id]").evaluate_all("all => all.map((q) => q.dataset.id)")
    sat = {number: asked for _, questions in paper for number, asked in questions.items()}
    assert not {*twins} & {asked["id"] for asked in sat.values()}
    weakest = {sat[each["hard"]]["lesson"] for each in shown["hard"][:3]}
    assert weakest <= {plan.question(site_dir, id)["lesson"] for id in twins}
    return rows


def test_a_class_of_40_gives_the_results_that_were_planned(new_page, site_dir):
    page, phone = new_page(**teacher.CLIPBOARD), new_page(service_workers="block")
    page.goto(f"teachers/paper/{pupil.link(page, *IDS)}")
    harness.ready(page)
    paper = [(n, {k: plan.question(site_dir, id) for k, id in ids.items()}) for n, ids in PAPER]
    rows = run_class(page, phone, paper, site_dir, Random(40))
    states = {cell[0] for cells, _ in rows.values() for cell in cells.values()}
    assert states == {"counted", "blank", "spare", "unchosen"}
