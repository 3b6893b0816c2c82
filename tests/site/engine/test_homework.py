"""Facts, rows and many classes come out as they do in Python."""

import random
from collections import Counter
from fractions import Fraction
from html import unescape

from evalref import ConfusionMatrix, MulticlassMatrix
from evalref.maths.quantities import CELLS, METRICS
from evalref.maths.rounding import rounded
from evalref.maths.typeset import typeset
from evalref.metrics.facts.fitting import Fact
from evalref.metrics.facts.solution import solve
from tests.metrics.test_facts import everything

READ_ROWS = """import { BadRows, readRows } from "./maths/homework/rows.js";
export default ([text, predictedFirst]) => {
    try { return readRows(text, predictedFirst); }
    catch (error) { if (error instanceof BadRows) return error.message; throw error; }
}"""


def plain(html):
    """Python joins sentences into one paragraph, and spells an escape in its own way."""
    return unescape(str(html)).replace('</p><p class="printed">', "\n")


def some_facts(draw):
    top = draw.choice([2, 10, 200, 10**11])
    truth = everything(*(draw.randint(0, top) for _ in CELLS))
    percentages, places = draw.choice([0, 0, 0.3, 1]), draw.choice([0, 0, 0, 1, 2, 4])
    for name in draw.choices([n for n in truth if truth[n] is not None], k=draw.randint(1, 6)):
        value = Fraction(truth[name])
        if draw.random() < 0.12:
            value = Fraction(draw.randint(0, 10), 10 if name in METRICS else 1)
        is_part = name not in (*METRICS, "total") and 0 < value <= truth["total"]
        of_total = is_part and draw.random() < percentages
        fact = Fact(name, value / truth["total"] if of_total else value, of_total)
        if places and fact.is_share:
            fact = fact._replace(value=rounded(fact.value, places), places=places)
        yield fact


def test_facts_equal_python(engine):
    draw = random.Random(12)
    cases = [list(some_facts(draw)) for _ in range(200)]
    for _ in range(50):
        scores = (Fact(name, Fraction(draw.randint(1, 5), 6)) for name in draw.sample(METRICS, 2))
        cases.append([Fact("total", Fraction(draw.randint(1, 30))), *scores])
    script = """import { fraction, read } from "./maths/exact.js";
    import { solve } from "./maths/homework/solution.js";
    export default (facts) => {
        const given = facts.map(([quantity, text, ofTotal, places]) =>
            ({ quantity, value: read(text), ofTotal, places }));
        const { values, steps, missing } = solve(given);
        const found = Object.entries(values ?? {}).map(([name, x]) => [name, x && fraction(x)]);
        return [found, steps + missing];
    }"""
    results = engine(script, [[(q, str(v), *rest) for q, v, *rest in facts] for facts in cases])
    met = Counter()
    for facts, (values, html) in zip(cases, results, strict=True):
        solved = solve(facts)
        assert {name: text and Fraction(text) for name, text in values} == solved.values
        assert plain(html) == plain(typeset(solved.working))
        met["whole" if solved.matrix else "clash" if solved.is_clash else "partly"] += 1
        met["rounded"] += "rounding" in solved.steps
    assert min(met[kind] for kind in ("whole", "partly", "clash")) > 20
    assert met["rounded"] > 10


def test_many_classes_equal_python(engine):
    draw, cases = random.Random(3), []
    for _ in range(60):
        names = ["Mango", "<b>Lime</b>", "आम", "R&D"][: draw.randint(3, 4)]
        top = draw.choice([1, 10, 10**12])
        cases.append((names, [[str(draw.randint(0, top)) for _ in names] for _ in names]))
    script = """import { manyClasses, matrix } from "./maths/homework/classes.js";
    export default ([names, grid]) => {
        const counts = grid.map((row) => row.map(BigInt));
        const { accuracy, each, table, averages } = manyClasses(names, counts);
        return matrix(names, counts) + accuracy + each + table + averages;
    }"""
    for (names, grid), html in zip(cases, engine(script, cases), strict=True):
        m = MulticlassMatrix.from_grid(grid, rows="actual", labels=names)
        parts = (m, m.per_class, m.macro_precision, m.macro_recall, m.macro_f1)
        assert plain(html) == plain(typeset(*(part.working for part in parts)))
        assert "<b>Lime" not in html


