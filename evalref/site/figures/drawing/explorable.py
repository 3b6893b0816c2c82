"""A picture to play with. Python draws every frame; js/figures/explorable.js only swaps them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product
from typing import Any

from evalref.maths.markup import tag
from evalref.site.figures.drawing.controls import Control
from evalref.site.figures.drawing.marks import stylesheets
from evalref.site.figures.drawing.words import lang, said
from evalref.site.pages.hindi import language
from evalref.site.ui.data import compact_json
from evalref.site.ui.links import fetches, needs


@dataclass(frozen=True)
class Frame:
    """One state. Keep each part's elements in the same order in every frame, and they glide.

    A frame cannot know what the reader has already done, so leave it to the goals to ask for it.
    """

    parts: Sequence[str]  # HTML, one element each. Frames share the parts that are the same.
    caption: str  # Plain text. Room is kept for every caption, so leave changing numbers out.
    spoken: str  # The numbers, for a screen reader.
    reached: Sequence[bool]  # Which of the goals this state meets.


@dataclass(frozen=True)
class Explorable:
    """`draw` takes one `Control` for each of `options`. The answer shows once all goals are met."""

    name: str
    setting: str
    question: str
    goals: Sequence[str]
    answer: str
    options: Mapping[str, Sequence[Any]]
    start: Mapping[str, Any]
    draw: Callable[..., Frame]
    is_hindi: bool = False

    @cached_property
    def hindi(self) -> "Explorable":
        return replace(self, is_hindi=True)

    @property
    def file(self) -> str:
        """Where its frames are, under data/."""
        return f"{'hi/' * self.is_hindi}explorables/{self.name}.json"

    @cached_property
    def frames(self) -> dict[tuple[int, ...], Frame]:
        """Every frame, by the positions of the controls."""
        controls = [
            [Control(name, options, position) for position in range(len(options))]
            for name, options in self.options.items()
        ]
        with language.speaking(self.is_hindi):
            return {
                tuple(c.position for c in state): self.draw(**{c.name: c for c in state})
                for state in product(*controls)
            }

    @property
    def first(self) -> dict[str, int]:
        return {name: options.index(self.start[name]) for name, options in self.options.items()}

    @cached_property
    def data(self) -> str:
        """JSON for the browser, with each different text written once."""
        texts: dict[str, int] = {}

        def number(text: str) -> int:
            return texts.setdefault(text, len(texts))

        frames = {
            ",".join(map(str, state)): [
                [number(text) for text in (frame.caption, frame.spoken, *frame.parts)],
                [goal for goal, met in enumerate(frame.reached) if met],
            ]
            for state, frame in self.frames.items()
        }
        data = {"state": self.first, "frames": frames, "texts": list(texts)}
        return compact_json(data)

    def html(self) -> str:
        """The first frame, as a still picture with its controls asleep."""
        if language.is_hindi() and not self.is_hindi:
            return self.hindi.html()
        frame = self.frames[tuple(self.first.values())]
        captions = dict.fromkeys(frame.caption for frame in self.frames.values())
        room = (tag("span", data_room=caption) for caption in captions)
        goals = tag("ul", *(tag("li", said(goal)) for goal in self.goals), class_="goals")
        answer = tag("p", tag("b"), said(self.answer), class_="finding")
        files = stylesheets("figures/explorable.css", "figures/scenes.css")
        files += needs("figures/explorable.js") + fetches(self.file)
        for_script = {
            "data_file": self.file,
            "data_found": said("You found it."),
            "data_done": said("Done:"),
        }
        return files + tag(
            "section",
            tag(
                "p",
                tag("small", said("Try it")),
                f"{said(self.setting)} ",
                tag("b", said(self.question)),
                class_="ask",
                id=f"try-{self.name}",
            ),
            tag("fieldset", *frame.parts, class_="stage", disabled=True),
            tag("div", tag("span", frame.caption), *room, class_="caption"),
            tag("div", goals, answer, class_="outcome"),
            tag("span", class_="sr-only", role="status"),
            class_="explorable",
            aria_labelledby=f"try-{self.name}",
            data_explorable=self.name,
            data_search_exclude=True,
            lang=lang("hi"),
            **(for_script if self.is_hindi else {}),
        )
