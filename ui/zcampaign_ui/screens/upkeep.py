"""The Upkeep screen: a row for each gang and a column for each step of the day."""

from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from zcampaign.campaign.recording import Touched
from zcampaign.campaign.state import State
from zcampaign.play import breakdowns, intelligence, lessons, loadout, upkeep
from zcampaign.reports.upkeep import StepView, UpkeepView, upkeep_view
from zcampaign_ui import theme
from zcampaign_ui.desk import Desk, concerns
from zcampaign_ui.screens.base import Heading, Screen, empty_page, page, settle_buttons, start_day_button
from zcampaign_ui.screens.gangs.trade import fill_partners
from zcampaign_ui.screens.secrets import show_facts
from zcampaign_ui.screens.todays_game import TodaysGame
from zcampaign_ui.theme import px
from zcampaign_ui.widgets.button import Button
from zcampaign_ui.widgets.layout import STRETCH, Card, box, column, row, scrolling
from zcampaign_ui.widgets.menu import Deed
from zcampaign_ui.widgets.showing import Grid, Pager, Slot
from zcampaign_ui.widgets.text import Line, Text, caption

_COLUMNS = (("Gang and lessons", 24), ("Food and fuel", 25), ("Breakdowns", 20), ("IT", 15), ("Loadout", 19))


def _in_columns(*cells: QWidget) -> QLayout:
    for cell in cells:
        cell.setMinimumWidth(px(110))
        cell.setSizePolicy(cell.sizePolicy().Policy.Ignored, cell.sizePolicy().verticalPolicy())
    layout = row(*((cell, share) for cell, (_, share) in zip(cells, _COLUMNS, strict=True)), gap=16)
    layout.setContentsMargins(px(18), 0, px(12), 0)
    return layout


class GangRow(Card):
    def __init__(self, desk: Desk, view: UpkeepView) -> None:
        super().__init__(stripe=theme.gang_colour(view.colour))
        self._desk, self._view = desk, view
        self._gang: Slot[object] = Slot(lambda _: self._gang_cell())
        makers = (self._supplies, self._breakdowns, self._it, self._loadout)
        self._steps: list[Slot[StepView]] = [Slot(make) for make in makers]
        layout = _in_columns(self._gang, *self._steps)
        layout.setContentsMargins(px(18), px(9), px(12), px(9))
        self.setLayout(layout)
        self.present(view)

    def present(self, view: UpkeepView) -> None:
        self._view = view
        self._gang.present((view.name, view.attendance, view.remarks, view.to_settle, view.courses))
        for slot, step in zip(self._steps, (view.supplies, view.breakdowns, view.it, view.loadout), strict=True):
            slot.present(step)

    def _button(self, text: str, deed: Deed | None, *, primary: bool = False, name: str = "") -> Button:
        button = Button(text, deed, "primary" if primary else "plain", small=True).squeezable()
        return button.named(f"{name or text}, {self._view.name}")

    def _gang_cell(self) -> QWidget:
        desk, view = self._desk, self._view
        attending = [
            self._button(each.title(), desk.doing(upkeep.set_attendance, view.id, each)).lit(each == view.attendance)
            for each in ("playing", "resting", "absent")
        ]
        trade = self._button("Trade", None).opening(partial(fill_partners, self, desk, view.id))
        lesson = self._button("Lesson", desk.doing(lessons.arrange_lesson, view.id))
        repeats = [
            Button(f"Again: {each.text}", desk.doing(lessons.give_lesson, *each.course[:3]), small=True)
            .squeezable(left=True)
            .tip(f"{each.text}. For today, {each.losses}.")
            for each in view.courses
            if not each.why_not
        ]
        return box(
            column(
                Line(view.name, "name", zoom=1.06),
                row(*attending, gap=3),
                row(lesson, trade, gap=3),
                *(Text(each.text, "small", each.tone) for each in view.remarks),
                *repeats[:2],
                *settle_buttons(desk, view.to_settle, 1),
                STRETCH,
                gap=4,
            )
        )

    def _cell(self, step: StepView, *buttons: Button | None) -> QWidget:
        done = Line("✓ Done", "small", "good", 1.05).whole() if step.stage == "done" else None
        remarks = [Text(each.text, "body", each.tone, 0.95) for each in step.remarks]
        return box(column(*remarks, STRETCH, row(done, *buttons, STRETCH, gap=5), gap=2))

    def _supplies(self, step: StepView) -> QWidget:
        if step.stage != "due":
            return self._cell(step)
        pay = partial(self._desk.doing, upkeep.pay_upkeep, self._view.id)
        choose = self._button("Choose…", pay(True), name="Choose who goes without") if step.can_choose else None
        return self._cell(step, self._button("Pay", pay(), primary=True), choose)

    def _breakdowns(self, step: StepView) -> QWidget:
        if step.stage == "rolling":
            roll = self._desk.doing(breakdowns.roll_breakdowns, self._view.id)
            return self._cell(step, self._button("Roll", roll, primary=True, name="Roll for breakdowns"))
        if step.stage != "due":
            return self._cell(step)
        repair = partial(self._desk.doing, breakdowns.repair_vehicles, self._view.id)
        change = self._button("Change…", repair(True), name="Change the repairs") if step.can_choose else None
        return self._cell(step, self._button("Confirm", repair(), primary=True, name="Confirm repairs"), change)

    def _it(self, step: StepView) -> QWidget:
        if self._view.has_facts:
            look = self._button("Others look away", partial(show_facts, self, self._desk, self._view.id))
            return self._cell(StepView("idle", step.remarks), look)
        attempt = self._desk.doing(intelligence.attempt_it, self._view.id)
        return self._cell(step, self._button("Try IT", attempt) if step.stage == "due" else None)

    def _loadout(self, step: StepView) -> QWidget:
        if step.stage != "due":
            more = (
                self._button("Load more…", self._desk.doing(loadout.load_weapon, self._view.id))
                if step.can_choose
                else None
            )
            return self._cell(step, more)
        load = partial(self._desk.doing, loadout.load_out, self._view.id)
        return self._cell(
            step, self._button("Load", load(), primary=True), self._button("Choose…", load(True), name="Choose weapons")
        )


