"""The fields of a roster, and the headings and labels that people give them."""

import re
from functools import cache, lru_cache

from zcampaign.exchange.formulas import ERRORS
from zcampaign.exchange.rosters.vocabulary import key, spellings

GANG, PLAYER, NAME, AGE, GENDER, QUALITY = "Gang", "Player", "Name", "Age", "Gender", "Quality"
BACKGROUND, SKILLS, KIT, NOTES, EXPERIENCE = "Background", "Skills", "Kit", "Notes", "Experience"
SURNAME, STATUS, STORES, SPARE_KIT = "Surname", "Status", "Stores", "Spare kit"
VEHICLE, KIND, BASE, FLAMETHROWER, ITEM, AMOUNT = "Vehicle", "Kind", "Base", "Flamethrower", "Item", "Amount"

COLUMNS = (GANG, PLAYER, NAME, AGE, GENDER, QUALITY, BACKGROUND, SKILLS, KIT, NOTES, EXPERIENCE)  # of our own rosters
TRAITS = {AGE: "ages", GENDER: "genders", QUALITY: "qualities", BACKGROUND: "backgrounds"}  # with their sections
ABOUT_PEOPLE = frozenset({*TRAITS, SKILLS, EXPERIENCE})
SPREAD = (SKILLS, KIT, NOTES, STATUS, STORES)  # these may take several columns, such as Weapon and Armour

FIELDS_OF = {
    "people": (*COLUMNS, SURNAME, STATUS, VEHICLE, STORES),
    "vehicles": (GANG, VEHICLE, KIND, BASE, FLAMETHROWER, STATUS),
    "stores": (GANG, PLAYER, ITEM, AMOUNT, STORES, SPARE_KIT, VEHICLE),
}
FIELDS = tuple(dict.fromkeys(field for fields in FIELDS_OF.values() for field in fields))

_ASIDE = re.compile(r"\([^()]*\)|\[[^][]*]|\d+\s*$")  # “Age (years)”, “Skill 2”
_LONGEST = 60


def plain(text: str) -> str:
    """A heading or label without its asides, case, punctuation or plural."""
    return key(_ASIDE.sub("", text[:_LONGEST])).removesuffix("s")


@lru_cache(maxsize=20_000)
def field_of(heading: str) -> str:
    """Empty if it names none."""
    if heading in ERRORS:  # “#NAME?”
        return ""
    if field := _fields().get(plain(heading)):
        return field
    *before, last = _ASIDE.sub("", heading[:_LONGEST]).split() or [""]
    if len(before) == 1 and not before[0][-1].isdigit():
        return KIT if is_a("kit", last) else SKILLS if is_a("skills", last) else ""
    return ""


def is_a(kind: str, heading: str) -> bool:
    """Whether it is in one of the lists under [headings] in spellings.toml."""
    return plain(heading) in _heading_lists()[kind]


@lru_cache(maxsize=20_000)
def label_of(text: str) -> str:
    """What a label such as “Stores” or “The fallen” introduces: a key of [labels] in spellings.toml, or nothing."""
    return _labels().get(plain(re.sub(r"^\W*(the|our|gang) ", "", text, flags=re.I)) or plain(text), "")


@cache
def _fields() -> dict[str, str]:
    return {plain(word): field for field in reversed(FIELDS) for word in (field, *spellings().columns.get(field, ()))}


@cache
def _heading_lists() -> dict[str, set[str]]:
    return {kind: set(map(plain, words)) for kind, words in spellings().headings.items()}


@cache
def _labels() -> dict[str, str]:
    return {plain(word): kind for kind, words in spellings().labels.items() for word in words}
