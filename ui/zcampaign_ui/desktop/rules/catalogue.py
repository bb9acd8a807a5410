"""Every cost, threshold and entry of the catalogue, each a click from its form."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy, QWidget

from zcampaign.art.badges import Badge
from zcampaign.reports.rules.in_force import EntryView, entry_badge, entry_views
from zcampaign.rulebook.editing.fields import KINDS, Kind, entries_of, is_in_play
from zcampaign.service import Changes
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.rules.changes_card import revert_button
from zcampaign_ui.desktop.rules.entry_form import EntryForm
from zcampaign_ui.desktop.screen import Screen
from zcampaign_ui.desktop.theme import colour
from zcampaign_ui.desktop.widgets.button import Button, OptionButton
from zcampaign_ui.desktop.widgets.holders import Grid, Pager
from zcampaign_ui.desktop.widgets.inputs import SideList
from zcampaign_ui.desktop.widgets.layout import STRETCH, Part, box, column, row, scrolling
from zcampaign_ui.desktop.widgets.menu import Callback
from zcampaign_ui.desktop.widgets.scaling import scaled, scaled_font
from zcampaign_ui.desktop.widgets.text import Line, fitted

_KINDS = [kind for kind in KINDS.values() if kind.section != "tables"]
_WRAPPED = int(Qt.TextFlag.TextWordWrap | Qt.AlignmentFlag.AlignTop)


class _EntryButton(OptionButton):
    """With more height it shows a larger picture, and its detail in full."""

    def __init__(self, text: str, detail: str, callback: Callback, icon: Badge) -> None:
        super().__init__(text, detail, callback, icon=icon)
        self.squeezable(pictured=True).setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Minimum)

    def paint_face(self, painter: QPainter) -> None:
        if self.height() < scaled(self, 76):
            super().paint_face(painter)
            return
        gap, line = scaled(self, 12), scaled(self, 22)
        side = min(self.height() // 2, scaled(self, 72))
        self.paint_picture(painter, gap, side)
        box = self.rect().adjusted(side + 2 * gap, gap // 2, -gap, -gap // 2)
        painter.setFont(scaled_font(self, "small", 1.05))
        height = min(painter.boundingRect(box, _WRAPPED, self._detail).height(), box.height() - line)
        box.setTop(round(box.center().y() - (line + height) / 2))
        painter.setPen(colour("muted"))
        painter.drawText(box.adjusted(0, line, 0, 0), _WRAPPED, self._detail)
        painter.setFont(scaled_font(self, "name"))
        painter.setPen(colour("plain"))
        painter.drawText(box, 0, fitted(self._label, painter.font(), box.width())[0])


class CataloguePage(Screen):
    grows_from = 760
    narrowest, tallest = 270, 190  # of a card

    def __init__(self, client: Client, kinds: Sequence[Kind] = _KINDS, above: Part = None) -> None:
        super().__init__(client)
        self._kinds = kinds
        self._list = SideList("Kinds", self.reread)
        with QSignalBlocker(self._list):
            for kind in kinds:
                first = entries_of(client.rules, kind)[:1]
                badge = entry_badge(client.rules, kind.section, "" if kind.icon else first[0]) if first else None
                self._list.add(kind.many, badge)
            self._list.setCurrentRow(0)
        self._title = Line(style="title", size=0.9).filling()
        self._add = Button("", lambda: EntryForm(self, client, self.kind()), "primary", icon="plus")
        self._pager = Pager("entries", 36, self.reread)
        self._cards: Grid[EntryView] = Grid(
            self.card, lambda view: (view.section, view.id), narrowest=self.narrowest, tallest=self.tallest, gap=6
        )
        head = row((self._title, 1), self._pager, self._add)
        self.setLayout(
            row(self._list, (column(head, (scrolling(column(above, (self._cards, 99), STRETCH)), 1)), 1), gap=10)
        )

    def refresh(self, changes: Changes) -> None:
        for at, each in enumerate(self._kinds):
            self._list.setRowHidden(at, not is_in_play(self.client.rules, each))
        kind = self.kind()
        self._title.say(kind.many)
        self._add.say(f"New {kind.one}")
        self._add.setVisible(kind.blank is not None)
        ids = self._pager.page_of(self.ids())
        self._cards.present(entry_views(self.client.rules, kind.section, ids))

    def ids(self) -> list[str]:
        return entries_of(self.client.rules, self.kind())

    def kind(self) -> Kind:
        return self._kinds[self._list.currentRow()]

    def card(self, view: EntryView) -> QWidget:
        texts = (view.summary, view.title) if view.section == "numbers" else (view.title, view.summary)
        edit = _EntryButton(*texts, partial(EntryForm, self, self.client, self.kind(), view.id), icon=view.badge)
        edit.named(f"Edit {view.title}")
        if not view.mark:
            return edit
        mark = Line(view.mark, "small", "good").whole()
        revert = revert_button(self.client, view.section, view.id, view.title)
        return box(row((edit, 1), column(mark, revert, gap=1), gap=6))
