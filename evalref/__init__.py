"""Exact evaluation metrics with exam-style working, for CBSE Class X Artificial Intelligence."""

from evalref import formulas
from evalref.errors import EvalrefError
from evalref.files import score_file
from evalref.groups import GroupScores, scores_by_group
from evalref.matrix import ConfusionMatrix
from evalref.metrics import accuracy, error_rate, f1, precision, recall
from evalref.multiclass import MulticlassMatrix
from evalref.numeric import numeric_errors
from evalref.score import Score
from evalref.split import split_in_order, split_sizes, train_test_split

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
    "split_in_order",
    "numeric_errors",
    "MulticlassMatrix",
    "scores_by_group",
    "GroupScores",
    "score_file",
    "formulas",
    "EvalrefError",
]
