"""Read a question from its section of Markdown. One that is nearly a question is an error."""

import re
from collections import defaultdict
from dataclasses import dataclass, replace
from itertools import takewhile

from evalref.questions.question import Option, Part, Point, Question
from evalref.site.pages import boxes, terms
from evalref.site.pages.blocks import Block, PageError, Passage, Section
from evalref.site.pages.examples import Examples

ANSWER, POINTS, SAMPLES = "**Answer**", "**Marking points**", "**Sample answers**"
_MARKS = re.compile(r"[*_](\d+) marks?(?: · (\[.+\]\((?:.*/)?([\w-]+)\.md(?:#[\w-]+)?\)))?[*_] *")
_OPTION = re.compile(r"[-*+] \[([ xX])\] +(.+)((?s:.*))")
_POINT = re.compile(r"[-*+] ((?:\(([a-z])\) )?.+) \((\d+|\d*½) marks?\)\.? *", re.DOTALL)
_ASKED, _ANSWERED = re.compile(r"\(([a-z])\) "), re.compile(r"\*\*\(([a-z])\)\*\*")
# What an author meant as one of those.
_NEARLY_MARKS = re.compile(r"(?i)[*_(\[ ]*[\d½.]+ *marks?(?:[*_)\]. ]*$|[*_ ]*[-–—·•,:|(\[])")
_NEARLY_LABEL = re.compile(r"(?i) *[*_]* *(answer|marking (?:points?|scheme))[ :.]*[*_]+[ :.]*$")
_NEARLY_OPTION = re.compile(r" *(?:[-*+]|\d+[.)])? *\[ *[xX✓]? *\](?![(\[])")
_MARKS_ADVICE = "Straight after the heading, write *1 mark* or *2 marks · [Recall](recall.md)*."


@dataclass(frozen=True)
class Authored:
    question: Question[Passage]
    line: int  # Of its marks.
    lesson_link: str  # As Markdown.


def read(section: Section, examples: Examples) -> Authored | None:
    """A section is a question when a marks line comes straight after its heading."""
    body = section.blocks[1:]
    first = next((block for block in body if block.type != "comment" and block.text.strip()), None)
    marks = _MARKS.fullmatch(first.text) if first and section.title else None
    if not (first and marks):
        _refuse_near_miss(section, first)
        return None
    body.remove(first)
    before = list(takewhile(lambda block: block.text.strip() != SAMPLES, body))
    asked, answer, scheme = _thirds(before)
    stem = list(takewhile(lambda block: not _NEARLY_OPTION.match(block.text), asked))
    options, after = _options(asked[len(stem) :])
    points = _points(scheme, first.line, int(marks[1]))
    if options:
        whole = Point(_words(first, "Right choice"), int(marks[1]))
        parts = [Part(prompt=(), working=after + answer, points=[whole], options=options)]
    elif not any(block.text.strip() for block in answer):
        raise PageError(first.line, f"This question needs options, or a line that says {ANSWER}.")
    else:
        stem, parts = _written(stem, answer, points, section, examples)
    if samples := body[len(before) + 1 :]:
        parts[-1] = replace(parts[-1], samples=samples)
    is_assertion = any(block.text.startswith("**Assertion") for block in stem)
    question = Question(section.title, stem, parts, marks[3] or "", is_assertion)
    return Authored(question, first.line, marks[2] or "")


def unlettered(question: Question[Passage]) -> Question[Passage]:
    """Without the (a), (b) that its parts carry in their page. Other views letter the parts."""

    def bare(passage: Passage, letter: re.Pattern[str]) -> Passage:
        return [
            replace(b, text=b.text[found.end() :].lstrip())
            if (found := letter.match(b.text))
            else b
            for b in passage
        ]

    def stripped(part: Part[Passage]) -> Part[Passage]:
        points = [replace(point, text=bare(point.text, _ASKED)) for point in part.points]
        prompt, working = bare(part.prompt, _ASKED), bare(part.working, _ANSWERED)
        return replace(part, prompt=prompt, working=working, points=points)

    return replace(question, parts=[stripped(p) if p.prompt else p for p in question.parts])


def _refuse_near_miss(section: Section, first: Block | None) -> None:
    """As plain text, it would show its key and its answer to everyone."""
    if first and first.is_prose and _NEARLY_MARKS.match(first.text):
        raise PageError(first.line, f"This is nearly a marks line. {_MARKS_ADVICE}")
    for block in section.blocks:
        is_key = _NEARLY_OPTION.match(block.text) and re.match(r"[^\]]*\[ *[xX✓]", block.text)
        is_sign = is_key or block.text.strip() in (ANSWER, POINTS) or _MARKS.fullmatch(block.text)
        if block.is_prose and is_sign:
            message = f"This belongs to a question, but its marks are missing. {_MARKS_ADVICE}"
            raise PageError(block.line, message)


