"""What a survivor carries: gaining it, wearing it, keeping it to hand, and loading it."""

from math import isfinite

from msgspec import Struct

from zcampaign import limits, words
from zcampaign.companions.dza.survivor import checks, usage
from zcampaign.companions.dza.survivor.figures import Figures, figures_of
from zcampaign.companions.dza.survivor.gear import COMPLEX_ARMOUR, SHIELDS
from zcampaign.companions.dza.survivor.life import survivor
from zcampaign.companions.dza.survivor.record import Item, Who, check_can_act
from zcampaign.dice.questions import Option
from zcampaign.errors import Refusal
from zcampaign.play.acting import Play, rule

MOST_ITEMS, MOST_OF_ONE = 100, 999
RATIONS = "rations"


class Typed(Struct, frozen=True):
    """An item's figures as a player sets them. Slots or a value of None go back to the list's."""

    name: str
    count: int = 1
    slots: float | None = None
    value: float | None = None
    die: str = ""
    notches: float = 0
    fragility: str = "sturdy"


def give(who: Who, gear_id: str, die: str = "", count: int = 1) -> Item | None:
    """Rations go to the count of meals, and so are no item. Anything with a usage die is full unless told."""
    figures = figures_of(who)
    if gear_id not in figures.lists.gear:
        raise Refusal(f"There is no “{gear_id}” in the lists.")
    if gear_id == RATIONS:
        who.sheet.food += count * figures.making.meals_a_day
        return None
    gear = figures.lists.gear[gear_id]
    return _add(who, Item(0, gear.name, gear_id, count, die=die or gear.usage))


def _add(who: Who, item: Item) -> Item:
    items = who.sheet.items
    if len(items) >= MOST_ITEMS:
        raise Refusal(f"A sheet has room for {MOST_ITEMS} items at most.")
    item.id = max((each.id for each in items), default=0) + 1
    items.append(item)
    return item


def check_whole(item: Item) -> Item:
    if item.broken:
        raise Refusal(f"{item.name} is {item.broken}.")
    return item


def fittings(figures: Figures, weapon: Item) -> list[Item]:
    return [item for item in figures.sheet.items if item.fitted_to == weapon.id and not item.broken]


def magazine(figures: Figures, weapon: Item) -> str:
    extended = any(figures.gear(item).mount == "magazine" for item in fittings(figures, weapon))
    return usage.stepped(figures.upkeep, figures.gear(weapon).magazine, extended)


def piles(figures: Figures, weapon: Item) -> list[Item]:
    ammo = figures.gear(weapon).ammo
    return [item for item in figures.sheet.items if item.die and not item.broken and figures.gear(item).name == ammo]


def why_not_reload(figures: Figures, weapon: Item) -> str:
    if not figures.gear(weapon).reload:
        return "it has no magazine"
    if usage.rounds_in(figures.upkeep, weapon.die) >= usage.rounds_in(figures.upkeep, magazine(figures, weapon)):
        return "it is full"
    return "" if piles(figures, weapon) else f"no {figures.gear(weapon).ammo.lower()}"


def load(who: Who, weapon: Item) -> None:
    """Takes from one pile after another until it is full."""
    figures = figures_of(who)
    upkeep, most = figures.upkeep, usage.rounds_in(figures.upkeep, magazine(figures, weapon))
    rounds = usage.rounds_in(upkeep, weapon.die)
    for pile in piles(figures, weapon):
        if rounds < most:
            rounds += usage.rounds_in(upkeep, pile.die)
            weapon.die = usage.die_for(upkeep, min(rounds, most))
            pile.die = usage.die_for(upkeep, max(0, rounds - most))
            if not pile.die:
                who.sheet.items.remove(pile)


def _note_burden(who: Who, text: str) -> None:
    figures = figures_of(who)
    who.note(text)
    if figures.encumbered:
        who.remind(f"{who.name} is encumbered: {figures.load:g} of {figures.capacity} slots.")


