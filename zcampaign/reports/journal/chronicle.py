"""The campaign as a story. It is told from the gazettes, so nothing undone and no secret is in it."""

from sqlalchemy import func, select

from zcampaign import words
from zcampaign.art.badges import Badge
from zcampaign.campaign.models import Spawn
from zcampaign.campaign.state import State
from zcampaign.reports.careers.member_story import end_of
from zcampaign.reports.gangs.members import MemberView, member_views
from zcampaign.reports.gazette.editions import editions
from zcampaign.reports.gazette.views import Gazette
from zcampaign.reports.views import View


class Happening(View, frozen=True):
    who: str  # a gang, or empty for the whole convoy
    text: str
    emblem: Badge | None = None


class DayStory(View, frozen=True):
    day: int
    title: str  # the stop or the scenario, "Scavenging", or "On the road"
    headline: str
    happenings: tuple[Happening, ...]


class Fallen(View, frozen=True):
    member: MemberView
    gang: str
    day: int
    end: str  # “Died on day 4, out scavenging”


class Chronicle(View, frozen=True):
    summary: str
    days: tuple[DayStory, ...]
    fallen: tuple[Fallen, ...]  # the dead and the gone, in the order in which they were lost


def chronicle(state: State) -> Chronicle:
    gangs = {gang.id: gang for gang in state.gangs(retired_too=True, whole=True)}
    members = {member.id: member for gang in gangs.values() for member in gang.members}
    days = map(_story, editions(state, 1, state.day))
    zombies = state.session.scalar(select(func.sum(Spawn.zombies))) or 0
    lost = sorted((member for member in members.values() if member.fate), key=lambda each: (each.fate_day, each.id))
    summary = words.dotted(
        words.counted(state.day, "day"),
        words.counted(len(gangs), "gang"),
        f"{words.counted(zombies, 'zombie')} met",
        f"{len(members) - len(lost)} still alive",
        f"{len(lost)} lost",
    )
    fallen = tuple(
        Fallen(view, member.gang.name, member.fate_day or 0, end_of(state, member))
        for member, view in zip(lost, member_views(state, lost), strict=True)
    )
    return Chronicle(summary, tuple(days), fallen)


def _story(day: Gazette) -> DayStory:
    happenings = [Happening("", " ".join(day.lead.paragraphs))]
    for gang in sorted(day.gangs, key=lambda each: each.gang_id):
        happenings.append(Happening(gang.name, gang.in_one_line, gang.emblem))
    happenings += [Happening("", f"{each.title}. {' '.join(each.words.paragraphs)}") for each in day.notices]
    return DayStory(day.day, day.place, day.headline.text, tuple(each for each in happenings if each.text))
