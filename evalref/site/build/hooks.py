"""The only part of the site that knows MkDocs. Page logic belongs in extension.py."""

import gc
import logging
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import event_priority
from mkdocs.structure.files import File, Files

from evalref.site.build import assets
from evalref.site.build.finish import finish
from evalref.site.pages.faults import Fault, Faults, annotations

_LINK = re.compile(r"Doc file '(.+?)' contains an? [a-z ]*link (?:to )?'(.+?)'")
_MEND_LINK = (
    "Link to a page by its file, as in [Recall](../notes/recall.md#the-formula), and to another"
    " site with https://. If you reworded the heading that this links to, keep its old anchor:"
    " ## New words {#old-anchor}."
)
_MEND_MENU = "Name each page by its file, without docs/, as in notes/recall.md."


class _Notes(logging.Handler):
    """Each warning stops a strict build, so each gets a note. MkDocs gives them only as text."""

    config: MkDocsConfig

    def emit(self, record: logging.LogRecord) -> None:
        _annotate([record.msg] if isinstance(record.msg, Fault) else self._at(record.getMessage()))

    def _at(self, warning: str) -> Iterator[Fault]:
        docs = Path(self.config.docs_dir)
        if link := _LINK.match(warning):
            page, message = docs / link[1], f"{warning}\n{_MEND_LINK}"
            whole = re.search(rf"[( <]{re.escape(link[2])}[)\s>]", page.read_text("utf-8-sig"))
            yield Fault.near(page, whole[0] if whole else link[2], message)
        elif 'not included in the "nav"' in warning:
            for name in warning.split("\n  - ")[1:]:
                message = f'This page is not in the menu. Add "- {name}" under nav in mkdocs.yml.'
                yield Fault(docs / name, 1, message)
        elif failed := re.match(r"Error \w+ page '(.+?)'", warning):
            yield Fault(docs / failed[1], 1, f"{warning}\nLook again at what you changed here.")
        else:
            named = re.search(r"'(.+?)'", warning)
            message = f"{warning}\n{_MEND_MENU}" if named and ".md" in named[1] else warning
            yield Fault.near(Path(self.config.config_file_path), named[1] if named else "", message)


_NOTES = _Notes(logging.WARNING)


def _annotate(found: Iterable[Fault]) -> None:
    for line in annotations(found):
        print(line, flush=True)


def on_config(config: MkDocsConfig) -> None:
    gc.set_threshold(50_000)  # Most objects here last the whole build, so look for cycles seldom.
    _NOTES.config = config
    logging.getLogger("mkdocs").addHandler(_NOTES)


def on_shutdown() -> None:
    logging.getLogger("mkdocs").removeHandler(_NOTES)


def on_build_error(error: Exception) -> None:
    _annotate(error.found if isinstance(error, Faults) else ())


def on_files(files: Files, config: MkDocsConfig) -> Files:
    for address, content in assets.generate(config).items():
        files.append(File.generated(config, address, content=content))
    return files


@event_priority(-100)  # After the plugins have written their files.
def on_post_build(config: MkDocsConfig) -> None:
    finish(Path(config.site_dir))