def _check_amount(amount: float | None, what: str) -> None:
    if amount is not None and not (isfinite(amount) and 0 <= amount <= MOST_OF_ONE):
        raise Refusal(f"{what} must be from 0 to {MOST_OF_ONE}.")


def _write(who: Who, item: Item, typed: Typed) -> None:
    figures = figures_of(who)
    gear, upkeep = figures.gear(item), figures.upkeep
    for amount, what in ((typed.slots, "Slots"), (typed.value, "The value"), (typed.notches, "Notches")):
        _check_amount(amount, what)
    if typed.die not in ("", *upkeep.usage_dice):
        raise Refusal(f"“{typed.die}” is not a usage die. They are {words.listed(upkeep.usage_dice)}.")
    if typed.fragility not in upkeep.fragility:
        raise Refusal(f"Kit is {words.listed(upkeep.fragility, 'or')}.")
    if typed.count > 1 and (typed.die or gear.ac or gear.reload or gear.mount):
        raise Refusal("Armour, guns, fittings and anything with a usage die are listed one by one.")
    item.name = limits.check_name(typed.name, "The item’s name")
    item.count = limits.check_number(typed.count, "The count", MOST_OF_ONE, 1)
    item.slots, item.value, item.die, item.fragility = typed.slots, typed.value, typed.die, typed.fragility
    item.notches, item.worst = typed.notches, max(item.worst, typed.notches)
    if item.broken != "sacrificed":
        item.broken = "shattered" if item.notches > upkeep.fragility[item.fragility] else ""
    item.worn = item.worn and not item.broken


@rule
def gain_survivor_kit(play: Play, member_id: int, gear: str, buying: bool = False, rounds: int = 0) -> str:
    """`rounds` counts loose ammo, which becomes a usage die."""
    with survivor(play, member_id) as who:
        figures = figures_of(who)
        loose = usage.die_for(figures.upkeep, limits.check_number(rounds, "The rounds", MOST_OF_ONE))
        item, listed = give(who, gear), figures.lists.gear[gear]
        if item and item.die and loose and not buying:
            # Bullets can be piled to any die. Anything else holds no more than when new.
            item.die = loose if listed.slots_from_d10 else min(loose, item.die, key=figures.upkeep.usage_dice.index)
        if buying:
            if listed.value is None:
                raise Refusal(f"The rules give no price for {listed.name}. Agree one, and add it as found.")
            if listed.value > who.sheet.trade_points:
                raise Refusal(f"{listed.name} costs {listed.value:g}, and {who.name} has {who.sheet.trade_points:g}.")
            who.sheet.trade_points = round(who.sheet.trade_points - listed.value, 2)
        _note_burden(
            who, f"{who.name} {'buys' if buying else 'gains'}: {listed.name} {item.die if item else ''}".strip()
        )
    return f"kit for {who.name}"


@rule
def finish_survivor_shopping(play: Play, member_id: int) -> str:
    with survivor(play, member_id) as who:
        who.note(f"{who.name} sets out, and loses the {who.sheet.trade_points:g} trade points left")
        who.sheet.trade_points = 0
    return f"the end of {who.name}’s shopping"


@rule
def write_survivor_item(play: Play, member_id: int, item_id: int | None, typed: Typed) -> str:
    """Without an id it is a new item, of the players' own."""
    with survivor(play, member_id) as who:
        item = _add(who, Item(0, "")) if item_id is None else who.sheet.item(item_id)
        _write(who, item, typed)
        _note_burden(who, f"{who.name}, by hand: {item.name}")
    return f"{who.name}’s {item.name}"


@rule
def drop_survivor_item(play: Play, member_id: int, item_id: int) -> str:
    with survivor(play, member_id) as who:
        item = who.sheet.item(item_id)
        usage.lose(who, item)
        who.note(f"{who.name} parts with: {item.name}")
    return f"{who.name} parting with {item.name}"


