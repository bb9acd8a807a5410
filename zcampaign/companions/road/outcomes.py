"""What the convoy does about an encounter. Each can be done once, whenever the players get to it."""

from zcampaign import limits, words
from zcampaign.campaign.state import State
from zcampaign.companions.road.encounters import why_not_travelling
from zcampaign.companions.road.events import DroveOn, FindsTaken
from zcampaign.companions.road.record import ENCOUNTERS, encounter_numbered
from zcampaign.engine.calls import Play, rule
from zcampaign.play.gangs import gains
from zcampaign.play.rules import scenarios
from zcampaign.play.upkeep import paying
from zcampaign.reports.rules.scenarios import newest_scenario
from zcampaign.rulebook.rolling import as_stores
from zcampaign.rulebook.scenario import Draft

_CAUSE = "Found on the road"
_LONGEST_NAME = 40


def why_no_giving(state: State, number: int, gang_id: int | None = None) -> str:
    encounter = encounter_numbered(state, number)
    if reason := _why_no_gang(state, gang_id):
        return reason
    if encounter.given_to:
        return f"{encounter.given_to} have already taken that."
    return "" if encounter.has_finds else "There is nothing there to take."


@rule("give_road_finds", why_not=why_no_giving)
def give_road_finds(play: Play, number: int, gang_id: int) -> str:
    encounter, gang = encounter_numbered(play, number), play.gang(gang_id)
    found = as_stores(play.rules, play.ask_of(gang), encounter.outcome, gang.name)
    gains.receive(play, gang, None, found, _CAUSE, paying.first_bill(play, gang, play.day))
    encounter.given_to = gang.name
    ENCOUNTERS.put(play, number, encounter)
    play.record(FindsTaken(gang.id, number, tuple(found), suggested=bool(encounter.outcome.worth)))
    return f"road finds for {gang.name}"


def why_no_recruit(state: State, number: int, gang_id: int | None = None) -> str:
    people = encounter_numbered(state, number).people_waiting
    return _why_no_gang(state, gang_id) or ("" if people else "There is nobody left there to recruit.")


@rule("recruit_from_road", why_not=why_no_recruit)
def recruit_from_road(play: Play, number: int, gang_id: int) -> str:
    """One person, rolled in full like any survivor. Whoever is declined counts as met."""
    encounter = encounter_numbered(play, number)
    encounter.met += 1
    ENCOUNTERS.put(play, number, encounter)
    return gains.meet_survivor(play, gang_id, None, play.day)


def why_no_scenario(state: State, number: int) -> str:
    encounter = encounter_numbered(state, number)
    if encounter.scenario_id:
        return "That is already a scenario."
    return "" if encounter.threatens else "Nothing there is a threat."


@rule("make_road_scenario", why_not=why_no_scenario)
def make_road_scenario(play: Play, number: int) -> str:
    encounter = encounter_numbered(play, number)
    what = next((part for part in encounter.outcome.said if len(part) <= _LONGEST_NAME), "trouble")
    brief = f"On the road ({encounter.place}): {encounter.result}. The convoy has to get past."
    locals = "The Strangers" if encounter.outcome.people else ""
    label = scenarios.write_scenario(
        play, Draft(f"{words.capital(what)}, day {encounter.day}", brief[: limits.NOTE], locals)
    )
    encounter.scenario_id = newest_scenario(play)
    ENCOUNTERS.put(play, number, encounter)
    return label


def why_no_leaving(state: State, number: int) -> str:
    return "" if encounter_numbered(state, number).is_waiting(state) else "Nothing is waiting there."


@rule("leave_road_encounter", why_not=why_no_leaving)
def leave_road_encounter(play: Play, number: int) -> str:
    encounter = encounter_numbered(play, number)
    encounter.left = True
    ENCOUNTERS.put(play, number, encounter)
    play.record(DroveOn(None, number))
    return "driving on"


def _why_no_gang(state: State, gang_id: int | None) -> str:
    """Why that gang can take nothing from the road or, with none picked yet, why no gang can."""
    if reason := why_not_travelling(state):
        return reason
    if gang_id is None:
        return "" if state.gangs() else "There is no gang yet."
    gang = state.gang(gang_id)
    return "" if gang.retired_day is None else f"{gang.name} have left the convoy."
