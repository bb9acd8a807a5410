"""A survivor's Kit page: what they carry, all that can be done with each item, and the forms for that."""

from collections.abc import Callable

from zcampaign import words
from zcampaign.campaign.state import State
from zcampaign.companions.characters.reports.forms import (
    NOTHING,
    Inputs,
    capitalised,
    decimal_in,
    laid_out,
)
from zcampaign.companions.characters.reports.views import (
    GAP,
    Card,
    Entered,
    Grid,
    MenuItems,
    Notice,
    Text,
    Tile,
    button,
    card,
    menu,
    row,
    shown,
    small,
)
from zcampaign.companions.dza.reports import survivor
from zcampaign.companions.dza.reports.barter import barter_offer
from zcampaign.companions.dza.reports.forms import roll_form
from zcampaign.companions.dza.survivor import bonuses, checks
from zcampaign.companions.dza.survivor.figures import figures_for, figures_of
from zcampaign.companions.dza.survivor.health import care
from zcampaign.companions.dza.survivor.kit import barter, carrying, guns, usage, wear
from zcampaign.companions.dza.survivor.record import SURVIVORS, Item, SavedWho
from zcampaign.engine.calls import Call, Rule
from zcampaign.engine.offers import Form, Group, Offer, form_offer, offer

_JOBS: dict[wear.Job, str] = {"repair": "Repair", "upgrade": "Upgrade", "restore": "Restore its looks"}
_USUAL_SECTION = "Survival gear"


def kit_page(who: SavedWho, entered: Entered) -> Card:
    figures, points = figures_of(who), who.sheet.trade_points
    load = words.dotted(
        f"{figures.load:g} of {figures.capacity} slots", f"{points:g} trade points to spend" if points else ""
    )
    finish = Call(carrying.finish_survivor_shopping, who.id)
    lost = "Trade points that are left over are lost."
    head = shown(
        [
            Text(load, "strong", "bad" if figures.encumbered else "plain", "cut"),
            button(offer(who.state, "Finish shopping", finish, detail=lost)) if points else None,
            button(barter_offer(who)),
            button(add_kit_offer(who, "Add kit…")),
        ]
    )
    tiles = tuple(_tile(who, item) for item in survivor.items(figures))
    return card(Grid(tiles, 4, head, "items", per_page=20))


def _tile(who: SavedWho, item: survivor.ItemView) -> Tile:
    slots = item.slots and f"{item.slots} {'slot' if item.slots == '1' else 'slots'}"
    detail = words.dotted("quickdraw" if item.quickdraw else "", item.state, slots)
    return Tile(item.name, detail, menu(item_offers, who.id, item.id), item.icon)


def add_kit_offer(who: SavedWho, label: str) -> Offer:
    return form_offer(who.state, label, carrying.gain_survivor_kit, add_kit_form, member_id=who.id)


def item_offers(state: State, member_id: int, item_id: int) -> MenuItems:
    figures = figures_for(state, member_id)
    item = figures.sheet.item(item_id)
    gear, upkeep = figures.gear(item), figures.upkeep

    def simple(label: str, rule: Rule[...], *more: object, ticked: bool | None = None) -> Offer:
        return offer(state, label, Call(rule, member_id, item_id, *more), ticked=ticked)

    def with_form(label: str, rule: Rule[...], form: Callable[..., Form]) -> Offer:
        return form_offer(state, label, rule, form, member_id=member_id, item_id=item_id)

    def craftsman(job: wear.Job) -> Offer:
        price, why_not = wear.quote(figures, item, job)
        return simple(_JOBS[job] if why_not else f"{_JOBS[job]}: {price}", wear.hire_survivor_craftsman, job)

    uses = [simple(text, care.treat_with_survivor_kit, id) for id, text in care.treatments(figures, item).items()]
    if item.gear in upkeep.painkillers:
        uses.append(simple("Take a dose", care.take_survivor_painkiller, False))
        uses.append(simple("Take a dose during a rest", care.take_survivor_painkiller, True))
    if item.die:
        left = words.mean(usage.mean_rolls(upkeep, item.die) + 1)
        uses.append(simple(f"Use once (about {left} uses left)", carrying.use_survivor_item))
    for each in bonuses.all_help(figures):
        if each.item is item and each.aid.dc and each.aid.ability:
            roll = Call(
                checks.roll_survivor_check, member_id, each.aid.ability, "", each.aid.dc, "normal", False, each.key
            )
            uses.append(offer(state, f"Use it {each.aid.purpose}: DC {each.aid.dc}", roll))
    if gear.battery_die:
        uses.append(simple("Change the battery", guns.change_survivor_battery))
    if gear.wearable:
        uses.append(simple("In use", carrying.wear_survivor_item, not item.worn, ticked=item.worn))
    if gear.mount:
        uses.append(simple("Take off" if item.fitted_to else "Fit to a firearm", guns.fit_survivor_accessory))
    wear_and_tear = (
        simple("Add a notch", wear.notch_survivor_item),
        with_form("Repair a notch…", wear.repair_survivor_item, repair_form),
        Group("A craftsman", tuple(map(craftsman, _JOBS))),
    )
    resale = barter.resale(figures, item)
    return (
        *uses,
        simple("Quickdraw", carrying.pick_survivor_quickdraw, not item.quickdraw, ticked=item.quickdraw),
        Group("", wear_and_tear),
        *([Notice("What it does", item.name, survivor.gear_in_words(gear))] if item.gear else []),
        with_form("Edit…", carrying.write_survivor_item, item_form),
        simple("Give it to a friend", carrying.hand_over_survivor_item),
        simple(f"Part with it (resale {resale:g})" if resale else "Part with it", carrying.drop_survivor_item),
    )


