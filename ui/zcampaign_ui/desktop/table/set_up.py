"""Setting up today's game."""

from functools import partial

from PySide6.QtWidgets import QWidget

from zcampaign import limits
from zcampaign.play.table import game
from zcampaign.reports.overview import Overview
from zcampaign.reports.parts import Remark
from zcampaign.reports.rules.scenarios import ScenarioView, todays_scenario
from zcampaign.reports.table.game import SetUpView, set_up_view
from zcampaign.service import Changes
from zcampaign_ui.desktop import settings
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.scenarios.outline import outline_parts
from zcampaign_ui.desktop.scenarios.todays_game import NextChapter, TodaysGame
from zcampaign_ui.desktop.screen import Heading, Screen, page, start_day_button
from zcampaign_ui.desktop.table.moves import fill_paper_games
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.form import field
from zcampaign_ui.desktop.widgets.holders import Slot
from zcampaign_ui.desktop.widgets.inputs import Number, line_edit
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, column, row, scrolling
from zcampaign_ui.desktop.widgets.menu import Callback, key_action
from zcampaign_ui.desktop.widgets.text import Text, caption, remark

_PLANNING = {"campaign", "scenario", "fact", "action", "line"}


class SetUpPage(Screen):
    grows_from = 700

    def __init__(self, client: Client, show_wrap_up: Callback) -> None:
        super().__init__(client)
        self._day = 0
        self._edge_setting = settings.key_for(client.file.path, "edge")
        self._read: tuple[object, SetUpView] | None = None
        self._planned: tuple[int, int, int] | None = None
        self._chapter = NextChapter(client)
        self._scenario: Slot[ScenarioView | None] = Slot(self._brief)
        self._buildings = Number("Buildings", 8, limits.BUILDINGS)
        self._twelve = line_edit("12 o’clock edge", hint="the window")
        self._game = TodaysGame(client)
        self._start = Button("Start the game", self._start_game, "primary", zoom=1.15)
        self._twelve.returnPressed.connect(self._start.click)
        self._twelve.editingFinished.connect(self._remember_edge)
        self._why_not = Text(tone="bad")
        self._wrap_up = Button("Wrap-up", show_wrap_up, "waiting")
        self._players: Slot[tuple[Remark, ...]] = Slot(self._player_list)
        self._next_day: Slot[Overview] = Slot(partial(start_day_button, client, primary=False))
        paper = Button("Played on paper").opening(partial(fill_paper_games, client))
        # The corner is where “Set up the table” was, so a second click there must not skip the day.
        self._heading = Heading("", self._next_day, self._wrap_up, paper)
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
            STRETCH,
            gap=14,
            pad=18,
        )
        cards = row(
            (column(Card(form), self._players, STRETCH, gap=10), 1), (column(self._scenario, STRETCH), 1), gap=10
        )
        self.setLayout(page(self._heading, self._chapter, (scrolling(column(cards, STRETCH)), 1)))

    def refresh(self, changes: Changes) -> None:
        state = self.client.old_state
        # Every gang's bills are the slow part, and no choice of scenario changes them.
        dated = state.day, state.rules, state.campaign.ended
        if not self._read or self._read[0] != dated or not changes.tables <= _PLANNING:
            self._read = dated, set_up_view(state)
        view = self._read[1]
        if self._day != state.day:
            self._day = state.day
            day, _, typed = settings.get(self._edge_setting).partition(" ")
            self._twelve.setText(typed if day == str(state.day) else view.twelve)
        scenario = todays_scenario(state)
        fixed = len(scenario.buildings) if scenario else 0
        count = fixed + scenario.other_buildings if scenario else view.buildings
        if self._planned != (state.day, fixed, count):  # a number that has been typed stays until the plan changes
            self._planned = state.day, fixed, count
            self._buildings.setMinimum(fixed)
            self._buildings.present(count)
        self._scenario.present(scenario)
        self._chapter.refresh()
        self._heading.say("Set up the table", f"Day {state.day}")
        self._game.refresh()
        self._players.present(view.players)
        self._next_day.present(self.client.overview)
        self._wrap_up.setVisible(bool(self.client.overview.finished))
        self._start.unless(view.why_not)
        self._why_not.say(view.why_not)

    def _remember_edge(self) -> None:
        """It is not in the campaign until the game starts, and the window may be closed before that."""
        settings.put(self._edge_setting, f"{self._day} {self._twelve.text()}")

    def _start_game(self) -> None:
        self.client.run(game.start_game, self._buildings.value(), self._twelve.text())

    def _brief(self, scenario: ScenarioView | None) -> QWidget:
        if scenario is None:
            text = "Every building is rolled as it is entered. For a raid or a scenario, open “Today’s game”."
            return Card(column(Text("Scavenging", "name"), Text(text, tone="muted"), pad=18))
        paper = Button("Print the brief", lambda: self.client.print_wanted.emit(("scenario",), None), small=True)
        head = row((Text(scenario.name, "name"), 1), paper)
        return Card(column(head, *outline_parts(scenario), gap=10, pad=18))

    def _player_list(self, players: tuple[Remark, ...]) -> QWidget:
        lines = [remark(player) for player in players] or [Text("There is no gang yet. Roll one on the Gangs screen.")]
        upkeep = Button("Attendance and upkeep", lambda: self.client.screen_wanted.emit("Upkeep"))
        return Card(column(caption("Who is here"), *lines, STRETCH, row(upkeep, STRETCH), pad=18))
