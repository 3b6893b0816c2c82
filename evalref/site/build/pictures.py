"""Each lesson's pictures and explorables as JSON, for the projector."""

from pathlib import Path

from evalref.site import show
from evalref.site.pages import page
from evalref.site.ui.data import compact_json


def files(docs: Path) -> dict[str, str]:
    return {
        f"data/pictures/{path.stem}.json": compact_json(_figures(path))
        for path in docs.glob("notes/*.md")
    }


def _figures(path: Path) -> list[dict[str, str]]:
    with page.in_file(path, path.read_text("utf-8-sig")) as lesson:
        return [{"title": title, "html": html} for title, html in show.figures(lesson)]
