"""What the events of all role-play systems have in common."""

from zcampaign.campaign.models import Member
from zcampaign.campaign.state import State
from zcampaign.engine.events import Event


class CharacterEvent(Event, frozen=True):
    """Something that happened to a ganger on a role-play night."""

    member_id: int

    def name(self, state: State) -> str:
        return state.get(Member, self.member_id).name
