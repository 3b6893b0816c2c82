"""Read a printed PDF. White space is dropped, since a line may end anywhere."""

from itertools import islice

from bs4 import BeautifulSoup
from pypdfium2 import PdfDocument

UNPRINTED = ".no-print, .headerlink, .option > p, summary, math, script, style"


def squeezed(text):
    # PDFium gives a hyphen at a line's end as a control character.
    return "".join(text.replace("\x02", "-").split())


def pages(pdf):
    return [squeezed(page.get_textpage().get_text_bounded()) for page in PdfDocument(pdf)]


def columns(pdf):
    return [
        squeezed(page.get_textpage().get_text_bounded(left=left, right=left + page.get_width() / 2))
        for page in PdfDocument(pdf)
        for left in (0, page.get_width() / 2)
    ]


def split_questions(html, pieces):
    """The questions whose headings, first words and answer's last words share no page or column."""
    split = []
    for question in BeautifulSoup(html, "html.parser").select(".question"):
        headings = [question.find_previous(id=question["data-question"])]
        if (above := headings[-1].find_previous(["h2", "h3", "p"])).name == "h2":
            headings.append(above)
        ends = [next(heading.stripped_strings) for heading in headings]
        for node in question.select(UNPRINTED):
            node.extract()
        ends += islice(question.stripped_strings, 2)
        ends += [*question.stripped_strings][-2:]
        if not any(all(squeezed(words) in piece for words in ends) for piece in pieces):
            split.append(question["data-question"])
    return split
