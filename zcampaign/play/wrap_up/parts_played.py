"""Putting right who played in today's game, and what they found."""

from zcampaign import limits
from zcampaign.campaign.models import Member
from zcampaign.campaign.state import State
from zcampaign.engine.calls import Play, rule
from zcampaign.play.careers.deeds import Deeds, deeds_on
from zcampaign.play.wrap_up.events import FindsCredited, PartCorrected
from zcampaign.play.wrap_up.haul_corrections import check_has_played
from zcampaign.play.wrap_up.kills import note_correction


def tonight(state: State, member_id: int) -> Deeds:
    return deeds_on(state, state.day).get(member_id, Deeds())


def why_no_correcting(state: State, member_id: int) -> str:
    member = state.get(Member, member_id)
    check_has_played(state, member.gang_id)
    return "" if member.fate_day in (None, state.day) else f"{member.name} was lost on day {member.fate_day}."


@rule("set_played", why_not=why_no_correcting)
def set_played(play: Play, member_id: int, played: bool) -> str:
    """The app takes it that all who were able to play did."""
    member = play.get(Member, member_id)
    play.record(PartCorrected(member.gang_id, member.id, played))
    note_correction(play, member.gang_id)
    return f"{member.name} {'playing' if played else 'sitting out'}"


@rule("set_finds", why_not=why_no_correcting)
def set_finds(play: Play, member_id: int, finds: int) -> str:
    """Tonight's total, for their career. It changes nothing in the haul."""
    member = play.get(Member, member_id)
    if more := limits.check_number(finds, "A night’s finds", limits.FINDS) - tonight(play, member_id).finds:
        play.record(FindsCredited(member.gang_id, member.id, more))
        note_correction(play, member.gang_id)
    return f"finds, {member.name}"
