"""Rolling a member for a gang: a founder, or a recruit."""

from zcampaign.engine import to_settle
from zcampaign.engine.calls import Play, rule
from zcampaign.play.gangs import gains
from zcampaign.play.gangs.members import why_no_new_member
from zcampaign.play.gangs.survivors import roll_survivor


@rule("roll_founder", why_not=why_no_new_member)
def roll_founder(play: Play, gang_id: int, who: str, by_hand: bool) -> str:
    gang = play.gang(gang_id)
    survivor = roll_survivor(play, play.ask.with_dice(by_hand=by_hand), gang, who)
    member = gains.join(play, gang, survivor, "founder", play.day)
    if by_hand and (waiting := to_settle.owed(play, gang, "founder")):
        to_settle.ask_next(play, waiting[0])
    return f"rolling {member.name}"


@rule("recruit", why_not=why_no_new_member)
def recruit(play: Play, gang_id: int, by_hand: bool) -> str:
    gang = play.gang(gang_id)
    survivor = roll_survivor(play, play.ask.with_dice(by_hand=by_hand), gang, "Recruit")
    return f"recruiting {gains.join(play, gang, survivor, 'recruit', play.day + 1).name}"
