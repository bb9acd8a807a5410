"""The party's page: its figures, the next step of its day, its people, what has happened, and its base."""

from functools import partial

from zcampaign import words
from zcampaign.campaign.state import State
from zcampaign.companions.characters.reports.forms import (
    NOTHING,
)
from zcampaign.companions.characters.reports.views import (
    GAP,
    Action,
    Card,
    Entered,
    Figure,
    Grid,
    Link,
    Row,
    Sheet,
    Text,
    button,
    caption,
    card,
    column,
    entry,
    lines,
    menu,
    row,
    small,
)
from zcampaign.companions.dza.party import activities, base, camp, journey, planning, rations
from zcampaign.companions.dza.party.lists import party_lists
from zcampaign.companions.dza.party.record import (
    AT_BASE,
    ROLES,
    STEPS,
    SavedParty,
    Step,
    read_party,
)
from zcampaign.companions.dza.reports import party_forms as forms
from zcampaign.companions.dza.survivor.figures import figures_of
from zcampaign.companions.dza.survivor.health import conditions
from zcampaign.companions.dza.survivor.lists import DZA, lists_of
from zcampaign.companions.dza.survivor.record import FATES, NEEDS, SavedWho
from zcampaign.companions.road.routes import route_of
from zcampaign.engine.calls import Call
from zcampaign.engine.offers import Group, Offer, Offers, form_offer, offer
from zcampaign.reports.views import Tone

_NEXT: dict[Step, str] = {
    "dawn": "Breakfast and set out",
    "morning": "Travel the morning",
    "noon": "Rest at noon",
    "afternoon": "Travel the afternoon",
    "dusk": "Make camp",
    "evening": "Guide and forage",
    "night": "Dinner and watch",
    "sleep": "Sleep",
}
_NEXT_AT_BASE = _NEXT | {
    "dawn": "Breakfast",
    "morning": "Spend the morning",
    "afternoon": "Spend the afternoon",
    "evening": "Forage",
}
_LOG_LINES = 12
_BUTTON_WIDTH = 100


def party_page(state: State, gang_id: int, entered: Entered = NOTHING) -> Sheet:
    party = read_party(state, gang_id)
    left = column(_people(party), _base(party), GAP, share=6)
    return Sheet(_headline(party), body=(_day(party), row(left, _today(party))))


def plan_in_words(party: SavedParty[SavedWho]) -> str:
    leg, terrain = planning.todays_leg(party), route_of(party.state.rules, DZA).terrains[party.record.plan.terrain]
    scouting = "" if leg.scout == "normal" else f"scouting and hiding tracks with {leg.scout}"
    return words.dotted(leg.how, terrain.name, scouting)


def unfilled_roles(party: SavedParty[SavedWho]) -> str:
    """A warning about the checks that will fail because nobody is there to make them."""
    leg = planning.todays_leg(party)
    needed = {"guide": leg.tenths and party.record.tenths_left, "forager": leg.forage, "lookout": True}
    roles = [role for role in ROLES if needed.get(role) and not party.in_role(role)]
    if not roles:
        return ""
    return f"No {words.listed(roles, 'or')}: {'those checks fail' if len(roles) > 1 else 'that check fails'}"


