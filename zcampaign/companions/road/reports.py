"""The road, the encounters on it, and what can be done about them.

`by_hand` says whether the offers ask for real dice. Each form but a route's `roll` has just one choice.
"""

from collections.abc import Iterable, Sequence

from zcampaign import words
from zcampaign.campaign.models import Scenario
from zcampaign.campaign.state import State
from zcampaign.companions.road import encounters, outcomes, routes, threats
from zcampaign.companions.road.record import ENCOUNTERS, Encounter, encounter_numbered
from zcampaign.companions.road.routes import Check, Extra, Route
from zcampaign.dice.notation import parse
from zcampaign.dice.odds import chance_of_at_least
from zcampaign.engine.calls import Call, Rule
from zcampaign.engine.offers import Field, Form, Offer, form_offer, offer
from zcampaign.reports.rules.scenarios import next_game, play_offer
from zcampaign.reports.views import Remark, View
from zcampaign.rulebook.rolling import describe_worth
from zcampaign.rulebook.scenario import Draft

Options = tuple[tuple[str, str], ...]  # each id with its label


class RouteView(View, frozen=True):
    companion: str
    name: str
    terrains: Options
    checks: Options  # empty if the companion has no encounter check
    roll: Offer  # it takes a `terrain` and a `check`
    extras: tuple[Offer, ...]
    starter_headings: tuple[str, ...]


class RoadView(View, frozen=True):
    remark: str
    routes: tuple[RouteView, ...]
    numbers: tuple[int, ...]  # of the encounters: the newest, then those that wait, then the rest


class EncounterView(View, frozen=True):
    number: int
    heading: str
    tags: tuple[Remark, ...]
    result: str
    dice: str
    worth: str
    warning: str  # of zombies that will come to a game
    done: str
    dangerous: bool  # it is a threat, or a scenario still to be played
    extras: tuple[Offer, ...]  # more to roll about its people
    offers: tuple[Offer, ...]
    play: Offer | None  # its scenario, until that is picked or played
    drive_on: Offer | None  # None once nothing is waiting there


def road_view(state: State, by_hand: bool = False) -> RoadView:
    listed = _listed(state)
    waiting = sum(encounter.is_waiting(state) for encounter in listed.values())
    return RoadView(
        encounters.why_not_travelling(state) or (f"{waiting} waiting" if waiting else ""),
        tuple(_route_view(state, id, route, by_hand) for id, route in routes.routes(state.rules).items()),
        tuple(listed),
    )


def encounter_views(
    state: State, numbers: Sequence[int] | None = None, by_hand: bool = False
) -> tuple[EncounterView, ...]:
    """These in the order given, or else all that the road lists."""
    wanted = _listed(state) if numbers is None else numbers
    return tuple(_encounter_view(state, number, by_hand) for number in wanted)


def starter_drafts(state: State, companion: str, heading: str) -> list[Draft]:
    return routes.starters(state.rules, companion, heading)


def check_label(check: Check) -> str:
    die = parse(check.die)
    return f"{check.name}: {check.needs}+ on a {die}, {words.percent(chance_of_at_least(die, check.needs))}"


def _listed(state: State) -> dict[int, Encounter]:
    """Those of the companions that are on, in the order of `RoadView.numbers`."""
    on = [each for each in reversed(ENCOUNTERS.all(state).items()) if each[1].companion in state.rules.pack.companions]
    return dict(on[:1] + sorted(on[1:], key=lambda each: not each[1].is_waiting(state)))


def _route_view(state: State, companion: str, route: Route, by_hand: bool) -> RouteView:
    known = {"companion": companion, "by_hand": by_hand}
    return RouteView(
        companion=companion,
        name=state.rules.pack.companions[companion].about.name,
        terrains=_terrains(route),
        checks=_checks(route) if route.checks else (),
        roll=form_offer(
            state, "Roll an encounter", encounters.roll_road_encounter, _encounter_form, icon="dice-multiple", **known
        ),
        extras=_extra_offers(state, route.lone_extras, encounters.roll_road_extra, **known),
        starter_headings=routes.starter_headings(state.rules, companion),
    )


