"""The shape of a scenario, whether typed, handed over in a file or shipped as a raid, and what it may hold."""

from collections.abc import Iterable
from functools import cache

import msgspec
from msgspec.structs import replace

from zcampaign import limits, words
from zcampaign.dice.notation import parse
from zcampaign.errors import Refusal
from zcampaign.rulebook.files.loading import DATA
from zcampaign.rulebook.pack import Entry, Gain
from zcampaign.rulebook.rules import Rules


class FixedBuilding(Entry, frozen=True):
    type: str = ""  # empty when it is rolled as usual
    name: str = ""
    loot: tuple[Gain, ...] = ()  # found by its first search, on top of what is rolled
    suggested: bool = False  # the loot is the app's own idea, and must be labelled so


class Draft(Entry, frozen=True):
    name: str
    brief: str = ""
    locals: str = ""
    facts: tuple[str, ...] | None = None  # the undrawn ones; None leaves a saved scenario's facts as they are
    orders: str = ""  # how the players are to move the locals
    buildings: tuple[FixedBuilding, ...] = ()
    other_buildings: int = 8


@cache
def raids() -> dict[str, Draft]:
    return msgspec.toml.decode((DATA / "raids.toml").read_bytes(), type=dict[str, Draft])


def raid_draft(rules: Rules, id: str) -> Draft:
    return as_offered(rules, raids()[id])


def as_offered(rules: Rules, raid: Draft) -> Draft:
    """A scenario of the app's own, as far as a club's rules allow it."""
    buildings = tuple(replace(playable(rules, each), suggested=bool(each.loot)) for each in raid.buildings)
    return replace(raid, buildings=buildings, facts=(raid.facts or ())[: rules.numbers.facts])


def playable(rules: Rules, building: FixedBuilding) -> FixedBuilding:
    """The building without any type or loot that the rules no longer have, so that it can still be played."""
    loot = tuple(gain for gain in building.loot if not _lacking_for(rules, gain))
    return replace(building, type=building.type if building.type in rules.building_types() else "", loot=loot)


def lacking(rules: Rules, buildings: Iterable[FixedBuilding]) -> str:
    """The types and loot of these buildings that the rules do not have, as a list in words."""
    ids = []
    for building in buildings:
        ids += [building.type] if building.type and building.type not in rules.building_types() else []
        ids += [id for gain in building.loot for id in _lacking_for(rules, gain)]
    names = [f"“{rules.name(id) if id in rules.entries else id[: limits.NAME]}”" for id in dict.fromkeys(ids)]
    return words.listed([*names[:10], "more"] if len(names) > 10 else names)


def checked(rules: Rules, draft: Draft) -> Draft:
    """The draft, tidied for saving, or a Refusal. No refusal quotes a secret fact."""
    fixed = limits.check_number(len(draft.buildings), "The number of fixed buildings", limits.BUILDINGS)
    facts = draft.facts and tuple(text for fact in draft.facts if (text := limits.check_note(fact, "A fact")))
    limits.check_number(len(facts or ()), "The number of facts", rules.numbers.facts)
    kept = Draft(
        name=limits.check_name(draft.name, "A scenario’s name"),
        brief=limits.check_note(draft.brief, "A brief"),
        locals=limits.check_name(draft.locals, "The name of locals who have orders", needed=bool(draft.orders.strip())),
        facts=facts,
        orders=limits.check_note(draft.orders, "The locals’ orders"),
        buildings=tuple(map(_checked_building, draft.buildings)),
        other_buildings=limits.check_number(draft.other_buildings, "Other buildings", limits.BUILDINGS - fixed),
    )
    if missing := lacking(rules, kept.buildings):
        raise Refusal(
            f"{kept.name} needs {missing}, which the rules here do not have. Load its author’s house rules first."
        )
    for building in kept.buildings:
        _check_amounts(rules, building.loot)
    return kept


def _check_amounts(rules: Rules, loot: Iterable[Gain]) -> None:
    for gain in loot:
        counted = rules.items[gain.id].is_stock if gain.id in rules.items else rules.is_ammo_choice(gain.id)
        most = limits.LOOT_AMOUNT if counted else limits.LOOT_PIECES
        limits.check_number(parse(gain.count).highest, f"The most {rules.name(gain.id)} to be found", most, 1)
        limits.check_number(parse(gain.ammo or "0").highest, "The most ammo with a weapon", limits.LOOT_AMOUNT)


def _checked_building(building: FixedBuilding) -> FixedBuilding:
    limits.check_number(len(building.loot), "The kinds of loot in a building", limits.LOOT_KINDS)
    for gain in building.loot:
        limits.check_number(len(gain.fitted), "The enhancements on a weapon", limits.LOOT_KINDS)
    return replace(building, name=limits.check_name(building.name, "A building’s name", needed=False))


def _lacking_for(rules: Rules, gain: Gain) -> list[str]:
    misfits = [id for id in gain.fitted if id not in rules.catalogue("enhancement")]
    return misfits if rules.is_loot(gain.id) and not rules.is_retired(gain.id) else [gain.id, *misfits]
