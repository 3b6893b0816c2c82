"""A table that is a confusion matrix, under whatever headings, has the matrix's counts."""

import re
from collections.abc import Iterator, Sequence
from itertools import permutations
from typing import NamedTuple, TypeAlias

from evalref import ConfusionMatrix, MulticlassMatrix
from evalref.metrics.matrix import CELL_OF
from evalref.site.check import names
from evalref.site.check.ledger import Ledger
from evalref.site.check.text.mentions import Mention
from evalref.site.check.text.tables import Table

Matrix: TypeAlias = ConfusionMatrix | MulticlassMatrix
_STATED = "This matrix is stated here and worked out nowhere, so nothing checks its counts."


class Grid(NamedTuple):
    rows: list[str]
    columns: list[str]
    cells: dict[tuple[int, int], Mention]
    # Whether the rows are the actual classes: both answers, if the headings do not say.
    sides: list[bool]


def check(ledger: Ledger) -> None:
    computed = list(ledger.facts.matrices)
    for table in ledger.tables:
        if not (grid := _grid(ledger, table)) or all(map(ledger.is_exempt, grid.cells.values())):
            continue
        trials = [wrong for matrix in computed for wrong in _trials(grid, matrix)]
        if trials:
            _report(ledger, grid, min(trials, key=len), has_one_layout=len(grid.sides) == 1)
        elif len(grid.cells) == 4 and len(grid.rows) == len(grid.columns) == 2:
            _assume(ledger, grid)


def _grid(ledger: Ledger, table: Table) -> Grid | None:
    def is_class(label: str) -> bool:
        return not names.has(names.TOTAL, label)

    rows = [row for row in table.rows if is_class(row[0].text)]
    places = [i for i, cell in enumerate(table.head) if i and is_class(cell.text)]
    found = {
        (r, c): ledger.only_value_in(row[i])
        for r, row in enumerate(rows)
        for c, i in enumerate(places)
    }
    cells = {place: mention for place, mention in found.items() if mention and mention.is_count}
    side, top = [row[0].text for row in rows], [table.head[i].text for i in places]
    corner = re.split(r"[\\/↓]", table.head[0].text)
    axes = [axis_of(" ".join(side)), axis_of(" ".join(top))]
    if axes == [None, None] or axes[0] == axes[1]:
        axes = [axis_of(corner[0]), None]
    is_named = None not in axes
    is_paired = len(side) == len(top) > 1 and all(
        any(_share_a_word(a, b) for b in top) for a in side
    )
    if not cells or not (is_named or is_paired):
        return None
    sides = (
        [axes[0]]
        if axes[0] is not None
        else [not axes[1]]
        if axes[1] is not None
        else [True, False]
    )
    return Grid(side, top, cells, sides)


def axis_of(words: str) -> bool | None:
    """True for the actual classes, and False for the predicted ones."""
    if names.has(names.ACTUAL, words):
        return True
    return False if names.has(names.PREDICTED, words) else None


def _share_a_word(a: str, b: str) -> bool:
    def stems(label: str) -> set[str]:
        return {word[:4] for word in re.findall(r"\w+", label.casefold())}

    return bool(stems(a) & stems(b))


def class_of(label: str, classes: Sequence[str]) -> int | None:
    """Which of the classes a heading means, if it says."""
    if len(classes) == 2:
        found = [
            i for i in (0, 1) if re.search(names.of_class(classes[i], classes[1 - i]), label, re.I)
        ]
        if not found:
            found = [i for i, words in enumerate((names.YES, names.NO)) if names.has(words, label)]
            found = found or [1] * names.has(names.NOT, label)
    else:
        found = [
            i for i, name in enumerate(classes) if re.search(rf"(?i)\b{re.escape(name)}s?$", label)
        ]
    return max(found, key=lambda i: len(classes[i]), default=None)


