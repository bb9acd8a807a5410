"""What the convoy does about an encounter. Each can be done once, whenever the players get to it."""

from zcampaign import limits, words
from zcampaign.campaign.models import Gang
from zcampaign.companions.road.encounters import ENCOUNTERS, check_travelling, encounter_numbered
from zcampaign.engine.calls import Play, rule
from zcampaign.errors import Refusal
from zcampaign.play.gangs import gains
from zcampaign.play.rules import scenarios
from zcampaign.play.upkeep import paying
from zcampaign.reports.rules.scenarios import newest_scenario
from zcampaign.rulebook.rolling import as_stores, describe_found
from zcampaign.rulebook.scenario import Draft

_CAUSE = "Found on the road"
_LONGEST_NAME = 40


@rule("give_road_finds")
def give_road_finds(play: Play, number: int, gang_id: int) -> str:
    encounter, gang = encounter_numbered(play, number), _on_the_road(play, gang_id)
    if not encounter.has_finds:
        gone = f"{encounter.given_to} have already taken that." if encounter.given_to else ""
        raise Refusal(gone or "There is nothing there to take.")
    found = as_stores(play.rules, play.ask_of(gang), encounter.outcome, gang.name)
    gains.receive(play, gang, None, found, _CAUSE, paying.first_bill(play, gang, play.day))
    encounter.given_to = gang.name
    ENCOUNTERS.put(play, number, encounter)
    suggested = " (as the app suggests)" if encounter.outcome.worth else ""
    play.note(f"{gang.name} take from the road: {describe_found(play.rules, found)}{suggested}", gang)
    return f"road finds for {gang.name}"


@rule("recruit_from_road")
def recruit_from_road(play: Play, number: int, gang_id: int) -> str:
    """One person, rolled in full like any survivor. Whoever is declined has been met all the same."""
    encounter, gang = encounter_numbered(play, number), _on_the_road(play, gang_id)
    if not encounter.people_waiting:
        raise Refusal("There is nobody left there to recruit.")
    encounter.met += 1
    ENCOUNTERS.put(play, number, encounter)
    return gains.meet_survivor(play, gang.id, None, play.day)


@rule("make_road_scenario")
def make_road_scenario(play: Play, number: int) -> str:
    encounter = encounter_numbered(play, number)
    if not encounter.threatens:
        raise Refusal("That is already a scenario." if encounter.scenario_id else "Nothing there is a threat.")
    what = next((part for part in encounter.outcome.said if len(part) <= _LONGEST_NAME), "trouble")
    brief = f"On the road ({encounter.place}): {encounter.result}. The convoy has to get past."
    locals = "The Strangers" if encounter.outcome.people else ""
    label = scenarios.write_scenario(
        play, Draft(f"{words.capital(what)}, day {encounter.day}", brief[: limits.NOTE], locals)
    )
    encounter.scenario_id = newest_scenario(play)
    ENCOUNTERS.put(play, number, encounter)
    return label


@rule("leave_road_encounter")
def leave_road_encounter(play: Play, number: int) -> str:
    encounter = encounter_numbered(play, number)
    if not encounter.is_waiting(play):
        raise Refusal("Nothing is waiting there.")
    encounter.left = True
    ENCOUNTERS.put(play, number, encounter)
    play.note(f"The convoy drives on from: {encounter.result}")
    return "driving on"


def _on_the_road(play: Play, gang_id: int) -> Gang:
    check_travelling(play)
    gang = play.gang(gang_id)
    if gang.retired_day is not None:
        raise Refusal(f"{gang.name} have left the convoy.")
    return gang