def _thirds(body: list[Block]) -> tuple[list[Block], list[Block], list[Block]]:
    """What is asked, the answer and the marking points."""
    thirds: dict[str, list[Block]] = {"": [], ANSWER: [], POINTS: []}
    label = ""
    for block in body:
        if block.text.strip() in (ANSWER, POINTS):
            label = block.text.strip()
        elif block.is_prose and (near := _NEARLY_LABEL.match(block.text)):
            meant = ANSWER if near[1].lower() == "answer" else POINTS
            raise PageError(block.line, f"Write exactly {meant}, on a line of its own.")
        else:
            # A remark after the list of points is part of the answer.
            thirds[ANSWER if label == POINTS and block.type != "item" else label].append(block)
    return thirds[""], thirds[ANSWER], thirds[POINTS]


def _words(block: Block, text: str) -> Passage:
    return [Block("text", block.line, " ".join(text.split()))]


def _options(blocks: list[Block]) -> tuple[list[Option[Passage]], list[Block]]:
    """The options, and whatever follows them, which is part of the answer."""
    options, rest = [], []
    for block in blocks:
        if option := _OPTION.fullmatch(block.text):
            why = re.sub(r"(?m)^ *[-*+] ", "", option[3])
            if not why.strip():
                raise PageError(block.line, "Add a nested line that says why it is right or wrong.")
            options.append(Option(_words(block, option[2]), _words(block, why), option[1] != " "))
        elif _NEARLY_OPTION.match(block.text):
            raise PageError(block.line, "Start an option with exactly - [ ] or - [x], and a space.")
        else:
            rest.append(block)
    if options and (keys := sum(option.right for option in options)) != 1:
        raise PageError(blocks[0].line, f"Mark one option with [x], not {keys}.")
    return options, rest


def _points(items: list[Block], line: int, marks: int) -> dict[str, list[Point[Passage]]]:
    """The marking points, by the letter of their part."""
    points = defaultdict(list)
    for item in items:
        if not (point := _POINT.fullmatch(terms.without(item.text))):
            raise PageError(item.line, "End a marking point with its marks: (1 mark) or (½ mark).")
        worth = int(point[3].rstrip("½") or 0) + ("½" in point[3]) / 2
        points[point[2] or ""].append(Point(_words(item, point[1]), worth, terms.parse(item.text)))
    if not points:
        return {"": [Point([Block("text", line, "Your answer says the same as this one")], marks)]}
    if (total := sum(point.marks for some in points.values() for point in some)) != marks:
        raise PageError(line, f"The marking points add up to {total:g}, not {marks}.")
    return points


def _by_letter(blocks: list[Block], start: re.Pattern[str]) -> dict[str, list[Block]]:
    """Whatever comes before part (a) has no letter."""
    parts: dict[str, list[Block]] = {"": []}
    letter = ""
    for block in blocks:
        letter = found[1] if (found := start.match(block.text)) else letter
        parts.setdefault(letter, []).append(block)
    return parts


def _written(
    asked: list[Block],
    answer: list[Block],
    points: dict[str, list[Point[Passage]]],
    section: Section,
    examples: Examples,
) -> tuple[list[Block], list[Part[Passage]]]:
    """The stem and the parts. Parts (a), (b) and so on are marked apart if their points say so."""
    prompts, workings = _by_letter(asked, _ASKED), _by_letter(answer, _ANSWERED)
    stem, opening = prompts.pop(""), workings.pop("")
    whole = Part(prompt=(), working=answer, points=[p for some in points.values() for p in some])
    if not (prompts and workings):
        return asked, [whole]
    if unmatched := sorted(prompts.keys() ^ workings.keys()):
        letter = unmatched[0]
        message = f"Part ({letter}) needs a question, ({letter}), and an answer, **({letter})**."
        raise PageError((prompts | workings)[letter][0].line, message)
    workings[next(iter(prompts))][:0] = opening
    parts = [
        Part(
            prompt=prompt,
            working=workings[letter],
            points=points.get(letter, []),
            boxes=boxes.of_answer(workings[letter], section, examples),
        )
        for letter, prompt in prompts.items()
    ]
    if [*points] == [""]:  # The boxes then only check, and the pupil marks the whole answer.
        numbers = [box for part in parts for box in part.boxes]
        return asked, [replace(whole, working=(), points=[], boxes=numbers)] * bool(numbers) + [
            whole
        ]
    if unmatched := sorted(prompts.keys() ^ points.keys()):
        line = points[unmatched[0]][0].text[0].line if unmatched[0] in points else 0
        message = "Start each marking point with its part's letter, and give each part a point."
        raise PageError(line or prompts[unmatched[0]][0].line, message)
    return stem, parts
