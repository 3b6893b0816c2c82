"""The words by which prose ties a number to a quantity. They are data: add a form, not a rule.

Forms stand between commas. In a form, a/b offers two words, and a word may take an s.
In a phrase, # is the number, … is any words of its clause, and {yes} and {no} are the classes.
"""

import re
from functools import cache

# A name can stand in a formula, in a table's heading, or beside its value.
# Where it has several quantities, a formula uses the first.
NAMES = {
    "tp": "TP, true positive",
    "fn": "FN, false negative, misses, type II error",
    "fp": "FP, false positive, false alarm/alert, type I error, झूठे/झूठा अलार्म",
    "tn": "TN, true negative",
    "actual_positives": "actual/real positive",
    "actual_negatives": "actual/real negative",
    "predicted_positives": "predicted positive, positive prediction",
    "predicted_negatives": "predicted negative, negative prediction",
    "correct tp tn": "correct/right prediction",
    "wrong fp fn": "wrong/incorrect prediction",
    "total": "all/total prediction",
    "accuracy row_accuracy mean_accuracy": "accuracy, सटीकता",
    "mean_accuracy": "mean/average accuracy",
    "error_rate row_error_rate": "error rate",
    "row_error": "absolute error",
    "precision macro_precision weighted_precision": "precision, प्रिसिजन",
    "recall macro_recall weighted_recall": "recall, sensitivity, true positive rate, रिकॉल",
    "f1 macro_f1 weighted_f1": "F1, F1 score",
    "specificity": "specificity, true negative rate",
    "false_positive_rate": "false positive/alarm rate",
    "false_negative_rate": "false negative rate, miss rate",
    "train train_share": "training set/data/part/rows",
    "test test_share": "test/testing set/data/part/rows",
}
_CALLED = "as/called/marked/labelled/predicted/flagged/declared/told/judged"
_SAYS = "predict/predicted/forecast/say/said/flag/flagged/mark/marked/call/called"
_FOUND = "found/find/caught/catch/catches/detect/detected/spot/spotted/identified/identifies"
PHRASES = {
    "tp": "# {yes} … correctly/rightly, correctly/rightly … # {yes}, "
    f"# {{yes}} … {_CALLED} {{yes}}",
    "fn false_negative_rate": "missed/misses #, # … missed",
    "fn": "# miss, # … slipped/slip/got/get through, "
    "failed/fails to … #, # {yes} … wrongly, wrongly … # {yes}, "
    f"# {{yes}} … {_CALLED} {{no}}",
    "fp": "# {no} … wrongly/flagged, wrongly … # {no}, "
    "blocked/block/flagged/flag/stopped/stop # {no}, "
    f"# {{no}} … {_CALLED} {{yes}}",
    "tn": "# {no} … correctly/rightly, correctly/rightly … # {no}, "
    f"# {{no}} … {_CALLED} {{no}}",
    "tp predicted_positives recall": f"{_FOUND} #",
    "fp fn wrong": "wrongly … #, # … wrongly, # mistake/wrong/incorrect, # … is/are/was/were wrong",
    "tp tn correct": "correctly … #, # … correctly, # right/correct, "
    "# … is/are/was/were right/correct",
    "actual_positives predicted_positives tp fp fn": "# {yes}",
    "actual_negatives predicted_negatives tn fp fn": "# {no}",
    "predicted_positives tp fp": f"{_SAYS} {{yes}} on/for/in #, {_SAYS} {{yes}} #",
    "total test rows": "tested/test on #",
    "rows": "has/have # record/row",
    "train train_share": "trained/train on #, learn from #, "
    "# … for/to/into training, # training, # … to train",
    "test test_share": "# … for/to/into testing, # testing, # … to test",
    "row_error wrong fp fn error_rate row_error_rate": "error is/was/of #, error =/≈ #, # errors",
    "accuracy row_accuracy mean_accuracy": "# accurate",
    "precision": "# precise",
    "accuracy precision recall specificity npv": "right/correct # of the time",
    "precision npv": "when … say/predict/warn … right/correct # of the time",
}
# A table's own headings for the two sides of a matrix.
ACTUAL = "actual, actually, real, really, reality, truth, true, truly"
PREDICTED = (
    "predicted, predict, prediction, forecast, say, said, model, flagged, marked, called, guess, "
    "output, detected, app, test, filter, alarm"
)
YES, NO, NOT = "yes, positive", "no, negative", "no, not, non, without, never, n't"
TOTAL = "total, sum, all"
RIGHT, WRONG = "right, correct, ✓, ✔", "wrong, incorrect, ✗, ✘"

