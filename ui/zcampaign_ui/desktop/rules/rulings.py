"""Where the published rules are unclear or silent, what the app does."""

from zcampaign.rulebook.pack import Ruling
from zcampaign.service import Changes
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.screen import Screen
from zcampaign_ui.desktop.widgets.holders import Grid
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, column, scrolling
from zcampaign_ui.desktop.widgets.text import Line, Text


class RulingsPage(Screen):
    grows_from = 760

    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self._cards: Grid[Ruling] = Grid(_card, lambda ruling: ruling.name, narrowest=330, gap=8)
        intro = "These are the app’s own rulings, not the author’s rules. More can be changed under House rules."
        self.setLayout(column(scrolling(column(Text(intro, tone="muted"), self._cards, STRETCH))))

    def refresh(self, changes: Changes) -> None:
        self._cards.present(list(self.client.rules.pack.rulings.values()))


def _card(ruling: Ruling) -> Card:
    return Card(column(Line(ruling.name, "name"), Text(ruling.text, size=0.95), STRETCH, gap=3, pad=12))
