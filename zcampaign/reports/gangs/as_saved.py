"""What an edit form is about, as it is saved now. A form reads it again before saving, to merge with it."""

from zcampaign.campaign.models import Member
from zcampaign.campaign.state import State
from zcampaign.play.gangs.members import Details, details_of


def member_details(state: State, member_id: int) -> Details:
    return details_of(state.get(Member, member_id))
