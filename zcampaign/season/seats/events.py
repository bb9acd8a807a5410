"""Who sits a game out, and who tows whom."""

from zcampaign import words
from zcampaign.campaign.models import Member, Vehicle
from zcampaign.campaign.state import State
from zcampaign.engine.events import GangEvent


class SatOut(GangEvent, frozen=True, tag="sat_out"):
    """A later one for the same gang and day replaces it."""

    member_ids: tuple[int, ...]

    def line(self, state: State) -> str:
        if not self.member_ids:
            return f"{self.gang_name(state)} have a seat for everyone"
        who = words.listed(state.get(Member, id).name for id in self.member_ids)
        return f"{self.gang_name(state)} have no seat today for {who}"


class BaseTowed(GangEvent, frozen=True, tag="base_towed"):
    """`gang_id` is the gang that tows."""

    towed_gang_id: int
    vehicle_id: int
    fuel: int

    def line(self, state: State) -> str:
        base, owners = state.get(Vehicle, self.vehicle_id).name, state.gang(self.towed_gang_id).name
        return f"{self.gang_name(state)} tow {base} for {owners}, burning {self.fuel} fuel"
