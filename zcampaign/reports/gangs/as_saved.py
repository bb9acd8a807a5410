"""What an edit form is about, as it is saved now. A form reads it again before saving, to merge with it."""

from msgspec import structs

from zcampaign.campaign.models import Member
from zcampaign.campaign.state import State
from zcampaign.play.gangs.members import Details, details_of
from zcampaign.reports.rules.drafts import Draft
from zcampaign.rulebook.editing.fields import Kind
from zcampaign.rulebook.files.shapes import entry_types, plain, shaped


def member_details(state: State, member_id: int) -> Details:
    return details_of(state.get(Member, member_id))


def entry_as_saved(kind: Kind, draft: Draft) -> Draft:
    """A draft without the defaults that its editor has filled in, which are no changes of the player's."""
    if kind.section == "numbers":
        return draft
    return dict(plain(structs.asdict(shaped(draft, entry_types()[kind.section], kind.one))))
