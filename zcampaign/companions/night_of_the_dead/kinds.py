"""Which of a pack are Biters, Bushwhackers and Geniuses. No dice are needed, so a noise still never asks."""

from msgspec import Struct, structs
from sqlalchemy import bindparam, func, select

from zcampaign import words
from zcampaign.campaign.models import Member, Spawn
from zcampaign.campaign.records import RecordStore
from zcampaign.campaign.state import State
from zcampaign.engine.calls import Play, rule
from zcampaign.errors import Refusal
from zcampaign.rulebook.companions import data_of
from zcampaign.rulebook.pack import Entry, Positive

ID = "night-of-the-dead"
_EARLIER = select(func.total(Spawn.zombies)).where(Spawn.game_id == bindparam("game"), Spawn.id < bindparam("spawn"))


class Mix(Entry, frozen=True):
    bushwhacker_every: Positive


class Meeting(Struct, frozen=True):
    """What the players have said about one pack."""

    alone: bool = False
    risen: tuple[int, ...] = ()


MEETINGS = RecordStore(f"{ID}.meetings", Meeting)  # by spawn


def meeting_of(state: State, spawn: Spawn) -> Meeting:
    return MEETINGS.get(state, spawn.id) or Meeting()


def kinds_in(state: State, spawn: Spawn, meeting: Meeting) -> str:
    """“8 Biters · 1 Bushwhacker · 1 Genius”."""
    every, zombies = data_of(state.rules, ID, "mix", Mix).bushwhacker_every, spawn.zombies or 0
    earlier = int(state.session.connection().scalar(_EARLIER, {"game": spawn.game_id, "spawn": spawn.id}) or 0)
    geniuses = len(meeting.risen)
    bushwhackers = min(zombies - geniuses, 1 if meeting.alone else (earlier % every + zombies) // every)
    counts = (
        (zombies - bushwhackers - geniuses, "Biter", "Biters"),
        (bushwhackers, "Bushwhacker", "Bushwhackers"),
        (geniuses, "Genius", "Geniuses"),
    )
    return words.dotted(*(words.counted(*count) for count in counts if count[0]))


def why_not_alone(spawn: Spawn) -> str:
    return "" if spawn.zombies == 1 else "only for a single zombie"


def why_no_more_risen(spawn: Spawn, meeting: Meeting) -> str:
    return "all of this pack are named" if len(meeting.risen) == spawn.zombies else ""


@rule("meet_zombie_alone")
def meet_zombie_alone(play: Play, spawn_id: int, alone: bool) -> str:
    spawn = _waiting(play, spawn_id)
    if reason := why_not_alone(spawn):
        raise Refusal(f"Meeting it alone is {reason}.")
    meeting = structs.replace(meeting_of(play, spawn), alone=alone)
    return _keep(play, spawn, meeting, f"The zombie is {'' if alone else 'not '}met by a ganger on their own")


@rule("name_risen_member")
def name_risen_member(play: Play, spawn_id: int, member_id: int, risen: bool) -> str:
    spawn, member = _waiting(play, spawn_id), play.get(Member, member_id)
    meeting = meeting_of(play, spawn)
    meeting = structs.replace(meeting, risen=tuple(id for id in meeting.risen if id != member_id))
    if risen and (reason := why_no_more_risen(spawn, meeting) if member.fate == "dead" else "they are not dead"):
        raise Refusal(f"{member.name} cannot rise: {reason}.")
    meeting = structs.replace(meeting, risen=meeting.risen + (member_id,) * risen)
    return _keep(play, spawn, meeting, f"{member.name} {'has risen, and is' if risen else 'is not'} in the pack")


def _waiting(play: Play, spawn_id: int) -> Spawn:
    spawn = play.get(Spawn, spawn_id)
    if spawn.game_id != play.table().id or spawn.placed or spawn.zombies is None:
        raise Refusal("That pack is not waiting to be placed.")
    return spawn


def _keep(play: Play, spawn: Spawn, meeting: Meeting, text: str) -> str:
    play.note(f"{text}: {kinds_in(play, spawn, meeting)}")
    MEETINGS.put(play, spawn.id, meeting)
    return "changing the kinds in a pack"
