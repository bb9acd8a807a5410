"""The exposure clock's panel."""

from zcampaign import words
from zcampaign.companions.night_of_the_dead import exposure
from zcampaign.companions.night_of_the_dead.table_reports import clock_view
from zcampaign.service import Changes
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.companions.table_panel import Choices, TablePanel
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.layout import STRETCH, row
from zcampaign_ui.desktop.widgets.menu import Callback
from zcampaign_ui.desktop.widgets.text import Line


class ExposurePanel(TablePanel):
    def __init__(self, client: Client, zoom: float, close: Callback) -> None:
        super().__init__(client, zoom, close)
        self._clock: exposure.Clock
        self._country: Choices[str] = Choices(lambda country: self._set(country=country), zoom)
        self._care: Choices[int] = Choices(lambda care: self._set(care=care), zoom)
        self._elapsed, self._so_far = Line(style="figure", zoom=zoom).whole(), Line(tone="muted", zoom=zoom).filling()
        self._outlook = Line(style="name", zoom=zoom).filling().right()
        self._pass = Button("", self.go_on, "primary", key="Return", zoom=zoom).repeating()
        self._again = Button("Start again", lambda: self._set(afresh=True), zoom=zoom)
        self.lay_out(
            "Exposure clock",
            Line("Time in the open, or at noisy work, draws zombies.", tone="muted", zoom=zoom).filling(),
            self.labelled("Country", self._country, STRETCH),
            self.labelled("Care", self._care, STRETCH),
            STRETCH,
            row(self._elapsed, (self._so_far, 1), gap=14),
            STRETCH,
            row(self._again, (self._outlook, 1), self._pass, gap=12),
        )

    def refresh(self, changes: Changes) -> None:
        state = self.client.old_state
        if "companion_record" not in changes.tables:
            return
        view = clock_view(state)
        self._clock = clock = view.clock
        countries = exposure.countries(state.rules)
        self._country.present(((id, words.capital(each.name)) for id, each in countries.items()), clock.country)
        self._care.present(((cut, words.capital(text)) for cut, text in exposure.CARE.items()), clock.care)
        self._elapsed.say(view.elapsed)
        self._so_far.say(view.so_far)
        self._outlook.say(view.outlook)
        self._pass.say(f"Let {view.step} pass")
        self._pass.updateGeometry()
        self._again.unless("" if clock.minutes else "No time has passed yet.")

    def go_on(self) -> None:
        self.client.run(exposure.pass_exposed_time)

    def _set(self, *, country: str = "", care: int | None = None, afresh: bool = False) -> None:
        was = self._clock
        self.client.run(exposure.set_exposure_clock, country or was.country, was.care if care is None else care, afresh)