def as_written(draw, actual, predicted):
    """The rows in one of the ways that people type or paste them, and which column is first."""
    gap, end = draw.choice(["\t", ", ", ",", ";", " | "]), draw.choice(["\n", "\r\n", "\n\n"])
    pairs = list(zip(actual, predicted, strict=True))
    rows, predicted_first = draw.choice(
        [
            (pairs, False),
            ([(p, a) for a, p in pairs], True),
            ([(f"{i}.", a, p) for i, (a, p) in enumerate(pairs, 1)], False),
            ([("Prediction", "Name", "Reality"), *((p, "Asha", a) for a, p in pairs)], False),
            ([("Actual", *actual), ("Predicted", *predicted)], True),
        ]
    )
    return end.join(map(gap.join, rows)) + end, predicted_first


def test_rows_are_counted_as_from_labels_counts_them(engine):
    draw, columns = random.Random(7), []
    spellings = [
        ["Yes", "No", "yes", "NO ", "Yes.", "\u200eNo"],
        ["1", "0", "1.0", "TRUE", "false"],
        ["Spam", "Not spam", "not  spam"],
        ["हाँ", "नहीं"],
        ["Real", "Fake"],
        ["Predator", "Prey"],
        ["Cat", "Dog", "Cow", "cat"],
        ["2", "10", "3", "4"],
    ]
    for labels in spellings * 25:
        size = draw.randint(0, 40)
        columns.append([labels + draw.choices(labels, k=size) for _ in "ap"])
    cases = [as_written(draw, *pair) for pair in columns]
    for (actual, predicted), found in zip(columns, engine(READ_ROWS, cases), strict=True):
        grid = [list(map(int, row)) for row in found["counts"]]
        counted = MulticlassMatrix.from_labels(actual=actual, predicted=predicted)
        assert grid == list(map(list, counted.counts))
        if len(grid) == 2:
            positive = found["classes"][0]
            two = ConfusionMatrix.from_labels(actual=actual, predicted=predicted, positive=positive)
            assert two == ConfusionMatrix.from_grid(grid, rows="actual")


def test_rows_that_are_in_doubt_are_refused_with_the_cause(engine):
    bad = {
        "Yes No\n\nYes": "Line 3",
        "Yes,No\nN/A,No": "Line 2",
        "Yes No\nYes No No": "Line 2",
        "Yes,No\nTBD,No": "Line 2",
        "1,1\n0,1\n1,1\n2,3": "a total",
        "Yes,No\nNo,No\nTotal,Total": "a total",
        "Yes,No\nNo,No\n1,0": "a total",
        "Yes,0.9": "amount",
        "Actual: Yes No\nPredicted: Yes": "Item 2",
        "Doctor,App\nYes,No\nNo,No": '"Doctor", "App"',
        "Yes,Y\nYes,No": '"Y", "Yes"',
        "Actual,Predicted A,Predicted B\nYes,No,No": "only one",
        "Actual,Predicted\nCat,A\nDog,B": "in common",
        "a,a\nb,c\nd,e": "4 classes",
        "Yes,No\n" * 2001: "2000",
        "x" * 10**6: "2000",
        "Actual,Predicted": "one row",
    }
    *messages, most = engine(READ_ROWS, [(text, False) for text in (*bad, "Yes No\n" * 2000)])
    for cause, message in zip(bad.values(), messages, strict=True):
        assert cause in message
    assert most["counts"] == [["0", "0"], ["2000", "0"]]
