"""The night's kills: the field for one total, and the gang's tile beside its haul."""

from zcampaign import limits, words
from zcampaign.art.badges import counter
from zcampaign.reports.wrap_up.kills import GangKills, KillCount
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.widgets.icons import BadgeView
from zcampaign_ui.desktop.widgets.inputs import Number
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, column, row
from zcampaign_ui.desktop.widgets.text import Line


class KillsField(Number):
    def __init__(self, client: Client, kills: KillCount) -> None:
        super().__init__("", kills.count, limits.KILLS, changed=self._set)
        self._client, self._kills = client, kills

    def show_kills(self, kills: KillCount, name: str) -> None:
        self._kills = kills
        self.setAccessibleName(name)
        self.present(kills.count)

    def _set(self, count: int) -> None:
        if not self._client.take(self._kills.set_count, kills=count):
            self.present(self._kills.count)


class KillsTile(Card):
    def __init__(self, client: Client, kills: GangKills) -> None:
        super().__init__()
        self._total, self._unnamed = Line(style="name").filling(), KillsField(client, kills.unnamed)
        head = row(BadgeView(counter("zombie", "green"), 26), (self._total, 1))
        field = row(Line("Unnamed", "small", "muted").whole(), self._unnamed, STRETCH, gap=3)
        self.setLayout(column(head, field, gap=1, pad=5))
        self.present(kills)

    def present(self, kills: GangKills) -> None:
        self._total.say(f"{words.counted(kills.total, 'kill')} tonight")
        self._unnamed.show_kills(kills.unnamed, f"Unnamed kills by {kills.whose}")