def _encounter_view(state: State, number: int, by_hand: bool) -> EncounterView:
    encounter = encounter_numbered(state, number)
    scenario = encounter.scenario_to_play(state)
    picked = bool(scenario and scenario.id == state.campaign.scenario_id and not next_game(state).new_day)
    tags = (
        (Remark("Threat", "bad"), encounter.threatens),
        (Remark("People", "good"), encounter.people_waiting),
        (Remark("Find", "good"), encounter.has_finds),
    )
    done = words.dotted(
        f"Taken by {encounter.given_to}" if encounter.given_to else "",
        f"{words.counted(encounter.met, 'person', 'people')} met" if encounter.met else "",
        _scenario_line(encounter.scenario(state), picked) if encounter.scenario_id else "",
        f"Came on to the table on day {encounter.table_day}" if encounter.table_day else "",
        "The convoy drove on" if encounter.left else "",
    )
    extras, leave = encounter.extras_left(state), Call(outcomes.leave_road_encounter, number)
    return EncounterView(
        number=number,
        heading=f"Day {encounter.day} · {encounter.place}",
        tags=tuple(tag for tag, applies in tags if applies),
        result=encounter.result,
        dice=encounter.dice,
        worth=describe_worth(state.rules, encounter.outcome.worth),
        warning=_warning(state, encounter),
        done=done,
        dangerous=encounter.threatens or scenario is not None,
        extras=_extra_offers(state, extras, encounters.add_to_road_encounter, number=number, by_hand=by_hand),
        offers=tuple(_encounter_offers(state, number, encounter)),
        play=play_offer(state, scenario.id) if scenario and not picked else None,
        drive_on=offer(state, "Drive on", leave) if encounter.is_waiting(state) else None,
    )


def _encounter_offers(state: State, number: int, encounter: Encounter) -> Iterable[Offer]:
    if encounter.has_finds:
        yield form_offer(state, "Give it to", outcomes.give_road_finds, _gang_form, number=number)
    if people := encounter.people_waiting:
        label = "Recruit one for" if people == 1 else f"Recruit one of {people} for"
        yield form_offer(state, label, outcomes.recruit_from_road, _gang_form, number=number)
    if encounter.threatens:
        yield offer(state, "Make it a scenario", Call(outcomes.make_road_scenario, number))
    if state.game_under_way and encounter.zombies and not encounter.table_day:
        yield offer(state, "Bring them on to the table", Call(threats.bring_road_zombies, number))


def _warning(state: State, encounter: Encounter) -> str:
    zombies = words.counted(encounter.zombies, "zombie")
    if encounter.zombies and encounter.scenario_to_play(state):
        return f"Its game starts with {zombies} at a table edge."
    if encounter.follows_to(state.day + 1 if state.game else state.day):
        return f"The next game starts with {zombies} at a table edge, unless the convoy drives on."
    return ""


def _extra_offers(state: State, extras: dict[str, Extra], rule: Rule[...], **known: object) -> tuple[Offer, ...]:
    """One whose table depends on the situation asks for that."""
    return tuple(
        form_offer(state, extra.name, rule, _situation_form, icon="", extra=id, **known)
        if extra.modifiers
        else offer(state, extra.name, Call.by_name(rule, known | {"extra": id, "situation": ""}))
        for id, extra in extras.items()
    )


def _encounter_form(state: State, companion: str) -> Form:
    route = routes.route_of(state.rules, companion)
    fields = _choice("terrain", "Terrain", _terrains(route)), _choice("check", "Encounter check", _checks(route))
    return Form("Roll an encounter", fields, verb="Roll")


def _situation_form(state: State, extra: str, companion: str = "", number: int = 0) -> Form:
    """For a table of that companion's road, or of the road on which that encounter was met."""
    chosen = routes.route_of(state.rules, companion or encounter_numbered(state, number).companion).extras[extra]
    options = tuple((name, _with_modifier(name, modifier)) for name, modifier in chosen.modifiers.items())
    return Form(chosen.name, (_choice("situation", "Situation", options),), verb="Roll")


def _gang_form(state: State) -> Form:
    gangs = tuple((gang.id, gang.name) for gang in state.gangs())
    return Form("Which gang?", (_choice("gang_id", "Gang", gangs),), verb="Pick")


def _choice(name: str, label: str, options: tuple[tuple[object, str], ...]) -> Field:
    return Field(name, label, "choice", options[0][0] if options else None, options=options)


def _terrains(route: Route) -> Options:
    return tuple((id, _with_modifier(terrain.name, terrain.modifier)) for id, terrain in route.terrains.items())


def _checks(route: Route) -> Options:
    return (*((id, check_label(check)) for id, check in route.checks.items()), ("", "No check: always an encounter"))


def _with_modifier(name: str, modifier: int) -> str:
    return f"{name} {words.signed(modifier)}" if modifier else name


def _scenario_line(scenario: Scenario | None, picked: bool) -> str:
    if scenario is None:
        return "Its scenario was removed"
    if scenario.played_day:
        return f"Played on day {scenario.played_day}"
    return f"{'Today’s game' if picked else 'Scenario'}: {scenario.name}"
