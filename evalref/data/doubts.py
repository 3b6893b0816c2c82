"""Cells that look like labels but may be something else. The other labels often settle it."""

import re
from collections.abc import Collection, Hashable, Mapping
from itertools import permutations

from evalref.data import labels

# Each label's key, with the way it is usually written.
Found = Mapping[Hashable, Hashable]
# An actual label's key with a prediction's, and how many rows have each such pair.
Pair = tuple[Hashable, Hashable]
Pairs = Mapping[Pair, int]

LOST = (
    "has lost its letters: a file saved as plain CSV keeps only question marks for Hindi and "
    'other scripts. Save the original again as xlsx or "CSV UTF-8".'
)
DITTO = "is a ditto mark. Write out what it stands for."
_LOST = re.compile(r"\?{3}|(?<!\w)\? ?\?|\ufffd")
_DITTOS = {'"', "''", "“", "”", "〃", "-do-", "ditto", "same as above"}

_MARKS = re.compile(r"[-−–—_.]+|na|nan|null|tb[dac]|not available|no data|उपलब्ध नहीं")
# Words for "no answer yet". Each is a real class somewhere.
_GAP_WORDS = re.compile(
    r"nil|missing|blank|empty|absent|pending|skipped|to.?do|(?:to be|yet to|not yet|awaiting) .+"
    r"|(?:un|not |don.?t )(?:known?|sure|defined|decided|labell?ed|checked|tested)|पता नहीं"
)
# Beside its opposite, each of these is a class.
_OPPOSITES: dict[Hashable, str] = {
    **dict.fromkeys(("-", "−", "--"), "+"),
    "absent": "present",
    "missing": "present",
    "empty": "full",
    "unknown": "known",
}

SYNONYMS = [
    {"y", "yes", "t", "true", "1", "हाँ", "हां", "haan"},
    {"n", "no", "f", "false", "0", "नहीं", "नही", "nahi"},
    {"pos", "positive", "+ve", "+"},
    {"neg", "negative", "-ve", "-"},
    *({word, word[0]} for word in ("male", "female", "pass", "fail")),
]
_INITIALS = ("yn", "tf", "mf", "pf", "pn")  # Letters that stand for words, in either case.
_FEW_CLASSES = 6


def damage(value: object) -> str | None:
    """What is wrong with a cell that no longer says what it meant, if anything."""
    if not isinstance(value, str):
        return None
    return LOST if _LOST.search(value) else DITTO if labels.key(value) in _DITTOS else None


def may_be_gap(key: Hashable) -> bool:
    return isinstance(key, str) and bool(_MARKS.fullmatch(key) or _GAP_WORDS.fullmatch(key))


def is_gap(key: Hashable) -> bool:
    """Is the cell missing, in a column of numbers? No word is a class there."""
    return key is None or key == "none" or may_be_gap(key)


def gaps(found: Found, actual: Collection[Hashable], pairs: Pairs | None) -> set[Hashable]:
    """The marks and words that stand for a missing value here, and not for a class.

    Groups have no `pairs`, and any word can name one.
    """
    doubtful = set(filter(may_be_gap, found))
    marks = {key for key in doubtful if _MARKS.fullmatch(str(key))}
    others = [str(key) for key in found if key not in marks]

    def is_class(key: Hashable) -> bool:
        if _OPPOSITES.get(key) in others:
            return True
        if key not in marks:
            return pairs is None or len(found) - len(doubtful) < 2 or acts_as_class(key, pairs)
        if key == "na" and others and all(len(o) == 2 and o.isalpha() for o in others):
            return len(others) > 1 or others != ["no"]  # One code among others: EU, AS, NA.
        # Beside one label it is the second class, unless a program wrote it, in capitals.
        return key in actual and len(others) == 1 and not str(found[key]).isupper()

    return {key for key in doubtful if not is_class(key)}


def acts_as_class(key: Hashable, pairs: Pairs) -> bool:
    """Both columns use a class. It is sometimes taken for another, or else it is not rare."""
    rows = {pair: count for pair, count in pairs.items() if key in pair}
    if not all(any(pair[c] == key for pair in rows) for c in (0, 1)):
        return False
    usual = sum(pairs.values()) / len({actual for actual, _ in pairs})
    return len(rows) > 1 or rows[key, key] > max(1, usual / 2)


def case_matters(key: Hashable, keys: Collection[Hashable]) -> bool:
    """Capitals can tell letters apart (C and c), and genes (AA, Aa and aa). Not words."""
    is_code = isinstance(key, str) and key.isalpha() and re.fullmatch(r".|(?:(.)\1)+", key)
    return bool(is_code) and not any(set(keys) <= set(pair) for pair in _INITIALS)


def twins(found: Found) -> Pair | None:
    """Two labels that seem to be one class, written short and in full."""
    if not any(isinstance(key, str) for key in found):
        return None
    words = {str(label).casefold(): label for label in found.values()}
    if len(words) <= _FEW_CLASSES:
        for one, other in permutations(words, 2):
            if len(one) <= len(other) > 1 and _are_synonyms(one, other):
                return words[one], words[other]
    # AB and III are codes, not words that A and I could be short for.
    full = [w for w in words if w.isalpha() and (len(w) > 4 or not str(words[w]).isupper())]
    for size in (1, 2, 3):
        shorts = [word for word in words if len(word) == size]
        longs = [next((w for w in full if w != s and w.startswith(s)), None) for s in shorts]
        # Car and Carrot are chance. It is no chance when every short label has a long one.
        if len(shorts) > (size > 1) and all(longs):
            return words[shorts[0]], words[str(longs[0])]
    return None


def is_slip(typed: Hashable, label: Hashable) -> bool:
    """Is this the label mistyped (Sik for Sick), and not another class (Unripe beside Ripe)?"""
    from difflib import SequenceMatcher

    if not isinstance(typed, str) or not isinstance(label, str):
        return False
    one, other = (re.sub(r"[-_ ]", "", text)[:100] for text in (typed, label))
    if one == other or _are_synonyms(one, other):
        return True
    if len(typed.split()) != len(label.split()):
        return False
    one, other = next(p for p in zip(typed.split(), label.split(), strict=True) if p[0] != p[1])
    if re.search(r"[\d+_-]", one + other):  # Type1 and Type2, or A+ and A-.
        return False
    if one[0] != other[0]:
        return len(one) > 3 and one[1:] == other[1:]
    return other.startswith(one) or SequenceMatcher(None, one[:100], other[:100]).ratio() > 0.65


def _are_synonyms(one: str, other: str) -> bool:
    return any({one, other} <= family for family in SYNONYMS)
