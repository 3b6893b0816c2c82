"""The rules about labels. Rows are counted first, so only the few different labels are checked."""

from collections import Counter
from collections.abc import Collection, Hashable, Iterable, Mapping
from itertools import islice

from evalref.data import amounts, doubts, labels, threshold, totals
from evalref.data.columns import Batch, as_list
from evalref.data.counting import Row, count_rows
from evalref.errors import EvalrefError
from evalref.maths.inputs import Number
from evalref.maths.working import Sentence, Working

MAX_CLASSES = 100
_SAMPLE = 10_000  # Rows enough to tell scores from amounts.
ACTUAL, PREDICTED, GROUP = range(3)
_ROLES = ("actual label", "prediction", "group")


def dropped_note(rows: int) -> Working:
    """The line that owns up to dropped rows, if there are any."""
    note = f"Left out {rows} row{'s' * (rows > 1)} with a missing value."
    return Working(Sentence(note, {"count": rows}) if rows else "")


def missing(role: str, number: int, cell: object = None) -> EvalrefError:
    shown = isinstance(cell, str) and cell.strip()
    return EvalrefError(
        f"The {role} in row {number} is missing{f' ({labels.quoted(cell)})' if shown else ''}. "
        "Fill it in, or leave such rows out with drop_missing=True (--drop-missing in the command)."
    )


def nothing_to_score(dropped: int) -> EvalrefError:
    why = "Every row has a missing value" if dropped else "There are no rows"
    return EvalrefError(f"{why}, so there is nothing to score. Check the columns.")


