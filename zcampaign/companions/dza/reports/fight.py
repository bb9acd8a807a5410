"""What The Darkest Zombie Apocalypse adds to the fight's page."""

from collections.abc import Iterator

from zcampaign import words
from zcampaign.campaign.state import State
from zcampaign.companions.characters.fights import turns
from zcampaign.companions.characters.fights.system import Fighter
from zcampaign.companions.characters.reports.fight import Acting, FightReports
from zcampaign.companions.characters.reports.forms import Inputs
from zcampaign.companions.characters.reports.views import GAP, Action, MenuItems, Notice, Text, button, menu, row, small
from zcampaign.companions.dza.fights import actions, enemy, horde
from zcampaign.companions.dza.fights.rules import RULES
from zcampaign.companions.dza.reports import forms, menus, survivor
from zcampaign.companions.dza.survivor import checks, life
from zcampaign.companions.dza.survivor.fighting import attacks, harm, talents
from zcampaign.companions.dza.survivor.fighting.bestiary import Attack, bestiary_of
from zcampaign.companions.dza.survivor.fighting.creatures import FIGHTS, Foe, foe_of
from zcampaign.companions.dza.survivor.figures import figures_for
from zcampaign.companions.dza.survivor.kit import guns, usage
from zcampaign.companions.dza.survivor.lists import DZA
from zcampaign.companions.dza.survivor.record import SURVIVORS
from zcampaign.engine.calls import Call
from zcampaign.engine.offers import Form, Offer, Offers, form_offer, number_form, offer

_MODES: dict[attacks.Mode, str] = {"single": "", "burst": ", burst", "spray": ", spray"}


def _troubles(state: State, member_id: int) -> str:
    sheet = SURVIVORS.of(state, member_id)
    return words.dotted(
        "Dying" if sheet.dying else "Stable" if sheet.stable else "",
        words.counted(sheet.failed_saves, "failed save") if sheet.dying and sheet.failed_saves else "",
        "Breakdown" if sheet.fate == "breakdown" else "",
        "Zombie rot" if sheet.rot else "",
        f"{sheet.hp.temporary} temporary HP" if sheet.hp.temporary else "",
    )


def _acting(state: State, actor: Fighter, inputs: Inputs) -> Acting:
    if actor.key > 0:
        return _survivor_acting(state, actor.key, inputs)
    foe = foe_of(state, FIGHTS.of(state), actor.key)
    return Acting((Text(_horde_text(state, foe)),)) if foe.is_horde else _creature_acting(state, foe, inputs)


def _horde_text(state: State, foe: Foe) -> str:
    (surge,) = foe.beast.attacks.values()
    if horde.is_horror_turn(foe):
        return f"All who are surrounded make a DC {bestiary_of(state.rules).horror_dc} Horror check."
    return f"All who are surrounded make a DC {surge.area_dc} Dexterity save, or take {surge.damage} {surge.type}."


def _attack_text(attack: Attack) -> str:
    roll = f"DC {attack.area_dc} Dexterity save" if attack.area_dc else f"{words.signed(attack.to_hit)} to hit"
    after = "grapples" if attack.escape_dc else "zombie rot" if attack.bite else "trips" if attack.prone_dc else ""
    return f"{attack.name}: " + words.dotted(roll, f"{attack.damage} {attack.type}".strip(), after)


def _creature_acting(state: State, foe: Foe, inputs: Inputs) -> Acting:
    beast = foe.beast
    ways = [("", "Its usual attack"), *((id, each.name) for id, each in beast.attacks.items())]
    if beast.multiattack:
        ways.insert(
            1, (enemy.MULTIATTACK, " and ".join(beast.attacks[id].name for id in beast.multiattack).capitalize())
        )
    way = inputs.choice(f"attack:{foe.kind}", "Its attack", ways, caption="")

    def attack_on(target: Fighter) -> Offer | None:
        if target.enemy:
            return None
        strike = beast.attacks.get(way.value or enemy.usual_attack(foe, target.key))
        verb = "Attack" if not strike else "Bite" if strike.bite else "Shoot" if strike.ranged else "Attack"
        return offer(state, verb, Call(turns.creature_attacks, DZA, foe.key, target.key, way.value))

    leads = offer(state, "Leadership", Call(enemy.use_creature_leadership, foe.key))
    return Acting(
        (
            way if len(beast.attacks) > 1 else None,
            small("\n".join(map(_attack_text, beast.attacks.values())), "plain"),
            row(button(leads), GAP) if beast.leadership else None,
        ),
        attack_on,
    )


