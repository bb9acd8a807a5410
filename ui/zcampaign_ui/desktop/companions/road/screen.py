"""Between two games: where the convoy is driving, and what it has met."""

from zcampaign.companions.road.encounters import why_not_travelling
from zcampaign.companions.road.reports import EncounterView, encounter_view, encounters_in_view
from zcampaign.reports.overview import Overview
from zcampaign.service import Changes
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.companions.road.encounter_card import encounter_card
from zcampaign_ui.desktop.companions.road.route_card import RouteCard
from zcampaign_ui.desktop.screen import Heading, Screen, next_step_button, page
from zcampaign_ui.desktop.widgets.holders import Grid, Pager, Slot
from zcampaign_ui.desktop.widgets.inputs import tick_box
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, column, row, scrolling
from zcampaign_ui.desktop.widgets.text import Text

_A_PAGE = 4
_ADVICE = "Pick the terrain and roll. What is found, who is met and any threat wait here until you deal with them."


class RoadScreen(Screen):
    grows_from = 700

    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self._real_dice: bool | None = None
        self._newest = 0
        self._typed = typed = tick_box("Type in real dice")
        self._next: Slot[Overview] = Slot(lambda now: next_step_button(client, now))
        self._pager = Pager("encounters", _A_PAGE, self.reread)
        self._heading = Heading("The road", self._pager, typed, self._next)
        self._route = RouteCard(client, typed.isChecked)
        self._cards: Grid[EncounterView] = Grid(
            lambda view: encounter_card(client, view, typed.isChecked), lambda view: view.number, gap=8
        )
        self._empty = Card(column(Text("Nothing met yet", "name"), Text(_ADVICE, tone="muted"), pad=14))
        met = column(self._empty, self._cards, STRETCH)
        self.setLayout(page(self._heading, (scrolling(row(column(self._route, STRETCH), (met, 1), gap=10)), 1)))

    def refresh(self, changes: Changes) -> None:
        state = self.client.old_state
        if self._real_dice != state.campaign.real_dice:
            self._real_dice = state.campaign.real_dice
            self._typed.setChecked(self._real_dice)
        encounters = encounters_in_view(state)
        if encounters and encounters[0][0] != self._newest:
            self._newest, self._pager.first = encounters[0][0], 0
        waiting = sum(encounter.is_waiting(state) for _, encounter in encounters)
        self._heading.say("The road", why_not_travelling(state) or (f"{waiting} waiting" if waiting else ""))
        self._next.present(self.client.overview)
        self._route.refresh(state)
        self._cards.present([encounter_view(state, *each) for each in self._pager.page_of(encounters)])
        self._empty.setHidden(bool(encounters))
