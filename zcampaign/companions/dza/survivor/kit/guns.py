"""A weapon's magazine, its ammo and what is fitted to it."""

from zcampaign.campaign.state import State
from zcampaign.companions.dza.survivor.figures import Figures, figures_of
from zcampaign.companions.dza.survivor.kit import usage
from zcampaign.companions.dza.survivor.life import survivor
from zcampaign.companions.dza.survivor.record import SURVIVORS, Item, Who, check_can_act
from zcampaign.dice.questions import Option
from zcampaign.engine.calls import Play, rule

_FREE_RELOAD = "weapons-familiarity"


def fittings(figures: Figures, weapon: Item) -> list[Item]:
    return [item for item in figures.sheet.items if item.fitted_to == weapon.id and not item.broken]


def _rounds_when_full(figures: Figures, weapon: Item) -> int:
    extended = any(figures.gear(item).mount == "magazine" for item in fittings(figures, weapon))
    return usage.rounds_in(figures.upkeep, usage.stepped(figures.upkeep, figures.gear(weapon).magazine, extended))


def piles(figures: Figures, weapon: Item) -> list[Item]:
    ammo = figures.gear(weapon).ammo
    return [item for item in figures.sheet.items if item.die and not item.broken and figures.gear(item).name == ammo]


def _reload_trouble(figures: Figures, weapon: Item, *, free: bool = False) -> str:
    if weapon.broken:
        return f"it is {weapon.broken}"
    if not figures.gear(weapon).magazine:
        return "it has no magazine"
    if usage.rounds_in(figures.upkeep, weapon.die) >= _rounds_when_full(figures, weapon):
        return "it is full"
    if free and not (weapon.gear in figures.sheet.familiar and figures.uses_left(_FREE_RELOAD)):
        return "no free reload is left"
    return "" if piles(figures, weapon) else f"no {figures.gear(weapon).ammo.lower()}"


def load(who: Who, weapon: Item) -> None:
    """Fills the weapon from one pile of ammo after another."""
    figures = figures_of(who)
    upkeep, most = figures.upkeep, _rounds_when_full(figures, weapon)
    rounds = usage.rounds_in(upkeep, weapon.die)
    for pile in piles(figures, weapon):
        held = usage.rounds_in(upkeep, pile.die) + pile.loose
        taken = min(held, most - rounds)
        rounds += taken
        pile.die = usage.die_for(upkeep, held - taken)
        pile.loose = held - taken - usage.rounds_in(upkeep, pile.die)
        if not pile.die:
            usage.lose(who, pile)
    weapon.die = usage.die_for(upkeep, rounds)


def why_no_fitting(state: State, member_id: int, item_id: int) -> str:
    who = SURVIVORS.read(state, member_id)
    item = who.sheet.item(item_id)
    if item.fitted_to or any(_takes(figures_of(who), gun, item) for gun in who.sheet.items):
        return ""
    return f"{who.name} has no firearm that can take {item.name}."


@rule("fit_survivor_accessory", why_not=why_no_fitting)
def fit_survivor_accessory(play: Play, member_id: int, item_id: int) -> str:
    """Fits it to a firearm, or takes it off if it is fitted."""
    with survivor(play, member_id) as who:
        figures, item = figures_of(who), who.sheet.item(item_id)
        if item.fitted_to:
            item.fitted_to = 0
            who.note(f"{who.name} takes off: {item.name}")
        else:
            guns = [(gun, Option(str(gun.id), gun.name)) for gun in who.sheet.items if _takes(figures, gun, item)]
            gun = who.ask.choose("fit-to", f"{who.name}: fit {item.name} to what?", guns)
            item.fitted_to = gun.id
            who.note(f"{who.name} fits {item.name} to {gun.name}")
    return f"{who.name}’s {item.name}"


def _takes(figures: Figures, gun: Item, accessory: Item) -> bool:
    gear, part = figures.gear(gun), figures.gear(accessory)
    suits = gear.type in part.fits if part.fits else bool(gear.type)
    barred = {"": True, "suppressor": gear.has("spread"), "magazine": gear.feed != "box"}
    taken = any(figures.gear(item).mount == part.mount for item in fittings(figures, gun))
    return suits and not barred.get(part.mount) and not taken


def why_no_reload(state: State, member_id: int, item_id: int, free: bool = False) -> str:
    check_can_act(who := SURVIVORS.read(state, member_id))
    weapon = who.sheet.item(item_id)
    trouble = _reload_trouble(figures_of(who), weapon, free=free)
    return trouble and f"{weapon.name} cannot be reloaded: {trouble}."


@rule("reload_survivor_weapon", why_not=why_no_reload)
def reload_survivor_weapon(play: Play, member_id: int, item_id: int, free: bool = False) -> str:
    with survivor(play, member_id) as who:
        weapon = who.sheet.item(item_id)
        if free:
            who.sheet.use_up(_FREE_RELOAD)
        load(who, weapon)
        who.note(f"{who.name} reloads {weapon.name}{' as a free action' if free else ''}: {usage.in_words(weapon.die)}")
    return f"{who.name} reloading"
