"""The choice between scavenging and a scenario, which Upkeep, the set-up and the wrap-up offer."""

from PySide6.QtWidgets import QWidget

from zcampaign.reports.rules.scenario_offers import ChapterView, chapter_to_play, game_choice, game_offers
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.offers import fill_menu
from zcampaign_ui.desktop.scenarios.playing import play_button
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.holders import Slot
from zcampaign_ui.desktop.widgets.layout import Card, row
from zcampaign_ui.desktop.widgets.menu import Menu
from zcampaign_ui.desktop.widgets.text import Line


class NextChapter(Slot[ChapterView | None]):
    """A banner that offers to go on with a story."""

    def __init__(self, client: Client) -> None:
        super().__init__(self._banner)
        self._client = client

    def refresh(self) -> None:
        self.present(self._client.read(chapter_to_play))

    def _banner(self, chapter: ChapterView | None) -> QWidget | None:
        if chapter is None:
            return None
        title = Line(f"The story goes on. Next chapter: {chapter.name}", "strong").filling()
        return Card(row((title, 1), play_button(self._client, chapter.play, "waiting"), pad=8)).dress(border="accent")


class TodaysGame(Button):
    """Names today's game, and opens a menu of the others."""

    def __init__(self, client: Client) -> None:
        super().__init__("Scavenging")
        self._client = client
        self.squeezable(left=True).opening(self._fill_games)

    def refresh(self) -> None:
        choice = self._client.read(game_choice)
        self.say(choice.name)
        self.named("Today’s game").unless(choice.why_not)

    def _fill_games(self, menu: Menu) -> None:
        # The editor is loaded on first use, so that the screens with this button open without it.
        from zcampaign_ui.desktop.scenarios.menu import add_new_scenario_items

        fill_menu(self, self._client, menu, self._client.read(game_offers))
        menu.addSeparator()
        add_new_scenario_items(self, self._client, menu)
