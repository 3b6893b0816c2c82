"""Facts are solved as a search through every small matrix would solve them."""

import random
from fractions import Fraction
from itertools import product

import pytest

from evalref import ConfusionMatrix, EvalrefError, solve_facts
from evalref.maths.quantities import CELLS, METRICS
from evalref.maths.rounding import fixed, rounded
from evalref.maths.working import Calculation
from evalref.metrics.facts import whole


def everything(tp, fn, fp, tn):
    matrix = ConfusionMatrix(tp=tp, fn=fn, fp=fp, tn=tn)
    return {
        **{name: getattr(matrix, name) for name in (*CELLS, "total")},
        **{"actual_positives": tp + fn, "actual_negatives": fp + tn, "correct": tp + tn},
        **{"predicted_positives": tp + fp, "predicted_negatives": fn + tn, "wrong": fp + fn},
        **{name: getattr(matrix, name).value for name in METRICS},
    }


def test_totals_fix_the_matrix():
    solved = solve_facts(total=1000, actual_positives=50, tp=40, fp=30)
    assert solved.matrix == ConfusionMatrix(tp=40, fn=10, fp=30, tn=920)
    assert not solved.missing
    together = solve_facts(total=1000, actual_positives="5%", predicted_positives=70, accuracy=0.96)
    assert together.matrix == solved.matrix
    assert solve_facts(total=9, tp=5, tn=4).matrix == ConfusionMatrix(tp=5, fn=0, fp=0, tn=4)


def test_whole_numbers_can_settle_the_last_fact():
    scores = {"precision": 0.8, "recall": 0.6}
    for total in (23, 30, 45):
        expected = ConfusionMatrix(tp=12, fn=8, fp=3, tn=total - 23)
        assert solve_facts(total=total, **scores).matrix == expected
    assert solve_facts(total=46, **scores).matrix is None
    with pytest.raises(EvalrefError, match="whole"):
        solve_facts(total=22, precision="4/5", recall="3/5")
    assert solve_facts(total=5, precision=0.8).matrix == ConfusionMatrix(tp=4, fn=0, fp=1, tn=0)


@pytest.mark.parametrize("precision", ["92.31%", 0.9231, "92.3 %", "92%", "0.92"])
def test_a_rounded_score_that_one_count_fits(precision):
    solved = solve_facts(tp=60, precision=precision)
    assert (solved.values["fp"], solved.values["precision"]) == (5, Fraction(12, 13))
    assert "precision ≈ 92" in solved.working
    assert "precision = 92" not in solved.working


def test_rounded_scores_that_fit_several_counts_or_none():
    assert solve_facts(tp=598, precision="92%").values["fp"] == 52  # 51 to 55 round to it too.
    several = solve_facts(tp=600, precision="92%")
    assert "Several" in several.working
    assert "fp" not in several.values
    assert solve_facts(total=30, actual_positives="33.33%").values["actual_negatives"] == 20
    assert solve_facts(predicted_positives=8, precision="63%").values["tp"] == 5  # Half up.
    for precision in ("62%", "63.0%", "63/100"):
        with pytest.raises(EvalrefError, match="cannot all be true"):
            solve_facts(predicted_positives=8, precision=precision)


def test_a_share_is_taken_as_rounded_only_when_it_must_be():
    for precision in ("92.31%", "92%"):  # 79 of 200 would round to 40% too.
        solved = solve_facts(total=200, actual_positives="40%", tp=60, precision=precision)
        assert solved.matrix == ConfusionMatrix(tp=60, fn=20, fp=5, tn=115)
        assert "positives ≈" not in solved.working
    assert solve_facts(tp=600, precision="92.31%", recall="75%").values["fn"] == 200
    assert solve_facts(tp=2, precision=2 / 3).values["fp"] == 1


def test_a_count_that_rests_on_an_exact_score_says_so():
    # TP 366 and TN 17 round to this accuracy too.
    solution = solve_facts(fp=47, actual_positives=375, accuracy="87.24%")
    assert solution.values["tp"] == 103
    assert solution.steps.startswith("If nothing was rounded")


def test_rounded_scores_can_settle_another_score_and_no_count():
    solved = solve_facts(total=1000, precision="92.31%", recall="85.71%")
    assert (solved.values["f1"], "tp" in solved.values) == (Fraction(8, 9), False)
    roughly = solve_facts(total=1001, accuracy="85%")
    assert "error_rate" not in roughly.values
    assert "cannot be worked out" not in roughly.working


