"""What a fact can be about, and the steps and words of its working. The browser gets all of it."""

from dataclasses import replace

from evalref import formulas
from evalref.maths.formula import Formula

# Each count, by how many times it holds TP, FN, FP and TN.
COUNTS = {
    "tp": (1, 0, 0, 0),
    "fn": (0, 1, 0, 0),
    "fp": (0, 0, 1, 0),
    "tn": (0, 0, 0, 1),
    "total": (1, 1, 1, 1),
    "actual_positives": (1, 1, 0, 0),
    "actual_negatives": (0, 0, 1, 1),
    "predicted_positives": (1, 0, 1, 0),
    "predicted_negatives": (0, 1, 0, 1),
    "correct": (1, 0, 0, 1),
    "wrong": (0, 1, 1, 0),
}
# Each metric's top and bottom, in the same way.
RATIOS = {
    "accuracy": (COUNTS["correct"], COUNTS["total"]),
    "error_rate": (COUNTS["wrong"], COUNTS["total"]),
    "precision": (COUNTS["tp"], COUNTS["predicted_positives"]),
    "recall": (COUNTS["tp"], COUNTS["actual_positives"]),
    "f1": ((2, 0, 0, 0), (2, 1, 1, 0)),
}

_SUMS = [
    ("actual_positives", "tp", "fn"),
    ("predicted_positives", "tp", "fp"),
    ("actual_negatives", "fp", "tn"),
    ("predicted_negatives", "fn", "tn"),
    ("correct", "tp", "tn"),
    ("wrong", "fp", "fn"),
    ("total", "tp", "fn", "fp", "tn"),
    ("total", "actual_positives", "actual_negatives"),
    ("total", "predicted_positives", "predicted_negatives"),
    ("total", "correct", "wrong"),
]
# A metric, its top, its bottom, and the rest of its bottom.
_SHARES = [
    ("precision", "tp", "predicted_positives", "fp"),
    ("recall", "tp", "actual_positives", "fn"),
    ("accuracy", "correct", "total", "wrong"),
    ("error_rate", "wrong", "total", "correct"),
]
_STEPS = [
    *(
        (part, " − ".join([whole, *(other for other in parts if other != part)]))
        for whole, *parts in _SUMS
        for part in parts
    ),
    *((top, f"{metric} × {bottom}") for metric, top, bottom, _ in _SHARES),
    *((bottom, f"{top} / {metric}") for metric, top, bottom, _ in _SHARES),
    *((bottom, f"{rest} / (1 − {metric})") for metric, _, bottom, rest in _SHARES),
    ("wrong", "2 × tp / f1 − 2 × tp"),
    *((whole, " + ".join(parts)) for whole, *parts in _SUMS),
]
# The first that can be used is used.
STEPS = [Formula(quantity, expression, unit="number") for quantity, expression in _STEPS]


def _ways(usual: Formula, *others: str) -> list[Formula]:
    return [usual, *(replace(usual, expression=other) for other in others)]


# Each metric's formulas, with the one that is taught first.
WAYS = {
    "accuracy": _ways(formulas.ACCURACY, "correct / total", "1 − error_rate"),
    "error_rate": _ways(formulas.ERROR_RATE, "wrong / total", "1 − accuracy"),
    "precision": _ways(
        formulas.PRECISION, "tp / predicted_positives", "f1 × recall / (2 × recall − f1)"
    ),
    "recall": _ways(
        formulas.RECALL, "tp / actual_positives", "f1 × precision / (2 × precision − f1)"
    ),
    "f1": [formulas.F1, formulas.F1_FROM_COUNTS],
}

MOST_TRIES = 2000  # Of a search for whole counts. A phone runs a few on each key press.

WORDS = {
    "per_hundred": "No count is given, so work with 100 cases. Any total gives these scores.",
    "percentage": "{0} = {1} of {2} = {3}",
    "equation": "({0}) From {1}:\n{2} = {3}",
    "combined": "{0} gives {1} = {2}.",
    "divided": "So {0} = {1}.",
    "zero": "No count can be negative, so these facts leave only {0} = 0.",
    "whole": "If nothing was rounded, all four cells are whole numbers only when {0}.",
    "whole_rounded": "With these facts, all four cells are whole numbers only when {0}.",
    "example": "All numbers that fit these facts give the same {0}. Try {1}.",
    "missing": "{0} cannot be worked out from these facts. It needs {1}.",
    "missing_cells": "These facts are not enough to work out {0}.",
    "clash": "These facts cannot all be true: {0}.",
    "negative": "A count cannot be negative.",
    "fraction": "A count must be a whole number.",
    "rounded": "No whole counts fit exactly, so allow for rounding: {0}.",
    "several": "Several sets of whole counts give {0}. Give more decimal places, or a fraction.",
    "too_many": "There are too many counts to try. Give each score as a fraction, such as 2/3.",
    "not_rounding": "Rounding does not explain it. Give a score that was cut short as a fraction.",
    "differs": "But you gave {0}.",
    "no_matrix": "No matrix fits them. Each count must be a whole number, and not negative.",
}
