"""The files that Python generates for the site, by their address."""

from evalref.site import export


def generate() -> dict[str, str | bytes]:
    return {
        "js/formulas.js": export.formulas_module(),
    }
