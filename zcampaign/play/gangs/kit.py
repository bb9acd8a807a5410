"""Weapons, armour and enhancements: adding, handing over, fitting and losing them."""

from collections.abc import Sequence

from zcampaign import words
from zcampaign.campaign.models import Gang, Kit, Loot, Member
from zcampaign.campaign.state import State
from zcampaign.engine.calls import Play, rule
from zcampaign.errors import Refusal
from zcampaign.play.gangs import abilities, names
from zcampaign.rulebook.rolling import Found
from zcampaign.rulebook.rules import Rules


def kit_name(rules: Rules, item: str, fitted: Sequence[str]) -> str:
    name = rules.name(item)
    return f"{name} with {words.listed(map(rules.name, fitted))}" if fitted else name


def weapon_name(state: State, weapon: Kit | Loot) -> str:
    name = kit_name(state.rules, weapon.item, weapon.fitted)
    return f"{names.told_apart(weapon.member)}’s {name}" if weapon.member else f"spare {name}"


def new_kit(play: Play, gang: Gang, member: Member | None, thing: Found) -> Kit:
    if misfits := [part for part in thing.fitted if play.rules.item(part).kind != "enhancement"]:
        raise Refusal(f"{play.rules.title(misfits[0])} is not an enhancement.")
    holder = member if member and not member.fate else None
    return play.add(Kit(gang=gang, member=holder, item=thing.id, fitted=list(thing.fitted), gained_day=play.day))


def why_no_adding(state: State, gang_id: int, member_id: int | None) -> str:
    return _why_not_holder(state, state.gang(gang_id), member_id)


@rule("add_kit", why_not=why_no_adding)
def add_kit(play: Play, gang_id: int, member_id: int | None, item: str) -> str:
    gang = play.gang(gang_id)
    if not play.rules.item(item).is_kit:
        raise Refusal(f"{play.rules.title(item)} is not kit.")
    holder = _holder(play, member_id)
    new_kit(play, gang, holder, Found(item))
    play.note(f"{words.capital(play.rules.name(item))} added by hand to {_whose(gang, holder)}", gang)
    return f"adding {play.rules.name(item)}"


def why_no_handing_over(state: State, kit_id: int, member_id: int | None) -> str:
    return _why_not_holder(state, state.get(Kit, kit_id).gang, member_id)


@rule("hand_over", why_not=why_no_handing_over)
def hand_over(play: Play, kit_id: int, member_id: int | None) -> str:
    """Gives it to a gang mate. With no member, it goes to the spare kit."""
    kit = play.get(Kit, kit_id)
    kit.member, kit.packed = _holder(play, member_id), True
    name = kit_name(play.rules, kit.item, kit.fitted)
    play.note(f"The {name} goes to {_whose(kit.gang, kit.member)}", kit.gang)
    return f"handing over {name}"


def why_no_fitting(state: State, kit_id: int, weapon_id: int) -> str:
    part, weapon = state.get(Kit, kit_id), state.get(Kit, weapon_id)
    return "" if _fits(state.rules, part, weapon) else f"The {state.rules.name(part.item)} does not go on that."


@rule("fit_enhancement", why_not=why_no_fitting)
def fit_enhancement(play: Play, kit_id: int, weapon_id: int) -> str:
    part, weapon = play.get(Kit, kit_id), play.get(Kit, weapon_id)
    play.note(f"The {play.rules.name(part.item)} is fitted to the {play.rules.name(weapon.item)}", weapon.gang)
    weapon.fitted = [*weapon.fitted, part.item]
    discard(play, part)
    return f"fitting {play.rules.name(part.item)}"


def weapons_to_fit(rules: Rules, part: Kit) -> list[Kit]:
    """The gang's ranged weapons that an enhancement could go on."""
    return [weapon for weapon in part.gang.kit if _fits(rules, part, weapon)]


def _fits(rules: Rules, part: Kit, weapon: Kit) -> bool:
    if rules.items[part.item].kind != "enhancement" or not rules.items[weapon.item].ammo:
        return False
    return weapon.gang is part.gang and not abilities.is_lost(weapon) and part.item not in weapon.fitted


def why_no_taking_off(state: State, weapon_id: int, item: str) -> str:
    weapon = state.get(Kit, weapon_id)
    return "" if item in weapon.fitted else f"The {state.rules.name(weapon.item)} has no such enhancement."


@rule("take_off_enhancement", why_not=why_no_taking_off)
def take_off_enhancement(play: Play, weapon_id: int, item: str) -> str:
    weapon = play.get(Kit, weapon_id)
    at = weapon.fitted.index(item)
    weapon.fitted = weapon.fitted[:at] + weapon.fitted[at + 1 :]
    new_kit(play, weapon.gang, None, Found(item))
    play.note(f"The {play.rules.name(item)} comes off the {play.rules.name(weapon.item)}", weapon.gang)
    return f"taking off {play.rules.name(item)}"


@rule("lose_kit")
def lose_kit(play: Play, kit_id: int) -> str:
    kit = play.get(Kit, kit_id)
    name = kit_name(play.rules, kit.item, kit.fitted)
    play.note(f"The {name} is removed by hand from {_whose(kit.gang, kit.member)}", kit.gang)
    discard(play, kit)
    return f"removing {name}"


def discard(play: Play, kit: Kit) -> None:
    play.session.delete(kit)
    play.session.flush()
    play.session.expire(kit.gang, ["kit"])


def _holder(state: State, member_id: int | None) -> Member | None:
    return state.get(Member, member_id) if member_id else None


def _why_not_holder(state: State, gang: Gang, member_id: int | None) -> str:
    member = _holder(state, member_id)
    if member and (member.gang is not gang or member.fate):
        return f"{member.name} is not with {gang.name}."
    return ""


def _whose(gang: Gang, member: Member | None) -> str:
    return member.name if member else f"the spare kit of {gang.name}"
