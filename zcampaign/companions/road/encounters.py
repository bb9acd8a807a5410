"""Rolling what the convoy meets."""

from zcampaign import words
from zcampaign.campaign.state import State
from zcampaign.companions.entries import entry
from zcampaign.companions.road.events import EncounterAddedTo, EncounterRolled
from zcampaign.companions.road.record import ENCOUNTERS, Encounter, encounter_numbered
from zcampaign.companions.road.routes import Extra, route_of
from zcampaign.companions.road.threats import queue_zombies
from zcampaign.dice.ask import Ask
from zcampaign.engine.calls import Play, rule
from zcampaign.rulebook.rolling import Outcome, roll_table

_RECENT = 6  # older ones with nothing left to do are in the journal only


def why_not_travelling(state: State) -> str:
    if state.campaign.ended:
        return "The campaign has ended."
    return "The road lies between two games. End today’s game first." if state.game_under_way else ""


def why_no_road(state: State, companion: str) -> str:
    route_of(state.rules, companion)  # refuses if it is off
    return ""


def why_no_encounter(state: State, companion: str) -> str:
    return why_not_travelling(state) or why_no_road(state, companion)


@rule("roll_road_encounter", why_not=why_no_encounter)
def roll_road_encounter(play: Play, companion: str, terrain: str, check: str, by_hand: bool) -> str:
    """With no check, there is always an encounter."""
    place, outcome = check_for_encounter(play, play.ask.with_dice(by_hand=by_hand), companion, terrain, check)
    keep_encounter(play, companion, place, outcome or Outcome(["No encounter"]))
    return "road encounter"


def check_for_encounter(play: Play, ask: Ask, companion: str, terrain: str, check: str) -> tuple[str, Outcome | None]:
    """The place in words, and what was met there."""
    route = route_of(play.rules, companion)
    land = entry(route.terrains, terrain, "terrain")
    test = entry(route.checks, check, "encounter check") if check else None
    place = words.dotted(land.name, test.name if test else "")
    if test and ask.roll("encounter-check", test.die, f"{place}: an encounter on {test.needs} or more") < test.needs:
        return place, None
    return place, _roll(play, ask, land.table, land.modifier)


@rule("roll_road_extra", why_not=why_no_road)
def roll_road_extra(play: Play, companion: str, extra: str, situation: str, by_hand: bool) -> str:
    """Rolls one of the road's other tables, such as a building. This is allowed during a game too."""
    chosen = entry(route_of(play.rules, companion).lone_extras, extra, "table")
    outcome = _roll_extra(play, chosen, situation, by_hand)
    number = keep_encounter(play, companion, words.dotted(chosen.name, situation), outcome)
    if play.game_under_way and (encounter := encounter_numbered(play, number)).zombies:
        queue_zombies(play, play.ask.with_dice(by_hand=by_hand), number, encounter)
    return f"roll on {play.rules.name(chosen.table)}"


def why_no_adding(state: State, number: int, extra: str) -> str:
    if extra in encounter_numbered(state, number).extras_left(state):
        return ""
    return "That has been rolled already, or there is nobody left to roll it for."


@rule("add_to_road_encounter", why_not=why_no_adding)
def add_to_road_encounter(play: Play, number: int, extra: str, situation: str, by_hand: bool) -> str:
    """Rolls something more about its people, such as their attitude."""
    encounter = encounter_numbered(play, number)
    chosen = encounter.extras_left(play)[extra]
    more = _roll_extra(play, chosen, situation, by_hand)
    encounter.added.append(extra)
    encounter.outcome.add(more)
    encounter.result = words.dotted(encounter.result, words.capital(more.describe(play.rules)))
    ENCOUNTERS.put(play, number, encounter)
    play.record(EncounterAddedTo(None, number, extra, more))
    # The dice are known only once the journal line has taken them.
    encounter.dice = ", ".join(filter(None, (encounter.dice, play.notes[-1].dice)))
    ENCOUNTERS.put(play, number, encounter)
    return f"roll on {play.rules.name(chosen.table)}"


def keep_encounter(play: Play, companion: str, place: str, outcome: Outcome) -> int:
    """Records it, puts it on the Road screen, and gives its number."""
    earlier = ENCOUNTERS.all(play)
    number = max(earlier, default=0) + 1
    play.record(EncounterRolled(None, number, companion, place, outcome))
    result = words.capital(outcome.describe(play.rules))
    ENCOUNTERS.put(play, number, Encounter(companion, play.day, place, result, outcome, play.notes[-1].dice))
    for old in [old for old, each in earlier.items() if each.companion == companion][:-_RECENT]:
        if not earlier[old].is_waiting(play):
            ENCOUNTERS.remove(play, old)
    return number


def _roll_extra(play: Play, extra: Extra, situation: str, by_hand: bool) -> Outcome:
    modifier = entry(extra.modifiers, situation, "situation") if situation else 0
    return _roll(play, play.ask.with_dice(by_hand=by_hand), extra.table, modifier)


def _roll(play: Play, ask: Ask, table: str, modifier: int) -> Outcome:
    title = play.rules.title(table) + (f" at {words.signed(modifier)}" if modifier else "")
    return roll_table(play.rules, ask, table, title, modifier)
