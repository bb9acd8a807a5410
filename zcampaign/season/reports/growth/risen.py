"""A known face in a zombie pack."""

from zcampaign.art import badges
from zcampaign.art.badges import Chip
from zcampaign.campaign.models import Member, ZombiePack
from zcampaign.campaign.state import State
from zcampaign.engine.calls import Call
from zcampaign.engine.offers import Group, Offers, offer
from zcampaign.reports.gangs.members import portrait
from zcampaign.reports.table.tv import Moment
from zcampaign.season.growth import risen
from zcampaign.season.growth.events import LaidToRest, Rose


def zombie_pack_detail(state: State, pack: ZombiePack) -> str:
    member = risen.walker_in(state, pack.id)
    return f"with {member.name}" if member else ""


def zombie_pack_offers(state: State, zombie_pack_id: int) -> Offers:
    if not (member := risen.walker_in(state, zombie_pack_id)):
        return ()
    gangs = [track.gang for track in state.table().tracks if track.gang and not track.left]
    offers = tuple(offer(state, gang.name, Call(risen.put_to_rest, zombie_pack_id, gang.id)) for gang in gangs)
    return (Group(f"Put {member.name} to rest", offers, "grave-stone"),)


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
