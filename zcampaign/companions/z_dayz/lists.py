"""The shape of Z-Dayz's lists and numbers, as its rules pack gives them."""

from zcampaign.companions.characters.fights.record import Kind
from zcampaign.companions.characters.tracks import Track
from zcampaign.rulebook.companions import data_of
from zcampaign.rulebook.pack import Entry, Named, Positive
from zcampaign.rulebook.rules import Rules

ID = "z-dayz"
CONTACT = "z-dayz.contact"
BODY = "body"  # where a hold or a bite is, when it is on no limb


class Numbers(Entry, frozen=True):
    scores: tuple[int, ...]
    ac: int
    hit_points: str
    kit: tuple[str, ...]
    calories: int
    calories_a_modifier: int
    cups: int
    going_short: int
    trap_die: Positive
    trap_calories: int
    critical_times: int
    second_grab_die: Positive
    crutches: int
    tourniquet_safe: int
    tourniquet_every: Positive
    tourniquet_die: Positive


class Lifestyle(Named, frozen=True):
    text: str
    move: int
    sleep: int  # HP an hour
    cups: int
    ration_days: int
    kit: tuple[str, ...]
    weapon: str = ""


class Skill(Named, frozen=True):
    text: str = ""
    kit: tuple[str, ...] = ()
    forages: int = 0
    trap_die: int = 0
    critical: int = 0
    hones: int = 0
    treatments: int = 0
    heals: int = 0
    performs: bool = False
    charisma: int = 0
    narrative: bool = False  # it changes no figure or roll, so the referee judges it


class Weapon(Named, frozen=True):
    damage: str
    defence: str = ""  # a knife belongs to none
    sticks: int = 0
    critical: int = 0
    count: Positive = 1
    strikes: Positive = 1  # for each that is in hand
    thrown: bool = False
    blade: bool = True


class Terrain(Named, frozen=True):
    text: str
    feet: int


class Difficulty(Named, frozen=True):
    needs: int


class Fare(Named, frozen=True):
    """A food or a water."""

    calories: int = 0
    risk: int = 0


class Limb(Named, frozen=True):
    leg: bool = False
    dominant: bool = False


class Strike(Named, frozen=True):
    damage: str
    infects: bool = False


class Profile(Kind, frozen=True, kw_only=True):
    move: int
    strikes: tuple[Strike, ...]
    grabs: bool = False


class Lists(Entry, frozen=True):
    numbers: Numbers
    lifestyles: dict[str, Lifestyle]
    skills: dict[str, Skill]
    weapons: dict[str, Weapon]
    terrains: dict[str, Terrain]
    difficulties: dict[str, Difficulty]
    waters: dict[str, Fare]
    foods: dict[str, Fare]
    limbs: dict[str, Limb]
    profiles: dict[str, Profile]
    clock: Track
    ice: Track
    unfed: Track
    zeds_eaten: Track

    @property
    def defences(self) -> dict[str, Weapon]:
        return {id: weapon for id, weapon in self.weapons.items() if weapon.defence}

    @property
    def places(self) -> dict[str, str]:
        """Where a bite can be, with their names."""
        return {id: limb.name for id, limb in self.limbs.items()} | {BODY: "body"}


def lists_of(rules: Rules) -> Lists:
    return data_of(rules, ID, "lists", Lists)