def repair_form(state: State, member_id: int, item_id: int, entered: Entered = NOTHING) -> Form:
    return roll_form(f"Repair {SURVIVORS.of(state, member_id).item(item_id).name}", entered)


def add_kit_form(state: State, member_id: int, entered: Entered = NOTHING) -> Form:
    figures, inputs = figures_for(state, member_id), Inputs(entered)
    gear, points = figures.lists.gear, figures.sheet.trade_points
    sections = [(name, name) for name in sorted({each.section for each in gear.values()})]
    section = inputs.choice("section", "Kind", sections, _USUAL_SECTION, remembered=True)
    things = [
        (id, f"{each.name} · {each.value:g}" if points and each.value else each.name)
        for id, each in gear.items()
        if each.section == section.value
    ]
    thing = inputs.choice("gear", "Item", things)
    rounds = inputs.number("rounds", "Loose rounds or uses", 0, 0, carrying.MOST_OF_ONE, caption="")
    loose = row(Text("Loose rounds or uses found, unless it is full", fit="whole"), rounds, GAP)
    own = form_offer(
        state, "Something else…", carrying.write_survivor_item, item_form, member_id=member_id, item_id=None
    )
    buy = offer(state, "Buy", Call(carrying.gain_survivor_kit, member_id, thing.value, True), primary=True)
    return laid_out(
        f"Add kit: {points:g} trade points to spend" if points else "Add kit",
        "Add as found",
        {"gear": thing.value, "rounds": rounds.value},
        row(section, thing),
        Text(survivor.gear_in_words(gear[thing.value]), tone="muted", least_lines=5 if gear[thing.value].usage else 7),
        loose if gear[thing.value].usage else None,
        others=[own, buy] if points else [own],
        width=600,
    )


def item_form(state: State, member_id: int, item_id: int | None, entered: Entered = NOTHING) -> Form:
    """Without an id it is for a new item, of the players' own."""
    figures, inputs = figures_for(state, member_id), Inputs(entered)
    item = Item(0, "") if item_id is None else figures.sheet.item(item_id)
    gear, upkeep = figures.gear(item), figures.upkeep
    name = inputs.text("name", "Name", item.name)
    count = inputs.number("count", "How many", item.count, 1, carrying.MOST_OF_ONE)
    amounts = [
        inputs.text(id, label, "" if own is None else f"{own:g}", "blank" if listed is None else f"{listed:g}")
        for id, label, own, listed in (
            ("slots", "Slots", item.slots, gear.slots),
            ("value", "Value", item.value, gear.value),
            ("notches", "Notches", item.notches, 0),
        )
    ]
    dice = [("", "None"), *((each, usage.in_words(each)) for each in upkeep.usage_dice)]
    die = inputs.choice("die", "Usage die", dice, item.die)
    fragility = inputs.choice("fragility", "Fragility", capitalised(upkeep.fragility), item.fragility)
    slots, value, notches = map(decimal_in, amounts)
    return laid_out(
        item.name or "Kit of your own",
        "Save",
        {"typed": carrying.Typed(name.value, count.value, slots, value, die.value, notches or 0, fragility.value)},
        row(name, count),
        row(*amounts),
        small("Slots go by size: tiny 0.2, small 1, medium 2, large 3."),
        row(die, fragility),
        width=520,
    )
