"""List the Hindi sections whose English has changed: `python -m evalref.site.hindi`."""

import sys

from evalref.site.pages.blocks import PageError
from evalref.site.pages.hindi import twin


def main() -> int:
    lines: list[str] = []
    for path in sorted((twin.DOCS / "hi").rglob("*.md")):
        name = path.relative_to(twin.DOCS.parent).as_posix()
        try:
            found = twin.read(path.read_text("utf-8-sig"))
        except PageError as error:
            print(f"{name}: {error}", file=sys.stderr)
            return 1
        lines += (
            f"{name}:{stale.line}: {stale.advice}" for stale in (found.stale if found else ())
        )
    print("\n".join(lines) or "Every Hindi section is up to date.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
