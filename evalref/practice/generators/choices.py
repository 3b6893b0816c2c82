"""Choose a metric, and choose between two models."""

from evalref.matrix import ConfusionMatrix
from evalref.practice import counts, parts, telling, wording
from evalref.practice.chance import Chance
from evalref.practice.problem import Option, Part, Problem, Setting
from evalref.practice.stories import Story
from evalref.practice.telling import HANDBOOK, LAYOUTS
from evalref.practice.wording import CELL_NAMES, agree, harm, paragraph

_LESSON = "choosing-a-metric"
_METRICS = ("accuracy", "precision", "recall", "f1")
_ERRORS = ("fp", "fn")
_METRIC_FOR = {"fp": "precision", "fn": "recall"}
_WATCHES = {
    "accuracy": "Accuracy counts every prediction, and treats both mistakes as equally bad.",
    "precision": "Precision falls with each false positive. It ignores false negatives.",
    "recall": "Recall falls with each false negative. It ignores false positives.",
    "f1": "F1 gives equal weight to precision and recall. It ignores true negatives.",
}
_WHICH_IS_WORSE = "Picture each of the two mistakes. Which one does more harm?"
_LOOK_BELOW = "Look at the bottom of each formula. Which one holds the mistake that matters?"


def choose(setting: Setting) -> Problem:
    story, chance = setting.story, setting.chance
    if setting.level == 1:
        wish, part = _by_question(story, chance) if setting.variant else _by_wish(story)
        html = paragraph(story.opening, wording.positive_class(story), wish)
        return Problem(story.title, html, [part])
    matrix = counts.matrix(setting._replace(level=2), tidy=True)
    if setting.level == 2:
        fp, fn = (
            agree(f"{getattr(matrix, c)} {CELL_NAMES[c]}[s]", getattr(matrix, c)) for c in _ERRORS
        )
        results = f"In a test on {wording.counted(story, matrix.total)}, it gives {fp} and {fn}."
        asked = [_worse_mistake(story), _best_metric(story)]
    else:
        if setting.variant:
            story, matrix = story.swapped(), matrix.swapped()
        a, p, r = (getattr(matrix, name).percent(0) for name in _METRICS[:3])
        results = f"In a test, its accuracy is about {a}, its precision {p} and its recall {r}."
        asked = [_best_metric(story), _reason(story, chance)]
    return Problem(story.title, _stakes(story, chance) + paragraph(results), asked)


def _stakes(story: Story, chance: Chance) -> str:
    opening = paragraph(story.opening, wording.positive_class(story))
    return opening + wording.harms(story, chance.shuffled(_ERRORS))


def _which_metric(prompt: str, key: str, reason: str, hints: list[str]) -> Part:
    options = [
        Option(
            parts.FORMULAS[name].name,
            f"{reason} {_WATCHES[name]}" if name == key else _WATCHES[name],
            name == key,
        )
        for name in _METRICS
    ]
    return parts.choice(prompt, options, hints, _LESSON)


def _by_wish(story: Story) -> tuple[str, Part]:
    name = CELL_NAMES[story.worse]
    wish = f"{harm(story, story.worse)} So the main aim is to avoid {name}s."
    prompt, key = "Which metric matters most here?", _METRIC_FOR[story.worse]
    return wish, _which_metric(prompt, key, f"The aim is fewer {name}s.", [_LOOK_BELOW])


def _by_question(story: Story, chance: Chance) -> tuple[str, Part]:
    key = chance.pick(_METRICS)
    if key == "f1":
        wish = "You want one score that counts both kinds of mistake, but not the true negatives."
        hint, reason = "Which formula has both FP and FN in it, but no TN?", "It counts FP and FN."
    else:
        wish = f"You want to know this: {parts.question(story, key)}"
        hint = "The words after “of” tell you the bottom of the fraction. Which cells are they?"
        reason = f"That share is {parts.FORMULAS[key].text}."
    return wish, _which_metric("Which metric do you need?", key, reason, [hint])


def _costlier(story: Story) -> str:
    return f"{harm(story, story.worse)} That is a {CELL_NAMES[story.worse]}, and it costs more."


