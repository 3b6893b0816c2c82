"""Every written part on the site, and the checker's view of an answer to it."""

import re
from dataclasses import dataclass
from pathlib import Path

from evalref.site.pages.faults import Fault, refuse
from evalref.site.pages.page import Page

DOCS = Path(__file__).parents[3] / "docs"
MADE = """import { pointsMade } from "./written/points.js";
export default (given) => pointsMade(...given).found;"""


@dataclass
class Written:
    asked: str
    model: str
    terms: list
    marks: list
    samples: str
    path: Path
    lines: list  # Of its points.


def text(blocks):
    """As a pupil would type it, with any formula that the answer prints."""
    lines = (line for block in blocks if block.type != "comment" for line in block.text.split("\n"))
    return "\n".join(line for line in lines if not re.match(r"```|>>>|\.\.\.", line)).replace(
        "**", ""
    )


def read():
    for path in sorted([*DOCS.glob("notes/*.md"), *DOCS.glob("questions/*.md")]):
        for section, found in Page(path.read_text("utf-8-sig")).questions.items():
            question = found.question
            for part in question.parts:
                if not (part.boxes or part.options):
                    yield (
                        section.anchor,
                        Written(
                            text([*question.stem, *part.prompt]),
                            text(part.working),
                            [point.terms for point in part.points],
                            [point.marks for point in part.points],
                            text(part.samples or []),
                            path,
                            [point.text[0].line for point in part.points],
                        ),
                    )


WRITTEN = dict(read())


def made(engine, answers):
    """For each (anchor, answer), whether each point was found."""
    return engine(MADE, [(x, WRITTEN[name].terms, WRITTEN[name].asked) for name, x in answers])


def blame(points, message):
    """Each is a question's anchor, and whether each of its points is at fault."""
    refuse(
        Fault(WRITTEN[name].path, line, message)
        for name, faulty in points
        for line, is_faulty in zip(WRITTEN[name].lines, faulty, strict=True)
        if is_faulty
    )


def grade(found):
    return "all" if all(found) else "some" if any(found) else "none"


def agreement(engine, name):
    """How often the checker gives the labelled grade, for a file in answers/."""
    lines = (Path(__file__).parent / f"answers/{name}.txt").read_text("utf-8").splitlines()
    rows = [line.split(" | ") for line in lines if not line.startswith("#")]
    found = made(engine, [(anchor, answer) for anchor, _, answer in rows])
    return sum(grade(each) == row[1] for row, each in zip(rows, found, strict=True)) / len(rows)
