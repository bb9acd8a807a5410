"""The exposure clock's panel."""

from collections.abc import Sequence

from zcampaign.art.badges import Badge, counter
from zcampaign.companions.night_of_the_dead.reports import ClockView, clock_view
from zcampaign.service import Changes, Offer
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.companions.table_panel import Choices, labelled
from zcampaign_ui.desktop.offers import OfferButton
from zcampaign_ui.desktop.table.panel import TablePanel
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.icons import BadgeView
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, column, row
from zcampaign_ui.desktop.widgets.menu import Callback
from zcampaign_ui.desktop.widgets.text import Line, Text


class ExposurePanel(TablePanel):
    def __init__(self, client: Client, close: Callback) -> None:
        super().__init__(client, close)
        self._view: ClockView
        self._country: Choices[int] = Choices(lambda at: client.take(self._view.countries[at]))
        self._care: Choices[int] = Choices(lambda at: client.take(self._view.cares[at]))
        self._elapsed, self._so_far = Line(style="figure").whole(), Text(tone="muted")
        self._outlook = Text(style="name", size=1.12)
        threat = _tile(counter("zombie", "red"), self._outlook)
        self._pass = Button("", self.take_next_step, "primary", icon="timer-sand", key="Return").repeating()
        self._again = OfferButton(client)
        self.lay_out(
            "Exposure clock",
            "timer-sand",
            Line("Time in the open, or at noisy work, draws zombies.", tone="muted").filling(),
            labelled("Country", counter("city", "green"), self._country, STRETCH),
            labelled("Care", counter("shoe-print", "blue"), self._care, STRETCH),
            (row((_tile(counter("clock-outline", "orange"), self._elapsed, self._so_far), 1), (threat, 1)), 1),
            row(self._again, STRETCH, self._pass),
        )

    def refresh(self, changes: Changes) -> None:
        if not changes.affect(clock_view):
            return
        self._view = view = self.client.read(clock_view)
        _present(self._country, view.countries)
        _present(self._care, view.cares)
        self._elapsed.say(view.elapsed)
        self._so_far.say(view.so_far)
        self._outlook.say(view.outlook)
        self._again.present(view.start_again)
        self._pass.say(view.pass_time.label)
        self._pass.unless(view.pass_time.why_not).updateGeometry()

    def take_next_step(self) -> None:
        self.client.take(self._view.pass_time)


def _tile(badge: Badge, *lines: Text) -> Card:
    words = column(STRETCH, *lines, STRETCH, gap=0)
    return Card(row(BadgeView(badge, 52), (words, 1), gap=12, pad=8)).dress("page")


def _present(choices: Choices[int], offers: Sequence[Offer]) -> None:
    """Each is known by its place in the row, so the buttons are kept when only the offers behind them change."""
    chosen = next(at for at, offer in enumerate(offers) if offer.ticked)
    choices.present(tuple(enumerate(offer.label for offer in offers)), chosen)