def _best_metric(story: Story) -> Part:
    hints = [_WHICH_IS_WORSE, _costlier(story), _LOOK_BELOW]
    key = _METRIC_FOR[story.worse]
    return _which_metric("Which metric matters most here?", key, _costlier(story), hints)


def _worse_mistake(story: Story) -> Part:
    options = [
        Option(f"A {CELL_NAMES[cell]}", _costlier(story), True)
        if cell == story.worse
        else Option(f"A {CELL_NAMES[cell]}", f"{harm(story, cell)} The other mistake is worse.")
        for cell in _ERRORS
    ]
    options.append(Option("They cost the same", "Read again what follows from each mistake."))
    hints = [_WHICH_IS_WORSE, f"A false positive is a wrong prediction of “{story.classes[0]}”."]
    return parts.choice("Which single mistake costs more?", options, hints, _LESSON)


def _reason(story: Story, chance: Chance) -> Part:
    worse, milder = story.worse, "fp" if story.worse == "fn" else "fn"
    options = [
        Option(f"A {CELL_NAMES[worse]} costs more", _costlier(story), True),
        Option(f"A {CELL_NAMES[milder]} costs more", f"{harm(story, milder)} That costs less."),
        Option(
            "It makes the model look best", "Choose the metric from the job, not from its score."
        ),
        Option("Both mistakes cost the same", "Read again what follows from each mistake."),
    ]
    hints = ["The scores do not choose the metric. The job does.", _WHICH_IS_WORSE]
    return parts.choice(
        "What is the reason for your choice?", chance.shuffled(options), hints, _LESSON
    )


def compare(setting: Setting) -> Problem:
    story, chance, level = setting.story, setting.chance, setting.level
    models = counts.rivals(setting, _differ_in_accuracy if level == 1 else _trade_off)
    key = "accuracy" if level == 1 else _METRIC_FOR[story.worse]
    layout = HANDBOOK if level == 1 else chance.pick(LAYOUTS)
    html = (
        _stakes(story, chance)
        if level == 3
        else paragraph(story.opening, wording.positive_class(story))
    )
    html += paragraph(f"Two versions of the model are tested on the same {wording.cases(story)}.")
    html += "".join(
        telling.grid(model, layout).replace("<tr>", f"<caption>Model {letter}</caption><tr>", 1)
        for letter, model in zip("AB", models, strict=True)
    )
    asked = [
        parts.numbered(
            parts.metric_from_scratch(
                telling.Telling(story, model, "", ""), name, 1 if level == 2 else 0.5
            ),
            number,
            f"Find the {name} of model {'AB'[number - 1]}.",
        )
        for name in (["precision", "recall"] if level == 3 else [key])
        for number, model in enumerate(models, 1)
    ]
    if level == 3:
        asked.append(_best_metric(story))
    prompt = [
        "Which model is right more often?",
        f"A {CELL_NAMES[story.worse]} is the costly mistake here. Which model should be used?",
        "Which model should be used?",
    ][level - 1]
    return Problem(story.title, html, [*asked, _better_model(prompt, models, key)])


def _differ_in_accuracy(a: ConfusionMatrix, b: ConfusionMatrix) -> bool:
    return a.tp + a.tn != b.tp + b.tn


def _trade_off(a: ConfusionMatrix, b: ConfusionMatrix) -> bool:
    """One model has clearly better precision, and the other has clearly better recall."""
    gaps = [float(getattr(a, name)) - float(getattr(b, name)) for name in ("precision", "recall")]
    return gaps[0] * gaps[1] < 0 and min(map(abs, gaps)) > 0.051


def _better_model(prompt: str, models: tuple[ConfusionMatrix, ConfusionMatrix], name: str) -> Part:
    scores = [getattr(model, name) for model in models]
    options = [
        Option(
            f"Model {letter}",
            f"Model {letter} has the {'higher' if wins else 'lower'} {name}.",
            wins,
        )
        for letter, score, other in zip("AB", scores, scores[::-1], strict=True)
        for wins in [score.value > other.value]
    ]
    hints = [f"Compare the {name} of the two models. Higher is better."]
    return parts.choice(prompt, options, hints, _LESSON)
