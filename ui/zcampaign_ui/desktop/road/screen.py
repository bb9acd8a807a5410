"""Between two games: where the convoy is, what it has met, and where it goes next."""

import importlib

from PySide6.QtWidgets import QBoxLayout

from zcampaign.reports.overview import Overview
from zcampaign.service import EVERYTHING, Changes
from zcampaign_ui.desktop import sockets
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.frame.page import Heading, page
from zcampaign_ui.desktop.gazette.buttons import gazette_button
from zcampaign_ui.desktop.next_step import next_step_button
from zcampaign_ui.desktop.road.part import RoadWidget
from zcampaign_ui.desktop.screen import Screen
from zcampaign_ui.desktop.sockets import RoadPart, RoadPlace
from zcampaign_ui.desktop.widgets.holders import Slot, discard
from zcampaign_ui.desktop.widgets.layout import STRETCH, add, box, column, row, scrolling, set_visible
from zcampaign_ui.desktop.widgets.scaling import scaled

_SIDE_WIDTH = 372
_NO_LIMIT = 1 << 20


class RoadScreen(Screen):
    grows_from = 700

    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self._parts: dict[RoadPart, RoadWidget] = {}
        self._has_map = False
        self._layouts: dict[RoadPlace, QBoxLayout] = {
            "heading": row(),
            "page": column(),
            "map": column(),
            "strip": column(),
            "side": column(),
        }
        self._next: Slot[tuple[Overview, bool]] = Slot(
            lambda now: next_step_button(client, now[0], primary=now[1], on_road=True)
        )
        self._gazette: Slot[int] = Slot(lambda day: gazette_button(client, day))
        self._heading = Heading("The road", self._layouts["heading"], self._gazette, self._next)
        self._left = box(column((self._layouts["map"], 1), self._layouts["strip"]))
        self._column = column(self._layouts["side"], STRETCH, gap=0)
        self._side = scrolling(self._column)
        self._body = box(row((self._left, 1), self._side))
        self._page = box(self._layouts["page"])
        self.setLayout(page(self._heading, (self._body, 1), (self._page, 1)))

    def refresh(self, changes: Changes) -> None:
        plugged_in = sockets.road_parts(self.client.rules)
        for gone in self._parts.keys() - set(plugged_in):
            discard(self._parts.pop(gone))
        for part in plugged_in:
            if part in self._parts:
                self._parts[part].refresh(changes)
            else:
                self._make(part).refresh(EVERYTHING)
        shown = [part for part in plugged_in if self._parts[part].wanted]
        shown.sort(key=lambda part: (part.place != "page", not self._parts[part].on_top, not self._parts[part].waiting))
        self._arrange(shown)
        widgets = [self._parts[part] for part in shown]
        self._heading.say(*next((each.heading for each in widgets if each.heading), ("The road", "")))
        self._gazette.present(self.client.overview.last_gazette)
        self._next.present((self.client.overview, not (widgets and widgets[0].waiting)))

    def rescale(self) -> None:
        width = scaled(self, _SIDE_WIDTH)
        self._side.setMinimumWidth(width if self._has_map else 0)
        self._side.setMaximumWidth(width if self._has_map else _NO_LIMIT)

    def _make(self, part: RoadPart) -> RoadWidget:
        module, _, kind = part.path.rpartition(".")
        widget: RoadWidget = getattr(importlib.import_module(f"zcampaign_ui.desktop.{module}"), kind)(self.client)
        self._parts[part] = widget
        add(self._layouts[part.place], widget)
        return widget

    def _arrange(self, shown: list[RoadPart]) -> None:
        places = {part.place for part in shown}
        self._has_map = "map" in places
        for place, layout in self._layouts.items():
            for at, widget in enumerate(self._parts[part] for part in shown if part.place == place):
                if layout.indexOf(widget) != at:
                    layout.removeWidget(widget)
                    layout.insertWidget(at, widget)
                    self._side.verticalScrollBar().setValue(0)
        for part, widget in self._parts.items():
            widget.stand_alone(not self._has_map)
            set_visible(widget, part in shown)
        self._column.setStretch(0, 0 if self._has_map else _NO_LIMIT)
        set_visible(self._side, "side" in places)
        set_visible(self._left, self._has_map)
        set_visible(self._body, "page" not in places)
        set_visible(self._page, "page" in places)
        self.rescale()
