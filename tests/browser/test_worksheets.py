"""Worksheets and papers in print."""

import io
import re
import unicodedata

import pytest
from pypdf import PdfReader

from evalref.questions.generated.bank import KINDS, questions
from tests.browser import pupil

PAGE = "teachers/worksheets/"
EVERYTHING = f"?topics={','.join(KINDS)}&length={len(KINDS)}"
STATUS = "#maker [role=status]"
UNIT_TEST = [
    *("any-2-of-3", "questions/mcq/unfair-behaviour", "precision-2-3", "choose-1-4"),
    *("recall-3-11", "mistake-2-7", "board-2-1", "or", "draw-2-1", "compare-3-5"),
    *("questions/worked-problems/the-silent-hail-warning", "story-2-30"),
]


def settle(page):
    page.wait_for_selector(".sheets[aria-busy=false]", state="attached")


def visit(page, query=""):
    page.goto(PAGE + query)
    settle(page)


def ids(page):
    settle(page)
    return page.eval_on_selector_all(
        ".sheet", "all => all.map(s => [...s.querySelectorAll('.task')].map(t => t.dataset.id))"
    )


def printed(page):
    """The letters and digits on each page of the real PDF."""
    settle(page)
    pages = PdfReader(io.BytesIO(page.pdf(prefer_css_page_size=True))).pages
    return [squeezed(each.extract_text()) for each in pages]


def squeezed(text):
    return re.sub(r"[^A-Za-z0-9=%]", "", unicodedata.normalize("NFKC", text))


def pages_by_sheet(page):
    """Each sheet's pages, known by their code. No page is blank, and no question is split."""
    pages, found = printed(page), []
    sheets = page.eval_on_selector_all(
        ".sheet",
        """(all) => all.map((sheet) => [
          sheet.querySelector(".label").textContent,
          [...sheet.querySelectorAll(".task")].map((task) =>
            [...task.querySelectorAll(".name, .stem > p, .ask > p, .box, .steps li")]
              .map((piece) => piece.textContent)),
        ])""",
    )
    for label, tasks in sheets:
        own = [text for text in pages if squeezed(label) in text]
        whole = [[all(squeezed(x) in text for x in task) for text in own] for task in tasks]
        assert all(map(any, whole)), "A question is split."
        assert all(map(any, zip(*whole, strict=True))), "A page has no question."
        found.append(own)
    assert [text for own in found for text in own] == pages
    return found


def find_key(page, typed):
    visit(page)
    page.get_by_label("Find a key").press_sequentially(typed)
    with page.expect_navigation(url=re.compile("view=key")):
        page.keyboard.press("Enter")
    return ids(page)


def test_a_paper_prints_as_two_sets_and_each_leads_back_to_its_scheme(page, new_page):
    query = pupil.link(page, *UNIT_TEST)
    visit(page, f"?title=%3Cb%3ETen+B&{query[1:]}")
    a, b = ids(page)
    assert len(a) == len(b) == 10 and not {*a} & {*b} and "&b=" in page.url
    assert page.locator(".edit").get_attribute("href").endswith(f"Ten+B&{query[1:]}")
    assert page.locator("[name=topics]").first.is_hidden()
    for pages in pages_by_sheet(page):
        assert len(pages) == 2  # One piece of paper for each pupil.
        assert all(words in pages[0] for words in ("bTenB", "Maximummarks22", "any2ofthese3"))
    assert any(name.endswith(f"paper:{query[7:]}") for name in pupil.stored(page))
    codes = page.locator(".code").all_text_contents()
    page.get_by_label("Find a key").focus()
    page.wait_for_selector("datalist > *", state="attached")
    assert page.eval_on_selector_all("datalist > *", "all => all.map((x) => x.value)") == codes

    # Nothing that only the scheme should say is on the pupils' pages.
    pupils = "".join(printed(page))
    page.get_by_label("Marking scheme").check()
    assert len(pages_by_sheet(page)) == 2
    secrets = page.locator(".worked > p, .working, .steps li").all_text_contents()
    secrets = [text for text in map(squeezed, secrets) if len(text) > 24]
    assert len(secrets) > 40 and not [text for text in secrets if text in pupils]
    assert not re.search(r"Option[a-d]|Substitution", pupils)

    index = page.request.get("data/index.json").json()
    lesson = pupil.question(page, a[0])["lesson"]
    index["authored"] += [[f"questions/mcq/new-{n}", lesson, 1, "choice"] for n in range(500)]
    later = new_page(service_workers="block")
    pupil.change_index(later, index)
    later.goto(page.url)
    assert ids(later) == [a, b]
    assert find_key(later, codes[1].lower().replace("-", "")) == [b]
    assert later.locator(".label").text_content() == page.locator(".label").last.text_content()
    right = pupil.right_option(pupil.question(page, b[0])["parts"][0])
    assert f"Option ({'abcd'[right]})" in later.locator(".task").first.text_content()


