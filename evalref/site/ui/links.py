"""Links from any page to the site's own files and tools."""

from urllib.parse import urlencode

from markupsafe import Markup

from evalref.maths.markup import tag
from evalref.maths.quantities import CELLS
from evalref.metrics.matrix import ConfusionMatrix

# Stands for the site's root in a link. The theme swaps it for the right relative path.
ROOT = "@root/"


def needs(*files: str) -> Markup:
    """Load stylesheets and scripts from the theme on this page only."""
    return Markup().join(
        tag("link", rel="stylesheet", href=f"{ROOT}css/{file}")
        if file.endswith(".css")
        else tag("script", type="module", src=f"{ROOT}js/{file}")
        for file in files
    )


def fetches(file: str) -> Markup:
    """Ask for a data file with the page, and not only once a script has arrived to want it."""
    return tag("link", rel="preload", href=f"{ROOT}data/{file}", as_="fetch", crossorigin=True)


def question_index() -> Markup:
    """Carry the list of questions in the page."""
    return tag("script", data_carry=f"{ROOT}data/index.json", id="question-index")


def first(script: str, **data: object) -> Markup:
    """Carry the list of questions in the page, with a script that asks for those it opens with.

    The script runs before the rest of the page has arrived. Its name must end in first.js, which
    tells the bundler so. `data` is its `dataset`.
    """
    attributes = {f"data_{name}": value for name, value in data.items()}
    return question_index() + tag("script", data_carry=f"{ROOT}js/{script}", **attributes)


def solver_link(matrix: ConfusionMatrix, words: str = "Change the numbers") -> Markup:
    state = {cell: getattr(matrix, cell) for cell in CELLS}
    if (matrix.positive, matrix.negative) != ("Yes", "No"):
        state |= {"positive": matrix.positive, "negative": matrix.negative}
    href = f"{ROOT}solver/?{urlencode(state)}"
    return tag("a", words, href=href, class_="solver-link no-print")
