"""The glossary's Hindi meanings: never stale, and never in an English author's way."""

import re

import pytest

from evalref.site import hindi
from evalref.site.pages.faults import Fault, refuse
from evalref.site.pages.hindi import language
from evalref.site.tools.cards import sheet
from evalref.site.tools.cards.definition import definition
from evalref.site.tools.meanings import glossary

GLOSSARY = """# Glossary

## Recall

<!-- show: definition("recall", callout=False) -->

<!-- hindi: कितने पकड़े? english: STAMP -->

## Metric

A score. See [Choosing](../notes/choosing-a-metric.md).

<!-- hindi: नापने वाली
संख्या।
also: measure, yardstick
english: STAMP -->

## Command words

**State** asks for a fact.

<!-- hindi: बताइए। english: STAMP -->
"""


@pytest.fixture
def edit(tmp_path, monkeypatch):
    """A small glossary that is up to date. `edit(old, new)` rewords it, or the definitions."""
    (tmp_path / "docs").mkdir()
    monkeypatch.setattr(hindi.twin, "DOCS", tmp_path / "docs")
    definitions = sheet.PATH.read_text("utf-8")
    texts = {glossary: GLOSSARY, sheet: definitions}
    for entry in glossary.read(GLOSSARY, definitions):
        texts[glossary] = texts[glossary].replace("STAMP", entry.stamp, 1)

    def save(old="", new=""):
        for module, text in texts.items():
            monkeypatch.setattr(module, "PATH", tmp_path / "docs" / module.PATH.name)
            module.PATH.write_text(text.replace(old, new), "utf-8")

    save()
    return save


def test_a_meaning_is_read_with_its_other_forms(edit):
    assert [(x.forms, x.is_command, x.hindi) for x in glossary.entries()] == [
        (["Recall"], False, "कितने पकड़े?"),
        (["Metric", "measure", "yardstick"], False, "नापने वाली संख्या।"),
        (["State"], True, "बताइए।"),
    ]


@pytest.mark.parametrize(
    ("old", "new", "withheld"),
    [
        ("A score.", "A number.", ["Metric"]),
        ("a fact", "a reason", ["State"]),
        ("*In plain words:* ", "*In plain words:* Well. ", ["Recall"]),
        ("## Command", "## Label\n\nA name.\n\n## Command", ["Label"]),
        ("**State**", "**List** asks for points.\n\n**State**", ["List"]),
        ("choosing-a-metric.md", "metrics.md", []),
    ],
)
def test_new_english_withholds_its_meaning_and_is_listed(edit, capsys, old, new, withheld):
    edit(old, new)
    assert [x.forms[0] for x in glossary.entries() if not x.hindi] == withheld
    assert hindi.main() == 0
    assert re.findall(r'glossary.md:\d+: "(\w+)"', capsys.readouterr().out) == withheld


def test_a_hindi_page_keeps_the_exam_sentence_and_falls_back_to_english(edit):
    [recall] = sheet.find("recall")
    assert "पकड़े" not in definition("recall")
    with language.speaking(True):
        shown = definition("recall")
        assert recall.sentence in shown
        assert "कितने पकड़े?" in shown
        assert recall.plain not in shown
        edit("*In plain words:* ", "*In plain words:* Well. ")
        assert recall.plain in definition("recall")
        assert "पकड़े" not in definition("recall")


def test_no_meaning_has_a_number_that_nothing_checks():
    refuse(
        Fault(glossary.PATH, x.line, f'Write the Hindi meaning of "{x.forms[0]}" without digits.')
        for x in glossary.entries()
        if re.search(r"\d", x.hindi.replace("F1", ""))
    )
