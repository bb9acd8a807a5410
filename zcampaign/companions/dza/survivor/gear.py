"""The shapes of kit and talents in the rules pack."""

from typing import Literal

from zcampaign.companions.characters.scores import Ability
from zcampaign.rulebook.pack import Entry, Named

SIMPLE_MELEE = "Simple melee weapons"
DAMAGE_TYPES = ("bludgeoning", "piercing", "slashing")


class Aid(Entry, frozen=True):
    """Help with a check or a save that counts for one purpose only, so the player says when."""

    purpose: str  # to follow a name, as in “to search for metal”
    save: bool = False  # in place of a check
    ability: Ability | None = None  # unless any will do
    skills: tuple[str, ...] = ()  # the same
    advantage: bool = False
    bonus: int = 0
    dc: int = 0  # where the rules set one
    heard_at: int = 0  # feet


class Property(Named, frozen=True):
    """A weapon property that is no part of an attack's own figures."""

    aids: tuple[Aid, ...] = ()
    narrative: bool = False


class Listed(Named, frozen=True):
    """Something that has an article in the reference, from which it takes its words."""

    section: str = ""  # also the name of the proficiency that covers it
    text: str = ""
    figures: dict[str, str] = {}  # only to show
    narrative: bool = False  # it changes no figure or roll, so the referee judges it


class Gear(Listed, frozen=True):
    value: float | None = None
    slots: float | None = None
    usage: str = ""  # the largest usage die that it can have
    slots_from_d10: float | None = None
    slots_per_extra_d20: float = 0
    aids: tuple[Aid, ...] = ()
    # Weapons
    damage: str = ""
    damage_type: str = ""
    versatile: str = ""  # the damage in two hands
    range: tuple[int, int] | None = None  # normal and long, in feet
    ammo: str = ""  # a name rather than an id, so that ammo which players type in counts too
    magazine: str = ""  # its usage die when full
    feed: Literal["", "box", "internal", "linked", "tank"] = ""
    burst: int = 0
    type: str = ""  # of a firearm
    recoil_dc: int = 0
    after_hit: str = ""  # for the referee to apply
    properties: tuple[str, ...] = ()
    # Armour and shields
    ac: int = 0
    shield: bool = False
    needs_proficiency: bool = False
    all_dexterity: bool = False
    most_dexterity: int = 0  # how much of the modifier adds to AC, unless all of it does
    strength: int = 0
    noisy: bool = False
    reduces: dict[str, int] = {}  # what comes off each type of damage
    # Firearm accessories
    mount: str = ""  # where it goes on a firearm, which takes one of each
    fits: tuple[str, ...] = ()  # the types of firearm, unless it fits all
    attack: int = 0
    needs_feed: str = ""
    range_gain: int = 0  # per cent
    calibre: int = 0  # sizes by which the damage dice grow and the magazine shrinks
    battery_die: str = ""  # rolled at each use: on a 1 the battery is flat

    def has(self, property: str) -> bool:
        return property in self.properties

    @property
    def wearable(self) -> bool:
        return bool(self.ac) or self.has("paired")


class Hindrance(Entry, frozen=True):
    """The marks that a talent puts on a creature that fails its save."""

    save: Ability
    marks: tuple[
        Literal["Mocked", "Discouraged", "Goaded", "Laughing", "Asleep", "Frightened", "Prone", "Restrained"], ...
    ]
    rounds: int = 0  # unless they last until something ends them
    targets: int = 1
    more_targets: bool = False  # one more for each use level past 1st
    living_only: bool = False
    least_intelligence: int = 0


class Talent(Listed, frozen=True):
    archetype: str = ""
    simple: bool = False
    dice: str = ""
    more_dice_at: tuple[int, ...] = ()  # levels
    per_use_level: str = ""
    hinders: Hindrance | None = None
    adds_dc: bool = False  # the talent save DC is added to its dice
    does: Literal["", "stabilise", "mend", "heal"] = ""
