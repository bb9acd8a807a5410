"""What can be recorded of a member who went down, died or left."""

from zcampaign import limits
from zcampaign.campaign.models import Member
from zcampaign.campaign.state import State
from zcampaign.engine.calls import Call
from zcampaign.engine.offers import Form, Group, Offers, form_offer, number_form, offer
from zcampaign.play.wrap_up import casualties
from zcampaign.play.wrap_up.outcomes import USUAL_OUTCOMES

_LONG_INJURY = 4  # days


def outcome_offers(state: State, member_id: int) -> Offers:
    return (
        *(offer(state, str(each), Call(casualties.record_outcome, member_id, each)) for each in USUAL_OUTCOMES),
        form_offer(state, "Injured for longer…", casualties.record_injury, _injury_form, member_id=member_id),
    )


def fate_offers(state: State, member_id: int) -> Offers:
    """For a member's menu: the outcomes as a submenu, and for the dead and gone the day of their loss."""
    if not state.get(Member, member_id).fate:
        return (Group("Injure or retire", outcome_offers(state, member_id)),)
    return (
        Group("Bring back, or change the outcome", outcome_offers(state, member_id)),
        form_offer(state, "Change the day…", casualties.date_loss, _day_form, member_id=member_id),
    )


def _injury_form(state: State, member_id: int) -> Form:
    return number_form(f"Days that {state.get(Member, member_id).name} misses", "days", _LONG_INJURY, 1, limits.TURNS)


def _day_form(state: State, member_id: int) -> Form:
    member = state.get(Member, member_id)
    title = f"The day on which {member.name} {'died' if member.fate == 'dead' else 'left'}"
    earliest = casualties.earliest_loss_day(state, member)
    return number_form(title, "day", max(member.fate_day or 1, earliest), earliest, state.day)
