"""Finish a site that was built without hooks: `python -m evalref.site.write_assets`."""

import gc
import re
from pathlib import Path
from urllib.parse import urljoin

from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig

from evalref.site.build import assets
from evalref.site.build.finish import finish
from evalref.site.build.notebooks import download


def _mend_download(name: Path, config: MkDocsConfig) -> None:
    """Zensical copies a notebook as it is, with links that only work inside docs/."""

    def address_of(link: str) -> str | None:
        page = re.sub(r"(^|/)index/$", r"\1./", re.sub(r"\.md$", "/", link))
        folder = f"{config.site_url}{name.parent.as_posix()}/"
        return urljoin(folder, page) if config.site_url else None

    text = Path(config.docs_dir, name).read_text("utf-8")
    text = download.standalone(text, address_of, download.repository_in(config.extra))
    Path(config.site_dir, name).write_text(text, "utf-8")


def main() -> None:
    gc.set_threshold(50_000)  # As in build/hooks.py.
    config = load_config()
    for address, content in assets.generate(config).items():
        path = Path(config.site_dir, address)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
    for path in Path(config.docs_dir).glob("notebooks/*.ipynb"):
        _mend_download(path.relative_to(config.docs_dir), config)
    finish(Path(config.site_dir))


if __name__ == "__main__":
    main()
