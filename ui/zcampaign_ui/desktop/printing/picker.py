"""What to print: the sheets, the gangs and the paper."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QCheckBox, QWidget

from zcampaign.reports.overview import GangTab
from zcampaign.service.printing import CLUB_PACK, PAPERS, SHEETS, Order, PrintChoices, local_paper, sheets_in
from zcampaign_ui.desktop import settings
from zcampaign_ui.desktop.theme import px
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.form import confirm, field
from zcampaign_ui.desktop.widgets.holders import Grid
from zcampaign_ui.desktop.widgets.inputs import Chooser, tick_box
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, box, column, row, scrolling
from zcampaign_ui.desktop.widgets.text import caption, set_tip

_SECRET = tuple(name for name, sheet in SHEETS.items() if sheet.secret)
_LONGEST_LABEL = 17


class Picker(Card):
    def __init__(self, changed: Callable[[], object]) -> None:
        super().__init__()
        self._changed = changed
        self._sheets = set(CLUB_PACK)
        self._in_club_pack: tuple[str, ...] = CLUB_PACK
        self._showing_secrets = False  # they are then printed alone, so that they are never part of the club pack
        self._chosen_gangs: set[int] | None = None  # None for all that have not retired, newcomers included
        self._gangs: Sequence[GangTab] = ()
        remembered = settings.get("paper")
        self._paper = remembered if remembered in PAPERS else local_paper(QLocale.system().name())

        self._club_pack = Button(
            "Club pack", lambda: self.choose(None, None), icon="file-document-multiple", small=True
        )
        self._club_pack.tip("Rosters, tracker, reference and after-action forms, and a season’s map and stop")
        self._offered = SHEETS
        self._ticks: dict[str, QCheckBox] = {}
        self._tick_grid: Grid[str] = Grid(self._sheet_tick, str, tallest=50, gap=7)
        self._secrets = Button("", self._toggle_secrets, icon="eye-off", small=True)
        self._blank = tick_box("Leave the tracker blank", False, lambda _: self._show())
        self._blank_cards = tick_box("Add a page of blank cards", False, lambda _: self._show())
        self._colour = tick_box("In colour", settings.get("colour") == "yes", self._use_colour)
        self._next_night = tick_box("For the next night", True, lambda _: self._show())
        set_tip(self._next_night, "Today’s game is over. Untick this to print the sheets as today left them.")
        self._scenario = Chooser("Scenario", changed=self._scenario_changed)
        self._scenario_field = box(field("Scenario", self._scenario))
        self._day = Chooser("Day of the gazette", changed=self._show)
        self._day_field = box(field("Day of the gazette", self._day))
        self._gazette_days: tuple[int, ...] = ()
        self._gang_ticks: Grid[GangTab] = Grid(self._gang_tick, lambda gang: gang.id, tallest=50, gap=7)
        self._papers = {name: Button(name.capitalize(), partial(self._use_paper, name), small=True) for name in PAPERS}
        everyone = Button("All", lambda: self._pick_gangs(None), small=True).named("All gangs")
        nobody = Button("None", lambda: self._pick_gangs(set()), small=True).named("No gangs")
        self._under_way = self._night_over = self._has_scenarios = False
        body = column(
            row(caption("Sheets"), STRETCH, self._club_pack),
            (self._tick_grid, 9),
            self._blank,
            self._blank_cards,
            self._next_night,
            self._day_field,
            self._scenario_field,
            row(self._secrets, STRETCH),
            row(caption("Paper"), STRETCH, *self._papers.values(), gap=6),
            self._colour,
            row(caption("Gangs"), STRETCH, everyone, nobody, gap=6),
            (self._gang_ticks, 4),
            STRETCH,
            gap=11,
            pad=10,
        )
        self.setLayout(column(scrolling(body), pad=3))
        self.setFixedWidth(px(390))

    @property
    def order(self) -> Order:
        sheets = _SECRET if self._showing_secrets else tuple(name for name in self._offered if name in self._sheets)
        gang_ids = None if self._chosen_gangs is None else tuple(gang.id for gang in self.gangs)
        return Order(
            sheets,
            gang_ids,
            self._paper,
            self._blank.isChecked(),
            self._scenario.value(),
            self._next_night.isChecked(),
            self._colour.isChecked(),
            self._blank_cards.isChecked(),
            self._day.value() if self._gazette_days else None,
        )

    @property
    def gangs(self) -> list[GangTab]:
        chosen = self._chosen_gangs
        return [gang for gang in self._gangs if (not gang.retired if chosen is None else gang.id in chosen)]

    def present(self, choices: PrintChoices) -> None:
        campaign, scenarios, self._offered = choices.campaign, choices.scenarios, choices.sheets
        if self._sheets == set(self._in_club_pack):
            self._sheets = set(choices.club_pack)
        self._in_club_pack = choices.club_pack
        self._ticks = {name: tick for name, tick in self._ticks.items() if name in self._offered}
        self._tick_grid.present([name for name, sheet in self._offered.items() if not sheet.secret], 2)
        self._night_over = choices.next_night is not None
        self._gangs, self._under_way, self._has_scenarios = campaign.gangs, campaign.game_under_way, bool(scenarios)
        self._gang_ticks.present(campaign.gangs, 2)
        self._offer_days(choices.gazette_days)
        today = next((scenario.id for scenario in scenarios if scenario.today), None)
        names = [(each.id, f"{each.name} (today)" if each.today else each.name) for each in scenarios]
        was = self._scenario.value()
        self._scenario.offer(names, was if self._scenario_field.isVisibleTo(self) else today)
        self._showing_secrets &= was == self._scenario.value()
        self._show()

    def choose(self, sheets: Sequence[str] | None, gang_ids: Sequence[int] | None, day: int | None = None) -> None:
        if day:
            self._day.pick(day)
        self._showing_secrets = False
        self._sheets = set(self._in_club_pack if sheets is None else sheets).difference(_SECRET)
        self._next_night.setChecked(sheets is None)
        self._pick_gangs(None if gang_ids is None else set(gang_ids))
        if set(sheets or ()).intersection(_SECRET):
            self._toggle_secrets()

    def hide_secrets(self) -> None:
        if self._showing_secrets:
            self._toggle_secrets()

    def _offer_days(self, days: tuple[int, ...]) -> None:
        """The latest is picked whenever there is a new one."""
        if days != self._gazette_days:
            self._gazette_days = days
            self._day.offer([(day, f"Day {day}") for day in reversed(days)], max(days, default=None))

    def _toggle_secrets(self) -> None:
        def reveal(showing: bool) -> None:
            self._showing_secrets = showing
            self._show()

        if self._showing_secrets:
            reveal(False)
        else:
            text = f"The preview will show every undrawn fact of {self._scenario.currentText()}. Others look away."
            confirm(self, "Show the secret facts?", text, "Show them", lambda: reveal(True))

    def _scenario_changed(self) -> None:
        self._showing_secrets = False  # another scenario may have another author
        self._show()

    def _tick_sheet(self, name: str, ticked: bool) -> None:
        self._showing_secrets = False
        self._sheets = self._sheets | {name} if ticked else self._sheets - {name}
        self._show()

    def _sheet_tick(self, name: str) -> QWidget:
        self._ticks[name] = tick = tick_box(
            self._offered[name].title, False, partial(self._tick_sheet, name), badge=self._offered[name].badge
        )
        set_tip(tick, self._offered[name].about)
        return tick

    def _gang_tick(self, gang: GangTab) -> QWidget:
        def tick_gang(ticked: bool) -> None:
            others = {each.id for each in self.gangs} - {gang.id}
            self._pick_gangs(others | {gang.id} if ticked else others)

        name = f"{gang.name} (retired)" if gang.retired else gang.name
        tick = tick_box(
            name if len(name) <= _LONGEST_LABEL else f"{name[: _LONGEST_LABEL - 1]}…",
            False,
            tick_gang,
            badge=gang.emblem,
        )
        tick.setAccessibleName(name)
        set_tip(tick, name)
        return tick

    def _pick_gangs(self, chosen: set[int] | None) -> None:
        self._chosen_gangs = chosen
        self._show()

    def _use_paper(self, paper: str) -> None:
        self._paper = paper
        settings.put("paper", paper)
        self._show()

    def _use_colour(self, ticked: bool) -> None:
        settings.put("colour", "yes" if ticked else "no")
        self._show()

    def _show(self) -> None:
        order, chosen = self.order, self.gangs
        for name, tick in self._ticks.items():
            tick.setChecked(name in order.sheets)
        for gang, widget in zip(self._gangs, self._gang_ticks.widgets(), strict=True):
            assert isinstance(widget, QCheckBox)
            widget.setChecked(gang in chosen)
        for name, button in self._papers.items():
            button.lit(name == self._paper)
        self._club_pack.lit(order.sheets == self._in_club_pack and order.gang_ids is None)
        self._blank.setVisible(self._under_way and "tracker" in order.sheets)
        self._blank_cards.setVisible("cards" in order.sheets)
        self._next_night.setVisible(self._night_over and any(sheet.for_play for sheet in sheets_in(order)))
        self._day_field.setVisible(bool(self._gazette_days) and "gazette" in order.sheets)
        self._scenario_field.setVisible(self._has_scenarios and not {"scenario", *_SECRET}.isdisjoint(order.sheets))
        self._secrets.say("Hide the secret facts" if self._showing_secrets else "Secret facts…")
        self._secrets.unless("" if self._has_scenarios else "No scenario has been written yet.")
        self._changed()
