"""Members typed in and edited by hand."""

from collections.abc import Mapping

from msgspec import Struct, convert, structs

from zcampaign import limits, words
from zcampaign.campaign.models import Gang, Member
from zcampaign.campaign.state import State
from zcampaign.engine.calls import Play, rule
from zcampaign.errors import Refusal
from zcampaign.play.gangs import abilities, gains, names
from zcampaign.play.gangs.events import Origin
from zcampaign.play.upkeep import paying
from zcampaign.rulebook.rolling import Found
from zcampaign.rulebook.rules import Rules


class Details(Struct, frozen=True):
    """All that can be typed about a member."""

    name: str
    age: str
    gender: str
    quality: str
    background: str
    skills: tuple[str, ...] = ()
    notes: str = ""
    experience: int = 0
    hungry_days: int = 0


def details_of(member: Member) -> Details:
    return convert(member, Details, from_attributes=True)


def why_no_new_member(state: State, gang_id: int) -> str:
    abilities.check_room(state.gang(gang_id))
    return ""


@rule("add_member", why_not=why_no_new_member)
def add_member(play: Play, gang_id: int, details: Details, kit: tuple[Found, ...] = ()) -> str:
    return f"adding {new_member(play, play.gang(gang_id), details, kit, 'typed').name}"


def new_member(play: Play, gang: Gang, details: Details, kit: tuple[Found, ...], origin: Origin) -> Member:
    """Kit that is typed in brings no ammo. An empty name is replaced by a suggested one."""
    name = details.name.strip() or names.for_person(play, play.ask, gang, details.gender)
    eats_from = paying.first_bill(play, gang, play.day)
    member = gains.new_member(play, gang, _checked(play.rules, structs.replace(details, name=name)), origin, eats_from)
    gains.receive(play, gang, member, kit, f"Brought by {member.name}", eats_from)
    return member


@rule("edit_member")
def edit_member(play: Play, member_id: int, details: Details) -> str:
    member = play.get(Member, member_id)
    was = member.name
    changes = []
    for field, value in _checked(play.rules, details).items():
        if value != getattr(member, field):
            changes.append(_describe_change(play.rules, field, getattr(member, field), value))
            setattr(member, field, value)
    play.note(f"{was}, by hand: {'; '.join(changes) or 'no change'}", member.gang)
    return f"editing {member.name}"


def _checked(rules: Rules, details: Details) -> dict[str, object]:
    pack = rules.pack
    sections: list[tuple[str, str, Mapping[str, object]]] = [
        ("age", details.age, pack.ages),
        ("gender", details.gender, pack.genders),
        ("Quality", details.quality, pack.qualities),
        ("background", details.background, pack.backgrounds),
        *(("skill", skill, pack.skills) for skill in details.skills),
    ]
    for what, id, known in sections:
        if id not in known:
            raise Refusal(f"The rules have no {what} called “{id}”.")
    skills = list(dict.fromkeys(details.skills))
    for family in map(rules.skill_family, skills):
        if len(clash := [rules.name(skill) for skill in skills if rules.skill_family(skill) == family]) > 1:
            raise Refusal(f"Nobody can be both {words.listed(clash)}.")
    return structs.asdict(details) | {
        "name": limits.check_name(details.name, "A member’s name"),
        "notes": limits.check_note(details.notes),
        "skills": skills,
        "experience": limits.check_number(details.experience, "Experience", limits.STOCK),
        "hungry_days": limits.check_number(details.hungry_days, "Hungry days", limits.STOCK),
    }


def _describe_change(rules: Rules, field: str, old: object, new: object) -> str:
    def shown(value: object) -> str:
        if isinstance(value, list):
            return words.listed(map(rules.name, value)) or "none"
        return rules.name(value) if isinstance(value, str) and field != "name" else str(value)

    return "notes changed" if field == "notes" else f"{field.replace('_', ' ')} {shown(old)} → {shown(new)}"
