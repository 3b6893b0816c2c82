"""Search prints its index, so the index must hold nothing that is hidden or false."""

import json

import pytest
from bs4 import BeautifulSoup
from bs4.filter import SoupStrainer
from latex2mathml.converter import convert

from evalref.site.tools.search import index, text
from tests.browser import harness

HIDDEN = "details.answer, .options, .boxes, .explorable, .solver, noscript"


def letters(tag):
    return "".join(tag.get_text().split())


def read(html):
    article = BeautifulSoup(f"<article>{html}</article>", "html.parser").article
    return {section.anchor: section.passages for section in text.sections(article)}


def test_an_excluded_part_stays_out_whatever_is_nested_in_it():
    html = "<h1 id=a>A</h1>in<div data-search-exclude><div>out</div>out</div><h2 id=b>B</h2>too"
    assert read(html + "<noscript>out</noscript><!-- out -->") == {"": ["in"], "b": ["too"]}


@pytest.mark.parametrize(
    ("html", "plain"),
    [
        (convert(r"\frac{40}{40+10}=\frac{40}{50}=0.8"), "40 / (40 + 10) = 40 / 50 = 0.8"),
        (convert(r"\frac{1}{\frac{2}{3}}"), "1 / (2 / 3)"),
        (convert(r"6/\frac{2}{3}"), "6 / (2 / 3)"),
        (convert(r"2^{3}=8"), "2^3 = 8"),
        ("10<sup>2</sup> = 100", "10^2 = 100"),
        ("<table><tr><th>Section A</th><td>6</td><td>6</td></tr></table>", "Section A · 6 · 6"),
        ("<p>Not <del>40 / 40 + 10 = 0.8</del> here</p>", "Not … here"),
        ("<p><b>P</b>recision</p>", "Precision"),
    ],
)
def test_text_stays_true_without_its_layout(html, plain):
    assert read(html) == {"": [plain]}


def test_the_index_holds_the_questions_and_no_hidden_answer(site_dir):
    parts = sorted((site_dir / "search").glob("*.json"))
    assert parts == [site_dir / name for name in (index.FIRST, index.TWINS, index.REST)]
    pages = [page for part in parts for page in json.loads(part.read_bytes())]
    questions = 0
    for address in harness.addresses(site_dir):
        html = (site_dir / address / "index.html").read_text("utf-8")
        article = BeautifulSoup(html, "html.parser", parse_only=SoupStrainer("article"))
        hidden = [part.extract() for part in article.select(HIDDEN)]
        on_show = letters(article)
        rows = [row for page in pages if page["address"] == address for row in page["sections"]]
        indexed = "".join("".join(row[2] for row in rows).split())
        for line in (letters(line) for part in hidden for line in part.find_all(["p", "li"])):
            assert line in on_show or line not in indexed, address
        for stem in article.select(".question-stem > p:first-child:not(:has(math, del))"):
            assert letters(stem) in indexed
            questions += 1
    assert questions > 100
