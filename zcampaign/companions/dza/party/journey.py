"""A day passes, one step at a time."""

from collections.abc import Callable
from functools import partial

from zcampaign import words
from zcampaign.campaign.state import State
from zcampaign.companions.dza.party import camp, rations
from zcampaign.companions.dza.party.planning import Leg, in_days, todays_leg
from zcampaign.companions.dza.party.record import (
    AT_BASE,
    STEPS,
    Day,
    Party,
    SavedParty,
    Step,
    open_party,
    read_party,
    why_nobody_alive,
)
from zcampaign.companions.dza.party.roles import role_check
from zcampaign.companions.dza.survivor.health import conditions, rests
from zcampaign.companions.dza.survivor.health.conditions import DRINK, MEAL
from zcampaign.companions.dza.survivor.lists import DZA
from zcampaign.companions.dza.survivor.record import SavedWho
from zcampaign.companions.road.encounters import check_for_encounter, keep_encounter
from zcampaign.dice.questions import Option
from zcampaign.engine.calls import Play, rule


def _why_cannot_set_out(party: SavedParty[SavedWho]) -> str:
    leg, gallons = todays_leg(party), party.record.gallons
    if leg.training and not any(leg.training in who.sheet.proficiencies for who in party.able):
        return f"That vehicle needs someone who is proficient with {leg.training}."
    if leg.crew > max(1, len(party.able)):
        return f"That vehicle needs a crew of {leg.crew}."
    if leg.gallons > gallons:
        return f"That takes {words.counted(leg.gallons, 'gallon')}, and the party has {gallons or 'none'}."
    return ""


def why_no_step(state: State, gang_id: int, step: Step) -> str:
    party = read_party(state, gang_id)
    if step != party.today.step:
        return f"The party’s next step is {party.today.step}, not {step}."
    if dying := [who.name for who in party.living if who.sheet.dying]:
        return f"{words.listed(dying)} must be stabilised first."
    return why_nobody_alive(state, gang_id) or (_why_cannot_set_out(party) if step == "dawn" else "")


@rule("pass_party_time", why_not=why_no_step)
def pass_party_time(play: Play, gang_id: int, step: Step, onward: bool = False) -> str:
    """`step` keeps a double click from taking two steps. `onward` goes on until an encounter or the next dawn."""
    with open_party(play, gang_id) as party:
        day = party.record.day
        _take_step(party)
        while onward and party.living and party.record.day == day and not party.today.met:
            _take_step(party)
    return f"the party’s day {day}" if onward else f"{step} for the party"


def _take_step(party: Party) -> None:
    step, party.today.met = party.today.step, False
    _STEPS[step](party)
    if step == STEPS[-1]:
        party.record.today = Day()
        party.record.day += 1
    else:
        party.today.step = STEPS[STEPS.index(step) + 1]


def _pass_time(party: Party, time: str) -> None:
    for who in party.everyone:
        conditions.pass_time(who, time)


def _dawn(party: Party) -> None:
    record, leg = party.record, todays_leg(party)
    record.gallons -= leg.gallons
    record.log = []
    burnt = words.counted(leg.gallons, "gallon") if leg.gallons else ""
    party.tell(words.dotted(f"The party’s day {record.day}", leg.how, burnt))
    _pass_time(party, "dawn")
    rations.have_meal(party, "Breakfast")


def _watch_the_road(party: Party, time: str) -> None:
    plan = party.record.plan
    check = AT_BASE if plan.way == AT_BASE else plan.check
    place, outcome = check_for_encounter(party.play, party.ask, DZA, plan.terrain, check)
    if outcome is None:
        party.tell(f"{time}: no encounter")
        return
    keep_encounter(party.play, DZA, words.dotted(party.gang.name, time, place), outcome)
    met = f"{time}: {outcome.describe(party.play.rules)}."
    party.log(met)
    party.play.reminders.append(met)  # the journal has it already
    party.today.met = True
    if outcome.threat and party.today.camp_dc:
        party.play.remind("If it comes near the camp, the lookout rolls against its Stealth.", party.gang)


def _noon(party: Party) -> None:
    party.tell("Noon: a short rest")
    _pass_time(party, "noon")
    for who in party.living:
        rests.short_rest(who, party.everyone)


def _dusk(party: Party) -> None:
    camp.make_camp(party)
    _pass_time(party, "dusk")


def _evening(party: Party) -> None:
    leg = todays_leg(party)
    if leg.tenths and party.record.tenths_left:
        _find_the_way(party, leg)
    _forage(party, leg)


def _find_the_way(party: Party, leg: Leg) -> None:
    record = party.record
    passed, roll = role_check(party, "guide", "int", "Survival", record.plan.guide_dc, "guiding", leg.guide)
    record.tenths_left = max(0, record.tenths_left + (-leg.tenths if passed else party.lists.lost_tenths))
    if record.tenths_left:
        party.tell(f"{'On track' if passed else 'Lost'} ({roll}). {in_days(record.tenths_left)} to go")
    else:
        party.tell(f"The party reaches {record.destination} ({roll}).", remind=True)


def _forage(party: Party, leg: Leg) -> None:
    if not leg.forage:
        party.tell("No time to forage at this pace")
        return
    passed, roll = role_check(party, "forager", "wis", "Survival", party.record.plan.forage_dc, "foraging", leg.forage)
    if not passed:
        party.tell(f"Nothing foraged ({roll})")
        return
    found = max(0, party.ask.roll("forage", party.lists.forage, "Rations foraged"))
    splits = [f"{words.counted(meals, 'meal')}, {words.counted(found - meals, 'drink')}" for meals in range(found + 1)]
    held = words.listed(words.counted(rations.held(party, each), each.name) for each in (MEAL, DRINK))
    options = [(meals, Option(str(meals), split)) for meals, split in enumerate(splits)]
    meals = party.ask.choose(
        "forage-food", f"{found} rations foraged: how many are food?", options, f"The party has {held}."
    )
    rations.share_out(party, MEAL, meals)
    rations.share_out(party, DRINK, found - meals)
    party.tell(f"Foraged {splits[meals]} ({roll})")


def _night(party: Party) -> None:
    rations.have_meal(party, "Dinner")
    _watch_the_road(party, "Night")


_STEPS: dict[Step, Callable[[Party], None]] = {
    "dawn": _dawn,
    "morning": partial(_watch_the_road, time="Morning"),
    "noon": _noon,
    "afternoon": partial(_watch_the_road, time="Afternoon"),
    "dusk": _dusk,
    "evening": _evening,
    "night": _night,
    "sleep": camp.sleep,
}
