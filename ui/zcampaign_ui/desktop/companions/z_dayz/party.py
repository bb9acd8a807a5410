"""The party at a glance, and the day that passes for it."""

from zcampaign.campaign.state import State
from zcampaign.companions.z_dayz import healing, meals
from zcampaign.companions.z_dayz.lists import lists_of
from zcampaign.companions.z_dayz.reports import PartyRow, party_rows
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.companions.characters.hosting import Panel
from zcampaign_ui.desktop.companions.characters.widgets import titled
from zcampaign_ui.desktop.companions.z_dayz.forms import fare_label
from zcampaign_ui.desktop.companions.z_dayz.parts import Latest, time_button
from zcampaign_ui.desktop.theme import px
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.form import field
from zcampaign_ui.desktop.widgets.holders import Grid, Pager
from zcampaign_ui.desktop.widgets.inputs import Chooser, Number, tick_box
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, column, row
from zcampaign_ui.desktop.widgets.text import Line, Text

_NIGHT = 8
_HOW = (
    "Everyone makes up the day’s food and water from what they carry, and then sleeps. Anyone who goes short loses "
    "hit points instead. The campaign’s date and the gang’s stores do not change."
)


class Party(Panel):
    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self._gang_id = 0
        waters = [(id, fare_label(water)) for id, water in lists_of(client.rules).waters.items()]
        self._water = Chooser("Water at hand", [(None, "Only their canteens"), *waters])
        self._water.setMinimumWidth(px(230))
        self._hours = Number("Hours of sleep", _NIGHT, healing.HOURS)
        self._gather = tick_box("Forage and set traps", ticked=True)
        self._gather.setFixedHeight(self._hours.height())
        choices = (
            field("Water at hand", self._water),
            field("Hours of sleep", self._hours),
            column(STRETCH, self._gather),
        )
        wait = time_button(client, lambda: self._gang_id, small=False)
        buttons = column(STRETCH, row(wait, Button("A day passes", self._pass_day, "primary")))
        day = titled("The day", Text(_HOW, tone="muted"), row(*choices, STRETCH, buttons, gap=14))
        self._pager = Pager("characters", 12, lambda: client.read(self.present, self._gang_id))
        self._rows: Grid[tuple[int, PartyRow]] = Grid(_Row, lambda seat: seat[0], narrowest=270, gap=6)
        self.setLayout(column(day, self._pager, self._rows, Latest(client, 12), gap=6))

    def present(self, state: State, id: int) -> None:
        self._gang_id = id
        self._rows.present(list(enumerate(self._pager.page_of(party_rows(state, id)))))

    def _pass_day(self) -> None:
        choices = self._hours.value(), self._water.value(), self._gather.isChecked()
        self.client.run(meals.z_dayz_day_passes, self._gang_id, *choices)


class _Row(Card):
    """Kept and rewritten for whoever has this place."""

    def __init__(self, seat: tuple[int, PartyRow]) -> None:
        super().__init__()
        self._name, self._hp = Line(style="name").filling(), Line(style="strong").whole()
        self._needs, self._status = Text(zoom=0.93), Text(style="strong", tone="bad", zoom=0.9)
        self.setLayout(column(row((self._name, 1), self._hp), self._needs, self._status, STRETCH, gap=3, pad=11))
        self.present(seat)

    def present(self, seat: tuple[int, PartyRow]) -> None:
        shown = seat[1]
        self._name.say(shown.name)
        self._hp.say(shown.hit_points.text, shown.hit_points.tone)
        self._needs.say(shown.needs)
        self._status.say_or_hide(shown.status)
