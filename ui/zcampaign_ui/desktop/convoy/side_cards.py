"""Beside every page of Convoy: what the gangs have between them, and who is hungry or injured."""

from zcampaign.reports.convoy.summary import ConvoyView
from zcampaign.reports.views import Pictured
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.pictured import PicturedList
from zcampaign_ui.desktop.widgets.icons import Chips
from zcampaign_ui.desktop.widgets.layout import Card, column, set_visible
from zcampaign_ui.desktop.widgets.text import caption

_AILING_SHOWN = 3


class StoresCard(Card):
    def __init__(self) -> None:
        super().__init__()
        self._chips = Chips(side=22, lines=4)
        self.setLayout(column(caption("Between them"), self._chips, gap=5, pad=12))

    def present(self, convoy: ConvoyView) -> None:
        self._chips.present(convoy.totals)


class AilingCard(Card):
    def __init__(self, client: Client) -> None:
        super().__init__()
        self._people = PicturedList(client, side=32, gap=4)
        self.setLayout(column(caption("Hungry and injured"), self._people, gap=5, pad=12))

    def present(self, convoy: ConvoyView) -> None:
        people = [each for gang in convoy.gangs for each in gang.ailing]
        if rest := people[_AILING_SHOWN:]:
            people[_AILING_SHOWN:] = [Pictured(f"and {len(rest)} more", "muted")]
        self._people.present(people)
        set_visible(self, bool(people))
