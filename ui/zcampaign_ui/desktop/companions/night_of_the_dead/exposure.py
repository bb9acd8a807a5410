"""The exposure clock's panel."""

from collections.abc import Sequence

from zcampaign.companions.night_of_the_dead.reports import ClockView, clock_view
from zcampaign.service import Changes, Offer
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.companions.table_panel import Choices, TablePanel, labelled
from zcampaign_ui.desktop.offers import OfferButton
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.layout import STRETCH, row
from zcampaign_ui.desktop.widgets.menu import Callback
from zcampaign_ui.desktop.widgets.text import Line


class ExposurePanel(TablePanel):
    def __init__(self, client: Client, close: Callback) -> None:
        super().__init__(client, close)
        self._view: ClockView
        self._country: Choices[int] = Choices(lambda at: client.take(self._view.countries[at]))
        self._care: Choices[int] = Choices(lambda at: client.take(self._view.cares[at]))
        self._elapsed, self._so_far = Line(style="figure").whole(), Line(tone="muted").filling()
        self._outlook = Line(style="name").filling().right()
        self._pass = Button("", self.take_next_step, "primary", key="Return").repeating()
        self._again = OfferButton(client)
        self.lay_out(
            "Exposure clock",
            Line("Time in the open, or at noisy work, draws zombies.", tone="muted").filling(),
            labelled("Country", self._country, STRETCH),
            labelled("Care", self._care, STRETCH),
            STRETCH,
            row(self._elapsed, (self._so_far, 1), gap=14),
            STRETCH,
            row(self._again, (self._outlook, 1), self._pass, gap=12),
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


def _present(choices: Choices[int], offers: Sequence[Offer]) -> None:
    """Each is known by its place in the row, so the buttons are kept when only the offers behind them change."""
    chosen = next(at for at, offer in enumerate(offers) if offer.ticked)
    choices.present(tuple(enumerate(offer.label for offer in offers)), chosen)
