"""Setting up today's game."""

from functools import partial

from PySide6.QtWidgets import QWidget

from zcampaign import limits
from zcampaign.art.badges import Chip
from zcampaign.reports.overview import Overview
from zcampaign.reports.rules.scenarios import ScenarioView, todays_scenario
from zcampaign.reports.table.set_up import (
    SetUpView,
    SurroundingsView,
    building_odds,
    readiness,
    set_up_view,
    surroundings_view,
)
from zcampaign.service import Changes
from zcampaign_ui.desktop import settings
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.frame.page import Heading, page
from zcampaign_ui.desktop.next_step import road_button, start_day_button
from zcampaign_ui.desktop.scenarios.outline import outline_parts
from zcampaign_ui.desktop.scenarios.todays_game import NextChapter, TodaysGame
from zcampaign_ui.desktop.screen import Screen
from zcampaign_ui.desktop.table.table_plan import TablePlan
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.form import field
from zcampaign_ui.desktop.widgets.holders import Slot
from zcampaign_ui.desktop.widgets.icons import Chips
from zcampaign_ui.desktop.widgets.inputs import Number, line_edit
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, box, column, row, scrolling
from zcampaign_ui.desktop.widgets.menu import Callback, key_action
from zcampaign_ui.desktop.widgets.text import Text, caption
from zcampaign_ui.desktop.wrap_up.paper_games import paper_games_button

_Game = ScenarioView | tuple[Chip, ...]


class SetUpPage(Screen):
    grows_from = 700

    def __init__(self, client: Client, show_wrap_up: Callback) -> None:
        super().__init__(client)
        self._day = 0
        self._edge_setting = settings.key_for(client.service.path, "edge")
        self._view: SetUpView
        self._readiness_for: object = None
        self._planned: tuple[int, int, int] | None = None
        self._chapter = NextChapter(client)
        self._scenario: Slot[tuple[_Game, SurroundingsView]] = Slot(lambda today: self._brief(*today))
        self._buildings = Number("Buildings", 8, limits.BUILDINGS)
        self._twelve = line_edit("12 o’clock edge", hint="the window")
        self._game = TodaysGame(client)
        self._start = Button("Start the game", self._start_game, "primary", icon="play", size=1.15)
        self._twelve.returnPressed.connect(self._start.click)
        self._twelve.editingFinished.connect(self._remember_edge)
        self._plan = TablePlan()
        self._buildings.valueChanged.connect(self._show_plan)
        self._twelve.textChanged.connect(self._show_plan)
        self._why_not = Text(tone="bad")
        self._wrap_up = Button("Wrap-up", show_wrap_up, "waiting")
        self._players: Slot[tuple[Chip, ...]] = Slot(self._player_list)
        self._next_day: Slot[Overview] = Slot(partial(start_day_button, client, primary=False))
        self._road: Slot[Overview] = Slot(partial(road_button, client))
        # The next day's button is not last: Upkeep's “Set up the table” is in that corner, and may be clicked twice.
        self._heading = Heading("", self._road, self._next_day, self._wrap_up, paper_games_button(client))
        key_action(self, "Start the game", self._start.click, "Ctrl+Return", "Ctrl+Enter")
        form = column(
            field("Today’s game", self._game),
            field(
                "Buildings",
                row(
                    self._buildings,
                    (Text("Number them to match your markers. More can be added later.", tone="muted"), 1),
                ),
            ),
            field("Which table edge is 12 o’clock?", self._twelve),
            Text("Spawns are given as clock hours from that edge.", "small", "muted"),
            row(self._start, (self._why_not, 1), gap=14),
            gap=10,
            pad=16,
        )
        left = column(Card(form), (self._players, 1), gap=10)
        self._plan_card = Card(column(self._plan, pad=8))
        right = column(self._scenario, (self._plan_card, 1), gap=10)
        self.setLayout(page(self._heading, self._chapter, (scrolling(row((left, 1), (right, 1), gap=10)), 1)))

    def refresh(self, changes: Changes) -> None:
        client, now = self.client, self.client.overview
        self._view = view = client.read(set_up_view)
        if changes.affect(readiness) or self._readiness_for != (now.day, client.rules):
            self._readiness_for = now.day, client.rules
            self._players.present(client.read(readiness))
        if self._day != now.day:
            self._day = now.day
            day, _, typed = settings.get(self._edge_setting).partition(" ")
            self._twelve.setText(typed if day == str(now.day) else view.twelve)
        plan = now.day, view.fewest_buildings, view.buildings
        if self._planned != plan:  # a number that has been typed stays until the plan changes
            self._planned = plan
            self._buildings.setMinimum(view.fewest_buildings)
            self._buildings.present(view.buildings)
        scenario = client.read(todays_scenario)
        self._scenario.present((scenario or client.read(building_odds), client.read(surroundings_view)))
        self._plan_card.setHidden(scenario is not None)  # its brief lists the buildings, and needs the room
        self._show_plan()
        self._chapter.refresh()
        self._heading.say("Set up the table", now.dateline)
        self._game.refresh()
        self._road.present(now)
        self._next_day.present(now)
        self._wrap_up.setVisible(bool(now.finished))
        self._start.unless(view.start.why_not)
        self._why_not.say(view.start.why_not)

    def _show_plan(self) -> None:
        self._plan.present(self._buildings.value(), self._twelve.text())

    def _remember_edge(self) -> None:
        """It is not in the campaign until the game starts, and the window may be closed before that."""
        settings.put(self._edge_setting, f"{self._day} {self._twelve.text()}")

    def _start_game(self) -> None:
        self.client.take(self._view.start, buildings=self._buildings.value(), twelve=self._twelve.text())

    def _brief(self, scenario: _Game, place: SurroundingsView) -> QWidget:
        """With no scenario, it is given the odds of each type of building."""
        if isinstance(scenario, tuple):
            text = "Every building is rolled as it is entered. For a raid or a scenario, open “Today’s game”."
            odds = Chips(scenario, side=22, lines=4).filling()
            return Card(
                column(Text("Scavenging", "name"), Text(text, tone="muted"), odds, *_place_parts(place), pad=18)
            )
        paper = Button(
            "Print the brief", lambda: self.client.print_wanted.emit(("scenario",), None), icon="printer", small=True
        )
        head = row((Text(scenario.name, "name"), 1), paper)
        return Card(
            column(
                head, scrolling(column(*_place_parts(place), *outline_parts(scenario), STRETCH, gap=10)), gap=10, pad=18
            )
        )

    def _player_list(self, players: tuple[Chip, ...]) -> QWidget:
        many = len(players) > 4  # their list is then packed closer, so that eight fit
        lines = [Chips([player], "strong", side=19 if many else 26).filling() for player in players]
        nobody = None if players else Text("There is no gang yet. Roll one on the Gangs screen.")
        upkeep = Button(
            "Attendance and upkeep", lambda: self.client.screen_wanted.emit("Upkeep"), icon="campfire", small=True
        )
        head = row((caption("Who is here"), 1), upkeep if many else None)
        foot = None if many else row(upkeep, STRETCH)
        return Card(column(head, *lines, nobody, STRETCH, foot, gap=1 if many else 5, pad=16))


def _place_parts(place: SurroundingsView) -> list[QWidget]:
    threat = [Chips([place.threat], "strong", side=22).filling()] if place.threat else []
    if not place.mix:
        return [*threat]
    return [*threat, box(column(caption(place.mix_title), Chips(place.mix, side=20, lines=3).filling(), gap=4))]
