"""A character's sheet or a party's page, in any role-play system."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from zcampaign.companions.characters.reports import views
from zcampaign_ui.desktop.companions.characters.containers import CardBox, ColumnBox, RowBox
from zcampaign_ui.desktop.companions.characters.controller import Controller
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.layout import STRETCH, add, box, column, row, set_visible
from zcampaign_ui.desktop.widgets.scaling import inherit_scale
from zcampaign_ui.desktop.widgets.text import Text


class SheetBox(QWidget):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self.has_pages = False
        self._body, self._actions = ColumnBox(controller, views.Column(())), RowBox(controller, views.Row(()))
        self._tabs: dict[str, Button] = {}
        self._cards: dict[str, CardBox] = {}  # each is made when its page is first shown
        self._tab_row, self._foot = row(gap=5), Text()
        self._side_columns = [column(STRETCH, gap=6) for _ in ("left", "right")]
        self._sides = [box(each) for each in self._side_columns]
        sides = row((self._sides[0], 13), (self._sides[1], 12), gap=6)
        self._pages = box(column(row(self._tab_row, STRETCH, self._actions), sides, gap=6))
        self.setLayout(column(self._body, self._pages, self._foot, gap=6))

    def present(self, sheet: views.Sheet) -> None:
        figures = [views.Grid(each, len(each)) for each in (sheet.headline, sheet.scores) if each]
        self._body.present(views.Column((*figures, *sheet.body)))
        self._actions.present(views.Row(sheet.actions))
        self._present_pages(sheet.pages)
        self._foot.say_or_hide(sheet.foot)

    def _present_pages(self, pages: Sequence[views.Page]) -> None:
        self.has_pages = bool(pages)
        set_visible(self._pages, self.has_pages)
        all_showing = all(page.card for page in pages)
        for at, page in enumerate(pages):
            if page.name not in self._tabs:
                self._tabs[page.name] = Button(page.name, partial(self._controller.turn_to, page.name), small=True)
                add(self._tab_row, self._tabs[page.name])
            set_visible(self._tabs[page.name].lit(bool(page.card)), not all_showing)
            if page.card and page.name not in self._cards:
                self._cards[page.name] = CardBox(self._controller, page.card)
                above = sum(each.on_right == page.on_right and each.name in self._cards for each in pages[:at])
                self._side_columns[page.on_right].insertWidget(above, self._cards[page.name])
                inherit_scale(self._cards[page.name])
            if page.card:
                self._cards[page.name].present(page.card)
            if page.name in self._cards:
                set_visible(self._cards[page.name], bool(page.card))
        for on_right, side in enumerate(self._sides):
            set_visible(side, any(page.card for page in pages if page.on_right == on_right))
