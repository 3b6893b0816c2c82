"""What each pupil of a class will answer, and what that comes to.

The count follows "How it is counted" in docs/teachers/results.md. It reads the questions' keys,
and shares no code with the pages that mark a paper, write a result code or add the codes up.
"""

import json
import math
from collections import Counter, defaultdict
from fractions import Fraction
from typing import NamedTuple

from tests.browser import pupil

# By the score that is asked for: a mistake's name, and its top and bottom as sums of cells.
SLIPS = {
    "recall": [("recall-with-fp", "tp", "tp fp"), ("divided-by-all", "tp", "tp fn fp tn")],
    "precision": [("reading-by-position", "tp", "tp fn"), ("divided-by-all", "tp", "tp fn fp tn")],
    "accuracy": [("one-cell-only", "tn", "tp fn fp tn")],
}


class Move(NamedTuple):
    """What a pupil does on one part. `texts` go into its fields, in the page's order."""

    earned: float = 0
    texts: tuple = ()
    option: int | None = None
    ticks: tuple = ()
    mistakes: tuple = ()

    @property
    def is_tried(self):
        return bool(any(self.texts) or self.ticks) or self.option is not None


def question(site_dir, id):
    if "/" in id:
        return json.loads((site_dir / f"data/{id}.json").read_text("utf-8"))
    files = site_dir.glob(f"data/bank/{id.rpartition('-')[0]}-*.json")
    return next(q for file in files for q in json.loads(file.read_text("utf-8")) if q["id"] == id)


def is_written(part):
    return not part["boxes"] and not part["options"]


def slips(spec):
    """The named mistakes, with what the pupil types, less any that is by chance another score."""
    if spec["quantity"] not in SLIPS or set(spec["given"]) != {"tp", "fn", "fp", "tn"}:
        return []
    tp, fn, fp, tn = (int(spec["given"][cell]) for cell in ("tp", "fn", "fp", "tn"))
    if not tp:
        return []
    total = tp + fn + fp + tn
    found = {
        name: [sum(int(spec["given"][cell]) for cell in side.split()) for side in sides]
        for name, *sides in SLIPS[spec["quantity"]]
    }
    scores = [(tp + tn, total), (fn + fp, total), (2 * tp, 2 * tp + fn + fp)]
    others = {"recall": [fn], "precision": [fp], "accuracy": [fn, fp]}[spec["quantity"]]
    scores += [(tp, tp + other) for other in others]
    taken = {Fraction(*score) for score in scores}
    return [(name, f"{a}/{b}") for name, (a, b) in found.items() if Fraction(a, b) not in taken]


def typed(part, skill, random):
    texts, mistakes, rights = [], [], 0
    for number, box in enumerate(part["boxes"]):
        if random.random() < skill:
            name, text = None, pupil.key(part, number)
            rights += 1
        else:
            # A new number each time, so that none can follow from the one before.
            guess = str(random.randrange(10**5, 10**6))
            name, text = random.choice([(None, guess), *slips(box["spec"]) * 2])
        texts.append(text)
        mistakes += [name] if name else []
    halves = math.floor(2 * part["marks"] * rights / len(texts))
    return Move(halves / 2, tuple(texts), mistakes=tuple(mistakes))


def move(part, skill, random):
    if random.random() < 0.1:
        return Move()
    if part["options"]:
        option = random.randrange(len(part["options"]))
        option = pupil.right_option(part) if random.random() < skill else option
        return Move(part["marks"] * part["options"][option]["right"], option=option)
    if is_written(part):
        ticks = tuple(n for n in range(len(part["points"])) if random.random() < skill)
        # An answer that earns a tick is on paper. Typed words would have each tick questioned.
        words = () if ticks else ("I forget this one",)
        return Move(sum(part["points"][n]["marks"] for n in ticks), words, ticks=ticks)
    if classes := part.get("classes"):
        tp, fn, fp, tn = (part["boxes"][0]["spec"]["given"][c] for c in ("tp", "fn", "fp", "tn"))
        labels = (classes[0], "Prediction", "Reality", *classes)
        return Move(part["marks"], (*labels, classes[0], tp, fn, classes[1], fp, tn))
    return typed(part, skill, random)


def script(paper, random):
    """One sitting: the moves for each question, by its number.

    A paper is a list of (how many count, {number: question}).
    """
    skill, moves = random.uniform(0.2, 0.9), {}
    for wanted, questions in paper:
        # Some answer too few, and some too many.
        tries = wanted + random.choice([-1, 0, 0, 0, 0, 1]) if wanted < len(questions) else wanted
        tried = random.sample(list(questions), tries)
        for number, asked in questions.items():
            parts = asked["parts"]
            moves[number] = [move(p, skill, random) if number in tried else Move() for p in parts]
    return moves


def earned(moves):
    return sum(move.earned for move in moves)


def tried(moves):
    return sum(move.is_tried for move in moves)


def percent(got, marks):
    return math.floor(100 * Fraction(got) / Fraction(marks) + Fraction(1, 2))


def row(paper, moves):
    """A pupil's cells as (state, earned, marks, is self-marked), and (earned, marks) by topic."""
    cells, topics = {}, defaultdict(lambda: (0, 0))
    for wanted, questions in paper:
        best = sorted(questions, key=lambda n: (-earned(moves[n]), -tried(moves[n])))[:wanted]
        for number, asked in questions.items():
            own = list(zip(asked["parts"], moves[number], strict=True))
            states = ("blank", "counted") if number in best else ("unchosen", "spare")
            state = states[tried(moves[number]) > 0]
            marks = 0 if state == "unchosen" else asked["marks"]
            is_self = any(is_written(part) and move.is_tried for part, move in own)
            cells[number] = (state, earned(moves[number]), marks, is_self)
            for part, move in own if number in best else []:
                got, most = topics[part["lesson"]]
                topics[part["lesson"]] = (got + move.earned, most + part["marks"])
    return cells, topics


def shares(paper, scripts):
    """Each question's (earned, marks, pupils). An optional one has only those who tried it."""
    found = {}
    for wanted, questions in paper:
        for number, asked in questions.items():
            sat = [s[number] for s in scripts if wanted == len(questions) or tried(s[number])]
            found[number] = (sum(map(earned, sat)), asked["marks"] * len(sat), len(sat))
    return found


def wrong_options(scripts):
    """How many pupils chose each (question, part, letter)."""
    return Counter(
        (number, part, "abcdef"[move.option])
        for script in scripts
        for number, moves in script.items()
        for part, move in enumerate(moves)
        if move.option is not None and not move.earned
    )


def mistakes(scripts):
    """How many pupils made each named mistake."""
    return Counter(
        name
        for script in scripts
        for name in {name for moves in script.values() for move in moves for name in move.mistakes}
    )
