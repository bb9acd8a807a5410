"""One gang's row of the Upkeep screen. Its cells are kept and rewritten, since a new day changes all of them."""

from collections.abc import Sequence
from functools import partial
from itertools import zip_longest

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QLayout, QWidget

from zcampaign.reports.to_settle import Owed
from zcampaign.reports.upkeep.steps import UpkeepView, lesson_offer
from zcampaign.rulebook.rules import FOOD, IT
from zcampaign.service import Offer
from zcampaign_ui.desktop import theme
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.gangs.extra_buttons import ForGang, extra_buttons
from zcampaign_ui.desktop.gangs.trade import fill_partners
from zcampaign_ui.desktop.offers import OfferRow, choose
from zcampaign_ui.desktop.pictured import Faces, PicturedList
from zcampaign_ui.desktop.scenarios.secrets import show_facts
from zcampaign_ui.desktop.theme import px
from zcampaign_ui.desktop.to_settle import settle_buttons
from zcampaign_ui.desktop.upkeep.step_cell import StepCell
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.holders import Slot
from zcampaign_ui.desktop.widgets.icons import BadgeView
from zcampaign_ui.desktop.widgets.layout import Card, add, box, column, columns, row, set_visible
from zcampaign_ui.desktop.widgets.text import Line

STEPS = ("Food and fuel", "Breakdowns", "IT", "Loadout")
_SHARES = (30, 22, 17, 13, 20)  # the gang, and then each step


def in_columns(*cells: QWidget, pad: int = 0) -> QLayout:
    for cell in cells:
        cell.setMinimumWidth(px(110))
    layout = columns(cells, _SHARES, pad)
    layout.setSpacing(px(5))
    layout.setContentsMargins(px(13), px(pad), px(5), px(pad))
    return layout


class GangRow(Card):
    def __init__(self, client: Client, view: UpkeepView) -> None:
        super().__init__()
        self._client, self._view = client, view
        self._emblem = BadgeView(view.emblem, 28)
        self._remarks, self._faces = PicturedList(client, size=0.88), Faces(client)
        self._name = Line(style="name", size=1.04).filling()
        self._attendance = OfferRow(client, small=True, gap=3)
        lesson = Button("Lesson", lambda: choose(self, client, client.read(lesson_offer, view.id)), small=True)
        trade = Button("Trade", small=True).opening(partial(fill_partners, self, client, view.id))
        self._facts = Button("Others look away", partial(show_facts, self, client, view.id), small=True).squeezable()
        self._named_for_gang = {"Lesson": lesson, "Trade": trade, "Others look away": self._facts}
        self._lessons: list[Button] = []
        self._lessons_column = column(gap=3)
        self._to_settle: Slot[tuple[Owed, ...]] = Slot(self._settle_buttons)
        self._extra: Slot[ForGang] = Slot(partial(extra_buttons, client))
        self._supplies, self._breakdowns = StepCell(client, client.rules.icon(FOOD)), StepCell(client, "car-wrench")
        self._it, self._loadout = StepCell(client, client.rules.icon(IT), self._facts), StepCell(client, "ammunition")
        self._head = row((row(self._emblem, self._name, gap=6), 1), row(lesson, trade, gap=3), gap=3)
        parts = self._head, self._attendance.layout, self._remarks, self._extra, self._lessons_column, self._to_settle
        first = box(column(*parts, (self._faces, 1), gap=3))
        self.setLayout(in_columns(first, self._supplies, self._breakdowns, self._it, self._loadout, pad=5))
        self.present(view)

    def present(self, view: UpkeepView) -> None:
        self._view = view
        self._name.say(view.name)
        self._emblem.present(view.emblem)
        self.stripe(theme.gang_colour(view.colour))
        added = (view.extra.room, *view.extra.remarks) if view.extra and view.extra.room else ()
        self._remarks.present((*view.remarks, *added))
        self._extra.present((view.extra, view.id, view.name))
        self._faces.present(view.people)
        for label, button in self._named_for_gang.items():
            button.named(f"{label}, {view.name}")
        self._attendance.present(view.attendance, view.name)
        self._show_lessons(view.lessons_again)
        self._to_settle.present(view.to_settle)
        # The last step goes first, so that a button that is hidden passes the focus to one that has just appeared.
        self._loadout.present(view.loadout, view.name)
        set_visible(self._facts, view.has_facts)
        self._it.present(view.it, view.name)
        self._breakdowns.present(view.breakdowns, view.name)
        self._supplies.present(view.supplies, view.name)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """In a narrow row the name has a line to itself."""
        ways = QBoxLayout.Direction
        self._head.setDirection(ways.TopToBottom if self.width() < px(1000) else ways.LeftToRight)

    def _show_lessons(self, offers: Sequence[Offer]) -> None:
        for at in range(len(self._lessons), len(offers)):
            button = Button("", partial(self._repeat_lesson, at), "filled", icon=offers[at].icon, small=True)
            self._lessons.append(button.squeezable(left=True))
            add(self._lessons_column, button)
        for button, offer in zip_longest(self._lessons, offers):
            if offer:
                button.tip(offer.detail).say(offer.label)
            set_visible(button, offer is not None)

    def _repeat_lesson(self, at: int) -> None:
        choose(self, self._client, self._view.lessons_again[at])

    def _settle_buttons(self, owed: tuple[Owed, ...]) -> QWidget | None:
        return box(column(*settle_buttons(self._client.take, owed, 1), gap=3)) if owed else None
