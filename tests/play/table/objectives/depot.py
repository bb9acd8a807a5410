"""A scenario with objectives, a cache and one acting fact, for the tests."""

from tests.play.rules.test_scenarios import roll_it
from zcampaign.play.rules import scenarios
from zcampaign.rulebook.locals import Locals
from zcampaign.rulebook.pack import Gain
from zcampaign.rulebook.scenario import Draft, FixedBuilding, Objective
from zcampaign.rulebook.scenario_facts import ActingFact, FactEffect

SECRET = "Two cans stand under the Gatehouse desk."
STASH = FactEffect("stash", "Gatehouse", (Gain("fuel", "2"),))
BUILDINGS = (
    FixedBuilding("garage", "Pump house", (Gain("mech"),), cache=(Gain("fuel", "D4"),)),
    FixedBuilding("office", "Gatehouse"),
    FixedBuilding("gun-shop", "Strongroom", door="coded"),
)
OBJECTIVES = (
    Objective("Start the pumps", (Gain("fuel", "D6+1"),), first_only=True, id="pumps"),
    Objective("Get everyone out alive", (Gain("food", "2"), Gain("hand-weapon")), id="alive"),
    Objective("Read the foreman’s diary", id="diary"),
)


def depot(effect=None, objectives=OBJECTIVES):
    facts, guards = (ActingFact(SECRET, effect) if effect else SECRET,), Locals("Guards", 4)
    return Draft("Depot", "", "Guards", facts, "", BUILDINGS, 1, objectives, guards)


def plan_depot(club, holder=None, effect=None, objectives=OBJECTIVES):
    """Today's scenario. The holder draws its one fact, whose id is 1."""
    club.run(scenarios.write_scenario, depot(effect, objectives))
    club.run(scenarios.choose_scenario, 1)
    if holder:
        roll_it(club, holder)
