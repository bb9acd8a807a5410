"""A known face in a zombie pack."""

from zcampaign.campaign.models import ZombiePack
from zcampaign.campaign.state import State
from zcampaign.engine.calls import Call
from zcampaign.engine.offers import Group, Offers, offer
from zcampaign.season.growth import risen


def zombie_pack_detail(state: State, pack: ZombiePack) -> str:
    member = risen.walker_in(state, pack.id)
    return f"with {member.name}" if member else ""


def zombie_pack_offers(state: State, zombie_pack_id: int) -> Offers:
    if not (member := risen.walker_in(state, zombie_pack_id)):
        return ()
    gangs = [track.gang for track in state.table().tracks if track.gang and not track.left]
    offers = tuple(offer(state, gang.name, Call(risen.put_to_rest, zombie_pack_id, gang.id)) for gang in gangs)
    return (Group(f"Put {member.name} to rest", offers, "grave-stone"),)
