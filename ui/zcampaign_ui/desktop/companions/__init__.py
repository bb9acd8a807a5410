"""How a companion shows in the window: its package here has an `offers` module with one `OFFERS`."""

import importlib
from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtWidgets import QWidget

from zcampaign.rulebook.rules import Rules
from zcampaign_ui.desktop.client import Client

if TYPE_CHECKING:
    from zcampaign_ui.desktop.screen import Screen


class Action(NamedTuple):
    text: str
    callback: Callable[[QWidget, Client, int], object]  # given a widget to put forms over, and a member's id


class Panel(NamedTuple):
    """It opens on Table in the buildings' place, by a button or a key."""

    text: str
    key: str  # one that neither Table nor a noise can have
    about: str  # for the shortcut sheet
    make: Callable[
        [Client, int, float, Callable[[], object]], "Screen"
    ]  # given the gang's id, a zoom and what closes it


class Offers(NamedTuple):
    screens: tuple[tuple[str, str], ...] = ()  # a name for the sidebar, and "module.Class" below zcampaign_ui
    # Strips under the spawn card, given a zoom and whether to have controls: the TV's have none.
    under_spawn: tuple[Callable[[Client, float, bool], "Screen"], ...] = ()
    for_member: tuple[Action, ...] = ()  # items in a member's menu
    panels: tuple[Panel, ...] = ()


def offers(rules: Rules) -> Offers:
    """Of all the companions that are on. What two of them share is offered once."""
    each = [offers_of(id) for id in rules.pack.companions]
    return Offers(
        *(tuple(dict.fromkeys(thing for things in field for thing in things)) for field in zip(*each, strict=True))
    )


def offers_of(id: str) -> Offers:
    from zcampaign.rulebook.companions import available, package_of

    if id not in available():  # an id from a file never chooses what is imported
        return Offers()
    offered: Offers = importlib.import_module(f"{__name__}.{package_of(id)}.offers").OFFERS
    return offered
