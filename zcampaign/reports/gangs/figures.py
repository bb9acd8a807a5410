"""Single facts about a gang, for when the whole of its view would be too slow."""

from zcampaign.campaign.state import State
from zcampaign.play.gangs import abilities
from zcampaign.play.upkeep import loadout
from zcampaign.reports.views import View


class Headcount(View, frozen=True):
    living: int
    standing: int  # neither injured nor down


def headcount(state: State, gang_id: int) -> Headcount:
    gang = state.gang(gang_id)
    return Headcount(len(abilities.living(gang)), len(abilities.standing(state, gang)))


def spare_vehicles(state: State, gang_id: int) -> tuple[int, ...]:
    """The ids of all but the base, the oldest first."""
    return tuple(vehicle.id for vehicle in state.gang(gang_id).vehicles if not vehicle.base)


def ammo_for_all_kit(state: State, gang_id: int) -> dict[str, int]:
    """What it would take from each pool to load every weapon once."""
    weapons = [kit for kit in state.gang(gang_id).kit if state.rules.items[kit.item].cost]
    return dict(loadout.ammo_bill(state, weapons))
