"""The kinds in each pack on the table, kept true through kills, splits and merges."""

from msgspec import Struct, structs

from zcampaign.campaign.models import Spawn, ZombiePack
from zcampaign.campaign.records import RecordStore
from zcampaign.campaign.state import State
from zcampaign.companions.night_of_the_dead import ID
from zcampaign.companions.night_of_the_dead.kinds import Kinds, kinds_in, meeting_of, mix
from zcampaign.engine.calls import Play


class Rarer(Struct, frozen=True):
    """Those of a pack that are not Biters."""

    bushwhackers: int = 0
    risen: tuple[int, ...] = ()  # the dead members who are its Geniuses

    def within(self, count: int) -> "Rarer":
        """Those who are left when the pack is down to that many. Biters go first, and Geniuses last."""
        risen = self.risen[:count]
        return Rarer(min(self.bushwhackers, count - len(risen)), risen)

    def kinds(self, count: int) -> Kinds:
        return Kinds(count - self.bushwhackers - len(self.risen), self.bushwhackers, len(self.risen))


RARER = RecordStore(f"{ID}.zombie-packs", Rarer)  # by zombie pack


def rarer_in(state: State, pack: ZombiePack) -> Rarer:
    """The pack may have been placed, or have lost zombies, while the companion was off."""
    return (RARER.get(state, pack.id) or _usual_share(state, pack.count)).within(pack.count)


def follow_transfer(play: Play, source: ZombiePack | None, target: ZombiePack | None, count: int) -> None:
    """It runs before the packs' counts change."""
    moving = _take_from(play, source, count) if source else _arriving(play, target, count)
    if target:
        there = rarer_in(play, target) if target.count else Rarer()
        risen = tuple(dict.fromkeys(there.risen + moving.risen))
        RARER.put(play, target.id, Rarer(there.bushwhackers + moving.bushwhackers, risen))


def describe(state: State, pack: ZombiePack) -> str:
    """“1 Bushwhacker · 1 Genius”. Biters go unsaid unless there is nothing else, since a row is short."""
    kinds = rarer_in(state, pack).kinds(pack.count)
    return str(structs.replace(kinds, biters=0)) or str(kinds)


def _take_from(play: Play, pack: ZombiePack, count: int) -> Rarer:
    before = rarer_in(play, pack)
    after = before.within(pack.count - count)
    if count < pack.count:
        RARER.put(play, pack.id, after)
    else:
        RARER.remove(play, pack.id)
    return Rarer(before.bushwhackers - after.bushwhackers, before.risen[len(after.risen) :])


def _arriving(state: State, pack: ZombiePack | None, count: int) -> Rarer:
    """A spawn is placed as the spawn card showed it."""
    if not pack or pack.count or not pack.spawn_id:
        return _usual_share(state, count)
    spawn = state.get(Spawn, pack.spawn_id)
    meeting = meeting_of(state, spawn)
    return Rarer(kinds_in(state, spawn, meeting).bushwhackers, meeting.risen)


def _usual_share(state: State, count: int) -> Rarer:
    return Rarer(count // mix(state.rules).bushwhacker_every)
