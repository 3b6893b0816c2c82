"""What follows along a table's rows: totals, outcomes, and scores from the counts beside them."""

import re
from collections import Counter
from fractions import Fraction

from evalref import ConfusionMatrix
from evalref.maths.quantities import CELLS, LABELS, label_of
from evalref.metrics.matrix import CELL_OF
from evalref.site.check import names, wording
from evalref.site.check.facts import derived
from evalref.site.check.ledger import Finding, Ledger, say, spell
from evalref.site.check.proofs import matrices
from evalref.site.check.text.mentions import Mention
from evalref.site.check.text.tables import Cell, Table

_INPUTS = (*CELLS, "actual", "predicted")


def check(ledger: Ledger) -> None:
    for table in ledger.tables:
        _outcomes(ledger, table)
        for side in (table, table.transposed):
            _totals(ledger, side, is_column=side is not table)
            for row in side.rows:
                _scores(ledger, side.head, row)


def _totals(ledger: Ledger, table: Table, is_column: bool) -> None:
    *rows, last = table.rows
    if len(rows) < 2 or not names.has("total", last[0].text):
        return
    sums: list[tuple[list[Mention], Fraction]] = []
    for cells in list(zip(*table.rows, strict=True))[1:]:
        found = [x for cell in cells if (x := ledger.only_value_in(cell)) and x.is_count]
        if len(found) == len(cells) and not any(map(ledger.is_exempt, found)):
            sums.append((found, Fraction(sum(x.value or 0 for x in found[:-1]))))
    holds = [found[-1].value == total for found, total in sums]
    # A last column of totals need not be the sum of the columns that are shown.
    if is_column and not any(holds):
        return
    for (found, total), is_right in zip(sums, holds, strict=True):
        if is_right:
            ledger.prove(x for mention in found for x in mention.numbers)
            ledger.worked.update(x.value for x in found if x.value is not None)
        else:
            parts = " + ".join(spell(x.value or Fraction(0)) for x in found[:-1])
            ledger.doubt(
                found[-1].numbers,
                f"The total is {found[-1].values[-1].text}, but {parts} {say(total)}.",
            )


def _heading(text: str) -> tuple[str, ...]:
    if named := wording.name_in(text):
        return named
    if (side := matrices.axis_of(text)) is not None and not re.match(r"(?i)model$|test", text):
        return ("actual" if side else "predicted",)
    return ("row_error",) * names.has("error", text)


def _scores(ledger: Ledger, head: list[Cell], row: list[Cell]) -> None:
    found = [(_heading(a.text), ledger.only_value_in(b)) for a, b in zip(head, row, strict=True)]
    cells = [(named, x) for named, x in found if named and x and not ledger.is_exempt(x)]
    inputs = {named[0]: x for named, x in cells if named[0] in _INPUTS}
    if len(inputs) < 2 or len({named for named, _ in cells}) < len(cells):
        return
    known = derived({name: x.value or 0 for name, x in inputs.items()})
    outputs = [
        (name, x) for named, x in cells for name in named if name in known.keys() - inputs.keys()
    ]
    for name, mention in outputs:
        last = mention.values[-1]
        if any(term.quotes(known[name]) for term in mention.values) or last.quotes(
            100 * known[name]
        ):
            ledger.prove(mention.numbers)
        elif not (name == "row_error" and (last.value() == -known[name] or "%" in last.text)):
            right = f"{label_of(name)} {say(known[name], last)}"
            ledger.doubt(last.numbers, f"From the numbers beside it, {right}, not {last.text}.")
    if outputs and not ledger.facts.of(tuple(inputs)) - ledger.worked:
        ledger.facts.add(known)
        ledger.worked.update(known.values())


def _outcomes(ledger: Ledger, table: Table) -> None:
    columns = {_heading(cell.text): i for i, cell in reversed(list(enumerate(table.head)))}
    if not {("actual",), ("predicted",)} <= columns.keys():
        return
    pairs = [
        [row[columns[side,]].text.casefold() for side in ("actual", "predicted")]
        for row in table.rows
    ]
    labels = list(dict.fromkeys(label for pair in pairs for label in pair))
    if len(labels) != 2:
        return
    computed = [x for x in ledger.facts.matrices if isinstance(x, ConfusionMatrix)]
    said = {i for x in computed for i in (0, 1) if labels[i] == x.positive.casefold()}
    trials = [
        (labels[i], labels[1 - i], [CELL_OF[a == labels[i], p == labels[i]] for a, p in pairs])
        for i in said or matrices.positives(ledger, labels)
    ]
    rest = [
        [x for i, x in enumerate(row) if i not in (columns["actual",], columns["predicted",])]
        for row in table.rows
    ]
    faults = [
        [x for row, cell in zip(rest, cells, strict=True) for x in _misnamed(row, cell)]
        for *_, cells in trials
    ]
    fewest = min(faults, key=len)
    ledger.faults += fewest
    tallies = [
        ConfusionMatrix(**{cell: Counter(cells)[cell] for cell in CELLS}, positive=yes, negative=no)
        for (yes, no, cells), found in zip(trials, faults, strict=True)
        if len(found) == len(fewest)
    ]
    rivals = [x for x in computed if x.total == len(pairs)]
    if rivals and not set(rivals) & set(tallies):
        counts = ", ".join(f"{LABELS[cell]} = {getattr(tallies[0], cell)}" for cell in CELLS)
        message = (
            f"These rows give {counts}, and the example does not. Correct the row or the example."
        )
        ledger.faults.append(Finding(table.head[0].start, message))
    # A list of the four outcomes is no data.
    elif not computed and len(pairs) > len(CELLS):
        for tally in tallies:
            ledger.facts.add_matrix(tally)


def _misnamed(row: list[Cell], outcome: str) -> list[Finding]:
    opposite = names.pattern(names.WRONG if outcome in ("tp", "tn") else names.RIGHT)
    advice = "Correct it, or the row's classes."
    return [
        Finding(cell.start, f"This row is {LABELS[outcome]}, not “{cell.text}”. {advice}")
        for cell in row
        if set(wording.name_in(cell.text)[:1]) & set(CELLS) - {outcome}
        or re.fullmatch(opposite, cell.text, re.IGNORECASE)
    ]