def _headline(party: SavedParty[SavedWho]) -> tuple[Figure, ...]:
    record, gang_id, gallons = party.record, party.gang.id, planning.todays_leg(party).gallons
    daily = max(1, len(party.living)) * lists_of(party.state.rules).making.meals_a_day

    def supply(title: str, ration: conditions.Ration, icon: str) -> Figure:
        held = rations.held(party, ration)
        lasts = words.counted(held // daily, "day") if held >= daily else "under a day"
        return Figure(title, str(held), lasts, "muted" if held >= daily else "bad", menu(supply_offers, gang_id), icon)

    plan, camp_dc = menu(plan_offers, gang_id), party.today.camp_dc
    bound = record.destination if record.tenths_left else "arrived" if record.destination else "no journey"
    fuel: Tone = "bad" if party.today.step == "dawn" and gallons > record.gallons else "muted"
    return (
        Figure("Day", str(record.day), f"camp DC {camp_dc}" if camp_dc else "", menu=plan, icon="weather-sunset-up"),
        Figure("Days to go", f"{record.tenths_left / 10:g}", bound, menu=plan, icon="road-variant"),
        supply("Meals", conditions.MEAL, "food-drumstick"),
        supply("Drinks", conditions.DRINK, "water"),
        Figure(
            "Gallons",
            str(record.gallons),
            f"{gallons} a day" if gallons else "",
            fuel,
            menu(fuel_offers, gang_id),
            icon="fuel",
        ),
    )


def _day(party: SavedParty[SavedWho]) -> Card:
    state, gang_id, now = party.state, party.gang.id, party.today.step
    steps = (
        Text(step.title(), "name", fit="whole") if step == now else Text(step.title(), "small", "muted", "whole")
        for step in STEPS
    )
    label = (_NEXT_AT_BASE if party.record.plan.way == AT_BASE else _NEXT)[now]
    next_step = offer(state, label, Call(journey.pass_party_time, gang_id, now))
    all_steps = "Takes every step to the next dawn, and stops at an encounter."
    onward = offer(state, "A day passes", Call(journey.pass_party_time, gang_id, now, True), detail=all_steps)
    return card(
        row(
            column(row(*steps, GAP), Text(plan_in_words(party), tone="muted", fit="cut")),
            button(_plan_offer(state, gang_id, "Plan…"), "large"),
            button(onward, "large"),
            button(next_step, "primary", width=176),
        ),
        Text(next_step.why_not, tone="bad"),
    )


def _people(party: SavedParty[SavedWho]) -> Card:
    head = caption("Survivors"), Text(unfilled_roles(party), "small", "bad", "cut")
    return card(Grid(tuple(_person(party, who) for who in party.everyone), 1, head, "survivors", per_page=6))


def _person(party: SavedParty[SavedWho], who: SavedWho) -> Row:
    role, activity = party.record.roles.get(who.id), party.today.activities.get(who.id, "")
    opening = partial(Action, why_not="" if who.sheet.can_act else f"{who.name} cannot act.", width=_BUTTON_WIDTH)
    roles, evening = menu(role_offers, party.gang.id, who.id), menu(activity_offers, party.gang.id, who.id)
    return row(
        entry(who.name, _how_they_are(who)),
        opening((role or "no role").capitalize(), roles, name=f"Role of {who.name}: {role or 'none'}"),
        opening("✓ Activity" if activity else "Activity", evening, name=f"Activity of {who.name}", tip=activity),
    )


def _how_they_are(who: SavedWho) -> Text:
    sheet, figures = who.sheet, figures_of(who)
    if sheet.fate != "alive":
        return Text(words.capital(FATES[sheet.fate]), "small", "bad", "cut")
    tracks, fine = figures.lists.tracks, figures.upkeep.starting_stage
    needs = ", ".join(tracks[id].stage(sheet.tracks[id]).lower() for id in NEEDS if sheet.tracks[id] > fine)
    worn = f"exhaustion {figures.exhaustion}" if figures.exhaustion else ""
    health = "Dying" if sheet.dying else f"{sheet.hp.now}/{sheet.hp.most} HP"
    text = words.dotted(health, "rot" if sheet.rot else "", worn, f"stress {sheet.tracks['stress']}", needs)
    return Text(text, "small", "bad" if worn or sheet.hp.bloodied or sheet.rot else "muted", "cut")


def _base(party: SavedParty[SavedWho]) -> Card:
    gang_id, rows = party.gang.id, []
    add = form_offer(party.state, "Add a door or window…", base.add_base_opening, forms.opening_form, gang_id=gang_id)
    for each in party.record.openings:
        tone: Tone = "bad" if not each.hp else "good" if each.ac >= party.lists.base.horde_proof else "muted"
        work = menu(opening_offers, gang_id, each.id)
        fortify = Action("Fortify", work, name=f"Fortify {each.name}", width=_BUTTON_WIDTH)
        rows.append(row(entry(each.name, Text(base.describe_opening(each), "small", tone, "cut")), fortify))
    return card(row(caption("Base"), GAP, button(add), Action("Horde", menu(horde_offers, gang_id))), *rows)


def _today(party: SavedParty[SavedWho]) -> Card:
    *earlier, newest = party.record.log[-_LOG_LINES:] or ["Give out the roles, make a plan, and set out."]
    road = Action("Open on the Road", Link("Road"), "waiting") if party.today.met else None
    why_not = watch_offers(party.state, party.gang.id)[0].why_not
    watch = Action("Lookout", menu(watch_offers, party.gang.id), why_not=why_not)
    return card(row(caption("Today"), GAP, road, watch), lines(small("\n".join(earlier)), Text(newest)), share=5)


def _plan_offer(state: State, gang_id: int, label: str) -> Offer:
    return form_offer(state, label, planning.plan_party_day, forms.plan_form, gang_id=gang_id)


def plan_offers(state: State, gang_id: int) -> Offers:
    return (_plan_offer(state, gang_id, "Plan the journey…"),)


def supply_offers(state: State, gang_id: int) -> Offers:
    return (form_offer(state, "Take on supplies…", planning.supply_party, forms.supplies_form, gang_id=gang_id),)


def fuel_offers(state: State, gang_id: int) -> Offers:
    set_them = form_offer(state, "Set the gallons…", planning.set_party_fuel, forms.gallons_form, gang_id=gang_id)
    return *supply_offers(state, gang_id), set_them


def role_offers(state: State, gang_id: int, member_id: int) -> Offers:
    now, give = read_party(state, gang_id).record.roles.get(member_id), planning.give_party_role
    return tuple(
        offer(state, (role or "no role").capitalize(), Call(give, gang_id, member_id, role), ticked=role == now)
        for role in (*ROLES, None)
    )


def activity_offers(state: State, gang_id: int, member_id: int) -> Offers:
    return tuple(
        offer(state, each.name, Call(activities.do_camp_activity, gang_id, member_id, id))
        for id, each in party_lists(state.rules).activities.items()
    )


def watch_offers(state: State, gang_id: int) -> tuple[Offer, ...]:
    return tuple(
        form_offer(state, label, camp.watch_party_camp, forms.watch_form, gang_id=gang_id, intruder=intruder)
        for label, intruder in (("An intruder…", True), ("A false alarm…", False))
    )


def opening_offers(state: State, gang_id: int, id: int) -> Offers:
    work = (
        offer(state, f"By {who.name}", Call(base.fortify_base_opening, gang_id, id, who.id))
        for who in read_party(state, gang_id).everyone
    )
    set_hp = form_offer(
        state, "Set its hit points…", base.set_base_opening_hp, forms.opening_hp_form, gang_id=gang_id, id=id
    )
    return *work, Group("", (set_hp, offer(state, "Remove it", Call(base.remove_base_opening, gang_id, id))))


def horde_offers(state: State, gang_id: int) -> Offers:
    return (
        offer(state, "Hide from a horde", Call(base.hide_party_from_horde, gang_id)),
        offer(state, "Wait an hour", Call(base.wait_out_horde, gang_id)),
    )
