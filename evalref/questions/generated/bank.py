"""Every generated question. An id such as `precision-2-17` gives its kind, level and number.

Links to them are published, so each is made from its own id and nothing else. A new kind, or
a new story at the end of the list, adds questions and changes none.
"""

from dataclasses import replace
from functools import cache

from evalref.questions.generated.kinds import (
    amounts,
    board,
    choices,
    matrices,
    metrics,
    rivals,
    slips,
    splits,
)
from evalref.questions.generated.seeded import Seeded
from evalref.questions.generated.setting import Generated, Kind, Setting
from evalref.questions.generated.stories import AMOUNTS
from evalref.questions.lessons import Lesson

LEVELS = ("Easy", "Exam", "Hard")
LEVEL_NUMBERS = range(1, len(LEVELS) + 1)

# Worksheet addresses and printed codes rest on this order, so a new kind goes at the end.
KINDS = {
    "split": Kind("Train-test split", Lesson.SPLIT, splits.split),
    "accuracy": Kind("Accuracy", Lesson.ACCURACY, metrics.accuracy),
    "error": Kind("Error rate", Lesson.ACCURACY, metrics.error_rate),
    "numeric": Kind(
        "Error in a predicted number",
        Lesson.ACCURACY,
        amounts.numeric,
        size=amounts.VARIANTS * len(AMOUNTS),
    ),
    "read": Kind("Read a matrix", Lesson.MATRIX, matrices.read),
    "story": Kind("Build a matrix from a story", Lesson.MATRIX, matrices.from_story),
    "rows": Kind("Build a matrix from ten rows", Lesson.MATRIX, matrices.from_rows),
    "missing": Kind("Find a missing cell", Lesson.MATRIX, matrices.missing),
    "precision": Kind("Precision", Lesson.PRECISION, metrics.precision),
    "recall": Kind("Recall", Lesson.RECALL, metrics.recall),
    "f1": Kind("F1 score", Lesson.F1, metrics.f1),
    "compare": Kind("Compare two models", Lesson.CHOOSING, rivals.compare),
    "choose": Kind("Choose the metric", Lesson.CHOOSING, choices.choose),
    "mistake": Kind("Find the mistake", Lesson.MATRIX, slips.mistake),
    "board": Kind("Board sum: read a matrix", Lesson.F1, board.read_and_score),
    "draw": Kind("Board sum: draw a matrix", Lesson.MATRIX, board.draw_and_score),
}


@cache
def questions(kind: str, level: int) -> dict[str, Generated]:
    """The questions of one kind and level, by id."""
    _, lesson, make, size = KINDS[kind]
    ids = (f"{kind}-{level}-{number + 1}" for number in range(size))
    return {
        name: replace(make(Setting(level, position, Seeded(name))), lesson=lesson)
        for position, name in enumerate(ids)
    }
