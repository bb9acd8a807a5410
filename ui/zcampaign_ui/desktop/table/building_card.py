"""One building on the table."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtGui import QMouseEvent

from zcampaign import words
from zcampaign.reports.table.game import BuildingView
from zcampaign_ui.desktop.theme import px
from zcampaign_ui.desktop.widgets.button import Button, more_button
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, column, row
from zcampaign_ui.desktop.widgets.text import Line

_PIPS = 4


class BuildingControls(NamedTuple):
    enter_or_search: Callable[[int], object]
    secure: Callable[[int], object]
    edit: Callable[[int], object]
    pick: Callable[[int], object]


def _state(building: BuildingView) -> str:
    """A name takes the place of the type in the card's head, so the type comes here while there is room."""
    loot = "loot" if building.has_loot else ""
    if building.name and building.type is None:
        return words.dotted(building.title, loot or building.next_search.text)
    return words.dotted(building.next_search.text, loot or (building.title if building.name else ""))


class BuildingCard(Card):
    def __init__(
        self,
        building: BuildingView,
        zoom: float,
        controls: BuildingControls | None,
        *,
        tall: bool = False,
        two_lines: bool = False,
    ) -> None:
        super().__init__()
        self.building, self._controls = building, controls
        number = building.number
        known = building.type is not None or building.name
        title = Line(
            building.name or building.title, "strong", "plain" if known else "muted", zoom * (1.28 if tall else 1.04)
        ).filling()
        pips = ("●" * building.searches).ljust(_PIPS, "○")[:_PIPS] if not building.must_enter else ""
        state, tone = _state(building), building.next_search.tone
        if two_lines and building.secured:
            state, tone = words.dotted("Secured", state), "good"
        status = Line(f"{pips} {state}", "small", tone, zoom * (1.17 if tall else 1.06)).filling()
        secured = Line("Secured", "strong", "good", zoom * 0.95) if building.secured and not two_lines else None
        head = row((title, 1), Line(str(number), "name", "muted", zoom * (2 if tall else 1.15)).whole())
        foot = row(secured, STRETCH, gap=6)
        if controls:
            verb = "Enter" if building.must_enter else "Search"
            go = Button(verb, partial(controls.enter_or_search, number), small=True, zoom=zoom)
            foot.insertWidget(0, go.named(f"{verb} {number}").squeezable())
            if not building.must_enter and not building.secured:
                secure = Button("Secure", partial(controls.secure, number), small=True, zoom=zoom)
                foot.insertWidget(1, secure.named(f"Secure {number}").squeezable())
            edit = partial(controls.edit, number)
            name = f"More for building {number}"
            foot.addWidget(more_button(name, lambda menu: menu.item("Set by hand…", edit), zoom * 0.92))
        elif not secured and not two_lines:
            foot.addWidget(Line(" ", "strong", zoom=zoom * 0.95))
        layout = column(head, status, STRETCH, foot, gap=0)
        layout.setContentsMargins(*(px(size * zoom) for size in (10, 4, 8, 6)))
        self.setLayout(layout)
        self.setAccessibleName(f"Building {number}, {words.dotted(building.name, building.title)}")
        self.set_picked(False)

    def set_picked(self, picked: bool) -> None:
        known = self.building.type is not None
        self.dress(
            "card" if known else "page", "plain" if picked else "line", 2 if picked else 1, dashed=not (known or picked)
        )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._controls:
            self._controls.pick(self.building.number)