class UpkeepScreen(Screen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._views: dict[int, UpkeepView] = {}
        self._pager = Pager("gangs", 8, self.reread)
        self._game = TodaysGame(desk)
        self._game.setMaximumWidth(px(220))
        self._next: Slot[object] = Slot(lambda _: self._next_button())
        self._heading = Heading("", self._pager, self._game, self._next)
        self._rows: Grid[UpkeepView] = Grid(partial(GangRow, desk), lambda view: view.id, gap=8)
        self._table = scrolling(
            column(_in_columns(*(caption(title) for title, _ in _COLUMNS)), self._rows, STRETCH, gap=5)
        )
        go = Button("Go to Gangs", lambda: desk.screen_wanted.emit("Gangs"), "primary")
        self._empty = empty_page(
            "No gangs yet", "Roll a gang, and its food, fuel and ammo will be worked out here.", go
        )
        self.setLayout(page(self._heading, (self._table, 1), (self._empty, 1)))

    def refresh(self, state: State, touched: Touched) -> None:
        now = self.desk.overview
        known = {id: view for id, view in self._views.items() if not concerns(touched, id) and not view.courses}
        self._views = {
            gang.id: known.get(gang.id) or upkeep_view(state, gang.id) for gang in self._pager.page_of(now.active)
        }
        self._rows.present(list(self._views.values()))
        self._table.setVisible(bool(self._views))
        self._empty.setVisible(not self._views)
        self._game.refresh(state)
        self._next.present((now.day, now.ended, now.game_under_way, now.game_over))
        self._heading.say("Upkeep", f"Day {now.day}")

    def _next_button(self) -> Button:
        desk, now = self.desk, self.desk.overview
        if now.game_over or now.ended:
            return start_day_button(desk, now)
        text = "Back to the table" if now.game_under_way else "Set up the table"
        return Button(text, lambda: desk.screen_wanted.emit("Table"), "primary")
