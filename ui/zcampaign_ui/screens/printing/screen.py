"""Saving sheets as PDF."""

from collections.abc import Sequence

from zcampaign_ui.desk import Desk
from zcampaign_ui.screens.base import Heading, Screen, page
from zcampaign_ui.widgets.layout import STRETCH


class PrintScreen(Screen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.setLayout(page(Heading("Print"), STRETCH))

    def choose(self, sheets: Sequence[str] | None, gang_ids: Sequence[int] | None) -> None:
        """None stands for the club pack, and for every gang."""
