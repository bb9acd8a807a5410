"""What the views have in common."""

from typing import Literal

from msgspec import Struct

Tone = Literal["plain", "muted", "good", "bad"]


class View(Struct, frozen=True):
    """Views compare by value, so a widget can tell whether it has anything new to show."""


class Remark(View, frozen=True):
    text: str
    tone: Tone = "plain"


class NamedId(View, frozen=True):
    """Something that can be named in a list and referred to by id."""

    id: int
    name: str
