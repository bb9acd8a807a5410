"""A Z-Dayz sheet, and the figures that follow from it."""

from msgspec import Struct

from zcampaign.campaign.state import State
from zcampaign.companions.characters.hit_points import HitPoints
from zcampaign.companions.characters.scores import Ability, Scores, modifier
from zcampaign.companions.characters.store import Character, SavedCharacter, SheetStore
from zcampaign.companions.z_dayz.lists import ID, Lists, Skill, Weapon, lists_of
from zcampaign.errors import Refusal

OPEN = "open"
# A sheet's marks are these, and the ids of the limbs that it has lost.
ILL, WENT_SHORT, CRUTCHES, CHARMING, GATHERED = "ill", "went-short", "crutches", "charming", "gathered"
CLARITY, SULKING = "clarity", "sulking"
_NO_SKILL = Skill("No skill")


class Carried(Struct):
    """A weapon, or a pair of them."""

    stuck: int = 0
    thrown: int = 0
    honed: int = 0


class Bite(Struct):
    minutes: int = 0
    tied_for: int | None = None  # minutes, while a tourniquet is on


class Living(Struct):
    """What a character had before they took a Zed's profile."""

    scores: Scores
    hp: HitPoints
    ac: int


class Zed(Struct):
    profile: str
    was: Living
    unfed: int = 0
    eaten: int = 0


class Sheet(Struct):
    scores: Scores
    hp: HitPoints
    ac: int
    lifestyle: str
    skill: str
    defence: str
    description: str = ""
    weapons: dict[str, Carried] = {}
    kit: list[str] = []
    treatments: int = 0
    rations: int = 0  # calories in their backpack
    canteen: int = 0
    canteen_risk: int = 0
    eaten: int = 0  # today
    drunk: int = 0
    marks: list[str] = []
    bites: dict[str, Bite] = {}  # by limb, or BODY
    iced: int | None = None  # minutes, while in ice water
    extra: dict[str, int] = {}  # added by hand to figures that are worked out
    zed: Zed | None = None

    def mark(self, mark: str, on: bool = True) -> None:
        self.marks = [each for each in self.marks if each != mark]
        if on:
            self.marks.append(mark)


SHEETS = SheetStore(ID, Sheet, lingers=lambda sheet: bool(sheet.zed and sheet.hp.now))
Survivor = Character[Sheet]
SavedSurvivor = SavedCharacter[Sheet]


class Figures:
    """What follows from a sheet. Nothing is cached, so each figure is right after any change."""

    def __init__(self, lists: Lists, sheet: Sheet) -> None:
        self.lists, self.sheet = lists, sheet
        self.lifestyle = lists.lifestyles[sheet.lifestyle]

    @property
    def armless(self) -> bool:
        return any(limb.dominant and id in self.sheet.marks for id, limb in self.lists.limbs.items())

    @property
    def skill(self) -> Skill:
        return _NO_SKILL if self.armless or self.sheet.zed else self.lists.skills[self.sheet.skill]

    @property
    def scores(self) -> Scores:
        charm = self.skill.charisma if CHARMING in self.sheet.marks else 0
        return self.sheet.scores | {"cha": self.sheet.scores["cha"] + charm}

    def modifier(self, ability: Ability) -> int:
        return modifier(self.scores[ability])

    @property
    def grab_ac(self) -> int:
        return self.sheet.ac + self.modifier("dex")

    @property
    def calories(self) -> int:
        numbers = self.lists.numbers
        saved = numbers.calories_a_modifier * self.modifier("con")
        return max(0, numbers.calories - saved + self.sheet.extra.get("calories", 0))

    @property
    def lacks(self) -> list[str]:
        """The needs that have not yet been met today."""
        return [need for need, left in (("food", self.calories_wanted), ("water", self.cups_wanted)) if left]

    @property
    def calories_wanted(self) -> int:
        return max(0, self.calories - self.sheet.eaten)

    @property
    def cups_wanted(self) -> int:
        return max(0, self.lists.numbers.cups - self.sheet.drunk)

    @property
    def room_in_pack(self) -> int:
        return max(0, self.lifestyle.ration_days * self.lists.numbers.calories - self.sheet.rations)

    @property
    def room_in_canteen(self) -> int:
        return max(0, self.lifestyle.cups - self.sheet.canteen)

    @property
    def can_heal(self) -> bool:
        return not self.sheet.zed and not (WENT_SHORT in self.sheet.marks and self.lacks)

    def move(self, terrain: str) -> int:
        lists, sheet = self.lists, self.sheet
        feet = lists.terrains[terrain].feet + sheet.extra.get("move", 0)
        if sheet.zed:
            return max(0, feet + lists.profiles[sheet.zed.profile].move - lists.terrains[OPEN].feet)
        legs_lost = sum(limb.leg and id in sheet.marks for id, limb in lists.limbs.items())
        if legs_lost > (CRUTCHES in sheet.marks):
            return 0
        return max(0, feet + self.lifestyle.move + self.modifier("dex") + lists.numbers.crutches * legs_lost)

    def critical(self, weapon: Weapon) -> int:
        """The lowest face that is a critical hit, or 0 if none is."""
        return weapon.critical and weapon.critical - self.skill.critical

    def in_hand(self, weapon: str) -> int:
        carried = self.sheet.weapons[weapon]
        return self.lists.weapons[weapon].count - carried.stuck - carried.thrown

    def has_limb(self, place: str) -> bool:
        return place in self.lists.limbs and place not in self.sheet.marks


def figures(who: SavedSurvivor) -> Figures:
    return Figures(lists_of(who.state.rules), who.sheet)


def living(who: SavedSurvivor) -> Figures:
    """Their figures, for something that a Zed cannot do."""
    if who.sheet.zed:
        raise Refusal(f"{who.name} is a Zed now.")
    return figures(who)


def check_standing(who: SavedSurvivor) -> None:
    if not who.sheet.hp.now:
        raise Refusal(f"{who.name} is down, at 0 HP.")


def why_no_sheet(state: State, member_id: int) -> str:
    SHEETS.read(state, member_id)
    return ""


def why_not_living(state: State, member_id: int) -> str:
    living(SHEETS.read(state, member_id))
    return ""


def why_no_party(state: State, gang_id: int) -> str:
    SHEETS.read_party(state, gang_id)
    return ""
