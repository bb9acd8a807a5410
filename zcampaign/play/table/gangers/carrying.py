"""Handing loot to a gang mate, or putting it down for anyone to pick up."""

from zcampaign import words
from zcampaign.campaign.models import Member
from zcampaign.campaign.state import State
from zcampaign.dice.questions import Option
from zcampaign.engine import to_settle
from zcampaign.engine.calls import Play, rule
from zcampaign.play.table import loot, taking_part
from zcampaign.play.table.gangers import acting, events


def why_no_dropping(state: State, member_id: int) -> str:
    member = acting.ganger(state, member_id)
    return "" if loot.carried_by(state, member) else f"{member.name} carries no loot."


@rule("drop_loot", why_not=why_no_dropping)
def drop_loot(play: Play, member_id: int) -> str:
    member = play.get(Member, member_id)
    taking_part.acting_gang(play, member.gang_id)
    loot.drop(play, member)
    return f"dropping loot, {member.name}"


def why_no_passing(state: State, member_id: int, taker_id: int) -> str:
    if member_id == taker_id:
        return "Loot is passed to someone else."
    acting.candidates(state, state.get(Member, member_id).gang, taker_id)
    return why_no_dropping(state, member_id)


@rule("pass_loot", why_not=why_no_passing)
def pass_loot(play: Play, member_id: int, taker_id: int) -> str:
    member, taker = play.get(Member, member_id), play.get(Member, taker_id)
    taking_part.acting_gang(play, member.gang_id)
    finds = loot.carried_by(play, member)
    if len(finds) > 1:
        options = [(find, Option(str(find.id), words.capital(loot.describe(play, [find])))) for find in finds]
        finds = play.ask.pick("pass-what", f"What does {member.name} pass to {taker.name}?", options, finds)
    for find in finds:
        find.member = taker
    for row in to_settle.owed_for(play, finds):
        row.member = taker
    if finds:
        play.record(events.LootPassed(member.gang_id, member.id, taker.id, loot.counted(finds)))
    return f"passing loot, {member.name}"
