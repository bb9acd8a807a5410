"""The club's scenarios, and the raids that it can take."""

from functools import partial

from PySide6.QtWidgets import QWidget

from zcampaign import words
from zcampaign.play.rules import scenarios
from zcampaign.reports.convoy.raids import RaidView, raid_views
from zcampaign.reports.rules import scenarios as reports
from zcampaign.reports.rules.scenarios import NextGame, ScenarioView
from zcampaign.service import Changes
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.scenarios.files import load_from_file, save_as_file
from zcampaign_ui.desktop.scenarios.form import edit_scenario, open_raid
from zcampaign_ui.desktop.scenarios.todays_game import play_scenario, when_played
from zcampaign_ui.desktop.screen import Screen
from zcampaign_ui.desktop.widgets.button import Button, OptionButton, more_button
from zcampaign_ui.desktop.widgets.holders import Grid, Pager
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, column, row, scrolling
from zcampaign_ui.desktop.widgets.menu import Menu
from zcampaign_ui.desktop.widgets.text import Line, Text, caption, one_line

_PAGE, _LONGEST_BRIEF = 6, 130
_SHOWN_FROM = {"scenario", "fact", "campaign", "game"}

_Listed = tuple[ScenarioView, NextGame]


class ScenariosPage(Screen):
    grows_from = 760

    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self._raids: Grid[RaidView] = Grid(self._make_raid, lambda raid: raid.id, narrowest=200, gap=6)
        self._cards: Grid[_Listed] = Grid(self._make_card, lambda listed: listed[0].id, narrowest=330, gap=8)
        self._pager = Pager("scenarios", _PAGE, self.reread)
        self._none = Text("None yet. Take a raid above, write your own, or load a guest’s file.", tone="muted")
        about = Text("Ready to play or to change. Their loot is the app’s own suggestion.", "small", "muted")
        load = Button("Load a file…", partial(load_from_file, self, client))
        write = Button("Write a scenario", partial(edit_scenario, self, client, None), "primary")
        body = column(
            row(caption("Themed raids").whole(), (about, 1)),
            self._raids,
            row(caption("The club’s scenarios").whole(), STRETCH, self._pager, load, write),
            self._none,
            self._cards,
            STRETCH,
        )
        self.setLayout(column(scrolling(body)))

    def refresh(self, changes: Changes) -> None:
        state = self.client.old_state
        if changes.tables.isdisjoint(_SHOWN_FROM):
            return
        self._raids.present(raid_views(state.rules))
        ids = [each.id for each in self._pager.page_of(reports.scenario_list(state))]
        game = reports.next_game(state)
        self._cards.present([(scenario, game) for scenario in reports.scenario_views(state, ids)])
        self._none.setVisible(not ids)

    def _make_raid(self, raid: RaidView) -> QWidget:
        opening = partial(open_raid, self, self.client, raid.id)
        return OptionButton(raid.name, raid.good_for, opening).named(f"Take {raid.name}").tip(raid.brief)

    def _make_card(self, listed: _Listed) -> QWidget:
        (scenario, game), client = listed, self.client
        when, name = when_played(game), scenario.name
        play = Button(f"Play it {when}", partial(play_scenario, client, scenario.id), small=True)
        play.named(f"Play {name} {when}").unless(game.why_not)
        edit = Button("Edit…", partial(edit_scenario, self, client, scenario), small=True).named(f"Edit {name}")
        more = more_button(f"More for {name}", partial(self._fill_more, scenario))
        brief = one_line(scenario.brief)
        contents = words.dotted(
            reports.table_size(scenario),
            scenario.locals and f"Hostile: {scenario.locals}",
            f"{words.counted(scenario.undrawn, 'secret fact')} undrawn",
        )
        story = words.dotted(
            f"Played on day {scenario.played_day}" if scenario.played_day else "",
            f"Next: {scenario.next_chapter.name}" if scenario.next_chapter else "",
        )
        is_today = scenario.today and not game.new_day
        parts = (
            row((Line(name, "name").filling(), 1), more),
            Text(brief if len(brief) <= _LONGEST_BRIEF else brief[:_LONGEST_BRIEF].rsplit(" ", 1)[0] + "…"),
            Text(contents, "small", "muted"),
            Text(f"Left out, as the rules lack it: {scenario.left_out}", "small", "bad") if scenario.left_out else None,
        )
        today = Line("Today’s game", "strong", "good").whole()
        foot = row(today if is_today else play, edit, (Line(story, "small", "muted").filling().right(), 1))
        return Card(column(*parts, STRETCH, foot, gap=4, pad=12))

    def _fill_more(self, scenario: ScenarioView, menu: Menu) -> None:
        client = self.client
        menu.item("Save as a file…", partial(save_as_file, self, client, scenario.id))
        menu.item("Copy, with every fact undrawn", client.doing(scenarios.copy_scenario, scenario.id))
        menu.item(
            "Remove", client.doing(scenarios.remove_scenario, scenario.id), client.read(reports.why_kept, scenario.id)
        )
