"""The definition cards: their key terms, their blanks and the order of a round."""

import random
import re
from itertools import pairwise

import pytest

from evalref.site.pages.faults import refuse
from evalref.site.tools.cards import sheet
from tests.sources import at

CARDS = {card.anchor: card for card in sheet.find()}
COVERS = """import { covers } from "./written/covers.js";
export default ([text, terms]) => covers(text, terms).every(Boolean);"""
FILLED = """import { filled } from "./cards/blanks.js";
export default (given) => filled(...given);"""
TOO_EASY = (
    "Put one more key term in bold, and in the terms comment. This wrong answer has them all:"
)
TOO_HARD = "Add its words to the terms comment, after a / sign. This right answer is not accepted:"


def complete(engine, answers):
    """Those of the (anchor, text) pairs that have every key term."""
    found = engine(COVERS, ([text, CARDS[anchor].terms] for anchor, text in answers))
    return [answer for answer, is_whole in zip(answers, found, strict=True) if is_whole]


def blame(answers, message):
    refuse(at(f"{sheet.ADDRESS}/#{anchor}", f"{message}\n{text}") for anchor, text in answers)


def test_a_sentence_completes_its_own_card_and_no_other(engine):
    answers = [(anchor, other.sentence.striptags()) for anchor in CARDS for other in CARDS.values()]
    own = {(anchor, card.sentence.striptags()) for anchor, card in CARDS.items()}
    found = set(complete(engine, answers))
    blame(sorted(own - found), TOO_HARD)
    blame(sorted(found - own), TOO_EASY)


def test_neither_the_title_nor_waffle_completes_a_card(engine):
    waffle = "{} is very important in AI because it is used to make the model good"
    answers = [(a, x) for a, c in CARDS.items() for x in ("", "pata nahi", waffle.format(c.title))]
    blame(complete(engine, answers), TOO_EASY)


def test_everyday_words_and_slips_complete_a_card(engine):
    answers = [
        ("accuracy", "corect predictions out of total predictions, good for balanced data"),
        ("overfitting", "model memorizes the traning data and fails on unseen data"),
        ("error", "gap between predicted and real value, helps to select a model"),
        ("false-positive", "model says yes but it is actually no, so it is wrong"),
        ("false-negative", "model says no but it is actually yes, so it is wrong"),
        ("true-negative", "The model predicted No and reality is No. It is correct."),
        ("precision", "TP divided by all predicted positives. It reduces false alarms"),
        ("f1-score", "harmonic mean of precison and recall, for imbalanced data"),
    ]
    blame(sorted({*answers} - {*complete(engine, answers)}), TOO_HARD)


def blanks(anchor, typed):
    card = CARDS[anchor]
    return [typed, card.terms, re.findall(r"</strong>([^<]*)", card.sentence)]


def test_every_listed_variant_fills_its_blank(engine):
    cases = [
        (anchor, [term[min(i, len(term) - 1)] for term in card.terms])
        for anchor, card in CARDS.items()
        for i in range(max(map(len, card.terms)))
    ]
    results = engine(FILLED, [blanks(*case) for case in cases])
    pairs = zip(cases, results, strict=True)
    refused = ((anchor, "; ".join(typed)) for (anchor, typed), right in pairs if not all(right))
    blame(refused, "Give the terms comment other words. These do not fill the card's blanks:")


@pytest.mark.parametrize(
    ("anchor", "typed", "right"),
    [
        ("f1-score", ["combines", "recall", "precision", "balanced"], [1, 1, 1, 0]),
        ("f1-score", ["", "recall", "recall", "unbalanced"], [0, 0, 1, 1]),
        ("precision", ["ratio", "predicted positives", "true positives", "FN"], [1, 0, 0, 0]),
        ("false-positive", ["wrong", "predicts negative", "actually positive"], [1, 0, 0]),
    ],
)
def test_blanks_may_swap_only_where_the_meaning_stays(engine, anchor, typed, right):
    assert engine(FILLED, [blanks(anchor, typed)]) == [right]


def test_a_round_ends_when_each_card_has_been_right_once(engine):
    script = """import { leftIn } from "./cards/round.js";
    import { stageOf } from "./review.js";
    export default ({ ids, scores }) => {
      const history = [{ id: ids[0], at: 1, score: 1 }]; // From before the round.
      for (let id; (id = leftIn({ ids, since: 2 }, history)[0]); ) {
        const score = stageOf(history, id) ? (scores.pop() ?? 1) : null;
        history.push({ id, at: history.length + 1, score });
      }
      return history.slice(1);
    };"""
    draw = random.Random(1)
    cases = [
        {"ids": [*"abcdefg"[: draw.randint(1, 7)]], "scores": draw.choices([0, 0.5, 1], k=12)}
        for _ in range(100)
    ]
    for case, turns in zip(cases, engine(script, cases), strict=True):
        assert sorted(turn["id"] for turn in turns if turn["score"] == 1) == case["ids"]
        for turn, following in pairwise(turns):
            if turn["id"] == following["id"]:  # Twice running only when no other is left.
                assert {x["id"] for x in turns[turns.index(turn) :]} == {turn["id"]}
