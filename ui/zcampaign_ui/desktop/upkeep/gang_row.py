"""One gang's row of the Upkeep screen. Its cells are kept and rewritten, since a new day changes all of them."""

from functools import partial
from typing import NamedTuple

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QLayout, QWidget

from zcampaign.play.upkeep import breakdowns, intelligence, lessons, loadout, paying, roll_call
from zcampaign.reports.upkeep.steps import StepView, UpkeepView
from zcampaign_ui.desktop import theme
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.gangs.trade import fill_partners
from zcampaign_ui.desktop.scenarios.secrets import show_facts
from zcampaign_ui.desktop.screen import settle_buttons
from zcampaign_ui.desktop.theme import px
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.holders import Slot
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, box, column, columns, row, set_visible
from zcampaign_ui.desktop.widgets.menu import Callback
from zcampaign_ui.desktop.widgets.text import Line, Text

COLUMNS = (("Gang and lessons", 29), ("Food and fuel", 22), ("Breakdowns", 19), ("IT", 14), ("Loadout", 19))


def in_columns(*cells: QWidget, pad: int = 0) -> QLayout:
    for cell in cells:
        cell.setMinimumWidth(px(110))
    return columns(cells, [share for _, share in COLUMNS], pad)


class Offer(NamedTuple):
    text: str
    callback: Callback
    name: str = ""  # for screen readers, where the text does not say enough


class StepCell(QWidget):
    """A step's arithmetic, what is wrong in red beneath it, the obvious button, and another."""

    def __init__(self) -> None:
        super().__init__()
        self._offers: tuple[Offer | None, Offer | None] = (None, None)
        self._said, self._wrong = Text(zoom=0.95), Text(tone="bad", zoom=0.95)
        self._done = Line("✓ Done", "small", "good", 1.05).whole()
        self._buttons = (
            Button("", partial(self._jobs, 0), "primary", small=True).squeezable(),
            Button("", partial(self._jobs, 1), small=True).squeezable(),
        )
        self.setLayout(column(self._said, self._wrong, STRETCH, row(self._done, *self._buttons, STRETCH, gap=5), gap=1))

    def present(self, step: StepView, gang: str, obvious: Offer | None = None, other: Offer | None = None) -> None:
        said = [each for each in step.remarks if each.tone != "bad"]
        tone = said[0].tone if len({each.tone for each in said}) == 1 else "plain"
        self._said.say_or_hide("\n".join(each.text for each in said), tone)
        self._wrong.say_or_hide("\n".join(each.text for each in step.remarks if each.tone == "bad"))
        set_visible(self._done, step.stage == "done" and not other)
        self._offers = obvious, other
        for button, offer in zip(self._buttons, self._offers, strict=True):
            if offer:
                button.say(offer.text)
                button.named(f"{offer.name or offer.text}, {gang}")
            set_visible(button, offer is not None)

    def _jobs(self, at: int) -> None:
        if offer := self._offers[at]:
            offer.callback()


class GangRow(Card):
    def __init__(self, client: Client, view: UpkeepView) -> None:
        super().__init__(stripe=theme.gang_colour(view.colour))
        self._client, self._view = client, view
        self._name = Line(style="name", zoom=1.04).filling()
        self._attendance = {
            each: Button(each.title(), client.doing(roll_call.set_attendance, view.id, each), small=True).squeezable()
            for each in ("playing", "resting", "absent")
        }
        self._others = (
            Button("Lesson", client.doing(lessons.arrange_lesson, view.id), small=True),
            Button("Trade", small=True).opening(partial(fill_partners, self, client, view.id)),
        )
        self._extras: Slot[object] = Slot(lambda _: self._make_extras())
        self._supplies, self._breakdowns, self._it, self._loadout = cells = [StepCell() for _ in range(4)]
        self._head = row(self._name, row(*self._others, gap=3), gap=3)
        buttons = self._head, row(*self._attendance.values(), gap=3)
        self.setLayout(in_columns(box(column(*buttons, self._extras, STRETCH, gap=4)), *cells, pad=8))
        self.present(view)

    def present(self, view: UpkeepView) -> None:
        self._view = view
        self._name.say(view.name)
        for button in (*self._attendance.values(), *self._others):
            button.named(f"{button.text()}, {view.name}")
        for attendance, button in self._attendance.items():
            button.lit(attendance == view.attendance)
        self._extras.present((view.remarks, view.to_settle, view.courses))
        # The last step first, so that a button that goes hands the focus to the one that has just come.
        self._loadout.present(view.loadout, view.name, *self._ways_to_load(view.loadout))
        self._it.present(view.it, view.name, other=self._way_with_it(view))
        self._breakdowns.present(view.breakdowns, view.name, *self._ways_to_repair(view.breakdowns))
        self._supplies.present(view.supplies, view.name, *self._ways_to_pay(view.supplies))

    def resizeEvent(self, event: QResizeEvent) -> None:
        """In a narrow row the name has a line to itself."""
        ways = QBoxLayout.Direction
        self._head.setDirection(ways.TopToBottom if self.width() < px(1000) else ways.LeftToRight)

    def _make_extras(self) -> QWidget | None:
        client, view = self._client, self._view
        repeats = [
            Button(f"Again: {each.short}", client.doing(lessons.give_lesson, *each.course[:3]), "filled", small=True)
            .squeezable(left=True)
            .tip(f"{each.text}. For today, {each.losses}.")
            for each in view.courses
            if not each.why_not
        ]
        remarks = [Text(each.text, "small", each.tone) for each in view.remarks]
        parts = [*remarks, *repeats[:2], *settle_buttons(client, view.to_settle, 1)]
        return box(column(*parts, gap=4)) if parts else None

    def _ways_to_pay(self, step: StepView) -> tuple[Offer | None, ...]:
        if step.stage != "due":
            return ()
        pay = partial(self._client.doing, paying.pay_upkeep, self._view.id)
        return Offer("Pay", pay()), Offer("Choose…", pay(True), "Choose who goes without") if step.can_choose else None

    def _ways_to_repair(self, step: StepView) -> tuple[Offer | None, ...]:
        if step.stage == "rolling":
            return (
                Offer("Roll", self._client.doing(breakdowns.roll_breakdowns, self._view.id), "Roll for breakdowns"),
            )
        if step.stage != "due":
            return ()
        repair = partial(self._client.doing, breakdowns.repair_vehicles, self._view.id)
        change = Offer("Change…", repair(True), "Change the repairs") if step.can_choose else None
        return Offer("Confirm", repair(), "Confirm repairs"), change

    def _way_with_it(self, view: UpkeepView) -> Offer | None:
        if view.has_facts:
            return Offer("Others look away", partial(show_facts, self, self._client, view.id))
        return Offer("Try IT", self._client.doing(intelligence.attempt_it, view.id)) if view.it.stage == "due" else None

    def _ways_to_load(self, step: StepView) -> tuple[Offer | None, ...]:
        if step.stage != "due":
            more = self._client.doing(loadout.load_weapon, self._view.id)
            return None, Offer("Load more…", more) if step.can_choose else None
        load = partial(self._client.doing, loadout.load_out, self._view.id)
        return Offer("Load", load()), Offer("Choose…", load(True), "Choose weapons")
