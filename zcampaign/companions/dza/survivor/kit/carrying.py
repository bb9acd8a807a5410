"""What a survivor carries: gaining it, wearing it, keeping it to hand and parting with it."""

from math import isfinite

from msgspec import Struct

from zcampaign import limits, words
from zcampaign.campaign.state import State
from zcampaign.companions.dza.survivor.figures import figures_of
from zcampaign.companions.dza.survivor.kit import usage
from zcampaign.companions.dza.survivor.life import among_friends, survivor
from zcampaign.companions.dza.survivor.record import (
    SURVIVORS,
    Item,
    Survivor,
    Who,
    as_options,
    friends_of,
    why_no_sheet,
)
from zcampaign.engine.calls import Play, rule
from zcampaign.errors import Refusal

MOST_ITEMS, MOST_OF_ONE = 100, 999
RATIONS = "rations"
NO_ROOM = f"A sheet has room for {MOST_ITEMS} items at most."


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
    """Rations are counted as meals and make no item. Anything with a usage die is full, unless `die` is given."""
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
        raise Refusal(NO_ROOM)
    item.id = max((each.id for each in items), default=0) + 1
    items.append(item)
    return item


def receive(who: Who, item: Item) -> None:
    """For an item that has come off another sheet."""
    item.worn, item.quickdraw, item.fitted_to = False, False, 0
    _add(who, item)


def _can_take_an_item(sheet: Survivor) -> bool:
    return sheet.alive and len(sheet.items) < MOST_ITEMS


def _note_burden(who: Who, text: str) -> None:
    who.note(text)
    warn_of_burden(who)


def warn_of_burden(who: Who) -> None:
    figures = figures_of(who)
    if figures.encumbered:
        who.remind(f"{who.name} is encumbered: {figures.load:g} of {figures.capacity} slots.")


def check_amount(amount: float | None, what: str) -> None:
    if amount is not None and not (isfinite(amount) and 0 <= amount <= MOST_OF_ONE):
        raise Refusal(f"{what} must be from 0 to {MOST_OF_ONE}.")


def _write(who: Who, item: Item, typed: Typed) -> None:
    figures = figures_of(who)
    gear, upkeep = figures.gear(item), figures.upkeep
    for amount, what in ((typed.slots, "Slots"), (typed.value, "The value"), (typed.notches, "Notches")):
        check_amount(amount, what)
    if typed.die not in ("", *upkeep.usage_dice):
        raise Refusal(f"“{typed.die}” is not a usage die. They are {words.listed(upkeep.usage_dice)}.")
    if typed.fragility not in upkeep.fragility:
        raise Refusal(f"Kit is {words.listed(upkeep.fragility, 'or')}.")
    if typed.count > 1 and (typed.die or gear.ac or gear.magazine or gear.mount):
        raise Refusal("Armour, guns, fittings and anything with a usage die are listed one by one.")
    item.name = limits.check_name(typed.name, "The item’s name")
    item.count = limits.check_number(typed.count, "The count", MOST_OF_ONE, 1)
    item.loose = item.loose if typed.die == item.die else 0
    item.slots, item.value, item.die, item.fragility = typed.slots, typed.value, typed.die, typed.fragility
    item.notches, item.worst = typed.notches, max(item.worst, typed.notches)
    if item.broken != "sacrificed":
        item.broken = "shattered" if item.notches > upkeep.fragility[item.fragility] else ""
    item.worn = item.worn and not item.broken


def why_no_gain(state: State, member_id: int, gear: str | None = None, buying: bool = False) -> str:
    who = SURVIVORS.read(state, member_id)
    if gear != RATIONS and len(who.sheet.items) >= MOST_ITEMS:
        return NO_ROOM
    if not buying or not (listed := figures_of(who).lists.gear.get(gear or "")):
        return ""
    if listed.value is None:
        return f"The rules give no price for {listed.name}. Agree one, and add it as found."
    if listed.value > who.sheet.trade_points:
        return f"{listed.name} costs {listed.value:g}, and {who.name} has {who.sheet.trade_points:g}."
    return ""


@rule("gain_survivor_kit", why_not=why_no_gain)
def gain_survivor_kit(play: Play, member_id: int, gear: str, buying: bool = False, rounds: int = 0) -> str:
    """`rounds` counts loose ammo, which becomes a usage die."""
    with survivor(play, member_id) as who:
        figures = figures_of(who)
        loose = usage.die_for(figures.upkeep, limits.check_number(rounds, "The rounds", MOST_OF_ONE))
        item, listed = give(who, gear), figures.lists.gear[gear]
        if item and item.die and loose and not buying:
            # Bullets can be piled to any die. Anything else holds no more than when new.
            item.die = loose if listed.slots_from_d10 else min(loose, item.die, key=figures.upkeep.usage_dice.index)
        if buying and listed.value:
            who.sheet.trade_points = round(who.sheet.trade_points - listed.value, 2)
        gained = f"{listed.name} {item.die}".strip() if item else listed.name
        _note_burden(who, f"{who.name} {'buys' if buying else 'gains'}: {gained}")
    return f"kit for {who.name}"


