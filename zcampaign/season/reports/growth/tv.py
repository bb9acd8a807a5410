"""What the TV shows when one of the dead rises, or is put to rest."""

from zcampaign.art import badges
from zcampaign.art.badges import Chip
from zcampaign.campaign.models import Member
from zcampaign.campaign.state import State
from zcampaign.reports.gangs.members import portrait
from zcampaign.reports.table.tv import Moment
from zcampaign.season.growth.events import LaidToRest, Rose


def rose_on_tv(state: State, id: int, event: Rose) -> Moment:
    member = state.get(Member, event.member_id)
    where = f"Left behind on day {member.fate_day}, now in pack {event.letter}"
    return _moment(id, member, f"{member.name} has risen", "zombie", where)


def rest_on_tv(state: State, id: int, event: LaidToRest) -> Moment:
    member = state.get(Member, event.dead_id)
    by = state.get(Member, event.member_id).name if event.member_id else event.gang_name(state)
    return _moment(id, member, f"{member.name} is at rest", "grave-stone", f"{by} saw to it")


def _moment(id: int, member: Member, headline: str, icon: str, detail: str) -> Moment:
    whose = Chip(badges.emblem(member.gang.emblem, member.gang.colour), member.gang.name)
    return Moment(id, "fall", whose, headline, (Chip(None, detail),), icon, portrait(member))
