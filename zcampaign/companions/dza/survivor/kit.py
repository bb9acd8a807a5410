"""What a survivor carries: gaining it, wearing it, keeping it to hand and parting with it."""

from math import isfinite

from msgspec import Struct

from zcampaign import limits, words
from zcampaign.companions.dza.survivor import usage
from zcampaign.companions.dza.survivor.figures import figures_of
from zcampaign.companions.dza.survivor.gear import SHIELDS
from zcampaign.companions.dza.survivor.life import among_friends, survivor
from zcampaign.companions.dza.survivor.record import Item, Who, as_options
from zcampaign.engine.calls import Play, rule
from zcampaign.errors import Refusal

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
    item.loose = item.loose if typed.die == item.die else 0
    item.slots, item.value, item.die, item.fragility = typed.slots, typed.value, typed.die, typed.fragility
    item.notches, item.worst = typed.notches, max(item.worst, typed.notches)
    if item.broken != "sacrificed":
        item.broken = "shattered" if item.notches > upkeep.fragility[item.fragility] else ""
    item.worn = item.worn and not item.broken


@rule("gain_survivor_kit")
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
        gained = f"{listed.name} {item.die}".strip() if item else listed.name
        _note_burden(who, f"{who.name} {'buys' if buying else 'gains'}: {gained}")
    return f"kit for {who.name}"


@rule("finish_survivor_shopping")
def finish_survivor_shopping(play: Play, member_id: int) -> str:
    with survivor(play, member_id) as who:
        who.note(f"{who.name} sets out, and loses the {who.sheet.trade_points:g} trade points left")
        who.sheet.trade_points = 0
    return f"the end of {who.name}’s shopping"


@rule("write_survivor_item")
def write_survivor_item(play: Play, member_id: int, item_id: int | None, typed: Typed) -> str:
    """Without an id it is a new item, of the players' own."""
    with survivor(play, member_id) as who:
        item = _add(who, Item(0, "")) if item_id is None else who.sheet.item(item_id)
        _write(who, item, typed)
        _note_burden(who, f"{who.name}, by hand: {item.name}")
    return f"{who.name}’s {item.name}"


@rule("drop_survivor_item")
def drop_survivor_item(play: Play, member_id: int, item_id: int) -> str:
    with survivor(play, member_id) as who:
        item = who.sheet.item(item_id)
        usage.lose(who, item)
        who.note(f"{who.name} parts with: {item.name}")
    return f"{who.name} parting with {item.name}"


@rule("hand_over_survivor_item")
def hand_over_survivor_item(play: Play, member_id: int, item_id: int) -> str:
    with among_friends(play, member_id) as (who, friends):
        item = who.sheet.item(item_id)
        takers = as_options(each for each in friends[1:] if each.sheet.alive)
        if not takers:
            raise Refusal(f"Nobody else in {who.member.gang.name} has a sheet to put it on.")
        taker = who.ask.choose("give-to", f"{who.name}: give {item.name} to whom?", takers)
        usage.lose(who, item)
        item.worn, item.quickdraw, item.fitted_to = False, False, 0
        _add(taker, item)
        _note_burden(taker, f"{who.name} gives {taker.name}: {item.name}")
    return f"{who.name} handing over {item.name}"


@rule("wear_survivor_item")
def wear_survivor_item(play: Play, member_id: int, item_id: int, on: bool) -> str:
    """It takes the place of other armour, or of another shield."""
    with survivor(play, member_id) as who:
        figures, item = figures_of(who), check_whole(who.sheet.item(item_id))
        gear = figures.gear(item)
        if not gear.wearable:
            raise Refusal(f"{item.name} is not something to wear.")
        if on and gear.ac:
            if not figures.may_wear(gear):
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


@rule("pick_survivor_quickdraw")
def pick_survivor_quickdraw(play: Play, member_id: int, item_id: int, on: bool) -> str:
    with survivor(play, member_id) as who:
        item, most = who.sheet.item(item_id), figures_of(who).making.quickdraw
        item.quickdraw = on
        if sum(each.quickdraw for each in who.sheet.items) > most:
            raise Refusal(f"{who.name} has {most} quickdraw items already. Put one away first.")
        who.note(f"{who.name} {'keeps to hand' if on else 'packs away'}: {item.name}")
    return f"{who.name}’s quickdraw items"


@rule("use_survivor_item")
def use_survivor_item(play: Play, member_id: int, item_id: int) -> str:
    """Rolls its usage die, and no more."""
    with survivor(play, member_id) as who:
        item = check_whole(who.sheet.item(item_id))
        if not item.die:
            raise Refusal(f"{item.name} has no usage die to roll.")
        usage.use_once(who, item)
        who.note(f"{who.name} uses {item.name}")
    return f"{who.name} using {item.name}"
