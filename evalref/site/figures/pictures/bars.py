"""Scores side by side, each as a labelled bar from 0% to 100%."""

from collections.abc import Mapping

from evalref.metrics.score import Score
from evalref.site.figures.drawing.marks import note, picture
from evalref.site.figures.drawing.scores import bar
from evalref.site.figures.drawing.words import said


def bars(scores: Mapping[str, Score]) -> str:
    unnamed = dict.fromkeys(score.name for label, score in scores.items() if label != score.name)
    metrics = said("{metrics}. ", metrics=" and ".join(unnamed)) if unnamed else ""
    rows = (
        bar(label if label == score.name else said(label), score) for label, score in scores.items()
    )
    return picture("bars", *rows, note(metrics + said("A full bar is 100%.")))
