"""Which ganger acts. An action that starts from a ganger's card names them; one that starts from the gang asks."""

from zcampaign.campaign.models import Gang, Member
from zcampaign.campaign.state import State
from zcampaign.errors import Refusal
from zcampaign.play.gangs import abilities
from zcampaign.play.table import loot, taking_part


def on_table(state: State, member_id: int) -> Member:
    """For a check: it raises the reason if they are not in the game. They may be down."""
    member = state.get(Member, member_id)
    taking_part.gang_able_to_act(state, member.gang_id)
    if abilities.misses_game(state, member):
        raise Refusal(f"{member.name} is not on the table.")
    return member


def ganger(state: State, member_id: int) -> Member:
    """For a check: the same, and they must be standing."""
    member = on_table(state, member_id)
    if member.down:
        raise Refusal(f"{member.name} is down.")
    return member


def candidates(state: State, gang: Gang, member_id: int | None) -> list[Member]:
    """The ganger who is named, or else all who are standing. It refuses if that leaves nobody."""
    if member_id is None:
        return loot.gangers_up(state, gang)
    member = ganger(state, member_id)
    if member.gang_id != gang.id:
        raise Refusal(f"{member.name} is not one of {gang.name}.")
    return [member]
