import shutil
from pathlib import Path

import pytest

import evalref
from evalref.site.build import rules
from tests.node import node


@pytest.fixture(scope="session")
def engine(tmp_path_factory):
    """`engine(script, cases)` gives the script's result for each case.

    The script is a module in the engine's folder. Its default export takes one case.
    """
    folder = tmp_path_factory.mktemp("node") / "engine"
    shutil.copytree(Path(evalref.__file__).parent / "site/engine", folder)
    (folder / "maths/formulas.js").write_text(rules.formulas_module(), "utf-8")
    (folder / "marking/rules.js").write_text(rules.marking_module(), "utf-8")
    with node(folder) as run:
        yield run
