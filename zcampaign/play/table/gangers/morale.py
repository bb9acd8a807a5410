"""Who saw a Charismatic Leader die. Nothing asks for it: a club that wants the penalty kept says who saw."""

from zcampaign import words
from zcampaign.campaign.models import Gang, Member
from zcampaign.campaign.state import State
from zcampaign.engine.calls import Play, rule
from zcampaign.play.gangs import abilities
from zcampaign.play.table import taking_part
from zcampaign.play.table.gangers import events


def fallen_leaders(state: State, gang: Gang) -> list[Member]:
    """Those who died today."""
    dead = (member for member in gang.members if abilities.died_today(state, member))
    return [member for member in dead if abilities.has_skill(state.rules, member, "leader")]


def why_no_witnesses(state: State, member_id: int) -> str:
    leader = state.get(Member, member_id)
    taking_part.track_at_table(state, leader.gang)
    if leader not in fallen_leaders(state, leader.gang):
        return f"{leader.name} is not a leader who has died in this game."
    return "" if abilities.fit(state, leader.gang) else f"{leader.gang.name} have nobody on the table."


@rule("name_witnesses", why_not=why_no_witnesses)
def name_witnesses(play: Play, member_id: int) -> str:
    """The member is the leader. It can be run again, to put the list right."""
    leader = play.get(Member, member_id)
    mates = abilities.fit(play, leader.gang)
    witnesses = play.ask.pick(
        f"who-saw:{leader.id}",
        f"Who saw {leader.name} die?",
        abilities.as_options(play, mates),
        [mate for mate in mates if leader.id in mate.saw_die],
        f"Each has {words.signed(play.rules.numbers.leader_death_morale)} morale until the game ends.",
    )
    forget_death(leader)
    for witness in witnesses:
        witness.saw_die = [*witness.saw_die, leader.id]
    play.record(events.LeaderDeathSeen(leader.gang_id, leader.id, tuple(witness.id for witness in witnesses)))
    return f"who saw {leader.name} die"


def forget_death(leader: Member) -> None:
    for mate in leader.gang.members:
        if leader.id in mate.saw_die:
            mate.saw_die = [id for id in mate.saw_die if id != leader.id]
