"""The menus of a survivor's sheet, other than those of their kit."""

from msgspec import structs

from zcampaign import words
from zcampaign.campaign.state import State
from zcampaign.companions.characters.reports.forms import (
    set_label,
)
from zcampaign.companions.characters.scores import Ability
from zcampaign.companions.dza.reports import forms
from zcampaign.companions.dza.survivor import boons, by_hand, checks
from zcampaign.companions.dza.survivor.fighting import attacks, talents
from zcampaign.companions.dza.survivor.figures import figures_for, figures_of
from zcampaign.companions.dza.survivor.health import conditions, rests, stress
from zcampaign.companions.dza.survivor.kit import guns
from zcampaign.companions.dza.survivor.lists import lists_of
from zcampaign.companions.dza.survivor.making import levels
from zcampaign.companions.dza.survivor.record import SURVIVORS, SavedWho
from zcampaign.engine.calls import Call
from zcampaign.engine.offers import Group, Offer, Offers, form_offer, offer

_WITH_HIT_POINTS = ("hp.now", "most_hp", "hp.temporary", "failed_saves", "rot_loss")
_UNDER_MORE = ("xp", "passive", "capacity", "trade_points", "inspiration", "least_stress", "cure_wait")


def set_by_hand(state: State, member_id: int, *paths: str) -> tuple[Offer, ...]:
    settable, rule = by_hand.settable(figures_for(state, member_id)), by_hand.set_survivor_figure
    return tuple(
        form_offer(state, set_label(settable[path]), rule, forms.set_figure_form, member_id=member_id, path=path)
        for path in paths
    )


def headline_offers(state: State, member_id: int, path: str) -> Offers:
    return set_by_hand(state, member_id, *(_WITH_HIT_POINTS if path == "hp.now" else [path]))


def check_offer(who: SavedWho, label: str, ability: Ability, skill: str = "") -> Offer:
    rule = checks.roll_survivor_check
    return form_offer(who.state, label, rule, forms.check_form, member_id=who.id, ability=ability, skill=skill)


def score_offers(state: State, member_id: int, ability: Ability) -> Offers:
    figures = figures_of(who := SURVIVORS.read(state, member_id))
    with_skills = tuple(
        check_offer(who, f"{skill}, {words.signed(figures.check(ability, skill))}…", ability, skill)
        for skill in (*figures.making.skills, *figures.tools)
    )
    save = f"Save, {words.signed(figures.save(ability))}…"
    return (
        check_offer(who, f"Check, {words.signed(figures.mod(ability))}…", ability),
        form_offer(state, save, checks.roll_survivor_save, forms.save_form, member_id=member_id, ability=ability),
        Group("Check with", with_skills),
        Group("", set_by_hand(state, member_id, f"scores.{ability}")),
    )


def ending_offers(state: State, member_id: int) -> tuple[Offer, ...]:
    figures = figures_for(state, member_id)
    return tuple(
        offer(state, f"End {figures.lists.talent_effects[id].name}", Call(talents.end_survivor_talent, member_id, id))
        for id in figures.sheet.active
    )


def boon_offers(state: State, member_id: int) -> Offers:
    """For what came of their last check by degrees."""
    return tuple(
        offer(state, f"Waive: {text}" if waived else text, Call(boons.settle_survivor_boon, member_id, text, waived))
        for waived in (False, True)
        for text in dict.fromkeys(SURVIVORS.of(state, member_id).pending)
    )


def rest_offers(state: State, member_id: int) -> Offers:
    return tuple(offer(state, text, Call(rests.rest_survivor, member_id, way)) for way, text in rests.WAYS.items())


def more_offers(state: State, member_id: int) -> Offers:
    return (
        form_offer(state, "Award experience…", levels.award_survivor_xp, forms.experience_form, member_id=member_id),
        offer(state, "Level up", Call(levels.level_up_survivor, member_id)),
        offer(state, "Level up, choosing at random", Call(levels.level_up_survivor, member_id, True)),
        form_offer(state, "Edit the sheet…", by_hand.write_survivor_sheet, forms.sheet_form, member_id=member_id),
        Group("", set_by_hand(state, member_id, *_UNDER_MORE)),
    )


def weapon_offers(state: State, member_id: int, item_id: int, aim: attacks.Aim) -> Offers:
    if item_id == attacks.UNARMED:
        return ()
    weapon = attacks.Weapon(figures_for(state, member_id), item_id)
    gear, reload = weapon.gear, guns.reload_survivor_weapon

    def attack(**changed: object) -> Call:
        return Call(attacks.attack_as_survivor, member_id, item_id, structs.replace(aim, **changed))

    ways = [
        (gear.magazine, "Reload", Call(reload, member_id, item_id)),
        (
            weapon.item.gear in weapon.figures.sheet.familiar,
            "Reload as a free action",
            Call(reload, member_id, item_id, True),
        ),
        (gear.burst, f"Fire a burst of {gear.burst}", attack(mode="burst")),
        (gear.has("spray"), f"Spray, DC {weapon.area_dc}", attack(mode="spray")),
        (True, "Attack, and shatter it to ignore its notches", attack(sacrifice=True)),
    ]
    return tuple(offer(state, label, call) for applies, label, call in ways if applies)


def time_offers(state: State, member_id: int) -> Offers:
    rule = conditions.pass_survivor_time
    return tuple(
        offer(state, f"{words.capital(time)}: more {words.listed(worse)}", Call(rule, member_id, time))
        for time, worse in lists_of(state.rules).upkeep.times.items()
    )


def cure_offers(state: State, member_id: int) -> tuple[Offer, ...]:
    cost, cure = stress.cure_cost(figures_for(state, member_id)), stress.cure_survivor_affliction
    return (
        offer(state, f"For goods worth {cost}", Call(cure, member_id)),
        offer(state, "The same, with advantage", Call(cure, member_id, "advantage")),
    )
