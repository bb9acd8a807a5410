"""The road as the window shows it."""

from sqlalchemy import select

from zcampaign import words
from zcampaign.campaign.models import Gang, Scenario
from zcampaign.campaign.state import State
from zcampaign.companions.road.encounters import ENCOUNTERS, Encounter, extras_for, why_not_travelling
from zcampaign.companions.road.routes import Check, Extra
from zcampaign.dice.notation import parse
from zcampaign.dice.odds import chance_of_at_least
from zcampaign.reports.parts import NamedId, View
from zcampaign.reports.rules.scenarios import NextGame, next_game
from zcampaign.rulebook.rolling import describe_worth


class EncounterView(View, frozen=True):
    number: int
    heading: str
    result: str
    dice: str
    worth: str
    done: str
    finds: bool
    people: int
    threat: bool
    waiting: bool
    extras: tuple[tuple[str, Extra], ...]
    to_play: NamedId | None  # its scenario, until that is played or picked
    game: NextGame | None  # when that would be
    why_not: str  # nothing can be taken or recruited just now


def encounters_in_view(state: State) -> list[tuple[int, Encounter]]:
    """The newest, then those that wait, then the rest. None of a companion that is off."""
    on = [each for each in reversed(ENCOUNTERS.all(state).items()) if each[1].companion in state.rules.pack.companions]
    return on[:1] + sorted(on[1:], key=lambda each: not each[1].is_waiting(state))


def encounter_view(state: State, number: int, encounter: Encounter) -> EncounterView:
    scenario = encounter.scenario(state)
    game = next_game(state) if encounter.to_play(state) else None
    picked = encounter.scenario_id == state.campaign.scenario_id and game is not None and not game.new_day
    has_gangs = state.session.scalar(select(Gang.id).where(Gang.retired_day.is_(None)).limit(1))
    done = words.dotted(
        encounter.given_to and f"Taken by {encounter.given_to}",
        f"{words.counted(encounter.met, 'person', 'people')} met" if encounter.met else "",
        _scenario_line(scenario, picked) if encounter.scenario_id else "",
        "The convoy drove on" if encounter.left else "",
    )
    return EncounterView(
        number,
        f"Day {encounter.day} · {encounter.place}",
        encounter.result,
        encounter.dice,
        describe_worth(state.rules, encounter.outcome.worth),
        done,
        encounter.has_finds,
        encounter.people_waiting,
        encounter.threatens,
        encounter.is_waiting(state),
        tuple(extras_for(state, encounter).items()),
        NamedId(scenario.id, scenario.name) if scenario and game and not picked else None,
        game,
        why_not_travelling(state) or ("" if has_gangs else "There is no gang yet."),
    )


def with_modifier(name: str, modifier: int) -> str:
    return f"{name} {words.signed(modifier)}" if modifier else name


def check_label(check: Check) -> str:
    die = parse(check.die)
    return f"{check.name}: {check.needs}+ on a {die}, {words.percent(chance_of_at_least(die, check.needs))}"


def _scenario_line(scenario: Scenario | None, picked: bool) -> str:
    if scenario is None:
        return "Its scenario was removed"
    if scenario.played_day:
        return f"Played on day {scenario.played_day}"
    return f"{'Today’s game' if picked else 'Scenario'}: {scenario.name}"
