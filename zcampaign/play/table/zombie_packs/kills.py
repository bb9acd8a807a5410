"""Taking zombies off a pack, to the credit of a ganger or only their gang."""

from zcampaign import limits, words
from zcampaign.campaign.models import Gang, Member, ZombiePack
from zcampaign.campaign.state import State
from zcampaign.engine.calls import Play, rule
from zcampaign.play.gangs import abilities
from zcampaign.play.table import taking_part
from zcampaign.play.table.zombie_packs.events import ZombiesPutDown
from zcampaign.play.table.zombie_packs.listing import touch, transfer, zombie_pack


def credit_kills(play: Play, gang: Gang, member: Member | None, count: int, pack: ZombiePack | None = None) -> None:
    """With a pack, they come off it, and no more are credited than it has."""
    if pack:
        count = min(count, pack.count)
    letter, wiped_out = (pack.letter, count == pack.count) if pack else ("", False)
    play.record(ZombiesPutDown(gang.id, member.id if member else None, count, letter, wiped_out))
    if pack:
        touch(play, pack)
        transfer(play, pack, None, count)


def why_no_kill(state: State, zombie_pack_id: int, gang_id: int, member_id: int | None, count: int) -> str:
    """A ganger who is down can be credited, since a kill is often entered after the fight."""
    pack, gang = zombie_pack(state, zombie_pack_id), taking_part.gang_able_to_act(state, gang_id)
    limits.check_number(count, f"The kills from pack {pack.letter}", pack.count, 1)
    if member_id is not None and (member := state.get(Member, member_id)) not in abilities.fit(state, gang):
        return f"{member.name} is not at the table with {gang.name}."
    return ""


@rule("put_down_zombies", why_not=why_no_kill)
def put_down_zombies(
    play: Play, zombie_pack_id: int, gang_id: int, member_id: int | None = None, count: int = 1
) -> str:
    pack, gang = zombie_pack(play, zombie_pack_id), taking_part.acting_gang(play, gang_id)
    credit_kills(play, gang, play.get(Member, member_id) if member_id else None, count, pack)
    return f"{words.counted(count, 'kill')} from pack {pack.letter}"
