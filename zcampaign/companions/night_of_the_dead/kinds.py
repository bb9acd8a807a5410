"""Which zombies of a pack are Biters, Bushwhackers and Geniuses. It takes no dice, so a noise still asks nothing."""

from msgspec import Struct
from sqlalchemy import bindparam, func, select

from zcampaign import words
from zcampaign.campaign.models import Spawn
from zcampaign.campaign.records import RecordStore
from zcampaign.campaign.state import State
from zcampaign.companions.night_of_the_dead import ID
from zcampaign.rulebook.companions import data_of
from zcampaign.rulebook.pack import Entry, Positive
from zcampaign.rulebook.rules import Rules

_EARLIER = select(func.total(Spawn.zombies)).where(Spawn.game_id == bindparam("game"), Spawn.id < bindparam("spawn"))


class Mix(Entry, frozen=True):
    bushwhacker_every: Positive


class Meeting(Struct, frozen=True):
    """What the players have said about one zombie pack."""

    alone: bool = False  # it is a single zombie, met by a ganger on their own
    risen: tuple[int, ...] = ()  # the dead members who are in it


class Kinds(Struct, frozen=True):
    biters: int
    bushwhackers: int
    geniuses: int

    def __str__(self) -> str:
        """“8 Biters · 1 Bushwhacker · 1 Genius”."""
        counts = (
            (self.biters, "Biter", "Biters"),
            (self.bushwhackers, "Bushwhacker", "Bushwhackers"),
            (self.geniuses, "Genius", "Geniuses"),
        )
        return words.dotted(*(words.counted(count, one, many) for count, one, many in counts if count))


MEETINGS = RecordStore(f"{ID}.meetings", Meeting)  # by spawn


def mix(rules: Rules) -> Mix:
    return data_of(rules, ID, "mix", Mix)


def meeting_of(state: State, spawn: Spawn) -> Meeting:
    return MEETINGS.get(state, spawn.id) or Meeting()


def kinds_in(state: State, spawn: Spawn, meeting: Meeting) -> Kinds:
    """The count towards the next Bushwhacker runs on through the whole game, so small packs get their share."""
    every, zombies = mix(state.rules).bushwhacker_every, spawn.zombies or 0
    earlier = int(state.session.connection().scalar(_EARLIER, {"game": spawn.game_id, "spawn": spawn.id}) or 0)
    geniuses = len(meeting.risen)
    bushwhackers = min(zombies - geniuses, 1 if meeting.alone else (earlier % every + zombies) // every)
    return Kinds(zombies - bushwhackers - geniuses, bushwhackers, geniuses)
