"""The steps of one gang's wrap-up, in the order in which its player goes through them."""

from zcampaign import limits, words
from zcampaign.art.badges import Badge
from zcampaign.campaign.models import Member
from zcampaign.campaign.state import State
from zcampaign.engine import sockets
from zcampaign.engine.calls import Call
from zcampaign.engine.events import happened
from zcampaign.engine.offers import Field, Form, Offer, Offers, form_offer, number_form, offer
from zcampaign.play.careers.deeds import Deeds, deeds_on
from zcampaign.play.table.objectives.ticks import todays_objectives
from zcampaign.play.wrap_up import gazette_line, parts_played
from zcampaign.play.wrap_up.events import PlayedOnPaper
from zcampaign.reports.careers import extras
from zcampaign.reports.careers.extras import Bar, CardExtra, Step
from zcampaign.reports.views import View


class Part(View, frozen=True):
    """A member's part in the game."""

    played: Offer  # ticked if they did
    finds: int
    set_finds: Offer  # it takes `finds`
    on_paper: bool  # so the app saw none of it
    bar: Bar | None  # a plug-in's, in place of the experience that is typed in

    @property
    def offers(self) -> Offers:
        return self.played, self.set_finds


class PassView(View, frozen=True):
    steps: tuple[Step, ...]  # those of the core have no rows
    parts: dict[int, Part]  # by member's id
    line: str  # for the gazette
    write_line: Offer  # it takes `text`


def pass_view(state: State, gang_id: int) -> PassView:
    """Another gang's wrap-up can change it, as a vote does."""
    state.read_parts([gang := state.gang(gang_id)], "members")
    members = [member for member in gang.members if member.fate_day in (None, state.day)]
    tonight = deeds_on(state, state.day)
    added = extras.card_extras(state, [member for member in members if not member.fate])
    on_paper = bool(happened(state, PlayedOnPaper, first_day=state.day, gang_id=gang_id))
    line = gazette_line.todays_line(state, gang_id)
    return PassView(
        _steps(state, gang_id, down=any(member.down for member in members)),
        {
            each.id: _part(state, each, tonight.get(each.id, Deeds()), on_paper, added.get(each.id, CardExtra()))
            for each in members
        },
        line.text if line else "",
        form_offer(state, "A line for the gazette…", gazette_line.write_gazette_line, _line_form, gang_id=gang_id),
    )


def _steps(state: State, gang_id: int, *, down: bool) -> tuple[Step, ...]:
    added: list[Step] = sockets.wrap_up_steps(state, gang_id)
    skull = Badge("skull", "good")
    if any(step.place == extras.WOUNDS for step in added):
        kills = Step(extras.KILLS, "Kills", skull)
    else:
        kills = Step(extras.KILLS, "Kills and wounds", skull, waiting=down)
    steps = [
        Step(extras.HAUL, "Haul", Badge("sack", "amber")),
        *(
            [Step(extras.OBJECTIVES, "Objectives", Badge("bullseye-arrow", "violet"))]
            if todays_objectives(state)
            else []
        ),
        kills,
        Step(extras.GAZETTE, "Gazette", Badge("newspaper-variant-outline", "sky")),
        *added,
    ]
    return tuple(sorted(steps, key=lambda step: step.place))


def _part(state: State, member: Member, tonight: Deeds, on_paper: bool, extra: CardExtra) -> Part:
    played = bool(tonight.games)
    finds = f"{words.counted(tonight.finds, 'find')} tonight…"
    return Part(
        offer(state, "Played", Call(parts_played.set_played, member.id, not played), ticked=played),
        tonight.finds,
        form_offer(state, finds, parts_played.set_finds, _finds_form, icon="sack", member_id=member.id),
        on_paper,
        extra.bar,
    )


def _finds_form(state: State, member_id: int) -> Form:
    title = f"Finds by {state.get(Member, member_id).name}"
    return number_form(title, "finds", parts_played.tonight(state, member_id).finds, 0, limits.FINDS)


def _line_form(state: State, gang_id: int) -> Form:
    line = gazette_line.todays_line(state, gang_id)
    field = Field("text", "A line for the gazette", "text", line.text if line else "")
    return Form(state.gang(gang_id).name, (field,))
