"""What Night of the Dead adds to a game."""

from zcampaign import words
from zcampaign.campaign.models import Member, Spawn
from zcampaign.campaign.state import State
from zcampaign.companions.night_of_the_dead.clock import exposed_for
from zcampaign.companions.night_of_the_dead.kinds import Kinds
from zcampaign.engine.events import Event
from zcampaign.play.table.wording import whereabouts


class MetAlone(Event, frozen=True, tag="night-of-the-dead.met_alone"):
    spawn_id: int
    alone: bool  # False takes it back
    kinds: Kinds

    def line(self, state: State) -> str:
        return f"The zombie is {'met' if self.alone else 'not met'} by a ganger on their own: {self.kinds}"


class MemberRisen(Event, frozen=True, tag="night-of-the-dead.member_risen"):
    spawn_id: int
    member_id: int
    risen: bool  # False takes it back
    kinds: Kinds

    def line(self, state: State) -> str:
        name = state.get(Member, self.member_id).name
        return f"{name} {'has risen, and is' if self.risen else 'is not'} in the pack: {self.kinds}"


class ZombiePackKindsSet(Event, frozen=True, tag="night-of-the-dead.zombie_pack_kinds_set"):
    letter: str
    kinds: Kinds
    risen: tuple[int, ...]

    def line(self, state: State) -> str:
        names = words.listed(state.get(Member, id).name for id in self.risen)
        return f"Pack {self.letter} is now {self.kinds}" + (f" ({names})" if self.risen else "")


class TimePassed(Event, frozen=True, tag="night-of-the-dead.time_passed"):
    country: str
    minutes: int  # on the clock in all
    zombies: int
    spawn_id: int | None

    def line(self, state: State) -> str:
        if self.spawn_id is None:
            return f"{exposed_for(self.minutes)}: nothing comes"
        where = whereabouts(state.get(Spawn, self.spawn_id))
        return f"{exposed_for(self.minutes)}: {words.counted(self.zombies, 'zombie')}, {where}"
