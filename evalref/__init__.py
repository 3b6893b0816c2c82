"""Exact evaluation metrics with exam-style working, for CBSE Class X Artificial Intelligence."""

from evalref import formulas
from evalref.errors import EvalrefError
from evalref.matrix import ConfusionMatrix
from evalref.metrics import accuracy, error_rate, f1, precision, recall
from evalref.multiclass import MulticlassMatrix
from evalref.numeric import numeric_errors
from evalref.score import Score
from evalref.split import split_sizes, train_test_split

__all__ = [  # noqa: RUF022 (the API reference follows this order)
    "ConfusionMatrix",
    "Score",
    "accuracy",
    "error_rate",
    "precision",
    "recall",
    "f1",
    "split_sizes",
    "train_test_split",
    "numeric_errors",
    "MulticlassMatrix",
    "formulas",
    "EvalrefError",
]
