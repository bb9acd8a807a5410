"""The shape of a scenario, whether typed, handed over in a file or shipped as a raid, and what it may hold."""

from collections.abc import Collection, Iterable, Iterator
from functools import cache
from itertools import count
from typing import Literal

import msgspec
from msgspec.structs import replace

from zcampaign import limits, words
from zcampaign.errors import Refusal
from zcampaign.rulebook.files.loading import DATA
from zcampaign.rulebook.locals import Locals, checked_locals, playable_locals
from zcampaign.rulebook.pack import Entry, Gain
from zcampaign.rulebook.rules import Rules
from zcampaign.rulebook.scenario_facts import (
    SecretFact,
    checked_fact,
    effect_of,
    gains_of_fact,
    playable_effect,
    secret_fact,
    text_of,
)
from zcampaign.rulebook.scenario_gains import at, check_gains, lacking_ids, playable_gains

Door = Literal["", "coded", "barred"]


class FixedBuilding(Entry, frozen=True):
    type: str = ""  # empty when it is rolled as usual
    name: str = ""
    loot: tuple[Gain, ...] = ()  # found by its first search, on top of what is rolled
    suggested: bool = False  # the loot and cache are the app's own idea, and must be labelled so
    door: Door = ""
    cache: tuple[Gain, ...] = ()  # found by each gang's own first search, so it grows with the number of gangs


class Objective(Entry, frozen=True):
    text: str
    reward: tuple[Gain, ...] = ()
    first_only: bool = False  # only one gang can meet it
    id: str = ""  # unique in its scenario; `checked` gives one to an objective that has none


class Draft(Entry, frozen=True):
    name: str
    brief: str = ""
    locals: str = ""  # their name; empty when there are none
    facts: tuple[SecretFact, ...] | None = None  # the undrawn ones; None leaves a saved scenario's facts as they are
    orders: str = ""  # notes on how to move the locals
    buildings: tuple[FixedBuilding, ...] = ()
    other_buildings: int = 8
    objectives: tuple[Objective, ...] = ()
    local_group: Locals | None = None  # None when the players run the locals from the notes alone


@cache
def raids() -> dict[str, Draft]:
    return msgspec.toml.decode((DATA / "raids.toml").read_bytes(), type=dict[str, Draft])


def raid_draft(rules: Rules, id: str) -> Draft:
    return as_offered(rules, raids()[id])


def as_offered(rules: Rules, raid: Draft) -> Draft:
    """A scenario of the app's own, as far as a club's rules allow it."""
    buildings = tuple(replace(each, suggested=bool(each.loot or each.cache)) for each in raid.buildings)
    return playable_draft(rules, replace(raid, buildings=buildings, facts=(raid.facts or ())[: rules.numbers.facts]))


def playable_draft(rules: Rules, draft: Draft) -> Draft:
    """The scenario without anything that the rules no longer have, so that it can still be played."""
    return replace(
        draft,
        buildings=tuple(playable(rules, each) for each in draft.buildings),
        objectives=tuple(playable_objective(rules, each) for each in draft.objectives),
        local_group=draft.local_group and playable_locals(rules, draft.local_group),
        facts=draft.facts
        and tuple(secret_fact(text_of(fact), playable_effect(rules, effect_of(fact))) for fact in draft.facts),
    )


def playable(rules: Rules, building: FixedBuilding) -> FixedBuilding:
    return replace(
        building,
        type=building.type if building.type in rules.building_types() else "",
        loot=playable_gains(rules, building.loot),
        cache=playable_gains(rules, building.cache),
    )


def playable_objective(rules: Rules, objective: Objective) -> Objective:
    return replace(objective, reward=playable_gains(rules, objective.reward))


def locals_of(draft: Draft) -> Locals | None:
    """Its locals in one piece. The draft's own name and notes for them come before those in its `local_group`."""
    group = draft.local_group or Locals("")
    side = replace(group, name=draft.locals.strip() or group.name, notes=draft.orders.strip() or group.notes)
    return None if side == Locals("") else side


