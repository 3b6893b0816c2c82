"""Hand evalref's formulas to the browser, which has none of its own."""

import json
from dataclasses import asdict

from evalref import formulas, spelling
from evalref.formula import Formula
from evalref.matrix import CELLS, layout


def module(**exports: object) -> str:
    """A JavaScript module that holds only data."""
    return "".join(
        f"export const {name} = {json.dumps(value, ensure_ascii=False, separators=(',', ':'))};\n"
        for name, value in exports.items()
    )


def formula(source: Formula) -> dict[str, object]:
    return asdict(source) | {"tree": source.tree}


def formulas_module() -> str:
    defined = {name: value for name, value in vars(formulas).items() if isinstance(value, Formula)}
    return module(
        formulas={name: formula(value) for name, value in defined.items()},
        F1_STOPS=formulas.F1_STOPS,
        PLACES=spelling.PLACES,
        CELLS=CELLS,
        LAYOUTS={
            "actual": layout("actual"),
            "predicted": layout("predicted"),
            "negative": layout("actual", "negative"),
        },
    )
