"""The files that Python generates for the site, by their address."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from evalref.site import bank_export, explorables, export, question_export, runtime


def generate(config: Mapping[str, Any]) -> dict[str, str | bytes]:
    """`config` is mkdocs.yml, as loaded."""
    return {
        **question_export.files(config),
        **bank_export.files(),
        **explorables.files(),
        "js/formulas.js": export.formulas_module(),
        **runtime.files(Path(config.get("config_file_path", "")).parent),
        "js/marking.js": export.marking_module(),
    }
