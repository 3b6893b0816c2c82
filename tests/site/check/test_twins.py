"""The promise holds in Hindi, and the Hindi never holds up the English."""

import random

import pytest
from markdown import markdown

from evalref.site import check, hindi
from evalref.site.pages import page
from evalref.site.pages.hindi import twin
from tests.site.check import planting
from tests.sources import DOCS

ENGLISH = """# Camp

It finds 30 of the sick. See [the sheet](sheet.md). <!-- is: camp.tp -->

## Sum

```python
>>> from evalref import ConfusionMatrix
>>> camp = ConfusionMatrix(tp=30, fn=10, fp=20, tn=40)
```

Recall is 75%.

### Quiz

*1 mark*

Is it so?

- [x] True
    - It is.
- [ ] False
    - It is so.
"""
HINDI = """<!-- twin: camp.md -->

# कैंप {{#camp}}
<!-- english: {} -->

वह ३० बीमार ढूँढता है। [शीट](../sheet.md) देखिए। <!-- is: camp.tp -->

## हिसाब {{#sum}}
<!-- english: {} -->

<!-- same -->

Recall ७५% है।
"""
DEVANAGARI = str.maketrans("0123456789", "०१२३४५६७८९")


@pytest.fixture
def text(tmp_path, monkeypatch):
    """An up-to-date twin of camp.md."""
    monkeypatch.setattr(twin, "DOCS", tmp_path)
    english = page.read(ENGLISH)
    written = HINDI.format(*(twin.stamp_of(section, english) for section in english.sections))
    (tmp_path / "hi").mkdir()
    (tmp_path / "hi/camp.md").write_text(written, "utf-8")
    (tmp_path / "camp.md").write_text(ENGLISH, "utf-8")
    return written


def built(text):
    return markdown(text, extensions=["attr_list", "md_in_html", "evalref.site.extension"])


def test_a_twin_gets_the_english_examples_and_questions(text):
    assert check.report(text) == check.Report()
    html = built(text)
    assert all(words in html for words in ("ConfusionMatrix", "Is it so?", "७५%"))
    assert "It finds" not in html


@pytest.mark.parametrize(
    ("right", "wrong", "line"),
    [
        ("३०", "१०", 6),
        ("७५%", "६०%", 13),
        ("७५% है।", "७५% है। वह २० को डराता है।", 13),  # True, but unproved.
        ("../sheet.md", "../other.md", 6),
        ("<!-- same -->", "", 8),
    ],
)
def test_a_slip_in_the_hindi_fails_at_its_own_line(text, right, wrong, line):
    assert [problem.line for problem in check.problems(text.replace(right, wrong))] == [line]


@pytest.mark.parametrize(
    ("edits", "stale"),
    [
        ({"Recall is": "The recall is"}, ["sum"]),
        ({"tp=30, fn=10": "tp=60, fn=20", "finds 30": "finds 60"}, ["camp", "sum"]),
        ({"tn=40": "tn=41"}, ["camp", "sum"]),  # The first section uses this example too.
        ({"### Quiz": "## More\n\nNew words.\n\n### Quiz"}, ["more"]),
        ({"Is it so?": "Is that so?"}, []),
    ],
)
def test_changed_english_shows_in_place_of_the_hindi_and_fails_nothing(text, capsys, edits, stale):
    english = ENGLISH
    for old, new in edits.items():
        english = english.replace(old, new)
    (twin.DOCS / "camp.md").write_text(english, "utf-8")
    assert check.problems(english) == check.problems(text) == []
    html = built(text)
    assert html.count("अंग्रेज़ी में है") == len(stale)
    assert ("३०" in html, "७५%" in html) == ("camp" not in stale, "sum" not in stale)
    assert hindi.main() == 0
    listed = capsys.readouterr().out
    assert [x for x in ("camp", "sum", "more") if f"#{x} " in listed] == stale


def test_the_stamp_in_the_note_brings_the_hindi_back(text):
    (twin.DOCS / "camp.md").write_text(ENGLISH.replace("It finds", "It spots"), "utf-8")
    [note] = check.report(text).notes
    lines = text.split("\n")
    lines[note.line] = note.message[note.message.index("<!--") : note.message.index("-->") + 3]
    assert check.report("\n".join(lines)) == check.Report()


def test_slips_planted_in_the_real_twins_are_caught_in_either_script():
    draw, places = random.Random(0), []
    for path in sorted(DOCS.glob("hi/notes/*.md")):
        text = path.read_text("utf-8")
        shown = {line.own for line in twin.read(text).lines}
        places += [(text, place) for place in planting.places(text) if place[0] in shown]
    missed = []
    for text, place in draw.sample(places, min(len(places), 30)):
        lines, (line, start, end) = planting.plant(text, place).split("\n"), place
        old = lines[line - 1]
        if draw.random() < 0.5:
            lines[line - 1] = old[:start] + old[start:end].translate(DEVANAGARI) + old[end:]
        if line not in [problem.line for problem in check.problems("\n".join(lines))]:
            missed.append(lines[line - 1])
    assert missed == []
