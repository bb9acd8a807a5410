"""The locals' panel: what they do, who is standing, their mood towards each gang, and the picked gang's dealings."""

from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from zcampaign.art.badges import Chip
from zcampaign.reports.table.locals.line import ICON
from zcampaign.reports.table.locals.offers import down_offers
from zcampaign.reports.table.locals.panel import MoodView, PersonView, locals_view
from zcampaign.service import Changes, Offer, Offers
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.offers import OfferRow, fill_menu, offer_button
from zcampaign_ui.desktop.table.panel import TablePanel
from zcampaign_ui.desktop.theme import px
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.holders import Grid, Slot
from zcampaign_ui.desktop.widgets.icons import Chips
from zcampaign_ui.desktop.widgets.layout import STRETCH, box, column, row, scrolling
from zcampaign_ui.desktop.widgets.menu import Callback, Menu
from zcampaign_ui.desktop.widgets.text import Line, Text, caption

_MOOD_WIDTH = 98


class LocalsPanel(TablePanel):
    def __init__(self, client: Client, gang_id: int, close: Callback) -> None:
        super().__init__(client, close)
        self._gang_id = gang_id
        self._name = Line(tone="muted").filling()
        self._tools = OfferRow(client, small=True, gap=6)
        self._now = Text(style="strong")
        self._orders, self._notes = Text(style="small", tone="muted"), Text(style="small", tone="muted")
        self._people: Slot[tuple[tuple[PersonView, ...], tuple[Chip, ...]]] = Slot(self._make_people)
        self._moods: Grid[MoodView] = Grid(self._make_mood, lambda mood: mood.gang, gap=3)
        self._dealings: Slot[tuple[str, tuple[Offer, ...]]] = Slot(self._make_dealings)
        self._columns = box(
            row(
                (box(column(self._people, STRETCH)), 4),
                (box(column(caption("Mood towards"), self._moods, STRETCH, gap=3)), 8),
                (box(column(self._dealings, STRETCH)), 5),
                gap=12,
            )
        )
        body = scrolling(column(self._now, self._columns, self._orders, self._notes, STRETCH, gap=8))
        self.lay_out("Locals", ICON, box(row((self._name, 1), self._tools.layout)), (body, 1))

    def refresh(self, changes: Changes) -> None:
        if not changes.affect(locals_view) or not (view := self.client.read(locals_view, self._gang_id)):
            return
        self._name.say(f"{view.name} · {view.strength}" if view.strength else view.name)
        self._tools.present(view.tools)
        self._now.say(view.now)
        self._orders.say_or_hide(f"Orders: {view.orders}" if view.orders else "")
        self._notes.say_or_hide(view.notes)
        self._columns.setVisible(bool(view.strength))
        self._people.present((view.people, view.out))
        self._moods.present(view.moods, 1)
        self._dealings.present((view.gang, view.dealings))

    def take_next_step(self) -> None:
        self.focusNextChild()

    def _make_people(self, people: tuple[tuple[PersonView, ...], tuple[Chip, ...]]) -> QWidget:
        standing, out = people
        buttons = [
            Button(each.name, icon=each.icon, small=True)
            .opening(partial(self._fill_down_menu, each.index))
            .squeezable(left=True, pictured=True)
            .named(f"Down: {each.name}")
            for each in standing
        ]
        title = "Click who goes down" if buttons else "People"
        return box(_titled(title, *buttons, Chips(out, "small", side=16, lines=3) if out else None))

    def _fill_down_menu(self, index: int, menu: Menu) -> None:
        self.client.attempt(lambda: self._fill(self.client.read(down_offers, index, self._gang_id), menu))

    def _make_mood(self, view: MoodView) -> QWidget:
        assert view.mood.badge
        mood = Button(view.mood.text, icon=view.mood.badge, small=True).opening(partial(self._fill, view.offers))
        mood.named(f"{view.mood.text} towards {view.gang.text}").tip(view.why).setFixedWidth(px(_MOOD_WIDTH))
        gang, why = Chips([view.gang], side=18).filling(), Line(view.why, "small", "muted").filling()
        return box(row((gang, 5), mood, (why, 6), gap=6))

    def _make_dealings(self, dealings: tuple[str, tuple[Offer, ...]]) -> QWidget | None:
        gang, offers = dealings
        buttons = [offer_button(self.client, each, small=True).squeezable(left=True, pictured=True) for each in offers]
        return box(_titled(gang, *buttons)) if buttons else None

    def _fill(self, offers: Offers, menu: Menu) -> None:
        fill_menu(self.window(), self.client, menu, offers)


def _titled(title: str, *widgets: QWidget | None) -> QLayout:
    return column(caption(title).filling(), *widgets, gap=3)
