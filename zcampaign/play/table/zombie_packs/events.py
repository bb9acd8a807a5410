"""What happens to zombie packs. A letter is used again once its pack is gone."""

from msgspec import Struct

from zcampaign import words
from zcampaign.campaign.models import Chase, Member, Move
from zcampaign.campaign.state import State
from zcampaign.engine.events import Event, GangEvent


class ZombiesPutDown(GangEvent, frozen=True, tag="zombies_put_down"):
    """At the table, or as a total typed in later. A count below 0 corrects an earlier one."""

    member_id: int | None  # none when only the gang is credited
    count: int
    letter: str = ""  # empty when they were in no listed pack
    wiped_out: bool = False

    def line(self, state: State) -> str:
        who = state.get(Member, self.member_id).name if self.member_id else self.gang_name(state)
        if self.count < 0:
            return f"{who}: {words.counted(-self.count, 'kill')} fewer"
        kill = f"{who} {'puts' if self.member_id else 'put'} down {words.counted(self.count, 'zombie')}"
        if not self.letter:
            return kill
        return f"{kill}, the last of pack {self.letter}" if self.wiped_out else f"{kill} of pack {self.letter}"


class ZombiePackMove(Struct, frozen=True):
    letter: str
    move: Move
    hour: int | None


class ZombiePacksMoved(Event, frozen=True, tag="zombie_packs_moved"):
    """Of the packs that a die was rolled for."""

    moves: tuple[ZombiePackMove, ...]

    def line(self, state: State) -> str:
        each = (f"{m.letter} {'keeps on ' if m.move == 'hit' else ''}to {m.hour}" for m in self.moves)
        return f"{'Packs wander' if len(self.moves) > 1 else 'A pack wanders'}: {words.listed(each)} o’clock"


class ZombiePackReversed(Event, frozen=True, tag="zombie_pack_reversed"):
    letter: str
    hour: int

    def line(self, state: State) -> str:
        return f"Pack {self.letter} turns about, to {self.hour} o’clock"


class ZombiePackChases(Event, frozen=True, tag="zombie_pack_chases"):
    letter: str
    chasing: Chase

    def line(self, state: State) -> str:
        return f"Pack {self.letter} has {f'{self.chasing} someone' if self.chasing else 'lost them'}"


class ZombiePackAdded(Event, frozen=True, tag="zombie_pack_added"):
    letter: str
    count: int

    def line(self, state: State) -> str:
        return f"Pack {self.letter}, added by hand: {words.counted(self.count, 'zombie')}"


class ZombiePackCounted(Event, frozen=True, tag="zombie_pack_counted"):
    """Nobody is credited. A count of 0 wipes the pack out."""

    letter: str
    was: int
    count: int

    def line(self, state: State) -> str:
        if not self.count:
            return f"Pack {self.letter} is wiped out"
        return f"Pack {self.letter}, set by hand: {self.was} → {self.count}"


class ZombiePackSplit(Event, frozen=True, tag="zombie_pack_split"):
    letter: str
    new_letter: str
    count: int

    def line(self, state: State) -> str:
        return f"Pack {self.letter} splits: pack {self.new_letter} has {words.counted(self.count, 'zombie')}"


class ZombiePacksMerged(Event, frozen=True, tag="zombie_packs_merged"):
    letter: str
    into: str
    count: int  # together

    def line(self, state: State) -> str:
        return f"Pack {self.letter} joins pack {self.into}: {words.counted(self.count, 'zombie')}"


class ZombiePackDropped(Event, frozen=True, tag="zombie_pack_dropped"):
    letter: str
    count: int

    def line(self, state: State) -> str:
        return f"Every letter is in use, so the old pack {self.letter} ({self.count}) leaves the list"