@rule
def wear_survivor_item(play: Play, member_id: int, item_id: int, on: bool) -> str:
    """It takes the place of other armour, or of another shield."""
    with survivor(play, member_id) as who:
        figures, item = figures_of(who), check_whole(who.sheet.item(item_id))
        gear = figures.gear(item)
        if not gear.ac and not gear.has("paired"):
            raise Refusal(f"{item.name} is not something to wear.")
        if on and gear.ac:
            if gear.section == COMPLEX_ARMOUR and not figures.proficient_with(gear):
                raise Refusal(f"{who.name} is not proficient with {gear.section.lower()}.")
            for other, its in figures.protection:
                other.worn = (its.section == SHIELDS) != (gear.section == SHIELDS)
            if gear.section != SHIELDS:
                who.sheet.active = [id for id in who.sheet.active if id != "defensive-instinct"]
            if gear.strength > who.sheet.scores["str"]:
                who.remind(f"{item.name} asks for Strength {gear.strength}. The referee decides what that costs.")
        item.worn = on
        who.note(f"{who.name} {'takes up' if on else 'puts away'} {item.name}: AC {figures.ac}")
    return f"{who.name}’s {item.name}"


@rule
def pick_survivor_quickdraw(play: Play, member_id: int, item_id: int, on: bool) -> str:
    with survivor(play, member_id) as who:
        item, most = who.sheet.item(item_id), figures_of(who).making.quickdraw
        item.quickdraw = on
        if sum(each.quickdraw for each in who.sheet.items) > most:
            raise Refusal(f"{who.name} has {most} quickdraw items already. Put one away first.")
        who.note(f"{who.name} {'keeps to hand' if on else 'packs away'}: {item.name}")
    return f"{who.name}’s quickdraw items"


@rule
def fit_survivor_accessory(play: Play, member_id: int, item_id: int) -> str:
    """Takes it off, if it is on."""
    with survivor(play, member_id) as who:
        figures, item = figures_of(who), who.sheet.item(item_id)
        if item.fitted_to:
            item.fitted_to = 0
            who.note(f"{who.name} takes off: {item.name}")
        else:
            guns = [(gun, Option(str(gun.id), gun.name)) for gun in who.sheet.items if _takes(figures, gun, item)]
            if not guns:
                raise Refusal(f"{who.name} has no firearm that can take {item.name}.")
            gun = who.ask.choose(f"{who.name}: fit {item.name} to what?", guns)
            item.fitted_to = gun.id
            who.note(f"{who.name} fits {item.name} to {gun.name}")
    return f"{who.name}’s {item.name}"


def _takes(figures: Figures, gun: Item, accessory: Item) -> bool:
    gear, mount = figures.gear(gun), figures.gear(accessory).mount
    unsuited = {"": True, "suppressor": gear.has("spread"), "magazine": not gear.reload.endswith("box")}
    taken = any(figures.gear(item).mount == mount for item in fittings(figures, gun))
    return gear.is_firearm and not unsuited.get(mount) and not taken


@rule
def reload_survivor_weapon(play: Play, member_id: int, item_id: int, free: bool = False) -> str:
    with survivor(play, member_id) as who:
        check_can_act(who)
        figures, weapon = figures_of(who), check_whole(who.sheet.item(item_id))
        if why_not := why_not_reload(figures, weapon):
            raise Refusal(f"{weapon.name} cannot be reloaded: {why_not}.")
        if free:
            if weapon.gear not in who.sheet.familiar or not figures.uses_left("weapons-familiarity"):
                raise Refusal(f"{who.name} has no free reload for {weapon.name}.")
            checks.use_up(who, "weapons-familiarity")
        load(who, weapon)
        who.note(f"{who.name} reloads {weapon.name}{' as a free action' * free}: {usage.in_words(weapon.die)}")
    return f"{who.name} reloading"


@rule
def use_survivor_item(play: Play, member_id: int, item_id: int) -> str:
    """Rolls its usage die, and no more."""
    with survivor(play, member_id) as who:
        item = check_whole(who.sheet.item(item_id))
        if not item.die:
            raise Refusal(f"{item.name} has no usage die to roll.")
        usage.use_once(who, item)
        who.note(f"{who.name} uses {item.name}")
    return f"{who.name} using {item.name}"
