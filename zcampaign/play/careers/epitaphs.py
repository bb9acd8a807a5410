"""A player's own words for one of the fallen."""

from zcampaign import limits
from zcampaign.campaign.models import Member
from zcampaign.campaign.state import State
from zcampaign.engine.calls import Play, rule


def why_no_epitaph(state: State, member_id: int) -> str:
    member = state.get(Member, member_id)
    return "" if member.fate else f"{member.name} is still with {member.gang.name}."


@rule("write_epitaph", why_not=why_no_epitaph)
def write_epitaph(play: Play, member_id: int, text: str) -> str:
    """With no text they get back the one that is made from their career."""
    member = play.get(Member, member_id)
    member.epitaph = limits.check_text(" ".join(text.split()), "An epitaph", limits.EPITAPH)
    said = f"“{member.epitaph}”" if member.epitaph else "the app’s own again"
    play.note(f"{member.name}’s epitaph: {said}", member.gang)
    return f"epitaph for {member.name}"
