"""What the views have in common."""

from typing import Literal

from msgspec import Struct

from zcampaign.art.badges import Badge
from zcampaign.art.portraits import Portrait

Tone = Literal["plain", "muted", "good", "bad"]


class View(Struct, frozen=True):
    """Views compare by value, so a widget can tell whether it has anything new to show."""


class Remark(View, frozen=True):
    text: str
    tone: Tone = "plain"


class Pictured(Remark, frozen=True):
    """A remark, with a picture of the thing or the person that it is about."""

    picture: Badge | Portrait | None = None


class NamedId(View, frozen=True):
    """Something that can be named in a list and referred to by id."""

    id: int
    name: str
