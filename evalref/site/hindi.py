"""List the Hindi that is out of date: `python -m evalref.site.hindi`."""

import sys

from evalref.site import show
from evalref.site.figures.drawing import words
from evalref.site.pages import page
from evalref.site.pages.blocks import PageError
from evalref.site.pages.hindi import language, twin
from evalref.site.tools.meanings import glossary


def main() -> int:
    lines: list[str] = []
    for path in sorted((twin.DOCS / "hi").rglob("*.md")):
        name = path.relative_to(twin.DOCS.parent).as_posix()
        try:
            found = twin.read(path.read_text("utf-8-sig"))
        except PageError as error:
            print(f"{name}: {error}", file=sys.stderr)
            return 1
        if found:
            lines += (f"{name}:{stale.line}: {stale.advice}" for stale in found.stale)
            with language.speaking(True):  # Drawing them finds the words that have no Hindi.
                show.figures(page.read(found.text))
    table = words.TABLE.name
    lines += (f'{table} has no Hindi for "{text}"' for text in sorted(words.WITHOUT_HINDI))
    name = glossary.PATH.relative_to(glossary.PATH.parents[2]).as_posix()
    lines += (f"{name}:{x.line}: {x.advice}" for x in glossary.entries() if not x.hindi)
    print("\n".join(lines) or "Every Hindi section is up to date.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
