"""One gang's row of the Upkeep screen. Its cells are kept and rewritten, since a new day changes all of them."""

from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QLayout, QWidget

from zcampaign.reports.upkeep.steps import StepView, UpkeepView, lesson_offer
from zcampaign_ui.desktop import theme
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.gangs.trade import fill_partners
from zcampaign_ui.desktop.offers import OfferRow, choose
from zcampaign_ui.desktop.scenarios.secrets import show_facts
from zcampaign_ui.desktop.theme import px
from zcampaign_ui.desktop.to_settle import settle_buttons
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.holders import Slot
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, box, column, columns, row, set_visible
from zcampaign_ui.desktop.widgets.text import Line, Text

COLUMNS = (("Gang and lessons", 29), ("Food and fuel", 22), ("Breakdowns", 19), ("IT", 14), ("Loadout", 19))


def in_columns(*cells: QWidget, pad: int = 0) -> QLayout:
    for cell in cells:
        cell.setMinimumWidth(px(110))
    return columns(cells, [share for _, share in COLUMNS], pad)


class StepCell(QWidget):
    """A step's arithmetic, what is wrong in red beneath it, and its buttons."""

    def __init__(self, client: Client, extra: Button | None = None) -> None:
        super().__init__()
        self._said, self._wrong = Text(size=0.95), Text(tone="bad", size=0.95)
        self._done = Line("✓ Done", "small", "good", 1.05).whole()
        self._buttons = OfferRow(client, small=True, gap=5)
        ends = row(self._done, self._buttons.layout, extra, STRETCH, gap=5)
        self.setLayout(column(self._said, self._wrong, STRETCH, ends, gap=1))

    def present(self, step: StepView, gang: str, *, room_for_done: bool = True) -> None:
        said = [each for each in step.remarks if each.tone != "bad"]
        tone = said[0].tone if len({each.tone for each in said}) == 1 else "plain"
        self._said.say_or_hide("\n".join(each.text for each in said), tone)
        self._wrong.say_or_hide("\n".join(each.text for each in step.remarks if each.tone == "bad"))
        set_visible(self._done, step.done and not step.offers and room_for_done)
        self._buttons.present(step.offers, gang)


class GangRow(Card):
    def __init__(self, client: Client, view: UpkeepView) -> None:
        super().__init__(stripe=theme.gang_colour(view.colour))
        self._client, self._view = client, view
        self._name = Line(style="name", size=1.04).filling()
        self._attendance = OfferRow(client, small=True, gap=3)
        lesson = Button("Lesson", lambda: choose(self, client, client.read(lesson_offer, view.id)), small=True)
        trade = Button("Trade", small=True).opening(partial(fill_partners, self, client, view.id))
        self._facts = Button("Others look away", partial(show_facts, self, client, view.id), small=True).squeezable()
        self._named_for_gang = {"Lesson": lesson, "Trade": trade, "Others look away": self._facts}
        self._extras: Slot[object] = Slot(lambda _: self._make_extras())
        self._supplies, self._breakdowns = StepCell(client), StepCell(client)
        self._it, self._loadout = StepCell(client, self._facts), StepCell(client)
        self._head = row(self._name, row(lesson, trade, gap=3), gap=3)
        first = box(column(self._head, self._attendance.layout, self._extras, STRETCH, gap=4))
        self.setLayout(in_columns(first, self._supplies, self._breakdowns, self._it, self._loadout, pad=8))
        self.present(view)

    def present(self, view: UpkeepView) -> None:
        self._view = view
        self._name.say(view.name)
        for label, button in self._named_for_gang.items():
            button.named(f"{label}, {view.name}")
        self._attendance.present(view.attendance, view.name)
        self._extras.present((view.remarks, view.to_settle, view.lessons_again))
        # The last step goes first, so that a button that is hidden passes the focus to one that has just appeared.
        self._loadout.present(view.loadout, view.name)
        set_visible(self._facts, view.has_facts)
        self._it.present(view.it, view.name, room_for_done=not view.has_facts)
        self._breakdowns.present(view.breakdowns, view.name)
        self._supplies.present(view.supplies, view.name)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """In a narrow row the name has a line to itself."""
        ways = QBoxLayout.Direction
        self._head.setDirection(ways.TopToBottom if self.width() < px(1000) else ways.LeftToRight)

    def _make_extras(self) -> QWidget | None:
        client, view = self._client, self._view
        remarks = [Text(each.text, "small", each.tone) for each in view.remarks]
        lessons = [
            Button(offer.label, partial(choose, self, client, offer), "filled", small=True)
            .squeezable(left=True)
            .tip(offer.detail)
            for offer in view.lessons_again
        ]
        parts = [*remarks, *lessons, *settle_buttons(client.take, view.to_settle, 1)]
        return box(column(*parts, gap=4)) if parts else None
