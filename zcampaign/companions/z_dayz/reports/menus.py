"""The menus of a Z-Dayz sheet."""

from zcampaign import words
from zcampaign.campaign.models import Member
from zcampaign.campaign.state import State
from zcampaign.companions.characters.reports.forms import (
    set_label,
)
from zcampaign.companions.characters.reports.views import (
    MenuItems,
    Notice,
)
from zcampaign.companions.characters.scores import Ability
from zcampaign.companions.z_dayz import editing, fighting, healing, infection, meals, scene, turning
from zcampaign.companions.z_dayz.character import SHEETS, SavedSurvivor, figures
from zcampaign.companions.z_dayz.lists import lists_of
from zcampaign.companions.z_dayz.reports import forms
from zcampaign.companions.z_dayz.reports.character import (
    character_view,
    fare_label,
)
from zcampaign.engine.calls import Call
from zcampaign.engine.offers import Group, Offer, Offers, form_offer, offer
from zcampaign.play.gangs import names

_WAITS = (1, 5, 10, 30, 60)  # minutes


def set_figure_offer(state: State, member_id: int, path: str) -> Offer:
    label = set_label(editing.settable(figures(SHEETS.read(state, member_id)))[path])
    return form_offer(state, label, editing.z_dayz_set_figure, forms.set_figure_form, member_id=member_id, path=path)


def set_by_hand(state: State, member_id: int, *paths: str) -> Offers:
    return (Group("", tuple(set_figure_offer(state, member_id, path) for path in paths)),)


def food_offer(state: State, member_id: int) -> Offer:
    return form_offer(state, "Food…", meals.z_dayz_eat, forms.food_form, member_id=member_id)


def score_offers(state: State, member_id: int, ability: Ability) -> Offers:
    checks = (
        offer(state, f"{level.name} check, {level.needs}+", Call(fighting.z_dayz_check, member_id, ability, id))
        for id, level in lists_of(state.rules).difficulties.items()
    )
    return *checks, *set_by_hand(state, member_id, f"scores.{ability}")


def hit_point_offers(state: State, member_id: int) -> Offers:
    return (
        form_offer(state, "Take damage…", healing.z_dayz_damage, forms.damage_form, member_id=member_id),
        form_offer(state, "Heal…", healing.z_dayz_heal, forms.healing_form, member_id=member_id),
        *set_by_hand(state, member_id, "hp.now", "hp.most"),
    )


def move_offers(state: State, member_id: int) -> Offers:
    worked, now = figures(SHEETS.read(state, member_id)), scene.scene_of(state).terrain
    terrains = (
        offer(state, f"{each.text}: {worked.move(id)} ft", Call(scene.z_dayz_set_terrain, id), ticked=id == now)
        for id, each in worked.lists.terrains.items()
    )
    return *terrains, *set_by_hand(state, member_id, "extra.move")


def calorie_offers(state: State, member_id: int) -> Offers:
    return food_offer(state, member_id), *set_by_hand(state, member_id, "eaten", "extra.calories")


def water_offers(state: State, member_id: int) -> Offers:
    waters = lists_of(state.rules).waters.items()
    return tuple(offer(state, fare_label(each), Call(meals.z_dayz_take_water, member_id, id)) for id, each in waters)


def cup_offers(state: State, member_id: int) -> Offers:
    return *water_offers(state, member_id), *set_by_hand(state, member_id, "drunk")


def supply_offers(state: State, member_id: int) -> Offers:
    use = offer(state, "Eat and drink from it", Call(meals.z_dayz_use_supplies, member_id))
    return use, *set_by_hand(state, member_id, "rations", "canteen", "treatments")


def mark_offer(who: SavedSurvivor, label: str, mark: str) -> Offer:
    marked = mark in who.sheet.marks
    return offer(who.state, label, Call(editing.z_dayz_mark, who.id, mark, not marked), ticked=marked)


