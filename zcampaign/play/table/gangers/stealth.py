"""The Stealthy roll: whether zombies overlook a ganger who is in their field of view."""

from zcampaign.campaign.models import Member, ZombiePack
from zcampaign.campaign.state import State
from zcampaign.dice.questions import Option
from zcampaign.engine.calls import Play, rule
from zcampaign.play.gangs import abilities
from zcampaign.play.table import taking_part
from zcampaign.play.table.gangers import acting, events
from zcampaign.play.table.zombie_packs import listing, moving
from zcampaign.rulebook.rules import Rules


def roll_needed(rules: Rules, member: Member) -> int | None:
    """Their best, even if they cannot use it today. A club's edit of a grade that gives no figure keeps the shipped."""
    grades = [id for id in member.skills if "stealthy" in rules.pack.skills[id].effects]
    known = (rules.pack.skills[id].overlooked_on or _as_shipped(rules, id) for id in grades)
    return min(filter(None, known), default=None)


def _as_shipped(rules: Rules, skill: str) -> int:
    return rules.shipped.skills[skill].overlooked_on if skill in rules.shipped.skills else 0


def why_no_roll(state: State, member_id: int, zombie_pack_id: int | None = None) -> str:
    member = acting.ganger(state, member_id)
    if zombie_pack_id is not None:
        listing.zombie_pack(state, zombie_pack_id)
    if roll_needed(state.rules, member) is None:
        return f"{member.name} is not Stealthy."
    return f"{member.name} had a lesson, and has no skills tonight." if abilities.in_lesson(state, member) else ""


@rule("roll_stealth", why_not=why_no_roll)
def roll_stealth(play: Play, member_id: int, zombie_pack_id: int | None = None) -> str:
    pack = listing.zombie_pack(play, zombie_pack_id) if zombie_pack_id else None
    member = play.get(Member, member_id)
    gang, needed = taking_part.acting_gang(play, member.gang_id), roll_needed(play.rules, member)
    assert needed
    why = f"{member.name} is Stealthy: overlooked on {needed}+"
    overlooked = play.ask_of(gang).roll("stealth", play.rules.numbers.stealth_die, why) >= needed
    play.record(events.StealthRolled(gang.id, member.id, needed, overlooked, pack.letter if pack else ""))
    if pack and not overlooked and pack.chasing != "seen":
        moving.chase(play, pack, "seen")
    elif pack and overlooked and pack.chasing == "seen" and not _sees_another(play, member, pack):
        moving.chase(play, pack, "")
    return f"Stealthy roll, {member.name}"


def _sees_another(play: Play, member: Member, pack: ZombiePack) -> bool:
    options = [
        (False, Option("no", "Nobody else", "it wanders")),
        (True, Option("yes", "Someone else", "it chases on")),
    ]
    return play.ask.choose("sees-another", f"Pack {pack.letter} overlooks {member.name}. Whom can it see?", options)
