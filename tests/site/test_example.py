from bs4 import BeautifulSoup

from evalref.site import example, page
from evalref.site.session import Session

FIRST = (
    ">>> from evalref import ConfusionMatrix\n"
    ">>> mail = ConfusionMatrix(tp=4, fn=2, fp=1, tn=3, positive='Spam', negative='Normal')"
)


def code_shown_for(second):
    runs = Session(page.read(f"```python\n{FIRST}\n```\n```python\n{second}\n```")).runs
    return BeautifulSoup(example.render([*runs.values()][1]), "html.parser").code.get_text()


def test_a_matrix_from_an_earlier_example_is_written_out_to_be_changed():
    definition = FIRST.split(">>> ")[-1]
    assert code_shown_for(">>> mail.recall") == f"{definition}\nmail.recall\n"


def test_a_matrix_that_the_example_makes_is_not_written_twice():
    assert code_shown_for(">>> mail = [mail][0]") == "mail = [mail][0]\n"