def test_sheets_take_the_same_pages_and_each_leads_back_to_its_key(page, new_page):
    visit(page, "?topics=choose&length=7&sheets=4&set=1000002&view=test")  # Near a page's end.
    made = ids(page)
    sheets = pages_by_sheet(page)
    assert len({len(pages) for pages in sheets}) == 1
    assert not any("=" in text for pages in sheets for text in pages)
    third = page.locator(".sheet").nth(2)
    label, code = (third.locator(name).text_content() for name in (".label", ".code"))
    other = new_page()
    assert find_key(other, code) == [made[2]] and other.text_content(".label") == label
    other.get_by_label("Find a key").press_sequentially(code[:-1] + "\n")
    assert other.inner_text(".finder [role=alert]:not(:empty)") and ids(other) == [made[2]]
    other.get_by_label("Show sheet").select_option("All")
    assert ids(other) == made
    link = third.get_by_role("link", name="Link for pupils").get_attribute("href")
    assert pupil.start(other, link[link.index("?") :]) == made[2]


def test_a_published_address_still_gives_the_same_sheets(page):
    visit(page, "?topics=split,recall,f1,choose&level=mixed&length=3&sheets=2&set=417")
    assert ids(page) == [
        ["split-1-35", "recall-2-1", "choose-3-15"],
        ["split-1-39", "recall-2-5", "choose-3-19"],
    ]
    page.get_by_label("Level").select_option("Hard")  # Other questions are another set.
    settle(page)
    assert re.match(r"Set 1\d{6} ", page.inner_text(".label"))
    visit(page, "?topics=story,rows,recall&level=3&length=3&sheets=2&set=1000417")
    assert ids(page) == [
        ["story-3-20", "rows-3-41", "recall-3-23"],
        ["story-3-22", "rows-3-25", "recall-3-8"],
    ]


def test_each_visitor_starts_on_a_set_of_their_own_which_a_reload_keeps(new_page):
    labels = set()
    for page in (new_page(), new_page(), new_page()):
        visit(page)
        first = page.inner_text(".label"), ids(page)
        page.reload()
        assert (page.inner_text(".label"), ids(page)) == first
        labels.add(first[0])
    assert len(labels) == 3


@pytest.mark.parametrize("query", ["?topics=f1", "?view=answers", "?level=3&sheets=2"])
def test_an_address_with_choices_but_no_set_gives_set_1(page, query):
    visit(page, query)
    unnamed = ids(page)
    visit(page, f"{query}&set=1")
    assert ids(page) == unnamed


def test_the_address_reproduces_a_set_and_its_keys(page, new_page):
    visit(page)
    page.get_by_label("Recall", exact=True).check()
    page.get_by_label("Level").select_option("Hard")
    page.get_by_label("Sheets", exact=True).select_option("3")
    before = ids(page)
    page.get_by_role("button", name="New questions").press("Enter")
    made = ids(page)
    assert len(made) == 3 and made != before
    assert "leaves out 1 topic" in page.inner_text(STATUS)
    later = new_page()
    later.goto(page.url)
    assert ids(later) == made
    for view in ("Marking scheme", "Answers only"):
        later.get_by_label(view).check()
        assert ids(later) == made


def test_questions_from_the_lessons_are_added_and_the_address_keeps_them(page, new_page):
    visit(page, "?topics=f1&length=1&sheets=2")
    page.get_by_label("Lesson", exact=True).select_option("ethics")
    page.get_by_label("Multiple choice").select_option("2")
    page.get_by_label("Written").select_option("1")
    made = ids(page)
    assert made[0][0] != made[1][0] and made[0][1:] == made[1][1:]
    added = [pupil.question(page, name) for name in made[1][1:]]
    assert [(q["lesson"], q["form"] == "written") for q in added] == [
        ("ethics", is_written) for is_written in (False, False, True)
    ]
    index = page.request.get("data/index.json").json()
    index["authored"] += [[f"questions/mcq/new-{n}", "ethics", 1, "choice"] for n in range(500)]
    later = new_page(service_workers="block")
    pupil.change_index(later, index)
    later.goto(page.url)
    settle(later)
    later.get_by_label("Marking scheme").check()
    assert ids(later) == made
    assert later.get_by_label("Multiple choice").input_value() == "2"


