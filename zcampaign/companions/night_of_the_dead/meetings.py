"""Changing the kinds in a zombie pack that waits to be placed."""

from collections.abc import Iterable

from msgspec import structs

from zcampaign.campaign.models import Member, Spawn
from zcampaign.campaign.state import State
from zcampaign.companions.night_of_the_dead.events import MemberRisen, MetAlone
from zcampaign.companions.night_of_the_dead.kinds import MEETINGS, kinds_in, meeting_of, mix
from zcampaign.engine.calls import Play, rule
from zcampaign.errors import Refusal

_LABEL = "changing the kinds in a pack"


def why_not_alone(state: State, spawn_id: int) -> str:
    return "" if _waiting_spawn(state, spawn_id).zombies == 1 else "Only a single zombie can be met alone."


@rule("meet_zombie_alone", why_not=why_not_alone)
def meet_zombie_alone(play: Play, spawn_id: int, alone: bool) -> str:
    spawn = play.get(Spawn, spawn_id)
    meeting = structs.replace(meeting_of(play, spawn), alone=alone)
    MEETINGS.put(play, spawn_id, meeting)
    play.record(MetAlone(None, spawn_id, alone, kinds_in(play, spawn, meeting)))
    return _LABEL


def why_not_among(member: Member, named: Iterable[int], zombies: int | None) -> str:
    """Why they cannot be one of so many zombies, of whom some are already named."""
    if member.fate != "dead":
        return f"{member.name} cannot rise: they are not dead."
    return "All of this pack are named." if len(set(named) - {member.id}) == zombies else ""


def why_not_risen(state: State, spawn_id: int, member_id: int, risen: bool) -> str:
    spawn, member = _waiting_spawn(state, spawn_id), state.get(Member, member_id)
    return why_not_among(member, meeting_of(state, spawn).risen, spawn.zombies) if risen else ""


@rule("name_risen_member", why_not=why_not_risen)
def name_risen_member(play: Play, spawn_id: int, member_id: int, risen: bool) -> str:
    """Says that a dead member is one of the zombie pack, or takes that back."""
    spawn = play.get(Spawn, spawn_id)
    meeting = meeting_of(play, spawn)
    others = tuple(id for id in meeting.risen if id != member_id)
    meeting = structs.replace(meeting, risen=(*others, member_id) if risen else others)
    MEETINGS.put(play, spawn_id, meeting)
    play.record(MemberRisen(None, spawn_id, member_id, risen, kinds_in(play, spawn, meeting)))
    return _LABEL


def _waiting_spawn(state: State, spawn_id: int) -> Spawn:
    mix(state.rules)  # refuses while the companion is off
    spawn = state.get(Spawn, spawn_id)
    if spawn.game_id != state.table().id or spawn.placed or spawn.zombies is None:
        raise Refusal("That pack is not waiting to be placed.")
    return spawn
