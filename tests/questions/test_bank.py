"""The bank as the site publishes it."""

import gzip
import hashlib
import json
import re
from collections import Counter
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction

import pytest
from markupsafe import escape

from evalref.questions.generated import setting, wording
from evalref.questions.generated.bank import KINDS, LEVEL_NUMBERS
from evalref.questions.generated.seeded import Seeded
from evalref.questions.generated.stories import STORIES
from evalref.questions.marking.specs import Spec
from tests.browser.harness import PROJECT
from tests.questions import examiner
from tests.questions.examiner import text

every_kind = pytest.mark.parametrize("kind", KINDS)

# Pupils and teachers hold links to these problems. If this fails, a change has altered their
# numbers or answers: undo it, and add a new kind or a new story instead.
PUBLISHED = 48
FINGERPRINTS = {
    "split": "d2ba36f023ec",
    "accuracy": "e5b20f419766",
    "error": "9f9a35e02fab",
    "numeric": "b0f37d234e6c",
    "read": "fe59de21cee4",
    "story": "b87b0b05fff5",
    "rows": "173e02777ba9",
    "missing": "a4cd58e14085",
    "precision": "1ad875ae736c",
    "recall": "830d8be5f13d",
    "f1": "62701fbc7f00",
    "compare": "c3a02598c67b",
    "choose": "8f142786ae37",
    "mistake": "6e5311ca2112",
    "board": "e2812aa9530a",
    "draw": "e94aca481575",
}
# The words and answers that a reader sees, at each level. Copy in a new digest only when you have
# mended the wording on purpose, and the problem asks what it asked before.
WORDING = {
    "split": "b2bc19cde498 142acbd9401e 489d7189f923",
    "accuracy": "ff22a896a3f1 c030e8fc2fa9 92e9fa64c8e3",
    "error": "9319b5e7acde 5273c96e644c eb6821e65df2",
    "numeric": "41debc08661b 517fab5877b7 1db2709cb9dc",
    "read": "f62808926398 70a3dac808cf 78f6c665337e",
    "story": "cb263b6791ec 387ce67bc74f d4ec815dd18b",
    "rows": "0892e4078c5a a879e5551d0b 8009f835ec07",
    "missing": "276fcef5ae34 59cb5353bdc0 e26256fd276d",
    "precision": "ce050ac32fa8 d095420720ab 2056c4810d92",
    "recall": "99a8697fb6bb 4a1bfae06d30 a8238297cac4",
    "f1": "478004e6ca79 661bd5c423f4 c0921bb89e9e",
    "compare": "f7933cf6c72e b1a6af7b598e e709255e61d5",
    "choose": "72abe3ec6619 57ea90da0095 71deb07ab2f8",
    "mistake": "ebae727e478d 197f19ca5db9 59716aabf9c2",
    "board": "2b6705cb0ce8 7222d1e17675 209e72cb7bf7",
    "draw": "cfbc94da8f69 6cb9022b8a49 a0a3951791b6",
}


@pytest.fixture(scope="module")
def files(site_dir):
    return {path.stem: path.read_bytes() for path in site_dir.glob("data/bank/*.json")}


@pytest.fixture(scope="module")
def bank(files):
    found = {kind: [] for kind in KINDS}
    problems = (each for content in files.values() for each in json.loads(content))
    for each in sorted(problems, key=place):
        found[place(each)[0]].append(each)
    assert all(found.values())
    return found


def place(problem):
    kind, level, number = problem["id"].split("-")
    return kind, int(level), int(number)


def value_of(spec):
    return Spec(spec["quantity"], spec["given"]).value


def box_of(part):
    """A generated part has one box, or else options."""
    assert len(part["boxes"]) + bool(part["options"]) == 1
    return next(iter(part["boxes"]), None)


def parts_of(problems):
    """A drawing counts as its four cells, and its problem comes once for each positive class."""
    found = []
    for each in problems:
        for first, *rest in filter(None, [each["parts"], each.get("swapped")]):
            if "classes" not in first:
                found += [(each, part) for part in (first, *rest)]
                continue
            cells = [first | {"prompt": box["label"], "boxes": [box]} for box in first["boxes"]]
            named = examiner.naming(each, first["classes"][0])
            found += [(named, part) for part in (*cells, *rest)]
    return found