def gains_of(draft: Draft) -> Iterator[Gain]:
    """Everything that the scenario gives or asks for."""
    for building in draft.buildings:
        yield from (*building.loot, *building.cache)
    for objective in draft.objectives:
        yield from objective.reward
    for trade in draft.local_group.trades if draft.local_group else ():
        yield from (*trade.give, *trade.get)
    for fact in draft.facts or ():
        yield from gains_of_fact(fact)


def lacking(rules: Rules, draft: Draft) -> str:
    """The building types and things that the scenario names and the rules do not have, as a list in words."""
    ids = [each.type for each in draft.buildings if each.type and each.type not in rules.building_types()]
    ids += lacking_ids(rules, gains_of(draft))
    names = [f"“{rules.name(id) if id in rules.entries else id[: limits.NAME]}”" for id in dict.fromkeys(ids)]
    return words.listed([*names[:10], "more"] if len(names) > 10 else names)


def checked(rules: Rules, draft: Draft) -> Draft:
    """The draft, tidied for saving, or a Refusal. No refusal quotes a secret fact."""
    fixed = limits.check_number(len(draft.buildings), "The number of fixed buildings", limits.BUILDINGS)
    limits.check_number(len(draft.objectives), "The number of objectives", limits.OBJECTIVES)
    written = [fact for fact in draft.facts or () if text_of(fact).strip() or effect_of(fact)]
    limits.check_number(len(written), "The number of facts", rules.numbers.facts)
    name = limits.check_name(draft.name, "A scenario’s name")
    if missing := lacking(rules, draft):
        raise Refusal(f"{name} needs {missing}, which the rules here do not have. Load its author’s house rules first.")
    buildings = tuple(_checked_building(rules, each) for each in draft.buildings)
    others = limits.check_number(draft.other_buildings, "Other buildings", limits.BUILDINGS - fixed)
    names = {building.name for building in buildings}
    side = locals_of(draft)
    side = side and checked_locals(rules, side, fixed + others)
    return Draft(
        name=name,
        brief=limits.check_note(draft.brief, "A brief"),
        locals=side.name if side else "",
        facts=draft.facts and tuple(_checked_facts(rules, written, names, has_locals=bool(side))),
        orders=side.notes if side else "",
        buildings=buildings,
        other_buildings=others,
        objectives=tuple(_checked_objectives(rules, draft.objectives)),
        local_group=draft.local_group and side,
    )


def _checked_building(rules: Rules, building: FixedBuilding) -> FixedBuilding:
    name = limits.check_name(building.name, "A building’s name", needed=False)
    check_gains(rules, building.loot, "a building")
    with at(f"The cache in {name or 'a building'}"):
        check_gains(rules, building.cache, "a cache")
    return replace(building, name=name)


def _checked_facts(
    rules: Rules, facts: Iterable[SecretFact], buildings: Collection[str], *, has_locals: bool
) -> Iterator[SecretFact]:
    for number, fact in enumerate(facts, 1):
        with at(f"Fact {number}"):
            kept = checked_fact(rules, fact, buildings, has_locals=has_locals)
        yield kept


def _checked_objectives(rules: Rules, objectives: Collection[Objective]) -> Iterator[Objective]:
    given = {objective.id.strip() for objective in objectives}
    unused = (id for number in count(1) if (id := f"objective-{number}") not in given)
    seen = set()
    for number, objective in enumerate(objectives, 1):
        with at(f"Objective {number}"):
            text = limits.check_name(objective.text, "Its text")
            id = limits.check_name(objective.id, "Its id", needed=False) or next(unused)
            if id in seen:
                raise Refusal(f"An earlier objective has the id “{id}” too.")
            check_gains(rules, objective.reward, "a reward")
        seen.add(id)
        yield replace(objective, text=text, id=id)
