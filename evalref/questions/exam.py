"""The shapes of the mock test and of a teacher's papers. The browser draws a paper to fit."""

from dataclasses import dataclass

from evalref.questions.question import Form

MINUTES = 24


@dataclass(frozen=True)
class Slot:
    """The questions that can fill one place: any of these forms, with the section's marks."""

    forms: tuple[Form, ...]
    levels: tuple[int, ...] = ()  # Of the generated questions. With none, only authored ones fit.
    kinds: tuple[str, ...] = ()  # Only these generated ones fit. With none, any question does.
    is_alternative: bool = False  # To the slot before it. A pupil answers one of the two.


@dataclass(frozen=True)
class Section:
    title: str
    advice: str
    marks: int
    slots: tuple[Slot, ...]

    @property
    def places(self) -> int:
        return sum(not slot.is_alternative for slot in self.slots)


_CHOICE = Slot(("choice",))
_QUICK_SUM = Slot(("sum",), levels=(1, 2))

SECTIONS = (
    Section(
        "Section A",
        "Give each number as a fraction, a percentage, or a decimal with at least two places.",
        1,
        (_CHOICE, _CHOICE, Slot(("choice", "written")), Slot(("assertion",)), *[_QUICK_SUM] * 2),
    ),
    Section(
        "Section B",
        "Write 20–30 words for a written answer.",
        2,
        (Slot(("written",)), Slot(("written",), is_alternative=True)),
    ),
    Section(
        "Section C",
        "Use no calculator. If an answer is in words, write 50–80 of them.",
        4,
        (
            Slot(("sum",), levels=(2,), kinds=("board",)),
            Slot(("sum",), levels=(2,), kinds=("draw",), is_alternative=True),
        ),
    ),
)


@dataclass(frozen=True)
class Offer:
    """One section of a teacher's paper: "answer any 4 of these 6"."""

    marks: int
    answered: int
    offered: int


# A teacher's papers, by their total. The first has the sample paper's marks.
SHAPES = {
    12: (Offer(1, 6, 8), Offer(2, 1, 2), Offer(4, 1, 2)),
    20: (Offer(1, 6, 8), Offer(2, 3, 5), Offer(4, 2, 3)),
    25: (Offer(1, 9, 12), Offer(2, 4, 6), Offer(4, 2, 3)),
}

_WRITTEN = Slot(("written",))
# By marks: what a section's questions are, in turn, so far as the chosen lessons allow.
TURNS = {
    1: (
        _QUICK_SUM,
        _CHOICE,
        Slot(("assertion",)),
        _QUICK_SUM,
        _CHOICE,
        Slot(("choice", "written")),
    ),
    2: (_WRITTEN, _QUICK_SUM),
    4: (
        Slot(("sum",), levels=(2,), kinds=("board", "draw")),
        _WRITTEN,
        Slot(("sum",), levels=(2,)),
    ),
}