def digest(data):
    return hashlib.sha256(json.dumps(data).encode()).hexdigest()[:12]


def asked(spec):
    return [spec["quantity"].removeprefix("row_"), str(value_of(spec))]


def as_read(problem):
    parts = [
        [text(part["prompt"]), part["marks"], [box["answer"] for box in part["boxes"]]]
        + [[text(option["text"]), option["right"]] for option in part["options"]]
        for part in problem["parts"]
    ]
    return [problem["id"], problem["title"], text(problem["stem"]), parts]


def fingerprint(problems):
    """Wording may be mended. Numbers, and what is asked of them, may not change."""
    kept = [
        [
            each["id"],
            re.findall(r"\d+", text(each["stem"])),
            [
                [option["right"] for option in part["options"]]
                if part["options"]
                else asked(box_of(part)["spec"])
                for _, part in parts_of([each])
            ],
        ]
        for each in problems
        if place(each)[2] <= PUBLISHED
    ]
    return digest(kept)


@pytest.mark.parametrize("kind", FINGERPRINTS)
def test_a_published_link_still_gives_the_same_problem(bank, kind):
    assert fingerprint(bank[kind]) == FINGERPRINTS[kind]


@pytest.mark.parametrize("kind", WORDING)
def test_a_published_problem_still_reads_the_same(bank, kind):
    published = [each for each in bank[kind] if place(each)[2] <= PUBLISHED]
    levels = [[as_read(each) for each in published if place(each)[1] == n] for n in LEVEL_NUMBERS]
    assert " ".join(map(digest, levels)) == WORDING[kind]


@every_kind
def test_every_answer_follows_from_what_the_problem_states(bank, kind):
    for each, part in parts_of(bank[kind]):
        prompt = text(part["prompt"])
        if box := box_of(part):
            assert value_of(box["spec"]) == examiner.number(each, prompt), each["id"]
        else:
            key = examiner.choice(each, prompt).lower()
            fits = [key in option["text"].lower() for option in part["options"]]
            assert [option["right"] for option in part["options"]] == fits, each["id"]
            assert sum(fits) == 1
            assert all(option["why"] for option in part["options"])


@every_kind
def test_the_key_and_the_working_end_in_the_answer(bank, kind):
    for each, part in parts_of(bank[kind]):
        if not (box := box_of(part)):
            continue
        value, key = value_of(box["spec"]), box["answer"]
        if value is None:
            assert key == "undefined" and "is undefined" in text(part["working"])
            continue
        rounded = (Decimal(value.numerator) / value.denominator).quantize(
            Decimal("1e-4"), ROUND_HALF_UP
        )
        written = re.findall(r"[\d.]+%?", key)
        assert {Fraction(n.replace("%", "e-2")) for n in written} == {Fraction(rounded)}, each["id"]
        assert key.startswith("≈") == (Fraction(rounded) != value)
        assert re.search(rf"(=|≈|to) {re.escape(written[0])}(?![.]?\d)", text(part["working"]))


@every_kind
def test_one_level_holds_forty_different_problems_for_the_same_marks(bank, kind, site_dir):
    listed = json.loads((site_dir / "data/index.json").read_bytes())["kinds"][kind]
    for level, (marks, form, *_) in zip(LEVEL_NUMBERS, listed["levels"], strict=True):
        problems = [each for each in bank[kind] if place(each)[1] == level]
        assert (len(problems), {each["form"] for each in problems}) == (listed["count"], {form})
        assert len({each["stem"] for each in problems}) == len(problems) >= PUBLISHED
        [shape] = {tuple(part["marks"] for part in each["parts"]) for each in problems}
        assert sum(shape) == marks


@every_kind
def test_every_part_has_hints_marks_and_a_lesson(bank, kind):
    for _, part in parts_of(bank[kind]):
        assert 1 <= len(part["hints"]) <= 3 and all(map(text, part["hints"]))
        assert sum(point["marks"] for point in part["points"]) == part["marks"]
        assert all(point["marks"] in (0.5, 1) for point in part["points"])
        assert (PROJECT / f"docs/notes/{part['lesson']}.md").is_file()


