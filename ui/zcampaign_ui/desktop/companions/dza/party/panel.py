"""The party: its figures, the next step of its day, its people, what has happened, and its base."""

from functools import partial

from zcampaign.campaign.state import State
from zcampaign.companions.dza.party import activities, base, journey, planning
from zcampaign.companions.dza.party.camp import NO_CAMP
from zcampaign.companions.dza.party.record import AT_BASE, STEPS, Step
from zcampaign.companions.dza.party.reports import (
    OpeningView,
    PartyView,
    TravellerView,
    activity_choices,
    party_view,
    role_choices,
)
from zcampaign_ui.desktop import theme
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.companions.characters.hosting import Panel
from zcampaign_ui.desktop.companions.characters.widgets import Figures
from zcampaign_ui.desktop.companions.dza.party import forms
from zcampaign_ui.desktop.companions.dza.party.rows import OpeningRow, TravellerRow
from zcampaign_ui.desktop.companions.road import ROAD
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.holders import Grid, Pager
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, column, row
from zcampaign_ui.desktop.widgets.menu import Menu
from zcampaign_ui.desktop.widgets.text import Line, Text, caption

_NEXT: dict[Step, str] = {
    "dawn": "Breakfast and set out",
    "morning": "Travel the morning",
    "noon": "Rest at noon",
    "afternoon": "Travel the afternoon",
    "dusk": "Make camp",
    "evening": "Guide and forage",
    "night": "Dinner and watch",
    "sleep": "Sleep",
}
_NEXT_AT_BASE = _NEXT | {
    "dawn": "Breakfast",
    "morning": "Spend the morning",
    "afternoon": "Spend the afternoon",
    "evening": "Forage",
}
_EARLIER = 11  # lines of the day's story above the newest


class PartyPanel(Panel):
    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self._gang_id = 0
        self._view: PartyView
        self._figures = Figures(self._fill_figure)
        self._steps = {step: Line(step.title(), "strong", "muted").whole() for step in STEPS}
        self._plan = Line(tone="muted").filling()
        self._next = Button("", partial(self._pass_time, onward=False), "primary")
        self._next.setMinimumWidth(theme.px(176))  # so that its neighbours stay put from step to step
        self._onward = Button("A day passes", partial(self._pass_time, onward=True))
        self._onward.tip("Takes every step to the next dawn, and stops at an encounter.")
        self._watch = Button("Lookout", small=True).opening(self._fill_watch)
        self._to_road = Button("Open on the Road", partial(client.screen_wanted.emit, ROAD[0]), "waiting", small=True)
        self._earlier, self._newest = Text(style="small", tone="muted"), Text()
        self._unfilled = Line(style="small", tone="bad").filling()
        self._pager = Pager("survivors", 6, lambda: client.read(self.present, self._gang_id))
        self._people: Grid[TravellerView] = Grid(
            partial(TravellerRow, self._fill_roles, self._fill_deeds), lambda view: view.id, gap=5
        )
        self._openings: Grid[OpeningView] = Grid(partial(OpeningRow, self._fill_opening), lambda view: view.id, gap=5)
        self._lay_out()

    def _lay_out(self) -> None:
        where = column(row(*self._steps.values(), STRETCH, gap=10), self._plan, gap=3)
        day = Card(row((where, 1), Button("Plan…", self._plan_day), self._onward, self._next, pad=11))
        add = Button("Add a door or window…", lambda: forms.add_opening(self, self.client, self._gang_id), small=True)
        horde = Button("Horde", small=True).opening(self._fill_horde)
        people = Card(column(row(caption("Survivors"), (self._unfilled, 1), self._pager), self._people, gap=6, pad=11))
        home = Card(column(row(caption("Base"), STRETCH, add, horde, gap=5), self._openings, gap=6, pad=11))
        heading = row(caption("Today"), STRETCH, self._to_road, self._watch, gap=5)
        story = Card(column(heading, self._earlier, self._newest, STRETCH, gap=4, pad=11))
        self.setLayout(column(self._figures, day, row((column(people, home, STRETCH), 6), (story, 5))))

    def present(self, state: State, id: int) -> None:
        self._gang_id, self._view = id, party_view(state, id)
        view = self._view
        self._figures.present(view.figures)
        for step, label in self._steps.items():
            label.say(step.title(), "plain" if step == view.step else "muted")
            label.restyle("name" if step == view.step else "small")
        self._plan.say(view.plan_in_words)
        self._next.say((_NEXT_AT_BASE if view.plan.way == AT_BASE else _NEXT)[view.step])
        self._watch.unless("" if view.camped else NO_CAMP)
        self._to_road.setVisible(view.met)
        self._earlier.say_or_hide("\n".join(view.log[-_EARLIER - 1 : -1]))
        self._newest.say(view.log[-1] if view.log else "Give out the roles, make a plan, and set out.")
        self._unfilled.say(view.unfilled)
        self._people.present(self._pager.page_of(view.travellers))
        self._openings.present(view.openings)
        self._openings.setVisible(bool(view.openings))

    def _pass_time(self, *, onward: bool) -> None:
        self.client.run(journey.pass_party_time, self._gang_id, self._view.step, onward)

    def _plan_day(self) -> None:
        forms.plan_day(self, self.client, self._gang_id, self._view)

    def _fill_figure(self, key: str, menu: Menu) -> None:
        client, gang_id = self.client, self._gang_id
        if key in ("plan", "journey"):
            menu.item("Plan the journey…", self._plan_day)
        else:
            menu.item("Take on supplies…", partial(forms.take_supplies, self, client, gang_id))
        if key == "fuel":
            menu.item("Set the gallons…", partial(forms.set_gallons, self, client, gang_id))

    def _fill_roles(self, who: TravellerView, menu: Menu) -> None:
        for role, why_not in self.client.read(role_choices, self._gang_id, who.id):
            give = self.client.doing(planning.give_party_role, self._gang_id, who.id, role)
            menu.item((role or "no role").capitalize(), give, why_not, ticked=role == who.role)

    def _fill_deeds(self, who: TravellerView, menu: Menu) -> None:
        for id, name, why_not in self.client.read(activity_choices, self._gang_id, who.id):
            menu.item(name, self.client.doing(activities.do_camp_activity, self._gang_id, who.id, id), why_not)

    def _fill_watch(self, menu: Menu) -> None:
        watch = partial(forms.keep_watch, self, self.client, self._gang_id)
        menu.item("An intruder…", partial(watch, intruder=True))
        menu.item("A false alarm…", partial(watch, intruder=False))

    def _fill_opening(self, opening: OpeningView, menu: Menu) -> None:
        client, gang_id = self.client, self._gang_id
        for who in self._view.travellers:
            work = client.doing(base.fortify_base_opening, gang_id, opening.id, who.id)
            menu.item(f"By {who.name}", work, "" if who.able else "cannot act")
        menu.addSeparator()
        menu.item("Set its hit points…", partial(forms.set_hit_points, self, client, gang_id, opening))
        menu.item("Remove it", client.doing(base.remove_base_opening, gang_id, opening.id))

    def _fill_horde(self, menu: Menu) -> None:
        menu.item("Hide from a horde", self.client.doing(base.hide_party_from_horde, self._gang_id))
        why_not = "" if self._view.horde else "no horde is here"
        menu.item("Wait an hour", self.client.doing(base.wait_out_horde, self._gang_id), why_not)