def _ways_to_attack(weapon: attacks.Weapon) -> Iterator[tuple[tuple[int, attacks.Mode], str]]:
    for mode, ending in _MODES.items():
        if {"single": True, "burst": weapon.gear.burst, "spray": weapon.gear.has("spray")}[mode]:
            yield (weapon.item.id, mode), weapon.item.name + ending


def _survivor_acting(state: State, id: int, inputs: Inputs) -> Acting:
    figures, fight = figures_for(state, id), FIGHTS.of(state)
    views = {each.id: each for each in survivor.weapons(figures)}
    ways = [way for item_id in views for way in _ways_to_attack(attacks.Weapon(figures, item_id))]
    way = inputs.choice(f"weapon:{id}", "Weapon", ways, caption="", remembered=True)
    edge = inputs.choice(f"edge:{id}", "Advantage", forms.EDGES, caption="")
    (item_id, mode), gear = way.value, attacks.Weapon(figures, way.value[0]).gear
    ticks = {
        name: inputs.tick(f"{name}:{id}", label)
        for name, label, applies in (
            ("long_range", "Long range", gear.range),
            ("two_hands", "Two hands", gear.versatile),
            ("braced", "Braced", gear.ammo),
        )
        if applies
    }

    def attack_on(target: Fighter) -> Offer | None:
        aim = attacks.Aim(0, edge.value, mode, target=target.key, **{name: tick.value for name, tick in ticks.items()})
        return offer(state, "Attack", Call(attacks.attack_as_survivor, id, item_id, aim)) if target.enemy else None

    view = views[item_id]
    about = words.dotted(
        view.to_hit + ("" if view.by_save else " to hit"), view.damage, view.ammo and f"ammo {view.ammo}"
    )
    reload = offer(state, "Reload", Call(guns.reload_survivor_weapon, id, item_id)) if gear.magazine else None
    hide = offer(state, "Hide", Call(actions.hide_as_survivor, id))
    escapes = (
        offer(state, f"Break free of {foe_of(state, fight, key).name}", Call(actions.escape_as_survivor, id, key))
        for key in fight.holders_of(id)
    )
    others = row(
        Action("Talents", menu(_talent_offers, id)),
        button(offer(state, "Dodge", Call(actions.dodge_as_survivor, id))),
        None if hide.why_not else button(hide),
        button(reload, "waiting" if view.ammo == usage.EMPTY else "small") if reload else None,
        GAP,
    )
    return Acting(
        (
            way,
            small(about, "bad" if view.ammo == usage.EMPTY else "plain"),
            row(edge, *ticks.values(), GAP),
            others,
            *(row(button(each, "waiting"), GAP) for each in escapes),
        ),
        attack_on,
    )


def _talent_offers(state: State, member_id: int) -> MenuItems:
    usable = (each for each in survivor.abilities(figures_for(state, member_id)) if each.usable)
    uses = (
        offer(state, each.name, Call(talents.use_survivor_talent, member_id, each.id), detail=each.text)
        for each in usable
    )
    return (*uses, *menus.ending_offers(state, member_id)) or (Notice("None to use"),)


def _horror_form(state: State) -> Form:
    return number_form("The Horror check’s DC", "dc", bestiary_of(state.rules).horror_dc, 1, checks.HIGHEST_DC)


def _more(state: State, member_id: int) -> Offers:
    return (
        form_offer(state, "Take damage…", harm.hurt_survivor, forms.damage_form, member_id=member_id),
        form_offer(state, "Heal…", life.heal_survivor, forms.healing_form, member_id=member_id),
        *menus.set_by_hand(state, member_id, "hp.now"),
        form_offer(state, "Horror check…", actions.check_survivor_horror, _horror_form, member_id=member_id),
    )


FIGHT = FightReports(RULES, _troubles, _acting, _more)
