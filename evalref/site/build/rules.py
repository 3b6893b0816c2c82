"""Hand evalref's formulas, mistakes and messages to the browser, which has none of its own."""

from dataclasses import asdict

from evalref import formulas
from evalref.data import doubts
from evalref.maths import inputs, rounding
from evalref.maths.expression import parse
from evalref.maths.formula import Formula
from evalref.maths.quantities import CELLS, LABELS, METRICS
from evalref.metrics import numeric, split
from evalref.metrics.facts import rules as facts
from evalref.metrics.matrix import layout
from evalref.questions.marking.asked import ASKED, Asked
from evalref.questions.marking.mistakes import MISTAKES, TOO_EARLY, Mistake
from evalref.questions.marking.replies import FORM_RULES, ONE_PLACE, VALUE_RULES, Rule
from evalref.site.ui.data import module


def formula(source: Formula) -> dict[str, object]:
    return asdict(source) | {"tree": source.tree}


def formulas_module() -> str:
    defined = {name: value for name, value in vars(formulas).items() if isinstance(value, Formula)}
    return module(
        formulas={name: formula(value) for name, value in defined.items()},
        F1_STOPS=formulas.F1_STOPS,
        SPLIT_NOTES={"rounded": split.ROUNDED, "neverEmpty": split.NEVER_EMPTY},
        COLUMNS=numeric.COLUMNS,
        METRICS=METRICS,
        PLACES=rounding.PLACES,
        CELLS=CELLS,
        LABELS=LABELS,
        LAYOUTS={
            "actual": layout("actual"),
            "predicted": layout("predicted"),
            "negative": layout("actual", "negative"),
        },
        COUNTS=facts.COUNTS,
        RATIOS=facts.RATIOS,
        STEPS=[formula(step) for step in facts.STEPS],
        WAYS={name: [formula(way) for way in ways] for name, ways in facts.WAYS.items()},
        WORDS=facts.WORDS,
        MOST_TRIES=facts.MOST_TRIES,
        SYNONYMS=[sorted(group) for group in doubts.SYNONYMS],
    )


def marking_module() -> str:
    return module(
        ASKED={name: _asked(name, asked) for name, asked in ASKED.items()},
        QUANTITIES=list(ASKED),  # So that the solver can read a number without all of ASKED.
        FORM_RULES=[_rule(rule) for rule in FORM_RULES],
        VALUE_RULES=[_rule(rule) for rule in VALUE_RULES],
        ONE_PLACE=ONE_PLACE,
        TOO_EARLY=TOO_EARLY,
        GROUPED=inputs.GROUPED,
    )


def _rule(rule: Rule) -> dict[str, object]:
    exported = rule._asdict() | {"slip": rule.slip and rule.slip._asdict()}
    del exported["when"]  # It is for readers, and a phone has no use for it.
    return exported


def _asked(name: str, asked: Asked) -> dict[str, object]:
    return asked._asdict() | {
        "quantity": name,
        "why": asked.ways[0].why_undefined,
        "ways": [way.tree for way in asked.ways],
        "mistakes": [_mistake(mistake) for mistake in MISTAKES.get(name, ())],
    }


def _mistake(mistake: Mistake) -> dict[str, object]:
    exported = mistake._asdict()
    return exported | {"formula": parse(exported.pop("expression"))}
