"""A figure on a Hindi page has other words, and the same numbers."""

import re
from dataclasses import replace
from string import Formatter

import pytest

from evalref.site import hindi, show
from evalref.site.figures.drawing import words
from evalref.site.figures.explorables import accuracy_trap, frames
from evalref.site.pages import page
from evalref.site.pages.hindi import language, twin

DEVANAGARI = re.compile("[\u0900-\u097f]")


def numbers(*texts):
    """In any order, as Hindi says "3 of 4" the other way round."""
    return sorted(re.findall(r"\d+(?:\.\d+)?%?", " ".join(texts)))


def test_each_hindi_template_has_the_gaps_and_numbers_of_its_english():
    def gaps(text):
        return {part[1:] for part in Formatter().parse(text) if part[1] is not None}

    for english, said in words.HINDI.items():
        assert (gaps(said), numbers(said)) == (gaps(english), numbers(english)), english


@pytest.mark.parametrize("explorable", frames.ALL, ids=lambda e: e.name)
def test_each_hindi_frame_has_the_numbers_of_its_english_frame(explorable):
    for state, english in explorable.frames.items():
        said = explorable.hindi.frames[state]
        assert said.reached == english.reached
        pairs = zip(*((f.caption, f.spoken, *f.parts) for f in (said, english)), strict=True)
        assert [pair for pair in pairs if numbers(pair[0]) != numbers(pair[1])] == []
    assert not DEVANAGARI.search(explorable.data)


def test_every_figure_of_the_lessons_keeps_its_numbers_and_english_has_no_hindi():
    for path in twin.DOCS.glob("notes/*.md"):
        lesson = page.read(path.read_text("utf-8"))
        with language.speaking(True):
            in_hindi = show.figures(lesson)
        assert in_hindi
        for (title, said), (_, english) in zip(in_hindi, show.figures(lesson), strict=True):
            worded = re.sub(r'data-file="\S+"', "", said)
            assert numbers(worded) == numbers(english), title
            assert 'lang="hi"' in said
            assert not DEVANAGARI.search(english)
            assert not re.search("hindi|/hi/|lang=", english)


def test_words_made_before_the_page_was_known_are_said_in_its_language(monkeypatch):
    monkeypatch.setitem(words.HINDI, "{a} of {b}", "{b} में से {a}")
    made = words.said("{a} of {b}", a=3, b=4)
    with language.speaking(True):
        assert (made, words.said(made)) == ("3 of 4", "4 में से 3")


def test_an_edited_caption_shows_in_english_and_is_listed(monkeypatch, capsys):
    monkeypatch.setattr(words, "WITHOUT_HINDI", set())
    edited = replace(accuracy_trap.EXPLORABLE, question="Is it ever wrong?")
    monkeypatch.setattr(accuracy_trap, "EXPLORABLE", edited)
    assert hindi.main() == 0
    assert '"Is it ever wrong?"' in capsys.readouterr().out
    with language.speaking(True):
        assert "Is it ever wrong?" in edited.html()
