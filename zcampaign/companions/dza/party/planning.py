"""Before setting out: the destination, the way of travelling, the roles and the supplies."""

from math import ceil
from typing import NamedTuple

from zcampaign import limits, words
from zcampaign.campaign import ledger
from zcampaign.companions.characters.checks import Edge
from zcampaign.companions.dza.party import rations
from zcampaign.companions.dza.party.lists import party_lists, vehicles
from zcampaign.companions.dza.party.record import AT_BASE, ON_FOOT, Plan, Record, Role, open_party
from zcampaign.companions.dza.survivor.checks import check_dc
from zcampaign.companions.dza.survivor.conditions import DRINK, MEAL
from zcampaign.companions.dza.survivor.lists import DZA, lists_of
from zcampaign.companions.entries import entry
from zcampaign.companions.road.routes import route_of
from zcampaign.engine.calls import Play, rule
from zcampaign.errors import Refusal
from zcampaign.rulebook.rules import FOOD, FUEL, Rules

MOST_DAYS, MOST_HOURS, MOST_SUPPLIES = 999, 24, 999


class Leg(NamedTuple):
    """What a day's plan comes to."""

    how: str
    tenths: int = 0
    guide: Edge = "normal"
    forage: Edge | None = "normal"
    scout: Edge = "normal"
    gallons: int = 0
    training: str = ""
    crew: int = 0


def leg_of(rules: Rules, plan: Plan, people: int) -> Leg:
    lists = party_lists(rules)
    if plan.way == AT_BASE:
        return Leg("At base")
    pace = entry(lists.paces, plan.pace if plan.way == ON_FOOT else "medium", "pace")
    if plan.way == ON_FOOT:
        how = f"On foot at a {pace.name.lower()} pace, {pace.miles} miles"
        return Leg(how, pace.tenths, pace.guide, pace.forage, pace.scout)
    vehicle = entry(vehicles(rules), plan.way, "vehicle")
    count, miles = ceil(people / vehicle.seats), vehicle.mph * plan.hours
    how = f"{vehicle.name}{f' × {count}' * (count > 1)} for {words.counted(plan.hours, 'hour')}, {miles:g} miles"
    gallons = count * plan.hours * lists.gallons_an_hour * vehicle.has_engine
    tenths = int(miles * 10 // lists.miles_a_day)
    return Leg(how, tenths, pace.guide, pace.forage, pace.scout, gallons, vehicle.training, vehicle.crew)


def in_days(tenths: int) -> str:
    return f"{tenths / 10:g} day{'s' * (tenths != 10)}"


@rule("plan_party_day")
def plan_party_day(play: Play, gang_id: int, plan: Plan, destination: str = "", days: float = 0) -> str:
    """The plan holds from day to day. The country and the weather can change at any hour."""
    with open_party(play, gang_id) as party:
        record, was, route = party.record, party.record.plan, route_of(play.rules, DZA)
        if party.today.step != "dawn" and (was.way, was.pace, was.hours) != (plan.way, plan.pace, plan.hours):
            raise Refusal("The party has set out. Its way and its pace can change at dawn.")
        limits.check_number(plan.hours, "The hours on the move", MOST_HOURS, 1)
        for dc in (plan.guide_dc, plan.forage_dc, plan.camp_dc):
            check_dc(dc)
        entry(route.checks, plan.check, "encounter check")
        terrain = entry(route.terrains, plan.terrain, "terrain")
        if not 0 <= days <= MOST_DAYS:
            raise Refusal(f"A journey can be from 0 to {MOST_DAYS} days long.")
        record.plan, record.tenths_left = plan, round(days * 10)
        record.destination = limits.check_name(destination, "The destination", needed=bool(record.tenths_left))
        bound = f"{in_days(record.tenths_left)} to {record.destination}" * bool(record.tenths_left)
        how = leg_of(play.rules, plan, len(party.living)).how
        play.note(f"The party’s plan: {words.dotted(how, terrain.name, bound)}", party.gang)
    return "planning the party’s day"


def why_not_role(record: Record, member_id: int, role: Role | None) -> str:
    """Someone without a role can still be made lookout, up to the making of camp."""
    late_lookout = role == "lookout" and member_id not in record.roles and not record.today.camp_dc
    return "" if record.today.step == "dawn" or late_lookout else "roles can change at dawn"


@rule("give_party_role")
def give_party_role(play: Play, gang_id: int, member_id: int, role: Role | None) -> str:
    with open_party(play, gang_id) as party:
        who, roles = party.actor(member_id), party.record.roles
        if why_not := why_not_role(party.record, member_id, role):
            raise Refusal(f"The party has set out: {why_not}.")
        roles.pop(member_id, None)
        if role:
            roles[member_id] = role
        who.note(f"{who.name} is {role}" if role else f"{who.name} has no role")
    return f"{who.name}’s role"


@rule("supply_party")
def supply_party(play: Play, gang_id: int, food: int, fuel: int, drinks: int) -> str:
    """Food and fuel come out of the gang's stores, which hold no water."""
    with open_party(play, gang_id) as party:
        for amount, what in ((food, "Food"), (fuel, "Fuel"), (drinks, "Drinks")):
            limits.check_number(amount, what, MOST_SUPPLIES)
        if not party.living:
            raise Refusal("Nobody in the party is alive.")
        ledger.enter(play, party.gang, FOOD, -food, "Taken by the party")
        ledger.enter(play, party.gang, FUEL, -fuel, "Taken by the party")
        meals = food * lists_of(play.rules).making.meals_a_day
        rations.share_out(party, MEAL, meals)
        rations.share_out(party, DRINK, drinks)
        party.record.gallons += fuel
        taken = [words.counted(*each) for each in ((meals, "meal"), (drinks, "drink"), (fuel, "gallon")) if each[0]]
        party.tell(f"The party takes on {words.listed(taken) or 'nothing'}")
    return "supplying the party"


@rule("set_party_fuel")
def set_party_fuel(play: Play, gang_id: int, gallons: int) -> str:
    with open_party(play, gang_id) as party:
        play.note(f"The party’s gallons, by hand: {party.record.gallons} → {gallons}", party.gang)
        party.record.gallons = limits.check_number(gallons, "Gallons", limits.STOCK)
    return "setting the party’s fuel"
