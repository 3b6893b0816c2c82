"""The Markdown extension that turns a page's examples, pictures and questions into HTML."""

from functools import partial

from markdown import Extension, Markdown
from markdown.postprocessors import Postprocessor
from markdown.preprocessors import Preprocessor
from markupsafe import Markup

from evalref.maths.markup import tag
from evalref.site import show
from evalref.site.pages import folds, page, reference
from evalref.site.pages.blocks import Block, Passage, Section
from evalref.site.pages.hindi import language, twin
from evalref.site.pages.prose import Prose
from evalref.site.tools.run import example
from evalref.site.ui.links import needs
from evalref.site.ui.question import in_page

# On a page about Python, the code is the point, so it is shown above its result.
CODE_FIRST = "<!-- code first -->"


class Blocks(Preprocessor):
    def run(self, lines: list[str]) -> list[str]:
        text = reference.expand("\n".join(lines))
        hindi = twin.read(text)
        with language.speaking(hindi is not None):
            return self._run(hindi.text if hindi else text)

    def _run(self, text: str) -> list[str]:
        self._page = page.read(text)
        self._code_first = CODE_FIRST in text.split("\n")
        self._needs: list[str] = []
        written = {section: self._section(section) for section in self._page.sections}
        for inside in folds.find(self._page.sections):
            written[inside[0]] = f"\n{self._fold_opening(inside)}\n\n{written[inside[0]]}"
            written[inside[-1]] += "\n\n</details>\n"
        parts = list(written.values())
        if self._needs:
            parts.append(self._stashed(tag("div", needs(*dict.fromkeys(self._needs)), hidden=True)))
        return "\n".join([*parts, "", ""]).split("\n")

    def _fold_opening(self, inside: list[Section]) -> str:
        questions = sum(section in self._page.questions for section in inside)
        titles = " · ".join(section.title for section in inside)
        words = f"Show {questions} questions" if questions > 1 else f"Show: {titles}"
        if language.is_hindi():
            words = f"{questions} सवाल देखिए" if questions > 1 else f"खोलकर देखिए: {titles}"
        summary = tag("summary", words, data_search_exclude=True)
        return f'<details class="fold" markdown="1">\n{summary}'

    def _section(self, section: Section) -> str:
        write = partial(self._write, section=section)
        if not (authored := self._page.questions.get(section)):
            return write(section.blocks)
        self._needs += in_page.files(authored)
        return f"{section.blocks[0].text}\n\n{in_page.markdown(section.anchor, authored, write)}"

    def _write(self, passage: Passage | Markup, section: Section) -> str:
        if isinstance(passage, Markup):
            return self._stashed(passage)
        return "\n".join(self._block(block, section) for block in passage)

    def _block(self, block: Block, section: Section) -> str:
        if block.type == "example":
            return self._stashed(self._example(block, section), block.indent)
        if block.directive[0] == "show":
            return self._stashed(show.render(block, section, self._page.examples), block.indent)
        if block.language == "markdown":  # A sample is there to be pasted into a page.
            self._needs.append("ui/copy-sample.js")
            button = tag("button", "Copy this sample", class_="button", data_copy_sample=True)
            html = tag("p", button, class_="needs-js no-print", data_search_exclude=True)
            return f"{block.text}\n{self._stashed(html, block.indent)}"
        return "" if block.type == "comment" else block.text

    def _example(self, block: Block, section: Section) -> Markup:
        run = self._page.examples[block]
        if not example.is_formula(run):
            self._needs += example.FILES
        place = [other for other in section.blocks if other.type == "example"].index(block)
        anchor = f"{section.anchor}-example" + (f"-{place + 1}" if place else "")
        html = example.render(run, anchor, is_open=self._code_first)
        return tag("div", html, class_="code-first") if self._code_first else html

    def _stashed(self, html: Markup, indent: str = "") -> str:
        return f"\n{indent}{self.md.htmlStash.store(str(html))}\n"


class ScrollByKeyboard(Postprocessor):
    """A wide code block scrolls, so the keyboard must be able to reach it."""

    def run(self, text: str) -> str:
        return text.replace("<pre><span></span><code>", '<pre><code tabindex="0">')


class EvalrefExtension(Prose):
    def extendMarkdown(self, md: Markdown) -> None:
        super().extendMarkdown(md)
        # After whitespace is normalised (30) and before fences are taken (25).
        md.preprocessors.register(Blocks(md), "evalref", 28)
        md.postprocessors.register(ScrollByKeyboard(md), "evalref-scroll", 4)


def makeExtension() -> Extension:
    return EvalrefExtension()
