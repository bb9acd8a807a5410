"""The shapes of the rules pack's data about creatures."""

from zcampaign.companions.characters.fights.record import Creature, HandMade, Kind
from zcampaign.companions.characters.scores import ABILITIES, Ability, modifier
from zcampaign.companions.dza.survivor.lists import DZA, read_part
from zcampaign.rulebook import companions
from zcampaign.rulebook.pack import Entry, Named
from zcampaign.rulebook.rules import Rules

HORDE = "horde"


class Attack(Named, frozen=True):
    damage: str
    type: str = ""
    to_hit: int = 0
    ranged: bool = False
    escape_dc: int = 0  # a hit grapples
    bite: bool = False  # a zombie's: only at someone whom it grapples, and with a risk of zombie rot
    prone_dc: int = 0  # of the Strength save that a hit asks for
    area_dc: int = 0  # of the Dexterity save that takes the place of a roll to hit


class Beast(Kind, frozen=True, kw_only=True):
    """Any entry of the bestiary, whether zombie, human or animal."""

    attacks: dict[str, Attack]
    multiattack: tuple[str, ...] = ()
    saves: dict[Ability, int] = {}
    undead: bool = False
    human: bool = False
    pack_tactics: bool = False
    leadership: str = ""  # the die that it lends to its friends

    def save(self, ability: Ability) -> int:
        return self.saves.get(ability, modifier(self.scores[ability]))


class Bestiary(Entry, frozen=True):
    creatures: dict[str, Beast]
    fortitude_dc: int
    leadership_rounds: int
    horror_save: Ability
    horror_dc: int
    madness: str
    hide_dc: int


def bestiary_of(rules: Rules) -> Bestiary:
    companions.check_on(rules, DZA)
    if (DZA, "bestiary") not in rules.companion_data:
        rules.companion_data[DZA, "bestiary"] = read_part(rules, "bestiary", Bestiary)
    bestiary: Bestiary = rules.companion_data[DZA, "bestiary"]
    return bestiary


def beast_of(rules: Rules, creature: Creature) -> Beast:
    return _hand_made(creature.made) if creature.made else bestiary_of(rules).creatures[creature.kind]


def _hand_made(made: HandMade) -> Beast:
    return Beast(
        made.name,
        ac=made.ac,
        hit_points=made.hit_points,
        scores=dict.fromkeys(ABILITIES, 10),
        xp=made.xp,
        icon="skull",
        attacks={"attack": Attack("Attack", made.damage, made.damage_type, made.to_hit)},
    )
