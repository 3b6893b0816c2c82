"""Put a price on each kind of mistake, and see the better model change."""

from typing import NamedTuple

from evalref.maths.formula import Formula
from evalref.maths.markup import joined, tag
from evalref.maths.typeset import chip
from evalref.metrics.matrix import ConfusionMatrix
from evalref.metrics.score import Score
from evalref.site.figures.drawing import scores
from evalref.site.figures.drawing.controls import Control
from evalref.site.figures.drawing.explorable import Explorable, Frame
from evalref.site.figures.drawing.marks import marks, style
from evalref.site.figures.drawing.words import lang, said


class Scenario(NamedTuple):
    miss: str
    false_alarm: str
    careful: ConfusionMatrix
    quick: ConfusionMatrix


COST = Formula("cost", "fn × miss + fp × false_alarm", unit="number")
PRICES = (1, 2, 3, 5, 10)
SCENARIOS = {
    "Fire": Scenario(
        "a forest burns",
        "a wasted trip",
        careful=ConfusionMatrix(tp=12, fn=8, fp=2, tn=178),
        quick=ConfusionMatrix(tp=19, fn=1, fp=19, tn=161),
    ),
    "Spam": Scenario(
        "one more advert",
        "a lost email",
        careful=ConfusionMatrix(tp=18, fn=12, fp=1, tn=69),
        quick=ConfusionMatrix(tp=28, fn=2, fp=6, tn=64),
    ),
    "Illness": Scenario(
        "no treatment",
        "one more test",
        careful=ConfusionMatrix(tp=14, fn=6, fp=3, tn=77),
        quick=ConfusionMatrix(tp=18, fn=2, fp=15, tn=65),
    ),
}
CAPTIONS = {
    "Careful": "The careful model costs less. It has the higher precision.",
    "Quick": "The quick model costs less. It has the higher recall.",
    None: "At these prices, the two models cost the same.",
}


def costs() -> str:
    return EXPLORABLE.html()


def _draw(job: Control[str], miss: Control[int], alarm: Control[int]) -> Frame:
    scenario, prices = SCENARIOS[job.value], {"miss": miss.value, "false_alarm": alarm.value}
    models = {"Careful": scenario.careful, "Quick": scenario.quick}
    bills = {name: Score(COST, {"fn": m.fn, "fp": m.fp, **prices}) for name, m in models.items()}
    totals = {name: int(float(bill)) for name, bill in bills.items()}
    most = max(totals.values())
    winner = next((name for name, total in totals.items() if total < most), None)
    widths = style(miss=100 * miss.value / most, alarm=100 * alarm.value / most)
    return Frame(
        parts=[
            job.choices(said("The job")),
            _price(miss, "fn", "A miss:", scenario.miss),
            _price(alarm, "fp", "A false alarm:", scenario.false_alarm),
            *(_model(name, m, bills[name], widths, name == winner) for name, m in models.items()),
        ],
        caption=said(CAPTIONS[winner]),
        spoken=" ".join(
            said("{model} costs {coins}.", model=said(name), coins=_coins(total))
            for name, total in totals.items()
        ),
        reached=[(job.value, winner) == goal for goal in (("Fire", "Quick"), ("Spam", "Careful"))],
    )


def _price(price: Control[int], cell: str, name: str, harm: str) -> str:
    return price.slider(
        joined(chip(cell), " ", tag("b", said(name)), f" {said(harm)}"), _coins(price.value), cell
    )


def _model(name: str, m: ConfusionMatrix, bill: Score, widths: str, wins: bool) -> str:
    total = tag("b", f"= {_coins(int(float(bill)))}")
    return tag(
        "div",
        tag(
            "b",
            said("{name} model", name=said(name)),
            tag("span", said("Better"), class_="badge") * wins,
        ),
        tag(
            "small",
            f"Precision {m.precision.cell.text} · Recall {m.recall.cell.text}",
            lang=lang("en"),
        ),
        tag("div", marks("fn", m.fn), marks("fp", m.fp), class_="mistakes", style=widths),
        tag("div", said(bill.name), scores.calculation(bill, symbols=False), total),
        class_="bill" + " wins" * wins,
    )


def _coins(count: int) -> str:
    return said("{count} coin" + "s" * (count != 1), count=count)


EXPLORABLE = Explorable(
    name="costs",
    setting="Pick a job, then price each mistake. A costlier mistake gets a wider mark.",
    question="Which model is better?",
    goals=["Fire: make the quick model win.", "Spam: make the careful model win."],
    answer="It depends on the prices. When a miss costs much more, high recall wins. "
    "When a false alarm costs much more, high precision wins.",
    options={"job": tuple(SCENARIOS), "miss": PRICES, "alarm": PRICES},
    start={"job": "Fire", "miss": 1, "alarm": 1},
    draw=_draw,
)
