"""A scenario's own buildings. A game keeps a copy of each, so that editing the scenario never changes that game."""

import msgspec

from zcampaign.campaign.models import Building, Game, Scenario
from zcampaign.rulebook.pack import Gain
from zcampaign.rulebook.rules import Rules
from zcampaign.rulebook.scenario import FixedBuilding, playable


def of_scenario(scenario: Scenario) -> tuple[FixedBuilding, ...]:
    return msgspec.convert(scenario.buildings, tuple[FixedBuilding, ...])


def lay_out(game: Game, scenario: Scenario) -> None:
    """The scenario's buildings take the first numbers."""
    game.title, game.objectives, game.local_group = scenario.name, scenario.objectives, scenario.local_group
    for building, fixed in zip(game.buildings, scenario.buildings, strict=False):
        building.fixed, building.door = fixed, fixed.get("door", "")


def fixed_as(rules: Rules, building: Building) -> FixedBuilding:
    """Blank for an ordinary building."""
    return playable(rules, msgspec.convert(building.fixed, FixedBuilding)) if building.fixed else FixedBuilding()


def number_of(game: Game, name: str) -> int | None:
    """Of the first of the game's buildings with that name. Facts refer to buildings by name."""
    return next((each.number for each in game.buildings if name and each.fixed.get("name") == name), None)


def loot_waiting(rules: Rules, building: Building, gang_id: int | None) -> tuple[Gain, ...]:
    """The loot goes to the first search of all, whatever the house rules, and the cache to each gang's own first."""
    fixed = fixed_as(rules, building)
    return (*(() if building.searched_by else fixed.loot), *(() if gang_id in building.searched_by else fixed.cache))
