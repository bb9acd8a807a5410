"""The window's sockets: the places where a plug-in adds a screen, a strip, a panel or a menu item."""

import importlib
from collections.abc import Callable, Iterable
from itertools import chain
from typing import Any, Literal, NamedTuple, TypeVar

from PySide6.QtWidgets import QWidget

from zcampaign.rulebook.rules import Rules
from zcampaign.service import plugged_in
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.screen import Screen
from zcampaign_ui.desktop.widgets.menu import Callback

T = TypeVar("T")


class SidebarScreen(NamedTuple):
    name: str
    path: str  # "module.Class" below zcampaign_ui.desktop, which is imported on the first visit
    icon: str = "puzzle"
    manual: str = "companions.md"  # its page of the manual, and after a # its heading there


class Panel(NamedTuple):
    """It opens on Table in the buildings' place, by a button or a key."""

    text: str
    key: str  # one that neither Table nor a noise can have
    about: str  # for the shortcut sheet
    make: Callable[[Client, int, Callback], Screen]  # given the gang's id, and what closes it
    icon: str = ""
    for_ganger: bool = False  # it also opens from a ganger's card, and its screen's `pick_ganger` is then called


class MenuItem(NamedTuple):
    """An item that only opens something. One that runs a rule is an offer, made in the library."""

    text: str
    open: Callable[[QWidget, Client, int], object]  # given the window and the member's or the pack's id


# "strip" is under the map, "side" is the column of cards beside it, and a "page" takes the place of all three.
RoadPlace = Literal["heading", "map", "strip", "side", "page"]


class RoadPart(NamedTuple):
    """Something on the Road screen, which is in the sidebar while any of its parts can show."""

    place: RoadPlace
    path: str  # "module.Class" of a RoadWidget below zcampaign_ui.desktop, which is imported on the first visit
    order: int = 50  # within its place, the lowest comes first
    needs_journey: bool = True  # it has nothing to show unless the overview has one


# It goes under the spawn card. It is told whether to have controls: on the TV it has none.
Strip = Callable[[Client, bool], Screen]


class PlugIn(NamedTuple):
    screens: tuple[SidebarScreen, ...] = ()
    road_parts: tuple[RoadPart, ...] = ()
    tv_board: Callable[[Client], Screen] | None = None  # between games, while the overview has a journey
    convoy_pages: tuple[SidebarScreen, ...] = ()  # each a Page, with a tab on Convoy
    strips: tuple[Strip, ...] = ()
    panels: tuple[Panel, ...] = ()
    member_items: tuple[MenuItem, ...] = ()
    zombie_pack_items: tuple[MenuItem, ...] = ()


def class_at(path: str) -> Any:
    """Imports a plug-in's "module.Class"."""
    module, _, name = path.rpartition(".")
    return getattr(importlib.import_module(f"{__package__}.{module}"), name)


def switched_on(rules: Rules) -> dict[str, PlugIn]:
    """By id."""
    return plugged_in(rules, __package__)


def screens(rules: Rules) -> tuple[SidebarScreen, ...]:
    return _each_once(plug_in.screens for plug_in in switched_on(rules).values())


def road_parts(rules: Rules) -> list[RoadPart]:
    parts = _each_once(plug_in.road_parts for plug_in in switched_on(rules).values())
    return sorted(parts, key=lambda part: part.order)


def tv_board(rules: Rules) -> Callable[[Client], Screen] | None:
    return next((plug_in.tv_board for plug_in in switched_on(rules).values() if plug_in.tv_board), None)


def convoy_pages(rules: Rules) -> tuple[SidebarScreen, ...]:
    return _each_once(plug_in.convoy_pages for plug_in in switched_on(rules).values())


def strips(rules: Rules) -> tuple[Strip, ...]:
    return _each_once(plug_in.strips for plug_in in switched_on(rules).values())


def panels(rules: Rules) -> tuple[Panel, ...]:
    return _each_once(plug_in.panels for plug_in in switched_on(rules).values())


def member_items(rules: Rules) -> tuple[MenuItem, ...]:
    return _each_once(plug_in.member_items for plug_in in switched_on(rules).values())


def zombie_pack_items(rules: Rules) -> tuple[MenuItem, ...]:
    return _each_once(plug_in.zombie_pack_items for plug_in in switched_on(rules).values())


def _each_once(groups: Iterable[Iterable[T]]) -> tuple[T, ...]:
    """Two plug-ins can share a screen."""
    return tuple(dict.fromkeys(chain.from_iterable(groups)))
