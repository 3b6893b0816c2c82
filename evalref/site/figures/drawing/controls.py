"""Native sliders and buttons. Each names a control, and the position to move it to."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Generic, TypeVar

from evalref.maths.markup import tag
from evalref.site.figures.drawing.marks import style
from evalref.site.figures.drawing.scores import track
from evalref.site.figures.drawing.words import said

T = TypeVar("T")


@dataclass(frozen=True)
class Control(Generic[T]):
    """Something that the reader can set, as it stands in one frame."""

    name: str
    options: Sequence[T]
    position: int

    @property
    def value(self) -> T:
        return self.options[self.position]

    @property
    def share(self) -> Fraction:
        return Fraction(self.position, len(self.options) - 1)

    @property
    def next(self) -> T:
        return self.options[(self.position + 1) % len(self.options)]

    def range(self, text: str, label: str | None = None) -> str:
        """A bare range input. `text` is how a screen reader says its value."""
        return tag(
            "input",
            type="range",
            name=self.name,
            max=len(self.options) - 1,
            value=self.position,
            autocomplete="off",
            aria_label=label,
            aria_valuetext=text,
        )

    def slider(self, label: str, text: str, kind: str = "") -> str:
        """A cell's name as `kind` gives the slider that cell's colour."""
        knob = tag("span", class_="knob")
        rail = tag("span", track(self.share), self.range(text), knob, class_="rail")
        value = tag("b", text, class_="result", aria_hidden="true")
        classes, place = f"slider {kind}".strip(), style(share=self.share)
        return tag("label", tag("span", label), rail, value, class_=classes, style=place)

    def button(self, label: str, to: T, **attributes: object) -> str:
        sets = {"type": "button", "name": self.name, "value": self.options.index(to)}
        return tag("button", label, **{"class_": "button", **sets, **attributes})

    def choices(self, label: str) -> str:
        """One button for each option that has a name, with the chosen one pressed."""
        buttons = (
            self.button(said(str(option)), option, aria_pressed=str(option == self.value).lower())
            for option in self.options
            if option
        )
        return tag("div", *buttons, class_="buttons", role="group", aria_label=label)
