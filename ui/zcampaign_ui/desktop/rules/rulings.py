"""Where the published rules are unclear or silent, what the app does."""

from zcampaign.art.badges import Badge
from zcampaign.reports.rules.in_force import entry_badge
from zcampaign.rulebook.pack import Ruling
from zcampaign.service import Changes
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.screen import Screen
from zcampaign_ui.desktop.widgets.holders import Grid
from zcampaign_ui.desktop.widgets.icons import BadgeView
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, column, row, scrolling
from zcampaign_ui.desktop.widgets.text import Line, Text


class RulingsPage(Screen):
    grows_from = 760

    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self._cards: Grid[tuple[Ruling, Badge]] = Grid(
            lambda each: _card(*each), lambda each: each, narrowest=330, gap=8
        )
        intro = "These are the app’s own rulings, not the author’s rules. More can be changed under House rules."
        self.setLayout(column(scrolling(column(Text(intro, tone="muted"), self._cards, STRETCH))))

    def refresh(self, changes: Changes) -> None:
        rules = self.client.rules
        self._cards.present([(each, entry_badge(rules, "rulings", id)) for id, each in rules.pack.rulings.items()])


def _card(ruling: Ruling, badge: Badge) -> Card:
    head = row(BadgeView(badge, 28), (Line(ruling.name, "name"), 1))
    return Card(column(head, Text(ruling.text, size=0.95), STRETCH, gap=3, pad=12))