def _orders(grid: Grid, classes: Sequence[str]) -> Iterator[tuple[Sequence[int], Sequence[int]]]:
    """Each way to give the rows and the columns their classes that their headings allow."""

    def allowed(labels: list[str]) -> list[Sequence[int]]:
        said = [class_of(label, classes) for label in labels]
        if None not in said:
            return [[i for i in said if i is not None]] if len(set(said)) == len(said) else []
        orders = permutations(range(2)) if len(classes) == len(labels) == 2 else ()
        return [x for x in orders if all(i in (None, j) for i, j in zip(said, x, strict=True))]

    sides, tops = allowed(grid.rows), allowed(grid.columns)
    is_free = len(sides) > 1 and len(tops) > 1
    is_crossed = is_free and _class_words(grid.rows[0]) == _class_words(grid.columns[1])
    for side in sides:
        yield from ((side, top) for top in tops if not is_free or (side == top) != is_crossed)


def _class_words(label: str) -> str:
    cues = names.pattern(f"{names.ACTUAL}, {names.PREDICTED}")
    return " ".join(re.findall(r"\w+", re.sub(cues, "", label.casefold())))


def classes_and_counts(matrix: Matrix) -> tuple[list[str], Sequence[Sequence[int]]]:
    if isinstance(matrix, MulticlassMatrix):
        return list(map(str, matrix.labels)), matrix.counts
    return [matrix.positive, matrix.negative], [[matrix.tp, matrix.fn], [matrix.fp, matrix.tn]]


def _trials(grid: Grid, matrix: Matrix) -> Iterator[dict[tuple[int, int], int]]:
    """For each layout, the cells that are wrong, with their right counts."""
    classes, counts = classes_and_counts(matrix)
    for side, top in _orders(grid, classes):
        for is_actual in grid.sides:
            right = {
                (r, c): counts[side[r]][top[c]] if is_actual else counts[top[c]][side[r]]
                for r, c in grid.cells
            }
            yield {place: n for place, n in right.items() if grid.cells[place].value != n}


def _report(
    ledger: Ledger, grid: Grid, wrong: dict[tuple[int, int], int], has_one_layout: bool
) -> None:
    for (r, c), mention in grid.cells.items():
        if (r, c) in wrong:
            shown = f"{grid.rows[r]}, {grid.columns[c]} shows {mention.values[-1].text}"
            ledger.doubt(mention.numbers, f"{shown}, but in the example it is {wrong[r, c]}.")
        elif has_one_layout:
            ledger.prove(mention.numbers)


def positives(ledger: Ledger, labels: Sequence[str]) -> list[int]:
    """Which of two headings is the positive class: both, if the section does not say."""
    for i in (0, 1):
        word = re.escape(_class_words(labels[i])) or "(?!)"
        said = rf"(?i)(?<!not )(?<!no )\b{word}\W* (?:is|as) (?:the |our )?positive"
        said += rf"|positive class(?: is|:) \W*{word}"
        if re.search(said, ledger.text) or class_of(labels[1 - i], ("Yes", "No")) == 1:
            return [i]
    return [0, 1]


def _cell(row: int, column: int, are_rows_actual: bool) -> str:
    """Class 0 is the positive one."""
    actual, predicted = (row, column) if are_rows_actual else (column, row)
    return CELL_OF[actual == 0, predicted == 0]


def _assume(ledger: Ledger, grid: Grid) -> None:
    """With no example, the table is the matrix, and the words are checked against it."""
    for yes in positives(ledger, grid.columns):
        classes = [_class_words(grid.columns[i]) or "?" for i in (yes, 1 - yes)]
        for side, top in _orders(grid, classes):
            for is_actual in grid.sides:
                cells = {
                    _cell(side[r], top[c], is_actual): int(x.value or 0)
                    for (r, c), x in grid.cells.items()
                }
                if min(cells.values()) >= 0 and len(set(classes)) == 2:
                    ledger.facts.add_matrix(
                        ConfusionMatrix(**cells, positive=classes[0], negative=classes[1])
                    )
    ledger.trust((x for mention in grid.cells.values() for x in mention.numbers), _STATED)
