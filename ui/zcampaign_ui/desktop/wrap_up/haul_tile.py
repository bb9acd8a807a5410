"""One kind of loot in a gang's haul."""

from zcampaign import limits
from zcampaign.reports.wrap_up.hauls import HaulLine
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.widgets.icons import BadgeView
from zcampaign_ui.desktop.widgets.inputs import Number
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, column, row
from zcampaign_ui.desktop.widgets.text import Line


class HaulTile(Card):
    def __init__(self, client: Client, line: HaulLine) -> None:
        super().__init__()
        self._client, self._line = client, line
        self._counter, self._title = BadgeView(line.badge, 26), Line(style="name").filling()
        self._expected = Line(style="small").whole()
        self._found = Number("", line.actual, limits.STOCK, changed=self._set_found)
        self._used = Number("", line.used, limits.STOCK, changed=self._set_used)
        used = (Line("Used", "small", "muted").whole(), self._used) if line.set_used else ()
        fields = row(Line("Found", "small", "muted").whole(), self._found, STRETCH, *used, gap=3)
        self.setLayout(column(row(self._counter, (self._title, 1), self._expected), fields, gap=1, pad=5))
        self.present(line)

    def present(self, line: HaulLine) -> None:
        self._line = line
        self._counter.present(line.badge)
        self._title.say(line.title)
        self._expected.say(f"{line.expected} expected", "muted" if line.expected == line.actual else "amber")
        self._found.present(line.actual)
        self._found.setAccessibleName(f"{line.title} found by {line.whose}")
        self._used.present(line.used)
        self._used.setAccessibleName(f"{line.title} used by {line.whose}")

    def _set_found(self, count: int) -> None:
        if not self._client.take(self._line.set_found, actual=count):
            self.present(self._line)

    def _set_used(self, count: int) -> None:
        if self._line.set_used and not self._client.take(self._line.set_used, used=count):
            self.present(self._line)
