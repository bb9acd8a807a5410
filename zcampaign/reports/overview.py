"""The campaign at a glance: what the window's frame shows on every screen."""

from zcampaign.art import badges
from zcampaign.art.badges import Badge
from zcampaign.campaign.changes import reads
from zcampaign.campaign.models import Game, Gang, PlugInRecord
from zcampaign.campaign.state import State
from zcampaign.campaign.storage.undo import actions
from zcampaign.campaign.storage.undo.actions import Step as Step
from zcampaign.engine import sockets
from zcampaign.engine.calls import Call
from zcampaign.engine.offers import Field, Form, Group, Offer, Offers, form_offer, offer
from zcampaign.play.upkeep import days
from zcampaign.reports.gangs.gang_offers import dice_offer
from zcampaign.reports.journey import Journey
from zcampaign.reports.views import View
from zcampaign.rulebook.rules import Rules


class GangTab(View, frozen=True):
    id: int
    name: str
    colour: int
    emblem: Badge
    motto: str
    retired: bool
    real_dice: bool


class Overview(View, frozen=True):
    name: str
    day: int
    ended: bool
    real_dice: bool
    game_under_way: bool
    game_over: bool
    finished: tuple[int, ...]  # the gangs that have a wrap-up today
    gangs: tuple[GangTab, ...]  # the retired come last
    start_day: Offer
    journey: Journey | None

    @property
    def dateline(self) -> str:
        return self.journey.dateline if self.journey else f"Day {self.day}"

    @property
    def last_gazette(self) -> int:
        """Its day, or 0 before the first."""
        return self.day if self.finished or self.ended else self.day - 1

    @property
    def threat(self) -> str:
        return self.journey.threat if self.journey else ""

    @property
    def active(self) -> list[GangTab]:
        return [gang for gang in self.gangs if not gang.retired]


@reads(Gang, Game, PlugInRecord)
def overview(state: State) -> Overview:
    gangs = state.gangs(retired_too=True)
    tabs = [_tab(gang) for gang in gangs]
    campaign = state.campaign
    return Overview(
        campaign.name,
        state.day,
        campaign.ended,
        campaign.real_dice,
        state.game_under_way is not None,
        bool(state.game and state.game.over),
        tuple(gang.id for gang in gangs if gang.played_day == state.day and gang.retired_day is None),
        tuple(sorted(tabs, key=lambda tab: tab.retired)),
        _start_day(state),
        sockets.journey(state),
    )


def campaign_offers(state: State) -> Offers:
    if state.campaign.ended:
        ending = offer(state, "Reopen the campaign", Call(days.end_campaign, False))
    else:
        ending = form_offer(state, "End the campaign…", days.end_campaign, _confirm_ending)
    return (
        _start_day(state),
        dice_offer(state),
        form_offer(state, "Rename…", days.rename_campaign, _name_form),
        Group("", (ending,)),
    )


@reads()
def rules_in_force(state: State) -> Rules:
    return state.rules


def undo_and_redo(state: State) -> tuple[Step | None, Step | None]:
    return actions.next_step(state.session, "undo"), actions.next_step(state.session, "redo")


def _tab(gang: Gang) -> GangTab:
    emblem, retired = badges.emblem(gang.emblem, gang.colour), gang.retired_day is not None
    return GangTab(gang.id, gang.name, gang.colour, emblem, gang.motto, retired, gang.real_dice)


def _start_day(state: State) -> Offer:
    return offer(state, f"Start day {state.day + 1}", Call(days.start_day, state.day + 1))


def _name_form(state: State) -> Form:
    return Form("Rename the campaign", (Field("name", "Name", "text", state.campaign.name),))


def _confirm_ending(state: State) -> Form:
    text = "Nothing is deleted. It can still be read and printed, and reopened from this menu."
    return Form("End the campaign?", text=text, verb="End it")
