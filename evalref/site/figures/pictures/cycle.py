"""Evaluation as the feedback loop of the AI project cycle."""

from itertools import pairwise

from evalref.maths.markup import tag
from evalref.site.figures.drawing.marks import picture
from evalref.site.figures.drawing.words import lang, said

# Each stage, and the height of its middle.
STAGES = {
    "Problem scoping": 18,
    "Data acquisition": 70,
    "Data exploration": 122,
    "Modelling": 174,
    "Evaluation": 226,
    "Deployment": 296,
}
GO_BACK = {"Data acquisition": "Better data", "Modelling": "Better model"}
ALT = (
    "The AI project cycle: {stages}. If evaluation gives a good score, go on "
    "to deployment. If the score is too low, go back for better data or a better model."
)


def cycle() -> str:
    check = STAGES["Evaluation"]
    down = "".join(f"M82 {a + 16}V{b - 19}m-5-6 5 6 5-6" for a, b in pairwise(STAGES.values()))
    back = "".join(
        f"M164 {check}H284q14 0 14-14V{STAGES[stage] + 14}q0-14-14-14H168m7-6-7 6 7 6"
        for stage in GO_BACK
    )
    drawing = (
        tag("path", d=down),
        tag("path", d=back, class_="loop"),
        *(_stage(name, y) for name, y in STAGES.items()),
        *(_loop_label(words, STAGES[stage] - 9) for stage, words in GO_BACK.items()),
        _loop_label("Score too low", check + 20),
        tag("text", said("Good score"), x=94, y=check + 41, class_="aside"),
    )
    alt = said(ALT, stages=", ".join(STAGES).lower())
    return picture("cycle", tag("svg", *drawing, viewBox="0 0 302 314"), alt=alt)


def _stage(name: str, y: int) -> str:
    box = tag("rect", x=1, y=y - 16, width=162, height=32, rx=8)
    words = tag("text", name, x=82, y=y + 5)
    return tag("g", box, words, class_="lit" if name == "Evaluation" else None, lang=lang("en"))


def _loop_label(words: str, y: int) -> str:
    return tag("text", said(words), x=236, y=y, class_="loop")
