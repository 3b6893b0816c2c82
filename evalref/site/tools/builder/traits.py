"""What the builder must know of a question besides its listing: its needs, its like, its words."""

import math
import re
from collections import Counter, defaultdict
from dataclasses import asdict
from functools import cache
from itertools import combinations

from evalref.questions import exam
from evalref.questions.generated import bank
from evalref.questions.generated.stories import AMOUNTS, STORIES
from evalref.questions.lessons import OF_METRIC
from evalref.questions.question import Question
from evalref.site.pages import blocks
from evalref.site.pages.blocks import Passage

ALIKE = 0.25  # Two texts with this cosine tell one story, or one gives the other's answer away.


def files(authored: dict[str, Question[Passage]]) -> dict[str, object]:
    """`authored` is in the index's order. engine/builder/stock.js declares the first shape."""
    needs, titles, stories = _generated()
    needs = needs | {name: _needs(q) for name, q in authored.items() if _needs(q)}
    # A subject is an authored question or a story, and is known by its place in this list.
    subjects = [(q.title, _words(q)) for q in authored.values()] + [*stories.items()]
    places = {title: len(authored) + place for place, title in enumerate(stories)}
    traits = {
        "exam": {"sections": [asdict(s) for s in exam.SECTIONS], "minutes": exam.MINUTES},
        "shapes": {total: [*map(asdict, shape)] for total, shape in exam.SHAPES.items()},
        "turns": {marks: [*map(asdict, slots)] for marks, slots in exam.TURNS.items()},
        "needs": needs,
        "stories": {kind: [places[title] for title in own] for kind, own in titles.items()},
        "alike": alike([" ".join(subject) for subject in subjects]),
    }
    return {"builder": traits, "builder-words": subjects}


def _words(question: Question[Passage]) -> str:
    """What it asks and what the answer is, as plain text."""
    passages = [question.stem]
    for part in question.parts:
        passages += [part.prompt, *(option.text for option in part.options if option.right)]
        passages += (point.text for point in part.points)
    lines = (block.text for passage in passages for block in passage if block.is_prose)
    return blocks.words(" ".join(word for line in lines for word in line.split()))


def _needs(question: Question[Passage]) -> list[str]:
    """The other lessons whose metrics it asks for."""
    asked = {box.spec.quantity for part in question.parts for box in part.boxes}
    return sorted({OF_METRIC[name] for name in asked if name in OF_METRIC} - {question.lesson})


@cache
def _generated() -> tuple[dict[str, list[str]], dict[str, list[str]], dict[str, str]]:
    """The other lessons by kind and level, each kind's story by number, and each story's words."""
    needs, titles = {}, {}
    for key, kind in bank.KINDS.items():
        for level in bank.LEVEL_NUMBERS:
            found = bank.questions(key, level).values()
            lessons = {part.lesson for question in found for part in question.parts if part.lesson}
            if others := sorted(lessons - {kind.lesson}):
                needs[f"{key}-{level}"] = others
        titles[key] = [question.title for question in found]
    stories = {s.title: " ".join([s.opening, *s.classes]) for s in STORIES}
    stories |= {s.title: s.opening for s in AMOUNTS}
    return needs, titles, stories


def alike(texts: list[str]) -> list[tuple[int, int]]:
    """The places of each two texts that share their rarer words, by the cosine of their tf-idf."""
    bags = [Counter(word[:5] for word in re.findall(r"[a-z]\w+", text.lower())) for text in texts]
    spread = Counter(word for bag in bags for word in bag)
    holders = defaultdict(list)
    for place, bag in enumerate(bags):
        weights = {w: n * math.log(len(bags) / spread[w]) for w, n in bag.items()}
        length = math.hypot(*weights.values()) or 1
        for word, weight in weights.items():
            holders[word].append((place, weight / length))
    cosines: dict[tuple[int, int], float] = defaultdict(float)
    for held in holders.values():
        for (first, one), (second, other) in combinations(held, 2):
            cosines[first, second] += one * other
    return sorted(pair for pair, cosine in cosines.items() if cosine >= ALIKE)