class Tally:
    """How often each (actual, predicted) or (actual, predicted, group) occurs, by label key."""

    def __init__(
        self,
        batches: Iterable[Batch],
        *,
        positive: Hashable = None,
        cut: Number | None = None,
        drop_missing: bool = False,
    ) -> None:
        self.counts: Counter[Row] = Counter()
        self.dropped = 0
        self._cut = None if cut is None else threshold.Threshold(cut)
        self._drop_missing = drop_missing
        self._labelled = (ACTUAL,) if self._cut else (ACTUAL, PREDICTED)  # The columns of labels.
        # For each column: the key of each spelling, and how often each key is spelled each way.
        self._keys: list[dict[Hashable, Hashable]] = [{}, {}, {}]
        self._seen: list[dict[Hashable, dict[Hashable, int]]] = [{}, {}, {}]
        # The first row of each (column, key) that can be judged only when all labels are known.
        self._doubtful: dict[tuple[int, Hashable], int] = {}
        for batch in batches:
            self._add(batch)
        if self._doubtful:
            self._drop_gaps(labels.key(positive) if isinstance(positive, Hashable) else None)
        if not self.counts:
            raise nothing_to_score(self.dropped)
        pairs = self._pairs()
        self.classes = self.found(*self._labelled)
        if not self._cut:
            self._refuse_scores(pairs)
            self._refuse_notes(pairs)
            self._refuse_amounts(pairs)
            self._refuse_unlike_columns()
        self._refuse_unclear_spellings()

    def found(self, *columns: int) -> dict[Hashable, Hashable]:
        """The labels in these columns, in order: each key with its commonest spelling."""
        seen: dict[Hashable, dict[Hashable, int]] = {}
        for column in reversed(columns):  # The first column has the last word.
            seen |= self._seen[column]
        return {key: _commonest(seen[key]) for key in sorted(seen, key=labels.order)}

    def two_classes(self, positive: Hashable) -> tuple[Hashable, Hashable, tuple[str, str]]:
        """What counts as positive in each of the two columns, and the names of the classes."""
        key = labels.key(positive) if isinstance(positive, Hashable) else None
        if key is None:
            raise EvalrefError(f"positive is {labels.quoted(positive)}. Name one of the labels.")
        found = self.classes
        others = [label for other, label in found.items() if other != key]
        if self._cut and len(others) > 1 and None not in map(amounts.of_label, found):
            raise EvalrefError(
                f"A threshold needs two classes, but actual has {labels.listed(found.values())}. "
                + amounts.ADVICE
            )
        if key not in found and (
            len(others) > 1 or not _alike([key], found) or doubts.is_slip(key, next(iter(found)))
        ):
            raise EvalrefError(
                f"The positive label {labels.quoted(positive)} occurs nowhere. "
                f"Choose one of the labels found: {labels.listed(found.values())}."
            )
        if len(others) > 1:
            raise EvalrefError(
                f"A two-class matrix needs two labels, but there are {len(found)}: "
                f"{labels.listed(found.values())}. Mend any slip or row that is no case. If each "
                "is a class, use MulticlassMatrix.from_labels, or the command without --positive."
            )
        if self._cut:
            self._cut.refuse_another_scale()
        name = labels.name(found.get(key, positive))
        negative = labels.name(others[0]) if others else f"Not {name}"
        return key, True if self._cut else key, (name, negative)

    def _add(self, batch: Batch) -> None:
        if self._cut:
            actual, scores, *group = batch.columns
            batch = Batch([actual, self._cut.reached(scores, batch.rows), *group], batch.rows)
        counted = _counted(batch)
        for row, count in counted.items():
            keys = tuple(map(dict.get, self._keys, row))
            if None in keys:
                keys = tuple(map(labels.key, row))
                if None in keys:
                    self._drop(batch, count)
                    continue
                self._learn(row, keys, batch)
                if max(len(self._seen[GROUP]), self._class_count()) > MAX_CLASSES:
                    self._refuse_too_many(counted)
            self.counts[keys] += count
            for seen, key, value in zip(self._seen, keys, row, strict=False):
                seen[key][value] += count

    def _learn(self, row: Row, keys: Row, batch: Batch) -> None:
        for column, (value, key) in enumerate(zip(row, keys, strict=True)):
            if value in self._keys[column]:
                continue
            self._keys[column][value] = key
            self._seen[column].setdefault(key, {})[value] = 0
            if isinstance(key, str) and (
                (fault := doubts.damage(value)) or doubts.may_be_gap(key) or totals.may_be_note(key)
            ):
                number = _first_row(batch, column, value)
                self._doubtful.setdefault((column, key), number)
                if fault:
                    cell = labels.quoted(value)
                    raise EvalrefError(f"The {_ROLES[column]} in row {number}, {cell}, {fault}")

    def _class_count(self) -> int:
        return len(self._seen[ACTUAL].keys() | self._seen[PREDICTED].keys())

    def _drop(self, batch: Batch, count: int) -> None:
        if self._drop_missing:
            self.dropped += count
            return
        rows = zip(batch.rows, zip(*map(as_list, batch.columns), strict=True), strict=False)
        raise next(
            missing(role, number, value)
            for number, row in rows
            for role, value in zip(_ROLES, row, strict=False)
            if labels.key(value) is None
        )

    def _drop_gaps(self, positive: Hashable) -> None:
        """Take out the rows whose mark, such as NA, has turned out to be no class."""
        found = self.found(*self._labelled)
        classes = doubts.gaps(found, self._seen[ACTUAL], self._pairs()) - {positive}
        gaps = [classes, classes, doubts.gaps(self.found(GROUP), self._seen[GROUP], None)]
        places = [(n, c, key) for (c, key), n in self._doubtful.items() if key in gaps[c]]
        if places and not self._drop_missing:
            number, column, key = min(places)
            error = missing(_ROLES[column], number, self.found(column)[key])
            raise EvalrefError(f"{error} If that is a real label, give it another name.")
        for row in [row for row in self.counts if any(map(set.__contains__, gaps, row))]:
            self.dropped += self.counts.pop(row)
        for column, seen in enumerate(self._seen):
            for key in seen.keys() - {row[column] for row in self.counts if column < len(row)}:
                del seen[key]

    def _refuse_too_many(self, counted: Mapping[Row, int]) -> None:
        column = max(ACTUAL, PREDICTED, GROUP, key=lambda column: len(self._seen[column]))
        if column != GROUP and not self._cut:
            rows = (tuple(map(labels.key, row)) for row in islice(counted, _SAMPLE))
            self._refuse_scores([row for row in rows if not any(map(doubts.is_gap, row))])
        found = self.found(column)
        raise EvalrefError(
            f"There are more than {MAX_CLASSES} different {_ROLES[column]}s, which is the limit. "
            f"They include {labels.listed(list(found.values())[:3])}. "
            "Did you choose a column of IDs, names or amounts?"
            + f" {amounts.ADVICE}"
            * (column != GROUP)
        )

    def _pairs(self) -> doubts.Pairs:
        """The counts, whatever the group."""
        pairs: dict[doubts.Pair, int] = {}
        for row, count in self.counts.items():
            pair = row[ACTUAL], row[PREDICTED]
            pairs[pair] = pairs.get(pair, 0) + count
        return pairs

    def _refuse_notes(self, pairs: doubts.Pairs) -> None:
        if pair := totals.no_case(pairs):
            number = self._doubtful.get((ACTUAL, pair[0]), self._doubtful.get((PREDICTED, pair[1])))
            cells = labels.listed(self.found(c)[pair[c]] for c in (ACTUAL, PREDICTED))
            raise EvalrefError(
                f"{f'Row {number}' if number else 'A row'} has {cells}, which looks like a total "
                "or a note, not a case. Delete that row. If it is a case, reword its labels."
            )

    def _refuse_scores(self, rows: Collection[Row]) -> None:
        """Each score would become a class."""
        actual, predicted = ({row[c] for row in rows} for c in (ACTUAL, PREDICTED))
        size = _sizes(actual | predicted)
        if predicted <= actual or not predicted <= size.keys():
            return
        scores = {size[key] for key in predicted}
        if amounts.are_scores({size.get(key, key) for key in actual}, scores):
            some = [_commonest(s) for key, s in self._seen[PREDICTED].items() if key not in actual]
            raise EvalrefError(
                f"Predictions such as {labels.listed(some[:2])} look like scores, not labels. "
                "For two classes, name the positive one and give a threshold. "
                + threshold.advice(min(scores), max(scores))
            )

    def _refuse_amounts(self, pairs: doubts.Pairs) -> None:
        size = _sizes(self.classes)
        if len(size) == len(self.classes) and amounts.are_amounts(
            [(size[real], size[guess], count) for (real, guess), count in pairs.items()]
        ):
            some = list(self.found(ACTUAL).values())
            raise EvalrefError(
                f"Values such as {labels.listed(some[:3])} look like amounts, not classes. "
                f"{amounts.ADVICE} If they are classes, put a letter before each."
            )

    def _refuse_unlike_columns(self) -> None:
        actual, predicted = self._seen[ACTUAL].keys(), self._seen[PREDICTED].keys()
        # All "Yes" against all "No" is only a bad model.
        one_each = len(actual) == len(predicted) == 1 and _alike(actual, predicted)
        if actual.isdisjoint(predicted) and not one_each:
            real, guessed = (labels.listed(self.found(c).values()) for c in (ACTUAL, PREDICTED))
            are_numbers = None not in map(amounts.of_label, actual | predicted)
            raise EvalrefError(
                f"The two columns share no label: actual has {real}, but predicted has {guessed}. "
                "Write the classes the same way in both." + f" {amounts.ADVICE}" * are_numbers
            )

    def _refuse_unclear_spellings(self) -> None:
        """Two spellings may be one class or two, and either guess could give a wrong score."""
        pair = doubts.twins(self.classes) or doubts.twins(self.found(GROUP))
        for column in self._labelled:
            for key, spellings in self._seen[column].items():
                if len(spellings) > 1 and doubts.case_matters(key, self.classes):
                    ways = sorted({labels.tidy(str(each)).rstrip(".") for each in spellings})
                    pair = (ways[0], ways[1]) if len(ways) > 1 else pair
        if pair:
            raise EvalrefError(
                f"The labels {labels.quoted(pair[0])} and {labels.quoted(pair[1])} may be one "
                "class or two. If they are one, write them the same way. If they are two, give "
                "them names that differ by more than capitals or length."
            )


def _commonest(spellings: dict[Hashable, int]) -> Hashable:
    return labels.shown(min(spellings, key=lambda value: (-spellings[value], str(value))))


def _sizes(keys: Iterable[Hashable]) -> dict[Hashable, float]:
    return {key: size for key in keys if (size := amounts.of_label(key)) is not None}


def _alike(some: Iterable[Hashable], others: Iterable[Hashable]) -> bool:
    """Are there numbers in both, or words in both?"""
    return bool(set(map(labels.is_number, some)) & set(map(labels.is_number, others)))


def _first_row(batch: Batch, column: int, value: Hashable) -> int:
    cells = zip(batch.rows, as_list(batch.columns[column]), strict=False)
    return next(number for number, cell in cells if cell in {value})


def _counted(batch: Batch) -> Mapping[Row, int]:
    try:
        return count_rows(batch.columns)
    except TypeError:
        for role, column in zip(_ROLES, batch.columns, strict=False):
            for number, value in zip(batch.rows, as_list(column), strict=False):
                if not isinstance(value, Hashable):
                    raise EvalrefError(
                        f"The {role} in row {number} is {labels.quoted(value)}, which is not one "
                        "label. Give one word or number for each row."
                    ) from None
        raise
