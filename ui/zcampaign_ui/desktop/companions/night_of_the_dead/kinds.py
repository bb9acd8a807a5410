"""Under the spawn card: the kinds of zombie in its pack."""

from zcampaign.companions.night_of_the_dead.reports import kinds_offers, kinds_waiting
from zcampaign.service import Changes
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.offers import fill_menu
from zcampaign_ui.desktop.screen import Screen
from zcampaign_ui.desktop.theme import px
from zcampaign_ui.desktop.widgets.button import more_button
from zcampaign_ui.desktop.widgets.layout import Card, column, row
from zcampaign_ui.desktop.widgets.menu import Menu
from zcampaign_ui.desktop.widgets.text import Line


class KindsStrip(Screen):
    """Like the spawn card, it keeps its place when no zombie pack waits."""

    def __init__(self, client: Client, controls: bool) -> None:
        super().__init__(client)
        self._kinds = Line(style="strong").filling()
        self._more = more_button("Change the kinds of zombie", self._fill) if controls else None
        line = row((self._kinds, 1), self._more, gap=0)
        line.setContentsMargins(px(10), 0, px(2), 0)
        self._card = Card(line)
        self.setLayout(column(self._card))
        self.setFixedHeight(px(24))

    def refresh(self, changes: Changes) -> None:
        if not changes.affect(kinds_waiting):
            return
        if kinds := self.client.read(kinds_waiting):
            self._kinds.say(kinds, "plain")
            self._card.dress("card", "accent", dashed=False)
        else:
            self._kinds.say("Its kinds of zombie show here.", "muted")
            self._card.dress("page", "line", dashed=True)
        if self._more:
            self._more.setVisible(bool(kinds))

    def _fill(self, menu: Menu) -> None:
        fill_menu(self, self.client, menu, self.client.read(kinds_offers))
