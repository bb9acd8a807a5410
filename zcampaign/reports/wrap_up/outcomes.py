"""What can be recorded of a member who went down, died or left."""

from zcampaign import limits, words
from zcampaign.art.badges import Badge, Chip
from zcampaign.campaign.models import Gang, Member
from zcampaign.campaign.state import State
from zcampaign.engine import sockets
from zcampaign.engine.calls import Call
from zcampaign.engine.offers import Form, Group, Offers, form_offer, number_form, offer
from zcampaign.play.wrap_up import casualties
from zcampaign.play.wrap_up.outcomes import USUAL_OUTCOMES, Outcome
from zcampaign.reports.gangs.members import Person, person
from zcampaign.reports.kills import KillTotals, kill_totals
from zcampaign.reports.views import View
from zcampaign.reports.wrap_up.kills import KillCount, kill_count

_LONG_INJURY = 4  # days
_BADGES = {
    "fit": Badge("check-circle", "good"),
    "injured": Badge("bandage", "bad"),
    "dead": Badge("grave-stone", "muted"),
    "gone": Badge("walk", "muted"),
}


class MemberResult(View, frozen=True):
    person: Person
    outcome: Chip
    kills: KillCount
    quality: Chip


def member_results(state: State, gang: Gang, tonight: KillTotals) -> tuple[MemberResult, ...]:
    """With those who fell today."""
    return tuple(_result(state, member, tonight) for member in gang.members if member.fate_day in (None, state.day))


def casualty_offers(state: State, gang_id: int) -> Offers:
    """A submenu of outcomes for each member."""
    return tuple(
        Group(words.dotted(each.person.label, each.outcome.text), outcome_offers(state, each.person.id))
        for each in member_results(state, state.gang(gang_id), kill_totals(state, state.day))
    )


def outcome_offers(state: State, member_id: int) -> Offers:
    rule = sockets.outcome_rule(state)
    roll = rule and offer(state, "Roll for wounds", Call(rule, member_id, False), icon="dice-d20")
    return (
        *([roll] if roll and not roll.why_not else []),
        *(
            offer(state, str(each), Call(casualties.record_outcome, member_id, each), icon=_BADGES[each.kind].icon)
            for each in USUAL_OUTCOMES
        ),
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


def _result(state: State, member: Member, tonight: KillTotals) -> MemberResult:
    who = person(state, member)
    if who.down:
        outcome = Chip(Badge("help-circle", "ink"), "Down: what then?")
    elif who.fate or who.injured_days is not None:
        outcome = Chip(_BADGES[who.fate or "injured"], who.status[0].text)
    else:
        outcome = Chip(_BADGES["fit"], str(Outcome("fit")))
    quality = Chip(Badge(state.rules.icon(member.quality), "amber"), state.rules.name(member.quality))
    return MemberResult(who, outcome, kill_count(state, tonight, member.gang_id, member.id), quality)


def _injury_form(state: State, member_id: int) -> Form:
    return number_form(f"Days that {state.get(Member, member_id).name} misses", "days", _LONG_INJURY, 1, limits.TURNS)


def _day_form(state: State, member_id: int) -> Form:
    member = state.get(Member, member_id)
    title = f"The day on which {member.name} {'died' if member.fate == 'dead' else 'left'}"
    earliest = casualties.earliest_loss_day(state, member)
    return number_form(title, "day", max(member.fate_day or 1, earliest), earliest, state.day)
