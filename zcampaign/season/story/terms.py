"""The finale as clues and advantages have changed it, and each change in words."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from zcampaign import words
from zcampaign.rulebook.rules import Rules
from zcampaign.rulebook.scenario import Draft, FixedBuilding, Objective
from zcampaign.season.story.shape import Change, ChangeKind, Finale, Goal

FINALE = "finale"  # its id as a stop


class Terms(NamedTuple):
    draft: Draft
    goals: tuple[Goal, ...]
    turns: int
    waves: tuple[int, ...]
    seats: int  # for each gang, before any are won at the table
    secured: tuple[str, ...]  # buildings, by name
    table_rules: tuple[str, ...]


def terms_with(finale: Finale, changes: Sequence[Change]) -> Terms:
    def of(kind: ChangeKind) -> list[Change]:
        return [change for change in changes if change.kind == kind]

    added = {change.objective for change in of("objective")}
    texts = {change.objective: change.text for change in of("reword")}
    goals = tuple(
        replace(goal, text=texts.get(goal.id, goal.text))
        for goal in finale.objectives
        if not goal.hidden or goal.id in added
    )
    turns = max(1, finale.turns + sum(change.amount for change in of("turns")))
    stopped = {change.amount for change in of("wave")}
    waves = tuple(turn for turn in sorted(set(finale.waves)) if turn not in stopped and turn < turns)
    seats = finale.seats and max(1, finale.seats + sum(change.amount for change in of("seats")))
    secured = tuple(dict.fromkeys(change.building for change in of("secure")))
    rules, draft = _table_rules(turns, waves, finale.gangs_to_a_pack, secured), finale.scenario
    for change in of("mood"):
        assert draft.local_group and change.mood
        draft = replace(draft, local_group=replace(draft.local_group, mood=change.mood))
    draft = replace(
        draft,
        brief=" ".join(filter(None, (draft.brief, *rules))),
        buildings=tuple(_changed(building, changes) for building in draft.buildings),
        objectives=tuple(_objective(goal) for goal in goals),
    )
    return Terms(draft, goals, turns, waves, seats, secured, tuple(rules))


def _objective(goal: Goal) -> Objective:
    """Its text says who must meet it, since the table and the printed brief show nothing else."""
    name = goal.name if goal.by == "one" else f"{goal.name} (half the gangs)"
    return Objective(f"{name}: {goal.text}", first_only=goal.by == "one", id=goal.id)


def _table_rules(turns: int, waves: Sequence[int], gangs_to_a_pack: int, secured: Sequence[str]) -> list[str]:
    """They go in the brief, so that a finale on paper has them too."""
    rules = [f"The game ends with turn {turns}."]
    if waves:
        which = f"turn {waves[0]} ends" if len(waves) == 1 else f"turns {words.listed(map(str, waves))} end"
        gangs = "gang" if gangs_to_a_pack == 1 else f"{gangs_to_a_pack} gangs"
        rules.append(f"A wave comes as {which}: one more wandering pack for every {gangs}, rounded up.")
    if secured:
        rules.append(f"Secured from the start: {words.listed(secured)}.")
    return rules


def _changed(building: FixedBuilding, changes: Iterable[Change]) -> FixedBuilding:
    for change in changes:
        if change.building == building.name and change.kind == "open":
            building = replace(building, door="")
        elif change.building == building.name and change.kind == "cache":
            building = replace(building, cache=(*building.cache, *change.gains))
    return building


def describe_changes(rules: Rules, finale: Finale, changes: Iterable[Change]) -> str:
    """Worded from the changes themselves, so that what is stated is what is applied."""
    return words.capital("; ".join(_describe(rules, finale, change) for change in changes))


def _describe(rules: Rules, finale: Finale, change: Change) -> str:
    goal = next((each.name for each in finale.objectives if each.id == change.objective), "")
    more = "more" if change.amount > 0 else "fewer"
    match change.kind:
        case "open":
            return f"the door of the {change.building} starts open"
        case "secure":
            return f"the {change.building} starts secured"
        case "mood":
            assert finale.scenario.local_group
            return f"{finale.scenario.local_group.name} start {change.mood}"
        case "cache":
            things = words.listed(
                rules.amount(gain.id, int(gain.count) if gain.count.isdecimal() else gain.count)
                for gain in change.gains
                if gain.id in rules.entries
            )
            return f"each gang finds {things or 'nothing more'} in the {change.building}"
        case "turns":
            return f"the game has {words.counted(abs(change.amount), f'{more} turn')}"
        case "wave":
            return f"the wave of turn {change.amount} never comes"
        case "seats":
            return f"{words.counted(abs(change.amount), f'{more} seat')} for each gang"
        case "reword":
            return f"“{goal}” becomes: {change.text.rstrip('.')}"
        case "objective":
            return f"a new objective, “{goal}”"
