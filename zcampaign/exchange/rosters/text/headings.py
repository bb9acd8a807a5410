"""The fields of a roster, and the headings that people give them."""

import re
from functools import cache, lru_cache
from itertools import pairwise

from zcampaign.exchange.formulas import ERRORS
from zcampaign.exchange.rosters.text.plain import key
from zcampaign.exchange.rosters.text.spellings import spellings

GANG, PLAYER, NAME, AGE, GENDER, QUALITY = "Gang", "Player", "Name", "Age", "Gender", "Quality"
BACKGROUND, SKILLS, KIT, NOTES, EXPERIENCE = "Background", "Skills", "Kit", "Notes", "Experience"
SURNAME, STATUS, STORES, SPARE_KIT = "Surname", "Status", "Stores", "Spare kit"
MIXED = "Mixed"  # several things about a person in one cell: “27/M”, “Veteran medic”
VEHICLE, KIND, BASE, FLAMETHROWER, ITEM, AMOUNT = "Vehicle", "Kind", "Base", "Flamethrower", "Item", "Amount"
EARNED, MARKS = "Earned in the season", "Wounds and advances"  # on our own rosters, once anybody has any
EMBLEM, COLOUR, MOTTO = "Emblem", "Colour", "Motto"

COLUMNS = (GANG, PLAYER, NAME, AGE, GENDER, QUALITY, BACKGROUND, SKILLS, KIT, NOTES, EXPERIENCE)  # of our own rosters
# Of our own workbook's sheets. Emblem, Colour and Motto are known as headings only there.
VEHICLE_COLUMNS = (GANG, VEHICLE, KIND, BASE, "Fuel a day", FLAMETHROWER, STATUS, NOTES)
EMBLEM_COLUMNS = (GANG, EMBLEM, COLOUR, MOTTO)
TRAITS = {AGE: "ages", GENDER: "genders", QUALITY: "qualities", BACKGROUND: "backgrounds"}  # with their sections
ABOUT_PEOPLE = frozenset({*TRAITS, SKILLS, EXPERIENCE, MIXED})
OF_A_GANG = (GANG, PLAYER, STORES, VEHICLE)  # in a table of people
SPREAD = (
    SKILLS,
    KIT,
    NOTES,
    STATUS,
    STORES,
    AMOUNT,
    MIXED,
)  # these may take several columns, such as Weapon and Armour

FIELDS_OF = {
    "people": (*COLUMNS, EARNED, MARKS, MIXED, SURNAME, STATUS, AMOUNT, VEHICLE, STORES),
    "vehicles": (GANG, VEHICLE, KIND, BASE, FLAMETHROWER, STATUS, NOTES),
    "stores": (GANG, PLAYER, ITEM, AMOUNT, STORES, SPARE_KIT, VEHICLE),
}
FIELDS = tuple(dict.fromkeys(field for fields in FIELDS_OF.values() for field in fields))

_ASIDE = re.compile(r"\([^()]*\)|\[[^][]*]|\d+\s*$")  # “Age (years)”, “Skill 2”
_LONGEST = 60


def bare(text: str) -> str:
    """A heading or label without its asides, case or punctuation."""
    return key(_ASIDE.sub("", text[:_LONGEST]))


def stem(text: str) -> str:
    """Without its plural too."""
    return bare(text).removesuffix("s")


@lru_cache(maxsize=20_000)
def field_of(heading: str) -> str:
    """Empty if it names none."""
    if heading in ERRORS:  # “#NAME?”
        return ""
    if field := _fields().get(stem(heading)):
        return field
    match _words(heading):
        case [_, last] if is_a("kit", last):  # “Main weapon”
            return KIT
        case [first, last] if is_a("skills", last) and not is_a("kit", first):
            return SKILLS
        case [owner, "name"] | ["name", "of", owner] | ["name", "of", "the", owner]:
            return _name_of(owner)
        case ["my" | "our" | "your", "gang" | "crew" | "team" | "warband"]:
            return GANG
        case [first, "gang" | "crew" | "team"] if "'s " in heading.replace("’", "'") and first != "it":  # “Kim's gang”
            return GANG
    return ""


def hinted_field(heading: str) -> str:
    """The field that one of a longer heading's words names: “Armour worn”, “How old are they?”.

    That is too little to find a table by, but enough for a column of a table of people.
    """
    parts = _words(heading)
    if any(is_a("things", word) for word in parts):  # “Weapon cost”
        return ""
    pairs = [f"{first} {second}" for first, second in pairwise(parts)]
    fields = {field for each in (*parts, *pairs) if (field := _fields().get(stem(each)))}
    if GANG in fields and {"name", "called"} & set(parts):
        return GANG
    return fields.pop() if len(fields) == 1 and fields <= {NAME, *ABOUT_PEOPLE, KIT, NOTES} else ""


def _words(heading: str) -> list[str]:
    text = re.sub(r"['’]s\b", "", _ASIDE.sub("", heading[:_LONGEST]).casefold())
    return [] if text[:1].isdigit() else re.findall(r"\w+", text)


def _name_of(owner: str) -> str:
    field = NAME if is_a("names", owner) else _fields().get(stem(owner), "")
    return field if field in (NAME, GANG, PLAYER, VEHICLE) else ""


def is_a(kind: str, heading: str) -> bool:
    """Whether it is in one of the lists under [headings] in spellings.toml."""
    return stem(heading) in _heading_lists()[kind]


@cache
def _fields() -> dict[str, str]:
    return {stem(word): field for field in reversed(FIELDS) for word in (field, *spellings().columns.get(field, ()))}


@cache
def _heading_lists() -> dict[str, set[str]]:
    return {kind: set(map(stem, words)) for kind, words in spellings().headings.items()}
