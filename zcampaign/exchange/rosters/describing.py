"""The gangs of a reading in words, before they are in a campaign."""

from collections.abc import Iterable

from msgspec import Struct

from zcampaign import words
from zcampaign.exchange.rosters.reading import Reading
from zcampaign.play.gangs.importing import NewGang, NewMember
from zcampaign.rulebook.rolling import Found
from zcampaign.rulebook.rules import Rules


class MemberText(Struct, frozen=True):
    name: str
    traits: str
    has: str  # kit, skills, wounds, advances and experience
    state: str  # dead, gone or injured
    notes: str


def describe_member(rules: Rules, reading: Reading, member: NewMember) -> MemberText:
    details = member.details
    traits = words.dotted(*map(rules.name, (details.quality, details.age, details.gender, details.background)))
    has = words.dotted(
        _describe_kit(rules, reading, member.kit) or "Unarmed",
        ", ".join(map(rules.name, details.skills)),
        ", ".join(rules.name(id) for id in member.marks if id not in details.skills),
        f"{details.experience} XP" if details.experience else "",
    )
    return MemberText(details.name, traits, has, _state(member), details.notes)


def _state(member: NewMember) -> str:
    if member.fate:
        return words.capital(member.fate)
    if member.injured_days is None:
        return ""
    return f"Injured, {words.counted(member.injured_days, 'more day')}" if member.injured_days else "Injured"


def describe_members(gang: NewGang) -> str:
    lost = sum(bool(member.fate) for member in gang.members)
    living = words.counted(len(gang.members) - lost, "member")
    return f"{living}, and {lost} dead or gone" if lost else living


def headcount(gangs: tuple[NewGang, ...]) -> str:
    living = sum(not member.fate for gang in gangs for member in gang.members)
    return f"{words.counted(len(gangs), 'gang')}, {words.counted(living, 'member')}"


def _describe_kit(rules: Rules, reading: Reading, things: Iterable[Found]) -> str:
    """The roster's own items are not in the catalogue yet, so their names come from the reading."""

    def name(id: str) -> str:
        return reading.own_kit[id].name if id in reading.own_kit else rules.name(id)

    def piece(thing: Found) -> str:
        fitted = f" with {words.listed(map(name, thing.fitted))}" if thing.fitted else ""
        return f"{name(thing.id)}{fitted}" + (f" ×{thing.count}" if thing.count > 1 else "")

    return words.capital(", ".join(map(piece, things)))


def describe_stores(rules: Rules, reading: Reading, gang: NewGang) -> str:
    spare = f"Spare: {_describe_kit(rules, reading, gang.spare_kit)}" if gang.spare_kit else ""
    return words.dotted(rules.amounts(gang.stores), spare)


def describe_vehicles(rules: Rules, gang: NewGang) -> str:
    kinds = [(each.name, rules.name(each.item)) for each in gang.vehicles]
    return ", ".join(f"{name} ({kind})" if name else kind for name, kind in kinds)
