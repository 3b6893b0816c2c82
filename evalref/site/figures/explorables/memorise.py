"""Train a model that memorises and a simple rule on one split, and test them both."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from statistics import mode
from typing import NamedTuple, TypeAlias

from evalref.maths.markup import tag
from evalref.metrics.single import accuracy
from evalref.metrics.split import train_test_split
from evalref.site.figures.drawing.controls import Control
from evalref.site.figures.drawing.explorable import Explorable, Frame
from evalref.site.figures.drawing.marks import mark, style
from evalref.site.figures.drawing.words import cache_by_language, said


class Mango(NamedTuple):
    days: int  # Since it was picked.
    grams: int
    ripe: bool


Predict: TypeAlias = Callable[[int, int], bool]

# A mango ripens in about six days. The odd ones do not follow the pattern.
ODD = {3, 14, 25, 36, 17}
MANGOES = tuple(Mango(i % 10 + 1, 200 + 3 * i, (i % 10 >= 5) != (i in ODD)) for i in range(40))
TEST_PERCENTS = (50, 40, 30, 20, 10)
SHUFFLES = range(1, 7)
STACK = 4  # Marks in a column, so that each ratio cuts between two columns.


def memoriser(training: Sequence[Mango]) -> tuple[Predict, str]:
    """Look the mango up. For one that it has never seen, guess the commonest answer."""
    seen = {(mango.days, mango.grams): mango.ripe for mango in training}
    guess = mode(seen.values())
    return lambda days, grams: seen.get((days, grams), guess), said("learns each mango by heart")


def simple_rule(training: Sequence[Mango]) -> tuple[Predict, str]:
    """Find the number of days that parts the training mangoes best."""
    wait = max(range(1, 11), key=lambda n: sum((m.days >= n) == m.ripe for m in training))
    return lambda days, grams: days >= wait, said("ripe from day {wait}", wait=wait)


MODELS = {"Memoriser": memoriser, "Simple rule": simple_rule}
CAPTIONS = {
    "": "A tick is a mango that the model got right.",
    "Memoriser": "Look again. New mangoes are like the testing rows.",
    "Simple rule": "Yes. Judge a model by its testing rows.",
}


def memorise() -> str:
    return EXPLORABLE.html()


def _draw(test: Control[int], shuffle: Control[int], trust: Control[str]) -> Frame:
    panels, spoken = zip(*(_run(name, test.value, shuffle.value) for name in MODELS), strict=True)
    ratio = test.slider("Training : testing", f"{100 - test.value}:{test.value}")
    return Frame(
        parts=[
            tag(
                "div", ratio, shuffle.button(said("Shuffle"), shuffle.next), class_="split-controls"
            ),
            *panels,
            tag(
                "div",
                said("I would trust the"),
                trust.choices(said("I would trust")),
                class_="trust",
            ),
        ],
        caption=said(CAPTIONS[trust.value]),
        spoken=" ".join([said("Shuffle {number}.", number=shuffle.value), *spoken]),
        reached=[
            any(control.value != EXPLORABLE.start[control.name] for control in (test, shuffle)),
            trust.value == "Simple rule",
        ],
    )


@cache_by_language
def _run(name: str, test_percent: int, seed: int) -> tuple[str, str]:
    """Train one model and test it. Give its panel, and the same in words."""
    training, testing = train_test_split(MANGOES, test=f"{test_percent}%", seed=seed)
    predict, learned = MODELS[name](training)
    right = {mango: predict(mango.days, mango.grams) == mango.ripe for mango in MANGOES}
    place = {mango: divmod(i, STACK) for i, mango in enumerate(training + testing)}
    drawn = (
        mark("tick" if right[m] else "cross", x=place[m][0] + (m in testing) / 2, y=place[m][1])
        for m in MANGOES
    )
    results, words = [], [f"{said(name)}."]
    for side, rows in (("Training", training), ("Testing", testing)):
        correct = sum(right[mango] for mango in rows)
        score = accuracy(correct=correct, total=len(rows)).cell.text
        count = said("{side}: {correct} of {total}", side=side, correct=correct, total=len(rows))
        results.append(tag("div", tag("b", score), tag("small", count), class_="portion"))
        words.append(said("{count} right.", count=count))
    cut = style(cut=Fraction(len(training), STACK))
    panel = tag(
        "div",
        tag("div", tag("b", said(name)), " ", tag("small", learned)),
        tag("div", *drawn, class_="deck", style=cut),
        tag("div", *results, class_="sides"),
        class_="learner",
    )
    return panel, " ".join(words)


EXPLORABLE = Explorable(
    name="memorise",
    setting=said(
        "Two models learn to spot the ripe ones among {count} mangoes.", count=len(MANGOES)
    ),
    question="Which would you trust with new mangoes?",
    goals=["Shuffle, or change the ratio.", "Choose the model that you can trust."],
    answer="The simple rule. The memoriser is perfect in training, but it can only guess at new "
    "mangoes. That is overfitting. A very small test can be lucky for either.",
    options={"test": TEST_PERCENTS, "shuffle": SHUFFLES, "trust": ("", *MODELS)},
    start={"test": 30, "shuffle": SHUFFLES[0], "trust": ""},
    draw=_draw,
)
