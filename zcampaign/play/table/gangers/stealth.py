"""The Stealthy roll: whether zombies overlook a ganger who is in their field of view."""

from zcampaign.campaign.models import Member
from zcampaign.campaign.state import State
from zcampaign.engine.calls import Play, rule
from zcampaign.play.gangs import abilities
from zcampaign.play.table import taking_part
from zcampaign.play.table.gangers import acting, events
from zcampaign.rulebook.rules import Rules


def roll_needed(rules: Rules, member: Member) -> int | None:
    """Their best, even if they cannot use it today. A club's edit of a grade that gives no figure keeps the shipped."""
    grades = [id for id in member.skills if "stealthy" in rules.pack.skills[id].effects]
    known = (rules.pack.skills[id].overlooked_on or _as_shipped(rules, id) for id in grades)
    return min(filter(None, known), default=None)


def _as_shipped(rules: Rules, skill: str) -> int:
    return rules.shipped.skills[skill].overlooked_on if skill in rules.shipped.skills else 0


def why_no_roll(state: State, member_id: int) -> str:
    member = acting.ganger(state, member_id)
    if roll_needed(state.rules, member) is None:
        return f"{member.name} is not Stealthy."
    return f"{member.name} had a lesson, and has no skills tonight." if abilities.in_lesson(state, member) else ""


@rule("roll_stealth", why_not=why_no_roll)
def roll_stealth(play: Play, member_id: int) -> str:
    member = play.get(Member, member_id)
    gang, needed = taking_part.acting_gang(play, member.gang_id), roll_needed(play.rules, member)
    assert needed
    why = f"{member.name} is Stealthy: overlooked on {needed}+"
    overlooked = play.ask_of(gang).roll("stealth", play.rules.numbers.stealth_die, why) >= needed
    play.record(events.StealthRolled(gang.id, member.id, needed, overlooked), remind=True)
    return f"Stealthy roll, {member.name}"
