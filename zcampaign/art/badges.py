"""An icon in its setting. Reports give these, so that the window, the TV and the paper show the same."""

from typing import Literal, NamedTuple

from zcampaign.art import colours


class Badge(NamedTuple):
    icon: str
    colour: str = "plain"  # "#rrggbb", or a tone of the theme such as "accent"
    shape: Literal["bare", "counter", "tile"] = "bare"


class Chip(NamedTuple):
    """A badge with its words."""

    badge: Badge | None
    text: str
    tone: str = "plain"


def counter(icon: str, colour: str) -> Badge:
    """`colour` is a name that rules packs use."""
    return Badge(icon, colours.counter(colour), "counter")


def emblem(icon: str, colour: int | None) -> Badge:
    """`colour` is the gang's number in the list of colours."""
    return Badge(icon, colours.gang(colour), "tile")
