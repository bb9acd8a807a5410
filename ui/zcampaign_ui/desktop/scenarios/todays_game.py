"""The choice between scavenging and a scenario, which Upkeep, the set-up, the wrap-up and the editor offer."""

from functools import partial

from PySide6.QtWidgets import QWidget

from zcampaign.campaign.state import State
from zcampaign.play.rules import scenarios
from zcampaign.reports.parts import NamedId
from zcampaign.reports.rules.scenarios import NextGame, next_chapter, next_game, scenario_list
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.holders import Slot
from zcampaign_ui.desktop.widgets.layout import Card, row
from zcampaign_ui.desktop.widgets.menu import Menu
from zcampaign_ui.desktop.widgets.text import Line

_IN_FIRST_MENU = 10


def when_played(game: NextGame) -> str:
    return f"on day {game.new_day}" if game.new_day else "today"


def play_scenario(client: Client, scenario_id: int) -> None:
    """Today, or on a new day if today has had its game. A day begins with its upkeep."""
    day = client.read(next_game).new_day
    if (
        client.run(scenarios.start_day_with, day, scenario_id)
        if day
        else client.run(scenarios.choose_scenario, scenario_id)
    ):
        client.screen_wanted.emit("Upkeep")


class NextChapter(Slot[tuple[NamedId, NextGame] | None]):
    """Offers to go on with a story, for as long as no other scenario has been picked."""

    def __init__(self, client: Client) -> None:
        super().__init__(self._make_offer)
        self._client = client

    def refresh(self, state: State) -> None:
        game = next_game(state)
        chapter = next_chapter(state) if not game.why_not and (game.new_day or not state.scenario) else None
        self.present((chapter, game) if chapter else None)

    def _make_offer(self, offer: tuple[NamedId, NextGame] | None) -> QWidget | None:
        if offer is None:
            return None
        chapter, game = offer
        play = Button(f"Play it {when_played(game)}", partial(play_scenario, self._client, chapter.id), "waiting")
        title = Line(f"The story goes on. Next chapter: {chapter.name}", "strong").filling()
        return Card(row((title, 1), play, pad=8)).dress(border="accent")


class TodaysGame(Button):
    def __init__(self, client: Client) -> None:
        super().__init__("Scavenging")
        self._client = client
        self._today: int | None = None
        self.squeezable(left=True).opening(self._fill_games)

    def refresh(self, state: State) -> None:
        self._today = state.campaign.scenario_id
        self.say(state.scenario.name if state.scenario else "Scavenging")
        self.named("Today’s game").unless(scenarios.why_no_choice(state))

    def _fill_games(self, menu: Menu) -> None:
        from zcampaign.reports.convoy.raids import raid_views
        from zcampaign_ui.desktop.scenarios.files import load_from_file
        from zcampaign_ui.desktop.scenarios.form import edit_scenario, open_raid

        def offer(menu: Menu, name: str, id: int | None) -> None:
            menu.item(name, client.doing(scenarios.choose_scenario, id), ticked=id == self._today)

        client = self._client
        known, chapter = client.read(scenario_list), client.read(next_chapter)
        offer(menu, "Scavenging", None)
        if chapter:
            offer(menu, f"Next chapter: {chapter.name}", chapter.id)
        for each in known[:_IN_FIRST_MENU]:
            offer(menu, each.name, each.id)
        if older := known[_IN_FIRST_MENU:]:
            more = menu.sub("Older scenarios")
            for each in older:
                offer(more, each.name, each.id)
        menu.addSeparator()
        raids = menu.sub("Plan a raid")
        for raid in raid_views(client.rules):
            raids.item(f"{raid.name}: {raid.good_for}", partial(open_raid, self, client, raid.id))
        menu.item("Write a scenario…", partial(edit_scenario, self, client, None))
        menu.item("Load a scenario file…", partial(load_from_file, self, client))
