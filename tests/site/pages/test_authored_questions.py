"""A section of Markdown becomes the same kind of question that a generator makes."""

import json

import pytest

from evalref.site import check
from evalref.site.build import questions
from evalref.site.pages import examples, page
from evalref.site.pages.blocks import PageError
from evalref.site.pages.faults import Faults
from evalref.site.pages.page import Page

CHOICE = """# Recall

### Found or missed

*1 mark*

See [above](#recall), [the list](../questions/index.md) and [F1](f1-score.md#why).

- [x] Found
    - It is.
- [ ] Missed
    - It is not.

### More

This is not part of the question.
"""
WORKED = """### Pests { #pests }

*3 marks · [Recall](../notes/recall.md)*

An app has TP = 6, FN = 2, FP = 3 and TN = 9.

(a) Find the recall and the precision.

(b) Is it safe?

**Answer**

**(a)** Use the formulas.

```python
>>> from evalref import ConfusionMatrix
>>> app = ConfusionMatrix(tp=6, fn=2, fp=3, tn=9)
>>> app.recall
Recall = 0.75 (75%)
>>> app.precision
Precision ≈ 0.6667 (66.67%)
```

**(b)** No, it misses pests.

**Marking points**

- (a) Recall (1 mark)
- (a) Precision (1 mark)
- (b) Says no (1 mark)
"""


def parts(text):
    [authored] = Page(text).questions.values()
    return authored.question.parts


def boxes(part):
    return [(box.label, str(box.spec.value), box.answer) for box in part.boxes]


def test_each_result_that_a_part_prints_gets_a_box():
    numbers, words = parts(WORKED)
    assert boxes(numbers) == [
        ("Recall", "3/4", "0.75 (75%)"),
        ("Precision", "2/3", "≈ 0.6667 (66.67%)"),
    ]
    assert (numbers.marks, words.marks, words.boxes) == (2, 1, [])


def test_an_ask_comment_chooses_the_boxes():
    text = WORKED.replace(
        "formulas.", 'formulas.\n<!-- ask: app, {"Found": app.recall, "All": 20} -->'
    )
    labels = [(label, value) for label, value, _ in boxes(parts(text)[0])]
    assert labels == [
        ("TP", "6"),
        ("FN", "2"),
        ("FP", "3"),
        ("TN", "9"),
        ("Found", "3/4"),
        ("All", "20"),
    ]


def test_points_with_no_letters_mark_the_whole_answer_and_the_boxes_only_check():
    numbers, whole = parts(WORKED.replace("- (a) ", "- ").replace("- (b) ", "- "))
    assert (len(numbers.boxes), numbers.marks, whole.marks) == (2, 0, 3)


@pytest.mark.parametrize(
    ("text", "right", "wrong"),
    [
        *(
            (CHOICE, "*1 mark*", x)
            for x in ("*1 Mark*", "1 mark", "**1 mark**", "(1 mark)", "*1mark*")
        ),
        *((WORKED, "*3 marks ·", f"*3 marks {x}") for x in "-–|,"),
        *((CHOICE, "- [ ] Missed", x) for x in ("- [] Missed", "-[ ] Missed", "- [ ]Missed")),
        *((WORKED, "**Answer**", x) for x in ("**Answer:**", "**answer**", "*Answer*")),
        (WORKED, "**Marking points**", "**Marking Points**"),
        (WORKED, "- (b) Says no (1 mark)", "- (b) Says no [1]"),
        (WORKED, "(b) Is it", "(c) Is it"),
        (WORKED, "**(a)** Use the formulas.", "<!-- ask: 'recall' -->"),
    ],
)
def test_a_section_that_is_nearly_a_question_is_an_error_at_its_line(text, right, wrong):
    assert not check.problems(text)
    slipped = text.replace(right, wrong)
    with pytest.raises(PageError) as caught:
        Page(slipped).questions  # noqa: B018
    assert [problem.line for problem in check.problems(slipped)] == [caught.value.line]
    if "(" not in right:  # A part's fault is shown at the part that lacks its twin.
        assert caught.value.line == text[: text.index(right)].count("\n") + 1


def test_a_key_with_no_marks_line_is_never_published():
    with pytest.raises(PageError, match="marks"):
        Page(CHOICE.replace("*1 mark*", "")).questions  # noqa: B018


def test_house_rules_give_a_note_at_the_line():
    short = "### Why\n\n*2 marks · [Recall](recall.md)*\n\nWhy?\n\n**Answer**\n\nToo short.\n"
    assert [problem.line for problem in check.problems(short, "short-answer.md")] == [9]
    assert [problem.line for problem in check.problems(short + "\n### Why\n")] == [11]


@pytest.fixture
def export(tmp_path):
    def run(pages):
        for name, text in pages.items():
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_text(text, "utf-8")
        extensions = ["attr_list", "md_in_html", "evalref.site.extension"]
        config = {"docs_dir": tmp_path, "nav": [*pages], "markdown_extensions": extensions}
        files = questions.files(config | {"mdx_configs": {}})
        return {name: json.loads(text) for name, text in files.items() if "/bank/" not in name}

    return run


def test_the_index_follows_the_menu(export):
    pages = {"notes/recall.md": CHOICE, "notes/ethics.md": "# Ethics", "questions/a.md": WORKED}
    index = export(pages)["data/index.json"]
    assert [*index["lessons"].items()] == [("recall", "Recall"), ("ethics", "Ethics")]
    assert index["authored"] == [
        ["notes/recall/found-or-missed", "recall", 1, "choice"],
        ["questions/a/pests", "recall", 3, "sum"],
    ]


def test_a_question_can_be_shown_on_another_page(export):
    stem = export({"notes/recall.md": CHOICE})["data/notes/recall/found-or-missed.json"]["stem"]
    for link in ("notes/recall/#recall", "questions/", "notes/f1-score/#why"):
        assert f'href="@root/{link}"' in stem
    assert "not part" not in stem


def test_a_fault_stops_the_build_with_its_file_and_line(export):
    with pytest.raises(Faults, match=r"recall\.md:9: "):
        export({"notes/recall.md": "---\ntitle: x\n---\n\n" + CHOICE.replace("1 mark", "1 Mark")})


def test_the_export_and_the_page_share_one_run_of_the_examples(export, monkeypatch):
    runs, execute = [], examples.execute
    monkeypatch.setattr(examples, "execute", lambda *a, **k: runs.append(a) or execute(*a, **k))
    text = WORKED.replace("An app", "One app")
    export({"questions/a.md": f"---\ntitle: x\n---\n\n{text}"})
    page.read(f"{text}\n\n")
    assert len(runs) == text.count(">>>")