# What may stand between a name and its value.
IS = (
    "is, was, are, were, be, has, contain, equals, comes to/out, works out, stays, remains, "
    "becomes, value, score, count, only, just, about, nearly, roughly, around, approximately, "
    "almost, exactly, still, now, then, also, here, again, therefore, thus, to, at, as, "
    "है, लगभग, सिर्फ़, केवल, अब, भी"
)
# A sentence with one of these may bring in a number of its own. So may a limit.
WHAT_IF = (
    "if, would, could, suppose, imagine, every, want, must, should, target, aim, goal, "
    "true or false, assertion, अगर, मान लीजिए"
)
LIMIT = "least, most, than, above, below, under, beyond, beat, between, up to"
# With these too, a name need not mean the example's value.
ELSEWHERE = (
    f"{WHAT_IF}, unless, another, instead, might, claim, claimed, "
    "think, thought, wrote, writes, reason (R, last year, earlier, previous, old, new, "
    "need a/an, said that/the/its, says the/its"
)
BEFORE_A_CHANGE = f"{LIMIT}, by, not, over"
AFTER_A_CHANGE = "more, fewer, less, extra, higher, lower, percentage, point"
ROUGHLY = "about, nearly, roughly, around, approximately, almost, लगभग"
HIGHER, LOWER = "higher, greater, larger, bigger, more", "lower, smaller, less, fewer"
ASKS = "what, find, calculate, work out, compute, determine"
_SMALL = "zero one two three four five six seven eight nine ten eleven twelve"
_TENS = "ten twenty thirty forty fifty sixty seventy eighty ninety hundred"
NUMBERS = {word: number for number, word in enumerate(_SMALL.split())} | {"fifteen": 15}
NUMBERS |= {word: 10 * tens for tens, word in enumerate(_TENS.split(), 1)}
# What is not a whole number of cases.
SHARES = {"accuracy", "precision", "recall", "f1", "specificity", "npv", "rate", "share"}


@cache
def pattern(forms: str) -> str:
    """A regular expression for any of the forms, the longest first."""
    found = sorted(forms.split(", "), key=len, reverse=True)
    return f"(?:{'|'.join(map(_form, found))})"


def _form(form: str) -> str:
    return r"[\s-]*".join(map(_word, form.split()))


def _word(word: str) -> str:
    if word == "…":
        return "[^#§]*?"
    if word.startswith("{"):
        return word
    choices = (
        rf"(?<!\w){re.escape(one)}s?(?!\w)"
        if one[0].isalpha() and "'" not in one
        else re.escape(one)
        for one in word.split("/")
    )
    return f"(?:{'|'.join(choices)})"


def has(forms: str, text: str) -> bool:
    return bool(re.search(pattern(forms), text, re.IGNORECASE))


NAME = pattern(", ".join(NAMES.values()))


@cache
def quantities(name: str) -> tuple[str, ...]:
    """What "true positives" or "F1 score" can mean. Other words mean nothing."""
    for ids, forms in NAMES.items():
        if re.fullmatch(pattern(forms), name.strip(), re.IGNORECASE):
            return tuple(ids.split())
    return ()


def is_share(quantity: str) -> bool:
    return quantity.rpartition("_")[2] in SHARES


def of_class(name: str, other: str) -> str:
    """A regular expression for a class: rain, rainy, rained, or not dry if `other` is dry."""

    def stem(words: str) -> str:
        return r"[\s-]+".join(map(re.escape, words.split())) + r"(?:s|es|y|ed|d|ing)?(?!\w)"

    return (
        rf"(?:(?<!\w)(?<!no )(?<!not )(?<!non-){stem(name)}|(?<!\w)(?:no|not|non)[ -]{stem(other)})"
    )
