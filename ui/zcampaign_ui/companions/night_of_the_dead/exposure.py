"""The exposure clock's panel."""

from zcampaign import words
from zcampaign.campaign.recording import Touched
from zcampaign.campaign.state import State
from zcampaign.companions.night_of_the_dead import exposure
from zcampaign.companions.night_of_the_dead.table_reports import clock_view
from zcampaign_ui.companions.table_panel import Choices, TablePanel, labelled
from zcampaign_ui.desk import Desk
from zcampaign_ui.widgets.button import Button
from zcampaign_ui.widgets.layout import STRETCH, row
from zcampaign_ui.widgets.menu import Deed
from zcampaign_ui.widgets.text import Line


class ExposurePanel(TablePanel):
    def __init__(self, desk: Desk, close: Deed) -> None:
        super().__init__(desk, close)
        self._clock: exposure.Clock
        self._country: Choices[str] = Choices(lambda country: self._set(country, self._clock.care))
        self._care: Choices[int] = Choices(lambda care: self._set(self._clock.country, care))
        self._elapsed, self._so_far = Line(style="figure").whole(), Line(tone="muted").filling()
        self._outlook = Line(style="name").filling().right()
        self._pass = Button("", self.go_on, "primary", key="Return")
        self._again = Button("Start again", lambda: self._set(self._clock.country, self._clock.care, afresh=True))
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

    def refresh(self, state: State, touched: Touched) -> None:
        if "companion_record" not in touched.tables:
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
        self.desk.run(exposure.pass_exposed_time)

    def _set(self, country: str, care: int, *, afresh: bool = False) -> None:
        self.desk.run(exposure.set_exposure_clock, country, care, afresh)
