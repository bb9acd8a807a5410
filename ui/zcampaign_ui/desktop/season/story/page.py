"""A part of the story that takes the whole Road screen, and can give way to the map."""

from PySide6.QtWidgets import QWidget

from zcampaign_ui.desktop.road.part import RoadWidget
from zcampaign_ui.desktop.widgets.button import Button


class StoryPage(RoadWidget):
    opened: bool | None = None  # None until the player has opened it or put it away

    def show_page(self, opened: bool) -> None:
        self.opened = opened
        self.client.show_again()

    def map_button(self) -> Button:
        return Button("Show the map", lambda: self.show_page(False), icon="map")

    @classmethod
    def open_from(cls, card: QWidget) -> None:
        if page := card.window().findChild(cls):
            page.show_page(True)
