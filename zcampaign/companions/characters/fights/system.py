"""What the tracker asks of a role-play system."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, NamedTuple

from zcampaign.campaign.models import Member
from zcampaign.campaign.state import State
from zcampaign.companions.characters.fights.record import Creature, Fight, FightStore, Kind, creature_name
from zcampaign.companions.characters.hit_points import HitPoints
from zcampaign.companions.characters.store import SheetStore
from zcampaign.companions.entries import entry
from zcampaign.engine import plug_ins
from zcampaign.engine.calls import Play
from zcampaign.play.gangs.names import told_apart


class Fighter(NamedTuple):
    """A character or a creature, as the tracker sees them."""

    key: int
    name: str
    hp: HitPoints
    ac: int
    enemy: bool  # a creature, or a character who is played as one


class FightRules(ABC):
    """A system fills these in. One that is handed the fight may change it; any other opens it for itself."""

    id: str
    sheets: SheetStore[Any]
    fights: FightStore[Any]
    most_creatures: int
    marks: tuple[str, ...] = ()  # that the referee can put on anyone
    damage_types: tuple[str, ...] = ()
    has_experience = False

    @abstractmethod
    def kinds(self, state: State) -> Mapping[str, Kind]:
        """The bestiary, by id."""

    @abstractmethod
    def kind_of(self, state: State, creature: Creature) -> Kind: ...

    @abstractmethod
    def character(self, state: State, member: Member, sheet: Any) -> Fighter | None:
        """None for someone who is dead."""

    @abstractmethod
    def roll_initiative(self, play: Play, fight: Fight, key: int) -> int: ...

    @abstractmethod
    def start_turn(self, play: Play, fight: Fight, fighter: Fighter) -> bool:
        """Applies what happens as a turn starts, and returns whether they can do anything with it."""

    @abstractmethod
    def wound(self, play: Play, key: int, damage: int) -> None:
        """Damage to a creature from something that the app did not roll."""

    @abstractmethod
    def why_no_attack(self, state: State, key: int, target: int, attack: str) -> str: ...

    @abstractmethod
    def attack(self, play: Play, key: int, target: int, attack: str) -> None:
        """A creature attacks a character. With no attack named, it makes its usual one."""

    def award(self, play: Play, member_id: int, xp: int) -> None:
        """Only for a system that has experience."""
        raise NotImplementedError

    def fighters(self, state: State, fight: Fight, gang_id: int = 0) -> dict[int, Fighter]:
        """All who are still in the fight, by key. Until initiative is rolled, the characters are that gang's."""
        if fight.round or not gang_id:
            saved = self.sheets.records.among(state, fight.characters)
            people = [(state.session.get(Member, id), sheet) for id, sheet in saved.items()]
        else:
            people = [*self.sheets.in_gang(state, gang_id)]
        found = [self.character(state, m, sheet) for m, sheet in people if m and self.sheets.in_party(m, sheet)]
        found += [self.creature(state, fight, key) for key in fight.creatures]
        return {each.key: each for each in found if each}

    def creature(self, state: State, fight: Fight, key: int) -> Fighter:
        creature = fight.creature(key)
        kind = self.kind_of(state, creature)
        return Fighter(key, creature_name(kind, key), creature.hp, kind.ac, enemy=True)

    def name(self, state: State, fight: Fight, key: int) -> str:
        if key < 0:
            return self.creature(state, fight, key).name
        member = state.session.get(Member, key)
        return told_apart(member) if member else "someone who has gone"


def rules_of(state: State, system: str) -> FightRules:
    """Refused unless that system is on."""
    on = plug_ins.plugged_in(state.rules, plug_ins.LIBRARY)
    loaders = {id: each.fight_rules for id, each in on.items() if each.fight_rules}
    rules: FightRules = entry(loaders, system, "role-play system switched on")()
    return rules
