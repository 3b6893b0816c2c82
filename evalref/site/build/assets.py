"""The files that Python generates for the site, by their address."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from evalref.questions.marking.asked import ASKED
from evalref.questions.marking.specs import Spec
from evalref.site.build import bundle, pictures, questions, rules
from evalref.site.figures.explorables import frames
from evalref.site.tools.meanings import glossary
from evalref.site.tools.run import download
from evalref.site.tools.search import index
from evalref.site.tools.switch import pairs
from evalref.site.ui.answer_box import answer_box
from evalref.site.ui.data import module

_SITE = Path(__file__).parents[1]


def _sources(kind: str) -> dict[str, str]:
    """Each stands beside its feature's Python. The theme's own are the builder's to copy."""
    return {
        f"{kind}/{path.relative_to(_SITE).as_posix()}": path.read_text("utf-8")
        for path in sorted(_SITE.rglob(f"*.{kind}"))
        if not path.is_relative_to(_SITE / "theme")
    }


def modules(project: Path) -> dict[str, str]:
    """Every script before bundling, written or generated."""
    shares = [name for name, asked in ASKED.items() if asked.form == "share"]
    return _sources("js") | {
        "js/engine/maths/formulas.js": rules.formulas_module(),
        "js/engine/marking/rules.js": rules.marking_module(),
        "js/tools/run/download.js": download.settings(project),
        **index.modules(),
        **pairs.modules(project / "docs"),
        **glossary.modules(),
        "js/ui/answer-template.js": module(BOX=answer_box("", Spec("share", {})), SHARES=shares),
    }


def generate(config: Mapping[str, Any]) -> dict[str, str | bytes]:
    """`config` is mkdocs.yml, as loaded."""
    project = Path(config.get("config_file_path", "")).parent
    scripts = modules(project)
    return {
        **{entry: bundle.bundle(entry, scripts) for entry in bundle.entries(scripts)},
        **_sources("css"),
        **questions.files(config),
        **frames.files(),
        **glossary.files(),
        **pictures.files(Path(config["docs_dir"])),
        **download.files(project),
    }
