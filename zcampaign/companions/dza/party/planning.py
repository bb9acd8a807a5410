"""Before setting out: the destination, the way of travelling, the roles and the supplies."""

from math import ceil
from typing import NamedTuple

from zcampaign import limits, words
from zcampaign.campaign import ledger
from zcampaign.campaign.state import State
from zcampaign.companions.characters.checks import Edge
from zcampaign.companions.dza.party import rations
from zcampaign.companions.dza.party.lists import vehicles
from zcampaign.companions.dza.party.record import (
    AT_BASE,
    ON_FOOT,
    Plan,
    Role,
    SavedParty,
    open_party,
    read_party,
    why_no_party,
    why_nobody_alive,
)
from zcampaign.companions.dza.survivor.checks import check_dc
from zcampaign.companions.dza.survivor.health.conditions import DRINK, MEAL
from zcampaign.companions.dza.survivor.lists import DZA, lists_of
from zcampaign.companions.dza.survivor.record import SavedWho
from zcampaign.companions.entries import entry
from zcampaign.companions.road.routes import route_of
from zcampaign.engine.calls import Play, rule
from zcampaign.errors import Refusal
from zcampaign.rulebook.rules import FOOD, FUEL

MOST_DAYS, MOST_HOURS, MOST_SUPPLIES = 999, 24, 999


class Leg(NamedTuple):
    """How far a day's plan takes the party, and what it needs."""

    how: str
    tenths: int = 0
    guide: Edge = "normal"
    forage: Edge | None = "normal"
    scout: Edge = "normal"
    gallons: int = 0
    training: str = ""
    crew: int = 0


def todays_leg(party: SavedParty[SavedWho]) -> Leg:
    lists, plan = party.lists, party.record.plan
    if plan.way == AT_BASE:
        return Leg("At base")
    pace = entry(lists.paces, plan.pace if plan.way == ON_FOOT else "medium", "pace")
    if plan.way == ON_FOOT:
        how = f"On foot at a {pace.name.lower()} pace, {pace.miles} miles"
        return Leg(how, pace.tenths, pace.guide, pace.forage, pace.scout)
    vehicle = entry(vehicles(party.state.rules), plan.way, "vehicle")
    count, miles = ceil(len(party.living) / vehicle.seats), vehicle.mph * plan.hours
    how = f"{vehicle.name}{f' × {count}' if count > 1 else ''} for {words.counted(plan.hours, 'hour')}, {miles:g} miles"
    gallons = count * plan.hours * lists.gallons_an_hour if vehicle.has_engine else 0
    tenths = int(miles * 10 // lists.miles_a_day)
    return Leg(how, tenths, pace.guide, pace.forage, pace.scout, gallons, vehicle.training, vehicle.crew)


def in_days(tenths: int) -> str:
    return f"{tenths / 10:g} day{'' if tenths == 10 else 's'}"


def why_no_plan(state: State, gang_id: int, plan: Plan | None = None) -> str:
    party = read_party(state, gang_id)
    was = party.record.plan
    if plan and party.today.step != "dawn" and (was.way, was.pace, was.hours) != (plan.way, plan.pace, plan.hours):
        return "The party has set out. Its way and its pace can change at dawn."
    return ""


@rule("plan_party_day", why_not=why_no_plan)
def plan_party_day(play: Play, gang_id: int, plan: Plan, destination: str = "", days: float = 0) -> str:
    """The plan holds from day to day. All but the way of travelling can be changed after dawn."""
    with open_party(play, gang_id) as party:
        record, route = party.record, route_of(play.rules, DZA)
        limits.check_number(plan.hours, "The hours on the move", MOST_HOURS, 1)
        for dc in (plan.guide_dc, plan.forage_dc, plan.camp_dc):
            check_dc(dc)
        entry(route.checks, plan.check, "encounter check")
        terrain = entry(route.terrains, plan.terrain, "terrain")
        if not 0 <= days <= MOST_DAYS:
            raise Refusal(f"A journey can be from 0 to {MOST_DAYS} days long.")
        record.plan, record.tenths_left = plan, round(days * 10)
        record.destination = limits.check_name(destination, "The destination", needed=bool(record.tenths_left))
        bound = f"{in_days(record.tenths_left)} to {record.destination}" if record.tenths_left else ""
        how = todays_leg(party).how
        play.note(f"The party’s plan: {words.dotted(how, terrain.name, bound)}", party.gang)
    return "planning the party’s day"


def why_no_role(state: State, gang_id: int, member_id: int, role: Role | None) -> str:
    """Someone without a role can still be made lookout, until camp is made."""
    party = read_party(state, gang_id)
    party.actor(member_id)
    late_lookout = role == "lookout" and member_id not in party.record.roles and not party.today.camp_dc
    return "" if party.today.step == "dawn" or late_lookout else "The party has set out: roles can change at dawn."


@rule("give_party_role", why_not=why_no_role)
def give_party_role(play: Play, gang_id: int, member_id: int, role: Role | None) -> str:
    with open_party(play, gang_id) as party:
        who, roles = party.actor(member_id), party.record.roles
        roles.pop(member_id, None)
        if role:
            roles[member_id] = role
        who.note(f"{who.name} is {role}" if role else f"{who.name} has no role")
    return f"{who.name}’s role"


@rule("supply_party", why_not=why_nobody_alive)
def supply_party(play: Play, gang_id: int, food: int, fuel: int, drinks: int) -> str:
    """Food and fuel come out of the gang's stores, which hold no water."""
    with open_party(play, gang_id) as party:
        for amount, what in ((food, "Food"), (fuel, "Fuel"), (drinks, "Drinks")):
            limits.check_number(amount, what, MOST_SUPPLIES)
        ledger.enter(play, party.gang, FOOD, -food, "Taken by the party")
        ledger.enter(play, party.gang, FUEL, -fuel, "Taken by the party")
        meals = food * lists_of(play.rules).making.meals_a_day
        rations.share_out(party, MEAL, meals)
        rations.share_out(party, DRINK, drinks)
        party.record.gallons += fuel
        taken = [words.counted(*each) for each in ((meals, "meal"), (drinks, "drink"), (fuel, "gallon")) if each[0]]
        party.tell(f"The party takes on {words.listed(taken) or 'nothing'}")
    return "supplying the party"


@rule("set_party_fuel", why_not=why_no_party)
def set_party_fuel(play: Play, gang_id: int, gallons: int) -> str:
    with open_party(play, gang_id) as party:
        play.note(f"The party’s gallons, by hand: {party.record.gallons} → {gallons}", party.gang)
        party.record.gallons = limits.check_number(gallons, "Gallons", limits.STOCK)
    return "setting the party’s fuel"