def test_a_search_that_gives_up_claims_nothing(monkeypatch):
    monkeypatch.setattr(whole, "MOST_TRIES", 1)
    solved = solve_facts(tp=60, precision="92.31%")
    assert "too many" in solved.working
    assert solved.values == {"tp": 60}


def test_rounded_scores_settle_just_what_a_full_search_does():
    draw, total = random.Random(5), 13
    cells = (each for each in product(range(total + 1), repeat=3) if sum(each) <= total)
    every = [everything(*each, total - sum(each)) for each in cells]
    counts = [name for name in every[0] if name not in METRICS]
    for _ in range(60):
        source, places = draw.choice(every), draw.choice([1, 2, 2, 4])
        names = draw.sample([m for m in METRICS if source[m] is not None], draw.randint(1, 2))
        slip = Fraction(draw.random() < 0.2, 10**places)
        scores = {name: abs(rounded(source[name], places) - slip) for name in names}
        given = {name: source[name] for name in ("total", draw.choice(counts))}
        near = [e for e in every if given.items() <= e.items() and None not in map(e.get, names)]
        fits = [e for e in near if scores.items() <= e.items()] or [
            e for e in near if all(rounded(e[name], places) == scores[name] for name in names)
        ]
        given |= {name: fixed(score, places) for name, score in scores.items()}
        if not fits:
            with pytest.raises(EvalrefError, match="cannot all be true"):
                solve_facts(**given)
            continue
        agreed = {n: fits[0][n] for n in counts if len({each[n] for each in fits}) == 1}
        assert {n: v for n, v in solve_facts(**given).values.items() if n in counts} == agreed


@pytest.mark.parametrize(
    ("facts", "scores"),
    [
        ({"predicted_positives": 70, "tp": 50}, {"precision": "5/7"}),
        (
            {"tp": 120, "actual_positives": 200, "fp": 40},
            {"precision": "3/4", "recall": "3/5", "f1": "2/3"},
        ),
        ({"precision": "80%", "recall": 0.6}, {"precision": "4/5", "recall": "3/5", "f1": "24/35"}),
        ({"tp": "12.5%", "fp": "25%"}, {"precision": "1/3"}),
        ({"total": 100, "correct": 90}, {"accuracy": "9/10", "error_rate": "1/10"}),
        ({"fp": 0}, {}),  # Precision is 1, or undefined.
    ],
)
def test_too_few_facts_give_just_the_scores_that_they_fix(facts, scores):
    solved = solve_facts(**facts)
    assert {m: str(solved.values[m]) for m in METRICS if m in solved.values} == scores
    assert solved.matrix is None
    assert ("Recall" in solved.missing) == ("recall" not in scores)


@pytest.mark.parametrize(
    ("facts", "cause"),
    [
        ({"tp": 60, "actual_positives": 50}, "FN .*−10.*negative"),
        ({"precision": 0.75, "predicted_positives": 50}, "37.5.*whole"),
        ({"tp": 8, "fp": 2, "precision": 0.9}, "TP = 8, FP = 2 and precision = 90%"),
        ({"tp": 60, "total": 50}, "TP = 60 and total = 50"),
        ({"precision": 0, "recall": 0.5}, "precision = 0% and recall = 50%"),
        ({"sick": 5}, "sick is not a fact"),
    ],
)
def test_a_clash_names_its_facts_and_no_other(facts, cause):
    with pytest.raises(EvalrefError, match=f"(?s){cause}") as error:
        solve_facts(tn=0, **facts)
    assert "TN = 0" not in str(error.value)


def test_what_is_said_holds_for_every_matrix_that_fits():
    draw, small = random.Random(12), [everything(*cells) for cells in product(range(6), repeat=4)]
    for _ in range(120):
        source = everything(*(draw.randrange(4) for _ in CELLS))
        names = draw.sample([n for n in source if source[n] is not None], draw.randint(1, 5))
        fitting = [each for each in small if all(each[n] == source[n] for n in names)]
        solved = solve_facts(**{name: Fraction(source[name]) for name in names})
        for name, value in solved.values.items():
            assert {each[name] for each in fitting} == {value}
        worked = {b.quantity: b.value for b in solved.working.blocks if isinstance(b, Calculation)}
        assert worked.items() <= solved.values.items()
        assert {m for m in METRICS if m in solved.values} <= {*worked, *names}
