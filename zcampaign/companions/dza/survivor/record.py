"""What is written on a survivor's sheet. All that can be worked out from it is in `figures`."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from zcampaign.campaign.state import State
from zcampaign.companions.characters.hit_points import HitPoints
from zcampaign.companions.characters.scores import Ability, Scores
from zcampaign.companions.characters.store import Character, SavedCharacter, SheetStore
from zcampaign.companions.dza.survivor.lists import DZA
from zcampaign.dice.questions import Option
from zcampaign.errors import Refusal
from zcampaign.play.gangs import names

Fate = Literal["alive", "breakdown", "dead", "risen", "at rest"]
NEEDS = ("hunger", "thirst", "fatigue")
CONDITIONS = (*NEEDS, "temperature")
FATES: dict[Fate, str] = {
    "alive": "alive",
    "breakdown": "in care after a breakdown",
    "dead": "dead",
    "risen": "a zombie",
    "at rest": "dead and at rest",
}


class Item(Struct, omit_defaults=True):
    id: int
    name: str
    gear: str = ""  # its id in the lists, if it is from them
    count: int = 1
    slots: float | None = None  # typed by hand, in place of the list's
    value: float | None = None
    die: str = ""  # its usage die or what is loaded in it; nothing when empty
    loose: int = 0  # rounds in a pile that are too few to make its die a size larger
    worn: bool = False  # armour that is on, or something in the off hand
    quickdraw: bool = False
    fitted_to: int = 0
    notches: float = 0
    worst: float = 0
    upgrade: int = 0
    fragility: str = "sturdy"
    broken: Literal["", "shattered", "sacrificed"] = ""
    flat: bool = False  # its battery


class Wound(Struct):
    area: str
    treated: bool = False


class Survivor(Struct):
    background: str
    scores: Scores
    hp: HitPoints
    tracks: dict[str, int]  # the conditions, and stress
    rolled_hp: int  # the hit point maximum before Constitution
    archetype: str = ""
    level: int = 0  # a rookie's is 0
    xp: int = 0
    saves: list[Ability] = []
    proficiencies: list[str] = []
    expertise: list[str] = []
    familiar: list[str] = []  # the firearms of a Soldier's Weapons Familiarity
    talents: list[str] = []
    keepsake_talents: list[str] = []  # from their time as a rookie, besides the class's
    active: list[str] = []  # talent effects that have not yet ended
    pending: list[str] = []  # what their last check by degrees gave, until it is applied or waived
    hit_dice: int = 1  # those not spent
    talent_slots: int = 0
    used: dict[str, int] = {}  # features and remedies, since the rest that restores them
    inspiration: int = 0
    items: list[Item] = []
    food: int = 0  # meals
    water: int = 0  # drinks
    trade_points: float = 0
    failed_saves: int = 0
    stable: bool = False
    wounds: list[Wound] = []
    exhaustion: int = 0  # the levels that have no lasting cause
    strain: list[str] = []  # the conditions that cause exhaustion
    snapped: list[int] = []  # the stress thresholds reached since the last long rest
    afflictions: list[str] = []
    least_stress: int = 0
    cure_wait: int = 0  # days until they can next try to cure an affliction
    rot: bool = False
    rot_loss: int = 0
    fate: Fate = "alive"
    rises_in: int = 0  # hours
    adjusted: dict[str, int] = {}  # what players have added by hand to figures that are worked out
    notes: str = ""
    latest: list[str] = []  # the journal lines of the last thing done on this sheet

    @property
    def alive(self) -> bool:
        return self.fate in ("alive", "breakdown")

    @property
    def dying(self) -> bool:
        return self.alive and not self.hp.now and not self.stable

    @property
    def can_act(self) -> bool:
        return self.fate == "alive" and self.hp.now > 0

    @property
    def why_cannot_act(self) -> str:
        return "" if self.can_act else "at 0 hit points" if self.fate == "alive" else FATES[self.fate]

    @property
    def can_heal(self) -> bool:
        return self.alive and self.hp.now < self.hp.most and not self.rot

    @property
    def open_wounds(self) -> list[Wound]:
        return [wound for wound in self.wounds if not wound.treated]

    def item(self, id: int) -> Item:
        for item in self.items:
            if item.id == id:
                return item
        raise Refusal("That is no longer on the sheet.")

    def whole_item(self, id: int) -> Item:
        item = self.item(id)
        if item.broken:
            raise Refusal(f"{item.name} is {item.broken}.")
        return item

    def start(self, effect: str) -> None:
        self.active = list(dict.fromkeys([*self.active, effect]))

    def end(self, *effects: str) -> None:
        self.active = [id for id in self.active if id not in effects]

    def use_up(self, feature: str) -> None:
        self.used[feature] = self.used.get(feature, 0) + 1


Who = Character[Survivor]
SavedWho = SavedCharacter[Survivor]
SURVIVORS = SheetStore(DZA, Survivor, lingers=lambda sheet: sheet.fate == "dead")


def as_options(people: Iterable[Who]) -> list[tuple[Who, Option]]:
    return [(who, Option(str(who.id), names.told_apart(who.member), str(who.sheet.hp))) for who in people]


def check_alive(who: SavedWho) -> None:
    if not who.sheet.alive:
        raise Refusal(f"{who.name} is {FATES[who.sheet.fate]}.")


def check_can_act(who: SavedWho) -> None:
    if state := who.sheet.why_cannot_act:
        raise Refusal(f"{who.name} is {state}, and cannot do that.")


def friends_of(who: SavedWho) -> list[SavedWho]:
    """Their party, starting with themselves."""
    party = SURVIVORS.in_gang(who.state, who.member.gang_id)
    return [who, *(SavedCharacter(who.state, member, sheet) for member, sheet in party if member is not who.member)]


def why_no_sheet(state: State, member_id: int) -> str:
    SURVIVORS.read(state, member_id)
    return ""


def why_not_alive(state: State, member_id: int) -> str:
    check_alive(SURVIVORS.read(state, member_id))
    return ""


def why_cannot_act(state: State, member_id: int) -> str:
    check_can_act(SURVIVORS.read(state, member_id))
    return ""
