"""Rolling what the convoy meets. An encounter is kept with its result frozen, so all that follows from it can wait."""

from msgspec import Struct

from zcampaign import words
from zcampaign.campaign.models import Scenario
from zcampaign.campaign.records import RecordStore
from zcampaign.campaign.state import State
from zcampaign.companions.entries import entry
from zcampaign.companions.road.routes import Extra, route_of
from zcampaign.dice.ask import Ask
from zcampaign.engine.calls import Play, rule
from zcampaign.errors import Refusal
from zcampaign.rulebook.rolling import Outcome, describe_worth, roll_table

_RECENT = 6  # older ones with nothing left to do are in the journal only


class Encounter(Struct, omit_defaults=True):
    companion: str
    day: int
    place: str
    result: str
    outcome: Outcome
    dice: str = ""
    added: list[str] = []  # the extras that have been rolled for its people
    given_to: str = ""
    met: int = 0  # people who have joined, or been declined
    scenario_id: int = 0
    left: bool = False

    @property
    def has_finds(self) -> bool:
        return bool(self.outcome.found or self.outcome.worth) and not (self.given_to or self.left)

    @property
    def people_waiting(self) -> int:
        return 0 if self.left else self.outcome.people - self.met

    @property
    def threatens(self) -> bool:
        return self.outcome.threat and not (self.scenario_id or self.left)

    def scenario(self, state: State) -> Scenario | None:
        return state.session.get(Scenario, self.scenario_id) if self.scenario_id else None

    def to_play(self, state: State) -> Scenario | None:
        scenario = self.scenario(state)
        return scenario if scenario and not (scenario.played_day or self.left) else None

    def is_waiting(self, state: State) -> bool:
        return bool(self.has_finds or self.people_waiting or self.threatens or self.to_play(state))


ENCOUNTERS = RecordStore("road.encounters", Encounter)


def why_not_travelling(state: State) -> str:
    if state.campaign.ended:
        return "The campaign has ended."
    return "The road lies between two games. End today’s game first." if state.game_under_way else ""


def check_travelling(state: State) -> None:
    if reason := why_not_travelling(state):
        raise Refusal(reason)


def encounter_numbered(state: State, number: int) -> Encounter:
    encounter = ENCOUNTERS.get(state, number)
    if encounter is None:
        raise Refusal("That encounter is no longer on the road.")
    route_of(state.rules, encounter.companion)
    return encounter


@rule("roll_road_encounter")
def roll_road_encounter(play: Play, companion: str, terrain: str, check: str, by_hand: bool) -> str:
    """With no check, there is always an encounter."""
    check_travelling(play)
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


@rule("roll_road_extra")
def roll_road_extra(play: Play, companion: str, extra: str, situation: str, by_hand: bool) -> str:
    """A building, say. It can be wanted in the middle of a game too."""
    table = entry(route_of(play.rules, companion).lone_extras, extra, "table")
    outcome = _roll(play, play.ask.with_dice(by_hand=by_hand), table.table, _modifier(table, situation))
    keep_encounter(play, companion, words.dotted(table.name, situation), outcome)
    return f"roll on {play.rules.name(table.table)}"


def extras_for(state: State, encounter: Encounter) -> dict[str, Extra]:
    """What can still be rolled about its people."""
    extras = route_of(state.rules, encounter.companion).extras if encounter.people_waiting else {}
    return {id: extra for id, extra in extras.items() if extra.for_people and id not in encounter.added}


@rule("add_to_road_encounter")
def add_to_road_encounter(play: Play, number: int, extra: str, situation: str, by_hand: bool) -> str:
    encounter = encounter_numbered(play, number)
    table = extras_for(play, encounter).get(extra)
    if table is None:
        raise Refusal("That has been rolled already, or there is nobody left to roll it for.")
    more = _roll(play, play.ask.with_dice(by_hand=by_hand), table.table, _modifier(table, situation))
    encounter.added.append(extra)
    encounter.outcome.add(more)
    encounter.result = words.dotted(encounter.result, words.capital(more.describe(play.rules)))
    play.note(f"On the road, {encounter.place}: {encounter.result}")
    encounter.dice = ", ".join(filter(None, (encounter.dice, play.notes[-1].dice)))
    ENCOUNTERS.put(play, number, encounter)
    return f"roll on {play.rules.name(table.table)}"


def _roll(play: Play, ask: Ask, table: str, modifier: int) -> Outcome:
    title = play.rules.title(table) + (f" at {words.signed(modifier)}" if modifier else "")
    return roll_table(play.rules, ask, table, title, modifier)


def keep_encounter(play: Play, companion: str, place: str, outcome: Outcome) -> None:
    result = words.capital(outcome.describe(play.rules))
    play.note(f"On the road, {place}: {words.dotted(result, describe_worth(play.rules, outcome.worth))}")
    earlier = ENCOUNTERS.all(play)
    encounter = Encounter(companion, play.day, place, result, outcome, play.notes[-1].dice)
    ENCOUNTERS.put(play, max(earlier, default=0) + 1, encounter)
    for number in [number for number, each in earlier.items() if each.companion == companion][:-_RECENT]:
        if not earlier[number].is_waiting(play):
            ENCOUNTERS.remove(play, number)


def _modifier(extra: Extra, situation: str) -> int:
    return entry(extra.modifiers, situation, "situation") if situation else 0
