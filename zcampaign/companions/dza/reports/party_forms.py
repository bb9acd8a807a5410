"""The forms of the party's page."""

from collections.abc import Iterable

from zcampaign import limits, words
from zcampaign.campaign import ledger
from zcampaign.campaign.state import State
from zcampaign.companions.characters import hit_points
from zcampaign.companions.characters.reports.forms import (
    NOTHING,
    Inputs,
    by_name,
    capitalised,
    decimal_in,
    laid_out,
)
from zcampaign.companions.characters.reports.views import (
    GAP,
    Entered,
    Input,
    Text,
    row,
)
from zcampaign.companions.dza.party import base, planning
from zcampaign.companions.dza.party.lists import Difficulty, party_lists, vehicles
from zcampaign.companions.dza.party.record import (
    AT_BASE,
    ON_FOOT,
    Plan,
    read_party,
)
from zcampaign.companions.dza.reports.forms import USUAL_DC
from zcampaign.companions.dza.survivor import checks
from zcampaign.companions.dza.survivor.lists import DZA, lists_of
from zcampaign.companions.road.reports import check_label
from zcampaign.companions.road.routes import route_of
from zcampaign.engine.offers import Field, Form, number_form
from zcampaign.rulebook.rules import FOOD, FUEL


def plan_form(state: State, gang_id: int, entered: Entered = NOTHING) -> Form:
    party, route, inputs = read_party(state, gang_id), route_of(state.rules, DZA), Inputs(entered)
    record, plan, lists = party.record, party.record.plan, party.lists

    def difficulty(name: str, label: str, levels: Iterable[Difficulty], dc: int) -> Input:
        return inputs.choice(name, label, [(each.dc, f"DC {each.dc}: {each.name}") for each in levels], dc)

    destination = inputs.text("destination", "Destination", record.destination, "None")
    left = f"{record.tenths_left / 10:g}" if record.tenths_left else ""
    days = inputs.text("days", "Days to go", left, f"Of {lists.miles_a_day} miles each")
    rides = [(id, f"{each.name}, {each.mph:g} mph") for id, each in vehicles(state.rules).items()]
    way = inputs.choice("way", "Way", [(ON_FOOT, "On foot"), (AT_BASE, "Staying at base"), *rides], plan.way)
    paces = [(id, f"{each.name}, {each.miles} miles") for id, each in lists.paces.items()]
    pace = inputs.choice("pace", "Pace", paces, plan.pace)
    hours = inputs.number("hours", "Hours", plan.hours, 1, planning.MOST_HOURS)
    terrain = inputs.choice("terrain", "Terrain", by_name(route.terrains), plan.terrain)
    away = [(id, check_label(each)) for id, each in route.checks.items() if id != AT_BASE]
    check = inputs.choice("check", "Encounters", away, plan.check)
    rest = (
        difficulty("guide_dc", "Finding the way", lists.guidance, plan.guide_dc),
        difficulty("forage_dc", "Foraging", lists.foraging, plan.forage_dc),
        difficulty("camp_dc", "Making camp", lists.camping, plan.camp_dc),
        inputs.tick("alarms", "The lookout has traps or alarms", plan.alarms),
        inputs.tick("armoured", "They sleep in their armour, with disadvantage", plan.armoured),
        inputs.tick("sanctuary", "The night is spent in a sanctuary, which heals all stress", plan.sanctuary),
    )
    planned = Plan(**{each.name: each.value for each in (way, pace, hours, terrain, check, *rest)})
    return laid_out(
        "The party’s plan",
        "Save",
        {"plan": planned, "destination": destination.value, "days": decimal_in(days) or 0},
        row(destination, days),
        row(way, {ON_FOOT: pace, AT_BASE: None}.get(way.value, hours)),
        row(terrain, None if way.value == AT_BASE else check),
        *rest,
        width=640,
    )


def supplies_form(state: State, gang_id: int, entered: Entered = NOTHING) -> Form:
    inputs, most = Inputs(entered), planning.MOST_SUPPLIES
    food, fuel = (ledger.stock(state.gang(gang_id), item) for item in (FOOD, FUEL))
    taken = (
        inputs.number("food", "Food", 0, 0, min(food, most)),
        inputs.number("fuel", "Fuel", 0, 0, min(fuel, most)),
        inputs.number("drinks", "Drinks", 0, 0, most),
    )
    meals = words.counted(lists_of(state.rules).making.meals_a_day, "meal")
    note = (
        f"The gang’s stores hold {food} food, each {meals}, and {fuel} fuel, each a gallon. Drinks cost them nothing."
    )
    arguments = {each.name: each.value for each in taken}
    return laid_out("Take on supplies", "Take", arguments, Text(note, tone="muted"), row(*taken, GAP))


def watch_form(state: State, intruder: bool) -> Form:
    dc = Field("dc", "Their Stealth" if intruder else "DC", "number", USUAL_DC, 1, checks.HIGHEST_DC)
    return Form("An intruder" if intruder else "A false alarm", (dc,), "The lookout rolls Perception.", "Roll")


def opening_form(state: State, entered: Entered = NOTHING) -> Form:
    lists, inputs = party_lists(state.rules).base, Inputs(entered)
    kind = inputs.choice("kind", "Kind", by_name(lists.openings))
    size = inputs.choice("size", "Size", capitalised(lists.sizes))
    name = inputs.text("name", "Name", hint="Such as “Back door”")
    arguments = {each.name: each.value for each in (kind, size, name)}
    return laid_out("A door or a window", "Add", arguments, row(kind, size), name)


def gallons_form(state: State, gang_id: int) -> Form:
    gallons = min(read_party(state, gang_id).record.gallons, limits.STOCK)
    return number_form("Gallons", "gallons", gallons, 0, limits.STOCK)


def opening_hp_form(state: State, gang_id: int, id: int) -> Form:
    return number_form("Hit points", "hp", base.opening_of(read_party(state, gang_id), id).hp, 0, hit_points.MOST)
