"""One short pass in Firefox: a lesson, the solver, practice and a printed page."""

import base64

import pytest

from tests.browser import firefox, printed

END, BACKSPACE = "\ue010", "\ue003"


@pytest.fixture(scope="module")
def tab(tmp_path_factory):
    with firefox.tab(tmp_path_factory.mktemp("firefox")) as tab:
        tab.do("browsingContext.setViewport", viewport={"width": 360, "height": 740})
        yield tab


def test_a_lesson_is_drawn_and_its_explorable_moves(tab, site):
    tab.goto(site + "notes/accuracy-and-error/")
    top, bottom, *_ = tab.evaluate("boxes('.example mfrac > *')")
    assert top["y"] + top["height"] / 2 < bottom["y"]
    labels = tab.evaluate("boxes('.gaps > div > span')")
    assert len({round(label["height"]) for label in labels}) == 1  # None takes two lines.
    assert min(bar["width"] for bar in tab.evaluate("boxes('.gaps > div > div')")) > 180

    tab.click(".fold > summary")
    before = tab.evaluate("$('.explorable .stage').textContent")
    tab.click(".explorable :enabled input[type=range]")
    tab.wait_for(f"$('.explorable .stage').textContent !== {before!r}")


def test_the_solver_works_what_is_typed(tab, site):
    tab.goto(site + "solver/?tp=60&fn=10&fp=5&tn=25")
    tab.wait_for("$('.solver [name=fp]').value === '5'")
    tab.click(".solver [name=fp]")
    tab.type(END + BACKSPACE + "20")
    tab.wait_for("$('[data-result=precision]').textContent.includes('75%')")


def test_practice_marks_an_answer(tab, site):
    tab.goto(site + "practice/?problem=questions/mcq/unfair-behaviour")
    tab.click(".posed .option[data-option=right] > summary")
    tab.wait_for("$('.ending.right')")
    assert tab.evaluate("getComputedStyle($('#your-progress')).visibility") == "visible"


def test_questions_print_whole_and_with_answers_only_when_asked_for(tab, site, site_dir):
    def pdf(**options):
        a4 = {"width": 21, "height": 29.7}
        return base64.b64decode(tab.do("browsingContext.print", page=a4, **options)["data"])

    address = "questions/assertion-reason/"
    tab.goto(site + address)
    stem, reason = (
        printed.squeezed(tab.evaluate(f"$('{selector}').lastChild.textContent"))[:20]
        for selector in (".question-stem p", "details.answer > p")
    )
    plain = "".join(printed.pages(pdf(pageRanges=[1])))
    assert stem in plain and reason not in plain
    tab.click("#print-answers")
    answered = pdf()
    assert all(printed.pages(answered))
    html = (site_dir / address / "index.html").read_text("utf-8")
    assert printed.split_questions(html, printed.columns(answered)) == []


def test_every_page_of_a_worksheet_has_its_code_and_a_question(tab, site):
    tab.goto(site + "teachers/worksheets/?level=3&sheets=2&set=1234567")
    tab.wait_for("$('.sheets[aria-busy=false]')")
    codes = tab.evaluate("[...document.querySelectorAll('.code')].map((x) => x.textContent)")
    data = tab.do("browsingContext.print", page={"width": 21, "height": 29.7})["data"]
    pages = printed.pages(base64.b64decode(data))
    found = [[code for code in codes if code in text and "(a)" in text] for text in pages]
    assert found == [codes[:1], codes[:1], codes[1:], codes[1:]]
