"""The steps after the builder. They read only its files, so they follow MkDocs or Zensical."""

from pathlib import Path

from evalref.site.build import head
from evalref.site.tools.offline import copy
from evalref.site.tools.search import index
from evalref.site.tools.switch import pairs


def finish(site: Path) -> None:
    index.write(site)
    pairs.join(site)
    head.arrange(site)
    copy.write_file_list(site)  # Last, as it takes each file's fingerprint.