def condition_offers(state: State, member_id: int) -> Offers:
    worked = figures(who := SHEETS.read(state, member_id))
    marks = (mark_offer(who, name, mark) for mark, name in editing.markable(worked).items())
    if who.sheet.zed:
        return *marks, Group("", (offer(state, "One of the living again", Call(turning.z_dayz_turn_back, member_id)),))
    bites = tuple(
        offer(state, words.capital(name), Call(infection.z_dayz_bitten, member_id, place))
        for place, name in worked.lists.places.items()
    )
    return *marks, Group("", (Group("Bitten on", bites), _turn_offer(state, member_id), death_offer(state, member_id)))


def outcome_offers(state: State, member_id: int) -> Offers:
    """The ways in which an infection can end."""
    iced = SHEETS.of(state, member_id).iced is not None
    return (
        offer(state, "In ice water", Call(infection.z_dayz_ice, member_id, not iced), ticked=iced),
        offer(state, "Cured", Call(infection.z_dayz_cure, member_id)),
        _turn_offer(state, member_id),
        death_offer(state, member_id),
        *(set_by_hand(state, member_id, "iced") if iced else ()),
    )


def time_offers(state: State, gang_id: int) -> Offers:
    wait = infection.z_dayz_time_passes
    usual = (offer(state, infection.duration(minutes), Call(wait, gang_id, minutes)) for minutes in _WAITS)
    return *usual, form_offer(state, "Another time…", wait, forms.waiting_form, gang_id=gang_id)


def treatment_offers(state: State, member_id: int) -> MenuItems:
    party = SHEETS.in_gang(state, state.get(Member, member_id).gang_id)
    treatments: list[Offer | Notice] = [
        offer(state, f"{names.told_apart(member)}: {sheet.hp}", Call(healing.z_dayz_treat, member_id, member.id))
        for member, sheet in party
        if not sheet.zed and sheet.hp.now < sheet.hp.most
    ]
    return *(treatments or [Notice("Nobody is hurt")]), *set_by_hand(state, member_id, "treatments")


def honing_offers(state: State, member_id: int) -> MenuItems:
    weapons = lists_of(state.rules).weapons
    blades = (
        offer(
            state,
            f"{names.told_apart(member)}’s {weapons[id].name}",
            Call(fighting.z_dayz_hone, member_id, member.id, id),
        )
        for member, sheet in SHEETS.in_gang(state, state.get(Member, member_id).gang_id)
        for id in sheet.weapons
    )
    return tuple(each for each in blades if not each.why_not) or (Notice("Every blade is sharp"),)


def new_weapon_offers(state: State, member_id: int) -> Offers:
    return tuple(
        offer(state, words.capital(weapon.name), Call(editing.z_dayz_carry, member_id, id, True))
        for id, weapon in lists_of(state.rules).weapons.items()
    )


def weapon_offers(state: State, member_id: int, weapon: str) -> Offers:
    attack = fighting.z_dayz_attack_other
    return (
        form_offer(state, "Attack something else…", attack, forms.target_form, member_id=member_id, weapon=weapon),
        offer(state, "Remove", Call(editing.z_dayz_carry, member_id, weapon, False)),
        *set_by_hand(state, member_id, f"weapons.{weapon}.honed"),
    )


def attack_offers(state: State, member_id: int, key: int) -> MenuItems:
    attack, attacks = fighting.z_dayz_attack, []
    for weapon in character_view(state, member_id).weapons:
        attacks.append(offer(state, weapon.name, Call(attack, member_id, weapon.id, key)))
        if weapon.throwable:
            attacks.append(
                offer(state, f"Throw the {weapon.name.lower()}", Call(attack, member_id, weapon.id, key, True))
            )
    return tuple(attacks) or (Notice("No weapon"),)


def zed_offers(state: State, key: int) -> Offers:
    return (
        form_offer(state, "Set hit points…", scene.z_dayz_set_zed, forms.zed_form, key=key),
        offer(state, "It is gone", Call(scene.z_dayz_set_zed, key, 0)),
    )


def death_offer(state: State, member_id: int) -> Offer:
    return offer(state, "Dies", Call(healing.z_dayz_die, member_id))


def _turn_offer(state: State, member_id: int) -> Offer:
    return offer(state, "Turns into a Zed", Call(turning.z_dayz_turn, member_id))
