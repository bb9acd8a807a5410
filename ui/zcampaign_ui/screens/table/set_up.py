"""Setting up today's game."""

from functools import partial

from PySide6.QtWidgets import QWidget

from zcampaign import limits
from zcampaign.campaign.recording import Touched
from zcampaign.campaign.state import State
from zcampaign.play import game
from zcampaign.reports.parts import Remark
from zcampaign.reports.table import set_up_view
from zcampaign.reports.wrap_up import finished_gangs
from zcampaign_ui.desk import Desk
from zcampaign_ui.screens.base import Heading, Screen, page, start_day_button
from zcampaign_ui.screens.table.moves import fill_paper_games
from zcampaign_ui.screens.todays_game import TodaysGame
from zcampaign_ui.widgets.button import Button
from zcampaign_ui.widgets.form import field
from zcampaign_ui.widgets.inputs import Number, line_edit
from zcampaign_ui.widgets.layout import STRETCH, Card, column, row, scrolling
from zcampaign_ui.widgets.menu import Deed, key_action
from zcampaign_ui.widgets.showing import Slot
from zcampaign_ui.widgets.text import Text, caption, remark


class SetUpPage(Screen):
    def __init__(self, desk: Desk, show_wrap_up: Deed) -> None:
        super().__init__(desk)
        self._day = 0
        self._buildings = Number("Buildings", 8, limits.BUILDINGS)
        self._twelve = line_edit("12 o’clock edge", hint="the window")
        self._game = TodaysGame(desk)
        self._start = Button("Start the game", self._start_game, "primary", zoom=1.15)
        self._why_not = Text(tone="bad")
        self._wrap_up = Button("Wrap-up", show_wrap_up, "waiting")
        self._players: Slot[tuple[Remark, ...]] = Slot(self._player_list)
        self._next_day: Slot[object] = Slot(lambda _: start_day_button(desk, desk.overview, primary=False))
        paper = Button("Played on paper").opening(partial(fill_paper_games, desk))
        self._heading = Heading("", self._wrap_up, paper, self._next_day)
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
        cards = row((Card(form), 3), (self._players, 2), gap=10)
        self.setLayout(page(self._heading, (scrolling(column(cards, STRETCH)), 1)))

    def refresh(self, state: State, touched: Touched) -> None:
        view = set_up_view(state)
        if self._day != state.day:
            self._day = state.day
            self._buildings.present(view.buildings)
            self._twelve.setText(view.twelve)
        self._heading.say("Set up the table", f"Day {state.day}")
        self._game.refresh(state)
        self._players.present(view.players)
        self._next_day.present((state.day, self.desk.overview.ended))
        self._wrap_up.setVisible(bool(finished_gangs(state)))
        self._start.unless(view.why_not)
        self._why_not.say(view.why_not)

    def _start_game(self) -> None:
        self.desk.run(game.start_game, self._buildings.value(), self._twelve.text())

    def _player_list(self, players: tuple[Remark, ...]) -> QWidget:
        lines = [remark(player) for player in players] or [Text("There is no gang yet. Roll one on the Gangs screen.")]
        upkeep = Button("Attendance and upkeep", lambda: self.desk.screen_wanted.emit("Upkeep"))
        return Card(column(caption("Who is here"), *lines, STRETCH, row(upkeep, STRETCH), pad=18))
