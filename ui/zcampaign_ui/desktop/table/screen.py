"""The Table screen: setting up, then the game, then the wrap-up."""

from typing import Any

from zcampaign.service import Changes
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.frame.question_panel import QuestionPanel
from zcampaign_ui.desktop.screen import Pages, Screen
from zcampaign_ui.desktop.table.playing import PlayingPage


class TableScreen(Screen):
    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self._pages = Pages(self._make)
        self._finished = list(client.overview.finished)
        self._wrapping = False
        self.setLayout(self._pages)

    @property
    def place(self) -> dict[str, Any]:
        return self._pages.places()

    @place.setter
    def place(self, places: dict[str, Any]) -> None:
        self._pages.earlier_places = places

    def refresh(self, changes: Changes) -> None:
        now = self.client.overview
        # When a gang finishes, the wrap-up opens with that gang first, even if the others play on.
        newly = [id for id in now.finished if id not in self._finished]
        self._finished = newly + [id for id in self._finished if id in now.finished]
        self._wrapping = bool(self._finished) and (self._wrapping or bool(newly))
        page = "wrap-up" if self._wrapping or now.game_over else "playing" if now.game_under_way else "set-up"
        self._pages.refresh(page, changes)

    def host_question(self, panel: QuestionPanel | None) -> bool:
        return self._pages.showing.host_question(panel)

    def _wrap_up(self, wanted: bool) -> None:
        self._wrapping = wanted
        self.client.show_again()

    def _make(self, page: str) -> Screen:
        """The pages other than the game are imported on their first visit, which keeps the launch quick."""
        if page == "playing":
            return PlayingPage(self.client, lambda: self._wrap_up(True))
        if page == "set-up":
            from zcampaign_ui.desktop.table.set_up import SetUpPage

            return SetUpPage(self.client, lambda: self._wrap_up(True))
        from zcampaign_ui.desktop.wrap_up.screen import WrapUpPage

        return WrapUpPage(self.client, lambda: self._finished, lambda: self._wrap_up(False))