def test_a_paper_prints_without_a_question_that_has_gone_but_not_from_a_cut_link(page):
    query = pupil.link(page, "f1-1-1", "questions/mcq/lost", "recall-1-1")
    visit(page, query)
    page.get_by_label("Answers only").check()
    page.reload()
    assert ids(page)[0] == ["f1-1-1", None, "recall-1-1"]
    assert "Question 2 " in page.inner_text(STATUS)
    visit(page, f"{query}&b={query[7:-1]}")  # Another set B would not be the one that she printed.
    assert len(ids(page)) == 1 and "damaged" in page.inner_text(STATUS)
    visit(page, query[:-6])
    assert ids(page) == [] and page.locator(f"{STATUS}.fault").inner_text()


def test_only_the_key_holds_answers_and_it_gives_marks_for_each_step(page):
    visit(page, "?topics=story&level=2&length=1")
    [[name]] = ids(page)
    sheet = page.text_content(".sheet")
    assert all(word in sheet for word in ("Name", "Roll", "Marks (of 4)", "Find the accuracy"))
    assert page.locator(".sheet .space").count() == 6
    assert "%" not in sheet and "=" not in sheet
    page.get_by_label("Marking scheme").check()
    settle(page)
    shown = page.locator(".ask > p:first-child > b").all_text_contents()
    assert shown == [part.boxes[0].answer for part in questions("story", 2)[name].parts]
    assert page.locator(".steps li").all_text_contents()[-2:] == [
        "Formula ½",
        "Substitution and answer ½",
    ]


@pytest.mark.parametrize(
    ("start", "bad"),
    [
        ("sheets=", "41"),
        ("length=", "2.5"),
        ("length=", ""),
        ("level=", "<img src=x>"),
        ("set=", "1e3"),
        ("set=", "9" * 500),
        ("view=", "constructor"),
        ("topics=f1,", "<b>bold</b>"),
    ],
    ids=lambda text: text[:12],
)
def test_a_bad_value_gets_a_message_and_stays_text(page, start, bad):
    visit(page, f"?{start}{bad}")
    assert f"“{bad[:20]}" in page.inner_text(STATUS)
    assert page.locator(f"{STATUS} *").count() == 0
    assert [len(sheet) for sheet in ids(page)] == [5]


def test_no_topic_means_nothing_to_print(page):
    visit(page, "?topics=")
    assert page.locator(f"{STATUS}.fault").inner_text()
    assert page.locator("#maker [name=print]").is_disabled()


def test_a_lost_connection_is_explained_and_the_next_change_tries_again(page):
    page.route("**/data/bank/f1-*", lambda route: route.abort())
    visit(page)
    assert "could not be loaded" in page.inner_text(STATUS) and ids(page) == []
    page.unroute("**/data/bank/f1-*")
    page.get_by_label("Sheets", exact=True).select_option("2")
    assert len(ids(page)) == 2


def test_each_sheet_starts_a_page_and_nothing_else_prints(page):
    visit(page, "?topics=accuracy&length=1&sheets=40")
    assert len(re.findall(rb"/Type /Page\b", page.pdf(prefer_css_page_size=True))) == 40
    page.emulate_media(media="print")
    assert page.inner_text("article").strip().startswith("Set 1 · Sheet 1")


def test_a_key_has_no_blank_page_and_no_split_question(page):
    visit(page, "?view=key&level=3&sheets=2")
    assert len(pages_by_sheet(page)) == 2


@pytest.mark.parametrize(
    ("view", "level", "scheme"),
    [("sheets", 3, "light"), ("key", 3, "dark"), ("answers", 1, "light"), ("test", 2, "dark")],
)
def test_every_kind_fits_a_narrow_phone_and_is_accessible(
    new_page, violations, view, level, scheme
):
    page = new_page(viewport={"width": 320, "height": 640}, color_scheme=scheme)
    visit(page, f"{EVERYTHING}&level={level}&view={view}")
    assert page.evaluate("document.documentElement.scrollWidth") <= 320
    assert violations(page) == []