@every_kind
def test_sentences_agree_with_their_numbers(bank, kind):
    nouns = {wording.agree(story.case, 1): wording.cases(story) for story in STORIES}
    one, many = "|".join(nouns), "|".join(nouns.values())
    clumsy = re.compile(
        rf"[][]|(?<![\d.])1 ({many}|were)\b|\b(\d\d+|[02-9]|[Nn]o) ({one}|was)\b|\b({many}) was\b"
        rf"|\ba [aeiou]|\b0 ({many})"
    )
    for each, part in parts_of(bank[kind]):
        for html in (each["stem"], part["prompt"], part["working"], *part["hints"]):
            assert not clumsy.search(text(html)), each["id"]


def test_the_plain_average_never_rounds_to_f1(bank):
    boxes = [box for _, part in parts_of(bank["f1"] + bank["mistake"]) for box in part["boxes"]]
    specs = [box["spec"] for box in boxes if box["spec"]["quantity"] == "f1"]
    assert len(specs) >= 4 * PUBLISHED
    for spec in specs:
        p, r = (value_of(spec | {"quantity": name}) for name in ("precision", "recall"))
        assert (p + r) / 2 - value_of(spec) > 0.01


@pytest.mark.parametrize("kind", ["board", "draw"])
def test_the_boards_sums_have_its_marks_and_seldom_divide_exactly(bank, kind):
    shapes = {tuple(part["marks"] for part in each["parts"]) for each in bank[kind]}
    assert shapes == {(1, 1, 1, 1) if kind == "board" else (2, 1, 1)}
    awkward = 0
    for each in bank[kind]:
        [model] = examiner.models(parts_of([each])[0][0])
        awkward += any(10**9 % model[name].denominator for name in ("precision", "recall"))
    assert 0.75 < awkward / len(bank[kind]) < 0.85


def test_a_board_sums_f1_is_worked_from_two_decimal_places_and_still_comes_out_right(bank):
    def two_places(value):
        return Fraction(int(value * 100 + Fraction(1, 2)), 100)

    for each in bank["board"]:
        [model] = examiner.models(each)
        p, r = two_places(model["precision"]), two_places(model["recall"])
        assert two_places(2 * p * r / (p + r)) == two_places(model["F1 score"])
        shown = set(map(Fraction, re.findall(r"\d+\.?\d*", text(each["parts"][-1]["working"]))))
        assert {p, r, 2 * p * r, p + r} <= shown, each["id"]


def test_the_bank_is_large_and_varied(bank):
    problems = [each for found in bank.values() for each in found]
    assert len({(each["stem"], each["parts"][0]["prompt"]) for each in problems}) >= 2000
    assert len({each["title"] for each in problems}) >= 30
    keys = Counter(
        (box["spec"]["quantity"], box["answer"])
        for _, part in parts_of(problems)
        for box in part["boxes"]
    )
    assert 5 <= keys["precision", "undefined"] <= 30 and 3 <= keys["recall", "undefined"] <= 30


@every_kind
def test_a_problem_depends_on_neither_the_other_problems_nor_later_stories(bank, kind, monkeypatch):
    monkeypatch.setattr(setting, "STORIES", (*STORIES, STORIES[0].swapped()))
    for each in reversed(bank[kind][::7]):
        _, level, number = place(each)
        made = KINDS[kind].make(setting.Setting(level, number - 1, Seeded(each["id"])))
        assert escape(made.stem) == each["stem"]


def test_pieces_are_small(files, site_dir):
    sizes = [len(gzip.compress(content, 6)) for content in files.values()]
    for name, size in zip(files, sizes, strict=True):
        # A matrix to draw is worked twice, once for each positive class.
        assert size < (6500 if name.startswith("draw") else 5000), name
    assert sum(sizes) / len(sizes) < 2500  # A mean, so that there is room for a new kind.
    index = json.loads((site_dir / "data/index.json").read_bytes())
    assert len(gzip.compress(json.dumps(index["kinds"]).encode(), 6)) < 1000
