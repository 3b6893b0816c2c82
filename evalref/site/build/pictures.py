"""Each lesson's pictures and explorables as JSON, for the projector."""

from pathlib import Path

from mkdocs.utils.meta import get_data

from evalref.site import show
from evalref.site.pages import page
from evalref.site.ui.data import compact_json


def files(docs: Path) -> dict[str, str]:
    return {
        f"data/pictures/{path.stem}.json": compact_json(_figures(path))
        for path in docs.glob("notes/*.md")
    }


def _figures(path: Path) -> list[dict[str, str]]:
    lesson = page.read(get_data(path.read_text("utf-8-sig"))[0])
    return [
        {"title": section.title, "html": show.render(block, section, lesson.examples)}
        for section in lesson.sections
        for block in section.blocks
        if show.is_figure(block)
    ]