@rule("finish_survivor_shopping", why_not=why_no_sheet)
def finish_survivor_shopping(play: Play, member_id: int) -> str:
    with survivor(play, member_id) as who:
        who.note(f"{who.name} sets out, and loses the {who.sheet.trade_points:g} trade points left")
        who.sheet.trade_points = 0
    return f"the end of {who.name}’s shopping"


def why_no_item(state: State, member_id: int, item_id: int | None) -> str:
    sheet = SURVIVORS.of(state, member_id)
    if item_id is None:
        return NO_ROOM if len(sheet.items) >= MOST_ITEMS else ""
    sheet.item(item_id)
    return ""


@rule("write_survivor_item", why_not=why_no_item)
def write_survivor_item(play: Play, member_id: int, item_id: int | None, typed: Typed) -> str:
    """Without an id it is a new item, of the players' own."""
    with survivor(play, member_id) as who:
        item = _add(who, Item(0, "")) if item_id is None else who.sheet.item(item_id)
        _write(who, item, typed)
        _note_burden(who, f"{who.name}, by hand: {item.name}")
    return f"{who.name}’s {item.name}"


@rule("drop_survivor_item", why_not=why_no_item)
def drop_survivor_item(play: Play, member_id: int, item_id: int) -> str:
    with survivor(play, member_id) as who:
        item = who.sheet.item(item_id)
        usage.lose(who, item)
        who.note(f"{who.name} parts with: {item.name}")
    return f"{who.name} parting with {item.name}"


def why_no_handing_over(state: State, member_id: int, item_id: int) -> str:
    who = SURVIVORS.read(state, member_id)
    who.sheet.item(item_id)
    if any(_can_take_an_item(each.sheet) for each in friends_of(who)[1:]):
        return ""
    return f"Nobody else in {who.member.gang.name} has a sheet to put it on."


@rule("hand_over_survivor_item", why_not=why_no_handing_over)
def hand_over_survivor_item(play: Play, member_id: int, item_id: int) -> str:
    with among_friends(play, member_id) as (who, friends):
        item = who.sheet.item(item_id)
        takers = as_options(each for each in friends[1:] if _can_take_an_item(each.sheet))
        taker = who.ask.choose("give-to", f"{who.name}: give {item.name} to whom?", takers)
        usage.lose(who, item)
        receive(taker, item)
        _note_burden(taker, f"{who.name} gives {taker.name}: {item.name}")
    return f"{who.name} handing over {item.name}"


def why_no_wearing(state: State, member_id: int, item_id: int, on: bool) -> str:
    who = SURVIVORS.read(state, member_id)
    figures, item = figures_of(who), who.sheet.whole_item(item_id)
    gear = figures.gear(item)
    if not gear.wearable:
        return f"{item.name} is not something to wear."
    return f"{who.name} is not proficient with {gear.section.lower()}." if on and not figures.may_wear(gear) else ""


@rule("wear_survivor_item", why_not=why_no_wearing)
def wear_survivor_item(play: Play, member_id: int, item_id: int, on: bool) -> str:
    """It takes the place of other armour, or of another shield."""
    with survivor(play, member_id) as who:
        figures, item = figures_of(who), who.sheet.item(item_id)
        gear = figures.gear(item)
        if on and gear.ac:
            for other, its in figures.protection:
                other.worn = its.shield != gear.shield
            if not gear.shield:
                who.sheet.active = [id for id in who.sheet.active if id != "defensive-instinct"]
            if gear.strength > who.sheet.scores["str"]:
                who.remind(f"{item.name} asks for Strength {gear.strength}. The referee decides what that costs.")
        item.worn = on
        who.note(f"{who.name} {'takes up' if on else 'puts away'} {item.name}: AC {figures.ac}")
    return f"{who.name}’s {item.name}"


def why_no_quickdraw(state: State, member_id: int, item_id: int, on: bool) -> str:
    who = SURVIVORS.read(state, member_id)
    item, most = who.sheet.item(item_id), figures_of(who).making.quickdraw
    if on and sum(each.quickdraw for each in who.sheet.items if each is not item) >= most:
        return f"{who.name} has {most} quickdraw items already. Put one away first."
    return ""


@rule("pick_survivor_quickdraw", why_not=why_no_quickdraw)
def pick_survivor_quickdraw(play: Play, member_id: int, item_id: int, on: bool) -> str:
    with survivor(play, member_id) as who:
        item = who.sheet.item(item_id)
        item.quickdraw = on
        who.note(f"{who.name} {'keeps to hand' if on else 'packs away'}: {item.name}")
    return f"{who.name}’s quickdraw items"


def why_no_use(state: State, member_id: int, item_id: int) -> str:
    item = SURVIVORS.of(state, member_id).whole_item(item_id)
    return "" if item.die else f"{item.name} has no usage die to roll."


@rule("use_survivor_item", why_not=why_no_use)
def use_survivor_item(play: Play, member_id: int, item_id: int) -> str:
    """Rolls its usage die, and no more."""
    with survivor(play, member_id) as who:
        item = who.sheet.item(item_id)
        usage.use_once(who, item)
        who.note(f"{who.name} uses {item.name}")
    return f"{who.name} using {item.name}"
