"""A weapon's magazine, its ammo and what is fitted to it."""

from zcampaign.campaign.state import State
from zcampaign.companions.dza.survivor.figures import Figures, figures_of
from zcampaign.companions.dza.survivor.kit import carrying, usage
from zcampaign.companions.dza.survivor.life import survivor
from zcampaign.companions.dza.survivor.record import SURVIVORS, Item, SavedWho, Who, check_can_act
from zcampaign.dice.questions import Option
from zcampaign.engine.calls import Play, rule

_FREE_RELOAD, BATTERY = "weapons-familiarity", "battery"


def _rounds_when_full(figures: Figures, weapon: Item) -> int:
    extended = any(figures.gear(item).mount == "magazine" for item in figures.fittings(weapon))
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
            _set_fitting(who, item, who.sheet.item(item.fitted_to), on=False)
            who.note(f"{who.name} takes off: {item.name}")
        else:
            guns = [(gun, Option(str(gun.id), gun.name)) for gun in who.sheet.items if _takes(figures, gun, item)]
            gun = who.ask.choose("fit-to", f"{who.name}: fit {item.name} to what?", guns)
            _set_fitting(who, item, gun, on=True)
            who.note(f"{who.name} fits {item.name} to {gun.name}")
    return f"{who.name}’s {item.name}"


def _set_fitting(who: Who, accessory: Item, gun: Item, *, on: bool) -> None:
    """Rounds that the gun can no longer fire or hold go into a pile."""
    figures = figures_of(who)
    ammo, held = figures.gear(gun).ammo, usage.rounds_in(figures.upkeep, gun.die)
    accessory.fitted_to = gun.id if on else 0
    kept = min(held, _rounds_when_full(figures, gun)) if figures.gear(gun).ammo == ammo else 0
    if kept < held and figures.gear(gun).magazine:
        gun.die = usage.die_for(figures.upkeep, kept)
        id = next(id for id, gear in figures.lists.gear.items() if gear.name == ammo)
        pile = carrying.give(who, id, usage.die_for(figures.upkeep, held - kept))
        assert pile
        pile.loose = held - kept - usage.rounds_in(figures.upkeep, pile.die)
        who.note(f"{who.name} unloads from {gun.name}: {pile.name} {usage.in_words(pile.die)}")


def _takes(figures: Figures, gun: Item, accessory: Item) -> bool:
    gear, part = figures.gear(gun), figures.gear(accessory)
    suits = gear.type in part.fits if part.fits else bool(gear.type)
    barred = {"": True, "suppressor": gear.has("spread")}
    suits = suits and part.needs_feed in ("", gear.feed)
    taken = any(figures.gear(item).mount == part.mount for item in figures.fittings(gun))
    return suits and not barred.get(part.mount) and not taken


def drain_batteries(who: Who, weapon: Item) -> None:
    """After an attack, for each fitting that runs on a battery."""
    figures = figures_of(who)
    for item in figures.fittings(weapon):
        if (die := figures.gear(item).battery_die) and not item.flat:
            item.flat = who.ask.roll(f"battery:{who.id}", die, f"{who.name}: the battery of {item.name}") == 1
            if item.flat:
                who.remind(f"{item.name} has a flat battery, and is blind in the dark.")


def _spare_battery(who: SavedWho) -> Item | None:
    return next((item for item in who.sheet.items if item.gear == BATTERY and not item.broken), None)


def why_no_new_battery(state: State, member_id: int, item_id: int) -> str:
    who = SURVIVORS.read(state, member_id)
    if not (item := who.sheet.whole_item(item_id)).flat:
        return f"{item.name} needs no new battery."
    return "" if _spare_battery(who) else f"{who.name} has no battery."


@rule("change_survivor_battery", why_not=why_no_new_battery)
def change_survivor_battery(play: Play, member_id: int, item_id: int) -> str:
    with survivor(play, member_id) as who:
        item, battery = who.sheet.item(item_id), _spare_battery(who)
        assert battery
        item.flat, battery.count = False, battery.count - 1
        if not battery.count:
            usage.lose(who, battery)
        who.note(f"{who.name} puts a new battery in {item.name}")
    return f"a battery for {item.name}"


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
