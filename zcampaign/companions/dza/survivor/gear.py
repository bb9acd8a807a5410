"""Kit and talents, read from the figures of the reference's own articles."""

from typing import TypeVar

from msgspec import Struct

from zcampaign.rulebook.files.shapes import shaped
from zcampaign.rulebook.pack import Article

T = TypeVar("T")
SHIELDS, COMPLEX_ARMOUR, SIMPLE_MELEE = "Shields", "Complex armour", "Simple melee weapons"
DAMAGE_TYPES = ("bludgeoning", "piercing", "slashing")


class Gear(Struct, frozen=True):
    name: str
    section: str = ""
    text: str = ""
    value: float | None = None
    slots: float | None = None
    usage: str = ""  # the largest usage die that it can have
    slots_from_d10: float | None = None
    slots_per_extra_d20: float = 0
    damage: str = ""  # dice and type
    versatile: str = ""
    range: str = ""
    ammo: str = ""  # by name
    reload: str = ""  # the magazine's die and kind
    burst: int = 0
    type: str = ""  # of a firearm
    recoil_dc: int = 0
    properties: str = ""
    ac: int = 0
    dexterity: str = "0"  # how much of the modifier adds to AC, or "all"
    strength: int = 0
    stealth: str = ""
    bludgeoning: int = 0
    piercing: int = 0
    slashing: int = 0
    mount: str = ""  # where it goes on a firearm, which takes one of each
    fits: str = ""  # the types of firearm, unless it is all
    attack: int = 0
    range_gain: str = "0%"

    def has(self, property: str) -> bool:
        return property in self.properties.split(", ")

    @property
    def wearable(self) -> bool:
        return bool(self.ac) or self.has("paired")

    @property
    def magazine(self) -> str:
        return self.reload.partition(" ")[0]


class Talent(Struct, frozen=True):
    name: str
    section: str
    archetype: str
    text: str = ""
    time: str = ""
    range: str = ""
    lasts: str = ""
    dice: str = ""
    more_dice_at: str = ""
    per_use_level: str = ""

    @property
    def is_simple(self) -> bool:
        return self.section == "Simple talents"


def read_articles(articles: dict[str, Article], prefix: str, shape: type[T]) -> dict[str, T]:
    return {
        id.removeprefix(prefix): shaped(_fields(article), shape, id)
        for id, article in articles.items()
        if id.startswith(prefix)
    }


def _fields(article: Article) -> dict[str, str]:
    figures = {label.lower().replace(" ", "_"): figure for label, figure in article.figures.items()}
    return figures | {"name": article.name, "section": article.section, "text": article.text}
