"""A game with locals in it, for the tests of the rules and of the window."""

from zcampaign.play.rules import scenarios
from zcampaign.rulebook.locals import Locals, Order, Person, Trade
from zcampaign.rulebook.pack import Gain
from zcampaign.rulebook.scenario import Draft, FixedBuilding

FARMERS = Locals(
    "Farmers",
    4,
    (Person("Ma Hollins", "shotgun"),),
    orders=(
        Order("guard", 1),
        Order("warn-first"),
        Order("shoot-looters"),
        Order("shoot-within", 20),
        Order("leave-at-half"),
    ),
    parley=True,
    trades=(Trade((Gain("food", "2"),), (Gain("fuel", "3"),)),),
    recruits=1,
)


def start_with(club, side=FARMERS):
    """On a table of three buildings, of which the first is the Farmhouse."""
    farm = Draft("Farm", buildings=(FixedBuilding(name="Farmhouse"),), other_buildings=2, local_group=side)
    club.run(scenarios.write_scenario, farm)
    club.run(scenarios.choose_scenario, 1)
    club.start(3)
