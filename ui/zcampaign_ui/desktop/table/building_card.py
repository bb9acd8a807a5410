"""One building on the table."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QMouseEvent

from zcampaign import words
from zcampaign.reports.table.game import BuildingView
from zcampaign_ui.desktop.table.actions import TableActions
from zcampaign_ui.desktop.theme import px
from zcampaign_ui.desktop.widgets.button import Button, more_button
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, column, row
from zcampaign_ui.desktop.widgets.scaling import set_scale
from zcampaign_ui.desktop.widgets.text import Line

_PIPS = 4


def _status(building: BuildingView) -> str:
    """The second line. A named building has its name in the first, so its type goes here if there is room."""
    loot = "loot" if building.has_loot else ""
    if building.name and building.type is None:
        return words.dotted(building.title, loot or building.next_search.text)
    return words.dotted(building.next_search.text, loot or (building.title if building.name else ""))


class BuildingCard(Card):
    """Without `actions`, as on the TV, it has no buttons."""

    def __init__(
        self,
        building: BuildingView,
        actions: TableActions | None = None,
        pick: Callable[[int], object] | None = None,
        *,
        tall: bool = False,
        two_lines: bool = False,
    ) -> None:
        super().__init__()
        self.building, self._pick = building, pick
        known = building.type is not None or building.name
        title = Line(building.name or building.title, "strong", "plain" if known else "muted", 1.28 if tall else 1.04)
        pips = "" if building.must_enter else ("●" * building.searches).ljust(_PIPS, "○")[:_PIPS]
        text, tone = _status(building), building.next_search.tone
        if two_lines and building.secured:
            text, tone = words.dotted("Secured", text), "good"
        status = Line(f"{pips} {text}", "small", tone, 1.17 if tall else 1.06).filling()
        secured = Line("Secured", "strong", "good", 0.95) if building.secured and not two_lines else None
        head = row((title.filling(), 1), Line(str(building.number), "name", "muted", 2 if tall else 1.15).whole())
        if actions:
            fill = partial(actions.fill_building_menu, building.number)
            more = more_button(f"More for building {building.number}", fill)
            set_scale(more, 0.92)
            foot = row(*self._buttons(actions), secured, STRETCH, more, gap=6)
        else:
            # A blank line keeps the card as high as one that says “Secured”.
            foot = row(None if two_lines else secured or Line(" ", "strong", size=0.95), STRETCH)
        layout = column(head, status, STRETCH, foot, gap=0)
        layout.setContentsMargins(px(10), px(4), px(8), px(6))
        self.setLayout(layout)
        self.setAccessibleName(f"Building {building.number}, {words.dotted(building.name, building.title)}")
        self.set_picked(False)

    def set_picked(self, picked: bool) -> None:
        known = self.building.type is not None
        self.dress(
            "card" if known else "page", "plain" if picked else "line", 2 if picked else 1, dashed=not (known or picked)
        )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._pick:
            self._pick(self.building.number)

    def _buttons(self, actions: TableActions) -> list[Button]:
        building = self.building
        steps = {"Enter" if building.must_enter else "Search": actions.enter_or_search}
        if not building.must_enter and not building.secured:
            steps["Secure"] = actions.secure
        return [
            Button(verb, partial(step, building.number), small=True).named(f"{verb} {building.number}").squeezable()
            for verb, step in steps.items()
        ]
